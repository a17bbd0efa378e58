"""`suggest`: the uses of a word that are most worth labelling."""

import warnings
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from ..analysis import language_code
from ..analysis.source import Target
from ..boosting.problem import Floats
from ..classify.word_vectors import WordVectors
from ..corpus import Instance, InstanceSource, as_instances, split_word
from ..corpus.names import word_spellings
from ..encoder import is_installed
from ..errors import InputError, WSDWarning
from ..model import Model
from ..model.model import check_model
from ..model.provenance import fingerprint
from ..model.settings import whole_number
from ..systems import System
from ..systems.contextual import Contextual, EncoderSystem
from .choice import likeness_by_encoder, likeness_by_words, representatives, worth_of
from .pile import Pile, read_pile, sample_uses

# The choice is made among this many uses for each that is asked for, within these limits.
_CANDIDATES_EACH = 10
_FEWEST_CANDIDATES, _MOST_CANDIDATES = 300, 2000
# Any threshold above 0 makes a model report how familiar each use is.
_ANY_FAMILIARITY = 1e-9


def suggest(
    texts: Pile,
    word: str | Iterable[str],
    n: int = 20,
    model: Model | None = None,
    *,
    exclude: InstanceSource = (),
    column: str | None = None,
    by_line: bool = False,
    encoder: bool | None = None,
    device: str = "auto",
    lang: str | None = None,
    seed: int = 0,
    progress: bool = False,
) -> list[Instance]:
    """Return the uses of a word that are most worth labelling, best first.

    With no model they are as varied as can be. With one, they are those that it is least sure of
    or finds least familiar, and none is a sentence that it was trained on. Each is an unlabelled
    instance of one sentence, whose `docsrc` says where it was found.

    :param texts: A text, a list of texts, a pandas DataFrame, or the path of a text file or a
        table. A `Path` may be a folder of ``.txt`` files. In a list, a path must be a `Path`.
        Instances and corpora are also taken, and their instances are returned as they are: their
        labels play no part in the choice.
    :param word: A word such as "banco.n" or "tipo de interés", or a list of words.
    :param n: How many uses of each word. A word that has fewer gives them all, with a warning.
    :param model: A model of earlier labels. A word that it lacks is treated as with no model.
    :param exclude: Instances, or the paths of earlier sheets, whose sentences are passed over.
    :param column: The column of a table that holds the text.
    :param by_line: Take each line as a text of its own, so that no sentence runs across two.
    :param encoder: Whether to compare the uses through the encoder, which chooses better. By
        default it is used if it is installed.
    :param device: Where the encoder runs, unless it is the model's own.
    :param lang: The language of the texts. By default the model's, or else Spanish.
    :param seed: Decides which uses are looked at, where there are very many.
    :param progress: Show progress bars.

    >>> texts = ["Sube el banco.", "SUBE EL BANCO", "Llueve. Duerme en un banco del parque."]
    >>> sorted(use.text.lower()[:6] for use in suggest(texts, "banco.n", n=2, encoder=False))
    ['duerme', 'sube e']
    """
    n = whole_number("n", n, least=1)
    if model is not None:
        check_model(model)
    lang = language_code(lang or ("es" if model is None else model.lang))
    targets = _targets(word, model, lang)
    known = set(map(fingerprint, as_instances(exclude, lang=lang)))
    terms = list(targets)
    if model is not None:
        known |= model.training_contexts
    if model is not None and model.system_name != "wordnet":  # whose terms are not the user's
        terms += [Target(name, split_word(name)[0], pos) for name, pos in model.pos.items()]
    candidates = sample_uses(
        read_pile(texts, column, by_line),
        targets,
        max(_FEWEST_CANDIDATES, min(_CANDIDATES_EACH * n, _MOST_CANDIDATES), n),
        terms=terms,
        known=known,
        lang=lang,
        seed=f"{seed} {len(known)}",  # each round of labelling looks at other uses
    )
    for name, uses in candidates.items():
        if len(uses) < n:
            new = "new " if known else ""
            found = f"found {len(uses)} of the {n} different {new}uses that were asked for"
            warnings.warn(f"{name}: {found}", WSDWarning, stacklevel=2)

    # Where all the uses are returned anyway, their order is not worth an encoder's time.
    plentiful = any(len(uses) > n for uses in candidates.values())
    system = _encoder_system(encoder, model, device) if plentiful else None
    chosen = []
    for name, likeness in _likenesses(candidates, system, progress):
        uses = candidates[name]
        chosen += [uses[row] for row in representatives(likeness, n, _worth(uses, model))]
    return chosen


def _targets(word: str | Iterable[str], model: Model | None, lang: str) -> list[Target]:
    """Return each word once, spelt as the model spells it if the model has it."""
    names = list(word) if isinstance(word, Iterable) and not isinstance(word, str) else [word]
    if not names or not all(isinstance(name, str) and name.strip() for name in names):
        raise InputError(f"expected a word such as 'banco.n', or a list of words, got {word!r:.60}")
    targets = {}
    for name in word_spellings(map(str.strip, names), lang).values():
        spelling = None if model is None else model.find(name)
        lemma, pos = split_word(spelling or name)
        if model is not None and spelling:
            pos = pos or model.pos.get(spelling) or split_word(name)[1]
        targets[spelling or name] = Target(spelling or name, lemma, pos)
    return list(targets.values())


def _encoder_system(encoder: bool | None, model: Model | None, device: str) -> System | None:
    """Return the system whose featuresets hold the encoder's vectors, if one is to be used."""
    if not (is_installed() if encoder is None else encoder):
        return None
    if model is not None and isinstance(model.system, EncoderSystem):
        return model.system  # so that each use is encoded once
    return Contextual(device=device)


def _likenesses(
    candidates: Mapping[str, Sequence[Instance]], system: System | None, progress: bool
) -> Iterable[tuple[str, Floats]]:
    """Yield each word that has uses, with how like each other they are."""
    candidates = {word: uses for word, uses in candidates.items() if uses}
    if system is not None:
        for word, uses in candidates.items():
            yield word, likeness_by_encoder(system.featuresets(uses, progress))
        return
    vectors = WordVectors.fit(use.tokens.lemmas for uses in candidates.values() for use in uses)
    for word, uses in candidates.items():
        yield word, likeness_by_words(uses, vectors)


def _worth(uses: Sequence[Instance], model: Model | None) -> Floats:
    if model is None:
        return np.ones(len(uses))
    answers = model.predict(uses, pooled=False, min_familiarity=_ANY_FAMILIARITY)
    return np.array([worth_of(answer) for answer in answers])

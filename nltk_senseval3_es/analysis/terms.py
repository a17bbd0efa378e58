"""Terms that are more than a lemma: multiwords and acronyms. Both finders of words use these."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from .analyzer import Analyzer
from .source import Mention, Target
from .spanish.inflection import is_known, nominal_lemmas, unaccented
from .tokenizer import CACHE_SIZE, normal_form, split_forms

# A known word in capitals that is longer than this is only shouted: BANCO, but AVE and ONCE.
_LONGEST_ACRONYM = 4
_CONTRACTED = {"al": "a", "del": "de"}


@lru_cache(CACHE_SIZE)
def words_of(lemma: str, lang: str) -> tuple[str, ...]:
    """Return the tokens of a lemma, in lower case.

    >>> words_of("tipo de interés", "es"), words_of("Real_Madrid", "es")
    (('tipo', 'de', 'interés'), ('real', 'madrid'))
    """
    return tuple(split_forms(normal_form(lemma).lower().replace("_", " "), lang))


def is_acronym(lemma: str) -> bool:
    """Tell whether a lemma is one word with a capital after its first letter.

    >>> [is_acronym(lemma) for lemma in ("PP", "CiU", "Santander", "Real Madrid", "BANCO")]
    [True, True, False, False, False]
    """
    if not lemma.isalnum() or lemma[1:] == lemma[1:].lower():
        return False
    return not (len(lemma) > _LONGEST_ACRONYM and is_known(lemma.lower()))


def spells_acronym(form: str, acronym: str) -> bool:
    """Tell whether a form is an acronym as it is written, in capitals, or with a plural's s."""
    return form.replace(".", "").removesuffix("s") in (acronym.removesuffix("s"), acronym.upper())


def multiword_at(
    forms: Sequence[str], first: int, target: Target, analyzer: Analyzer
) -> Mention | None:
    """Return the mention of a multiword whose first word is at `first`, if the rest follow it.

    The later words of a noun or an adjective may agree with the first, as in *bandas sonoras*.
    Those of a verb or an adverb are fixed: *tiene lugares* is not *tener lugar*.
    """
    wanted = words_of(target.lemma, analyzer.lang)[1:]
    stop = first + 1 + len(wanted)
    written = [form.lower() for form in forms[first + 1 : stop]]
    if len(written) < len(wanted):
        return None
    inflects = target.pos not in ("v", "r")
    for form, word in zip(written, wanted, strict=True):
        if not (_same_word(form, word) or (inflects and _agrees(form, word, analyzer))):
            return None
    return Mention(first, stop, target)


def without_overlaps(mentions: Iterable[Mention]) -> list[Mention]:
    """Of mentions in order, drop each that starts inside the one before it."""
    kept: list[Mention] = []
    for mention in mentions:
        if not kept or mention.first >= kept[-1].stop:
            kept.append(mention)
    return kept


def _same_word(form: str, word: str) -> bool:
    return unaccented(word) in (unaccented(form), _CONTRACTED.get(form))


def _agrees(form: str, word: str, analyzer: Analyzer) -> bool:
    """Whether a form is a word in another number or gender. Articles and the like are too short."""
    if len(word) <= 3 and not form.startswith(word):
        return False
    if analyzer.lang != "es":
        return analyzer.lemma(form) == analyzer.lemma(word)
    lemmas = {unaccented(lemma) for lemma in nominal_lemmas(word)}
    return any(unaccented(lemma) in lemmas for lemma in nominal_lemmas(form))

"""What a score is set against: the baseline, and what training already held."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ..corpus import Instance, WordIndex
from ..errors import InputError, MissingResourceError
from ..wordnet.lexicon import PARTS_OF_SPEECH, open_lexicon
from ..wordnet.names import find_synset, looks_like_synset, offset_id
from .key import Key, entry_of
from .reporting.display import Result
from .tally import tally

# Models import NLTK, which takes several times as long as scoring a file.
if TYPE_CHECKING:
    from ..corpus import InstanceSource
    from ..model import Model

BASELINE = "baseline"
MOST_FREQUENT = "most frequent sense in training"


def with_baseline(result: Result, key: Key, senses: Sequence[str | None], meaning: str) -> Result:
    """Give a result the baseline that answers its key with `senses`, if it answers at all."""
    answers = [entry_of(e.word, e.id, sense) for e, sense in zip(key.entries, senses, strict=True)]
    baseline = replace(tally(BASELINE, key, answers, result.scoring), folds=result.folds)
    if "split" in result.signature:
        baseline.signature["split"] = result.signature["split"]
    if not baseline.attempted:
        return result
    return replace(result, baseline=baseline, baseline_meaning=meaning)


def sense_counts(
    model: "Model", words: Iterable[str], *, any_accents: bool = False
) -> dict[str, Mapping[str, int]]:
    """Return the training examples of each of `words` by sense, most frequent first.

    :param any_accents: The words are a key file's, which may have lost their accents.
    """
    index = WordIndex(model.sense_counts, model.pos, any_accents=any_accents)
    return {word: model.sense_counts.get(index.find(word) or word, {}) for word in words}


def train_sizes(training: Iterable[Instance], words: Iterable[str]) -> dict[str, int]:
    """Count the labelled training instances of each of `words`."""
    sizes = Counter(instance.word for instance in training if instance.senses)
    index = WordIndex(sizes, any_accents=True)
    return {word: sizes[index.find(word) or word] for word in words}


def is_all_words(key: Key) -> bool:
    """Tell whether a key is of running text whose senses are WordNet's."""
    first = key.instances[0] if key.instances else None
    if first is None or first.document is None:
        return False
    return any(looks_like_synset(entry.senses[0]) for entry in key.entries)


def with_first_sense(
    result: Result, key: Key, links: Mapping[str, Mapping[str, Sequence[str]]]
) -> Result:
    """Give a result the baseline of an all-words task.

    :param links: A dictionary's synsets, by word and sense, to choose from in place of WordNet's.
    """
    words = {instance.word: instance for instance in key.instances}
    lang = key.instances[0].lang
    meaning = "WordNet's first sense" if lang == "en" else "commonest synset in SemCor"
    try:
        first = {word: _first_sense(one, links.get(word, {})) for word, one in words.items()}
        result = with_baseline(result, key, [first[entry.word] for entry in key.entries], meaning)
        result.signature["baseline"] = "+".join(open_lexicon(lang).sources)
        note = f"the baseline of this all-words task: {meaning}"
    except MissingResourceError as error:
        note = f"there is no baseline: {error}"
    return replace(result, notes=[*result.notes, note])


def _first_sense(instance: Instance, links: Mapping[str, Sequence[str]]) -> str | None:
    lexicon = open_lexicon(instance.lang)
    linked = (find_synset(name) for names in links.values() for name in names)
    among = list(filter(None, linked)) or None
    classes = [pos for pos in PARTS_OF_SPEECH if instance.pos in (None, pos)]
    found = (lexicon.commonest(instance.lemma, pos, among) for pos in classes)
    return next((offset_id(synset) for synset in found if synset), None)


def with_training(result: Result, key: Key, training: "InstanceSource") -> Result:
    """Give the result of some answers what can be learned from their training instances."""
    from ..model import Trainer

    trainer = Trainer(training, "mfs")
    model = trainer.fit()
    words = {entry.word for entry in key.entries}
    counts = sense_counts(model, words, any_accents=not key.instances)
    if not any(counts.values()):
        raise InputError(
            f"the training instances have none of the words of {key.name}, such as "
            f"{key.entries[0].word!r}; give the training split of the same task"
        )
    result.signature["train"] = model.training_data
    index = WordIndex(model.pos, any_accents=True)
    result = replace(
        with_overlap(result, model),
        sense_counts=counts,
        train_sizes=train_sizes((example.instance for example in trainer.examples), result.pos),
        pos={
            word: pos or model.pos.get(index.find(word) or word) for word, pos in result.pos.items()
        },
    )
    frequent = [next(iter(counts[entry.word]), None) for entry in key.entries]
    return with_baseline(result, key, frequent, MOST_FREQUENT)


def with_overlap(result: Result, model: "Model") -> Result:
    """Count the test instances whose contexts the model was trained on."""
    from ..model.provenance import fingerprint

    # By number and digest, since a copy of the training file has another name.
    same_data = model.training_data.split(":")[-2:] == result.signature["data"].split(":")[-2:]
    if not (same_data or (result.instances and model.training_contexts)):
        return result
    seen = np.array([fingerprint(i) in model.training_contexts for i in result.instances])
    count = result.total if same_data else int(seen.sum())
    if count < result.total:
        return replace(result, in_training=count, unseen_recall=float(result.credits[~seen].mean()))
    inflated = "the scores are" if model.system.needs.labels else "the baseline is"
    note = f"these are the model's own training instances, so {inflated} too high"
    return replace(result, in_training=count, notes=[*result.notes, note])

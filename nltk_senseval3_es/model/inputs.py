"""From whatever `train` is given to instances, an unlabelled pool and a dictionary."""

from dataclasses import replace
from typing import Any, NamedTuple

from ..corpus import (
    Dictionary,
    Instance,
    InstanceSource,
    WordIndex,
    as_corpus,
    as_dictionary,
    as_instances,
)
from ..errors import InputError
from .recipe import Recipe


class TrainingInputs(NamedTuple):
    """What there is to train on. A word has one spelling in all three."""

    instances: list[Instance]
    unlabelled: list[Instance]
    dictionary: Dictionary


def read_inputs(
    recipe: Recipe,
    data: InstanceSource | None,
    unlabelled: InstanceSource,
    dictionary: Any,
    lang: str | None,
) -> TrainingInputs:
    """Read what the recipe's system needs of these arguments of `train`, and nothing else."""
    needs = recipe.system.needs
    data = () if data is None else data
    corpus = as_corpus(data, lang=lang)
    if corpus is None:
        found = as_instances(data, lang=lang)
    else:
        split = "train" if needs.unlabelled == "ignored" else None
        found = as_instances(corpus, split)
        dictionary = corpus.dictionary if dictionary is None else dictionary
    instances, pool = _splits(found, needs.labels)

    entries = as_dictionary(dictionary, instances)
    if needs.dictionary and not entries:
        raise InputError(f"{recipe.name} needs a dictionary; give one with --dictionary")
    if not instances and (needs.labels or not entries):
        advice = "; to train from definitions alone, use the system dictionary or lesk"
        raise InputError("there are no training instances" + (advice if entries else ""))
    if needs.unlabelled == "ignored":
        return TrainingInputs(instances, [], entries)

    words = {instance.word: instance.pos for instance in instances}
    if not needs.labels:  # such a system answers every word of the dictionary
        words = {word: senses[0].pos for word, senses in entries.items() if senses} | words
    lang = instances[0].lang if instances else lang
    pool += as_instances(unlabelled, words=words, lang=lang)
    index = WordIndex(words, pos=words)
    pool = [replace(each, word=index.find(each.word) or each.word, senses=()) for each in pool]
    return TrainingInputs(instances, pool, entries)


def _splits(instances: list[Instance], needs_labels: bool) -> tuple[list[Instance], list[Instance]]:
    """Return the instances to train on and the unlabelled pool. A lone split is trained on."""
    splits = {instance.split for instance in instances}
    if len(splits) == 1:
        return instances, []
    wanted = "train" if "train" in splits or needs_labels else "test"
    training = [instance for instance in instances if instance.split == wanted]
    return training, [instance for instance in instances if instance.split == "unlabelled"]

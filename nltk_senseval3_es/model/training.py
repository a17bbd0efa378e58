"""From instances to a model."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median_low
from typing import Any

from ..classify.base import check_jobs
from ..corpus import Instance, Sense, as_instance, read_dictionary
from ..corpus.names import resolve, split_word
from ..errors import InputError
from ..files import StrPath
from ..systems.base import Example, Examples, System, TrainingSetup, by_word
from ..systems.nltk_trainer import NLTKTrainer, Train
from .model import Model
from .preparation import prepare
from .registry import build_system

Dictionary = Mapping[str, Sequence[Sense]]


class Trainer:
    """Analyses instances and extracts their features once, to fit any number of models.

    :param instances: Of several splits, only the training split is learned from.
    :param system: A name in `SYSTEMS`, or an NLTK trainer such as `NaiveBayesClassifier.train`.
    :param dictionary: A dictionary file, or a corpus's `dictionary`.
    :param resources: The folder that holds WordNet Domains and the offset maps.
    :param unlabelled: More contexts, for the systems that learn from unlabelled text.
    :param analysis: The analyzer for raw text: "default", "eagles" or "spacy:PIPELINE".
    :param settings: The system's own settings, such as `rounds`.
    """

    def __init__(
        self,
        instances: Iterable[Instance],
        system: str | Train = "boosting",
        *,
        dictionary: Dictionary | StrPath | None = None,
        resources: StrPath | None = None,
        unlabelled: Iterable[Instance] = (),
        analysis: str | None = None,
        seed: int = 0,
        n_jobs: int = 1,
        progress: bool = False,
        **settings: Any,
    ) -> None:
        self._name, recipe = _recipe(system, settings)
        if not isinstance(seed, int) or seed < 0:
            raise InputError(f"seed must be a whole number, 0 or more, got {seed!r}")
        check_jobs(n_jobs)
        if isinstance(dictionary, str | os.PathLike):
            dictionary = read_dictionary(dictionary)
        if recipe.needs_dictionary and not dictionary:
            raise InputError(f"{self._name} needs a dictionary; give one with --dictionary")
        training, pool = _splits(list(map(as_instance, instances)), recipe)
        self._preparation, self.examples = prepare(training, recipe, analysis, progress)

        words = dict.fromkeys(instance.word for instance in training)
        pool = [*pool, *map(as_instance, unlabelled)] if recipe.uses_unlabelled else []
        spelling = {word: resolve(word, words) or word for word in {i.word for i in pool}}
        pool = [replace(i, word=spelling[i.word], senses=()) for i in pool]
        self._job = TrainingSetup(
            lang=self._preparation.lang,
            dictionary=_entries(dictionary or {}, words, whole=not recipe.uses_labels),
            unlabelled=by_word(self._preparation.unlabelled(pool, progress)),
            resources=None if resources is None else Path(resources),
            seed=seed,
            n_jobs=n_jobs,
            progress=progress,
        )

    def fit(self, examples: Sequence[Example] | None = None, **settings: Any) -> Model:
        """Train on some of `self.examples`, or all. `settings` must not change the features."""
        examples = self.examples if examples is None else examples
        system, job = replace(self._preparation.system, **settings), self._job
        if system.uses_labels:
            shown = [example for example in examples if example.instance.senses]
            if not shown:
                raise InputError(
                    f"{self._name} learns from labelled instances, and none has a sense; "
                    "give their key with --key"
                )
            if system.uses_unlabelled:
                blank = [example for example in examples if not example.instance.senses]
                pool = [example for group in job.unlabelled.values() for example in group]
                job = replace(job, unlabelled=by_word([*pool, *blank]))
        else:
            shown = [Example(replace(e.instance, senses=()), e.featureset) for e in examples]
        groups = by_word(examples)
        return Model(
            system_name=self._name,
            preparation=replace(self._preparation, system=system),
            seed=job.seed,
            classifiers=dict(system.fit(by_word(shown), job)),
            sense_counts={word: _sense_counts(group) for word, group in groups.items()},
            pos=_parts_of_speech(groups, job.dictionary),
            definitions={
                word: {sense.id: sense.definition for sense in senses}
                for word, senses in job.dictionary.items()
            },
            training_data=describe([example.instance for example in examples]),
            context=_usual_context(examples),
        )


def train(instances: Iterable[Instance], system: str | Train = "boosting", **options: Any) -> Model:
    """Train a classifier for each word of `instances`. The options are those of `Trainer`.

    >>> from nltk_senseval3_es import sample
    >>> train(sample.instances(), system="mfs")
    <Model: mfs, 6 words>
    """
    return Trainer(instances, system, **options).fit()


def describe(instances: Sequence[Instance]) -> str:
    """Name some instances by their files, their number and a digest of their text and senses."""
    digest = hashlib.sha256()
    for instance in instances:
        digest.update(repr((instance.word, instance.id, instance.senses, instance.text)).encode())
    files = "+".join(sorted({Path(i.source).name for i in instances if i.source})) or "instances"
    return f"{files}:{len(instances)}:{digest.hexdigest()[:8]}"


def _recipe(system: str | Train, settings: Mapping[str, Any]) -> tuple[str, System]:
    if isinstance(system, str):
        return system, build_system(system, settings)
    if isinstance(system, type) or not callable(system):
        raise InputError(
            "system must be a name, or a function such as nltk.NaiveBayesClassifier.train, "
            f"got {system!r}"
        )
    if settings:
        raise InputError("an NLTK trainer takes its settings through functools.partial")
    return getattr(system, "__qualname__", type(system).__name__), NLTKTrainer(system)


def _splits(instances: list[Instance], system: System) -> tuple[list[Instance], list[Instance]]:
    """Return the instances to train on and the unlabelled pool. A lone split is trained on."""
    splits = {instance.split for instance in instances}
    if len(splits) == 1:
        return instances, []
    wanted = "train" if "train" in splits or system.uses_labels else "test"
    training = [instance for instance in instances if instance.split == wanted]
    if not training:
        raise InputError("there are no training instances")
    return training, [instance for instance in instances if instance.split == "unlabelled"]


def _entries(dictionary: Dictionary, words: Iterable[str], whole: bool) -> Dictionary:
    """Return the entries of `words` under the corpus's spelling and, if `whole`, all the rest."""
    names = {w: resolve(w, dictionary) or resolve(split_word(w)[0], dictionary) for w in words}
    if whole:
        taken = set(names.values())
        names |= {name: name for name in dictionary if name not in taken}
    return {word: dictionary[name] for word, name in names.items() if name is not None}


def _sense_counts(examples: Sequence[Example]) -> dict[str, int]:
    counts = Counter(sense for example in examples for sense in example.instance.senses)
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _parts_of_speech(examples: Examples, dictionary: Dictionary) -> dict[str, str | None]:
    listed = {word: senses[0].pos for word, senses in dictionary.items() if senses}
    return listed | {w: group[0].instance.pos or listed.get(w) for w, group in examples.items()}


def _usual_context(examples: Sequence[Example]) -> tuple[int, int]:
    some = [example.instance for example in examples[:: len(examples) // 200 + 1]]
    before = median_low(instance.sentence.start for instance in some)
    return before, median_low(len(instance.tokens) - instance.sentence.stop for instance in some)

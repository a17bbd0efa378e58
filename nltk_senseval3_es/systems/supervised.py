"""The systems that learn from labelled examples and need no download."""

import math
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from ..boosting import Options
from ..classify.base import Featureset, SenseClassifier
from ..classify.boosted.classifier import BoostingWSD
from ..classify.boosted.topics import TopicBoostingWSD
from ..classify.ensemble import EnsembleWSD
from ..classify.linear.classifier import LinearWSD
from ..classify.prior import PriorWSD
from ..classify.word_vectors import WordVectors
from ..corpus import Instance
from ..errors import WSDWarning
from ..features import default_features, weighted_features, window_features
from ..features.talp import context_nouns, talp_features
from ..knowledge.domains import NOUNS, WithDomains, noun_domains, with_domains
from ..knowledge.senses import wordnet_versions
from .base import Example, Examples, Needs, System, TrainingSetup, labelled

_BOOSTING_OPTIONS = "rounds", "version", "shrinkage", "smoothing", "sample"


@dataclass(frozen=True)
class MostFrequentSense(System):
    """`mfs`, the baseline: always the sense with most training examples. It has no settings."""

    needs = Needs(tags="ignored")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{} for _ in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return {word: PriorWSD.train(data) for word, data in labelled(examples).items()}


@dataclass(frozen=True)
class Boosting(System):
    """`boosting`, the default: AdaBoost.MH over the default features.

    A setting left as None has the preset's value.

    :param preset: The options to start from: "default", "boostexter" or "lazyboosting".
    :param rounds: How many rules to learn for each word.
    :param version: The version of AdaBoost, such as "real" or "abstaining".
    :param shrinkage: What each rule's votes are multiplied by, up to 1.
    :param smoothing: How strongly the votes of a rare feature are pulled towards 0.
    :param sample: The share of the features that each round looks at.
    :param topics: Add the topics that word vectors find in each context. The vectors are learned
        from the text of all the words, so without topics no word affects another.
    """

    needs = Needs(unlabelled="text")

    preset: str = "default"
    rounds: int | None = None
    version: str | None = None
    shrinkage: float | None = None
    smoothing: float | None = None
    sample: float | None = None
    topics: bool = True

    def __post_init__(self) -> None:
        # Fill in the preset's values, so that models and signatures record what was used.
        given = {name: getattr(self, name) for name in _BOOSTING_OPTIONS}
        options = Options.of(self.preset, **given)
        for name in _BOOSTING_OPTIONS:
            object.__setattr__(self, name, getattr(options, name))

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [default_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        options = {name: getattr(self, name) for name in ("preset", *_BOOSTING_OPTIONS)}
        options.update(seed=job.seed, n_jobs=job.n_jobs, progress=job.progress)
        data = labelled(examples)
        if self.topics:
            return TopicBoostingWSD.train_with(_word_vectors(examples, job), data, **options)
        return BoostingWSD.train_many(data, **options)


@dataclass(frozen=True)
class Linear(System):
    """`linear`: ridge regression on the local features and the distance-weighted context.

    :param ridge: The penalty on large weights. A larger one smooths more.
    """

    ridge: float = 0.05

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [weighted_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return LinearWSD.train_many(
            labelled(examples), ridge=self.ridge, n_jobs=job.n_jobs, progress=job.progress
        )


@dataclass(frozen=True)
class Ensemble(System):
    """`ensemble`: `linear` and `boosting` together, both with word vectors. It has no settings."""

    needs = Needs(unlabelled="text")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{**default_features(i), **weighted_features(i)} for i in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return EnsembleWSD.train_many(
            labelled(examples),
            vectors=_word_vectors(examples, job),
            seed=job.seed,
            n_jobs=job.n_jobs,
            progress=job.progress,
        )


@dataclass(frozen=True)
class SenseFinder(System):
    """`sensefinder` (Guillén): real AdaBoost.MH on a window of five lemmas and their tags.

    :param rounds: The same for every word. By default they grow with its examples and senses.
    :param tags: Tag raw text, since the paper had tags. Tags that come with the corpus are always
        used.
    """

    paper: ClassVar[Mapping[str, Any]] = {"rounds": None, "tags": True}

    rounds: int | None = None
    tags: bool = False

    @property
    def needs(self) -> Needs:
        return Needs(tags="wanted" if self.tags else "used")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [window_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        by_word = {word: _sensefinder_rounds(group) for word, group in examples.items()}
        return BoostingWSD.train_many(
            labelled(examples),
            preset="boostexter",
            rounds=by_word if self.rounds is None else self.rounds,
            n_jobs=job.n_jobs,
            progress=job.progress,
        )


@dataclass(frozen=True)
class Talp(System):
    """`talp` (Escudero, Màrquez and Rigau): LazyBoosting over local, topical and domain features.

    :param rounds: How many rules to learn for each word.
    :param sample: The share of the features, drawn at random, that each round looks at.
    :param tags: Tag raw text, since the paper had tags. Tags that come with the corpus are always
        used.
    :param domains: Whether to use the WordNet Domains of the context's nouns, which need
        `resources`. By default they are used if `resources` is given.
    """

    paper: ClassVar[Mapping[str, Any]] = {"tags": True, "domains": True}

    rounds: int = 500
    sample: float = 0.1
    tags: bool = False
    domains: bool | None = None

    @property
    def needs(self) -> Needs:
        return Needs(tags="wanted" if self.tags else "used")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{**talp_features(each), NOUNS: context_nouns(each)} for each in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        table = noun_domains(job.lang, job.resources) if self._has_domains(job) else None
        if table is None and self.domains is None:
            message = "talp runs without its domain feature, which needs --resources"
            warnings.warn(message, WSDWarning, stacklevel=2)
        data = {}
        for word, pairs in labelled(examples).items():
            featuresets, labels = zip(*pairs, strict=True)
            data[word] = zip(with_domains(featuresets, table), labels, strict=True)
        classifiers = BoostingWSD.train_many(
            data,
            preset="lazyboosting",
            rounds=self.rounds,
            sample=self.sample,
            seed=job.seed,
            n_jobs=job.n_jobs,
            progress=job.progress,
        )
        if table is None:
            return classifiers
        return {word: WithDomains(classifier, table) for word, classifier in classifiers.items()}

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        return wordnet_versions(job.lang, domains=True) if self._has_domains(job) else {}

    def _has_domains(self, job: TrainingSetup) -> bool:
        return job.resources is not None if self.domains is None else self.domains


def _word_vectors(examples: Examples, job: TrainingSetup) -> WordVectors:
    """Learn word vectors from the contexts of all the words, the unlabelled ones included."""
    groups = *examples.values(), *job.unlabelled.values()
    return WordVectors.fit((e.instance.tokens.lemmas for group in groups for e in group), job.seed)


def _sensefinder_rounds(examples: Sequence[Example]) -> int:
    # The paper says only that rounds depend on these two counts; the formula is ours.
    senses = {sense for example in examples for sense in example.instance.senses}
    return min(500, max(10, math.ceil(len(examples) * len(senses) / 10)))

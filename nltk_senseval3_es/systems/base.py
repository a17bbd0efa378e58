"""What a system is: a recipe of features and a learner."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from ..classify.base import Featureset, Label, SenseClassifier
from ..corpus import Instance, Sense


@dataclass(frozen=True)
class Example:
    """An instance with the features that one system sees in it."""

    instance: Instance
    featureset: Featureset


Examples = Mapping[str, Sequence[Example]]


@dataclass(frozen=True)
class Job:
    """What a system may use in training, besides its examples."""

    lang: str
    dictionary: Mapping[str, Sequence[Sense]] = field(default_factory=dict)
    unlabelled: Examples = field(default_factory=dict)
    resources: Path | None = None
    seed: int = 0
    n_jobs: int = 1
    progress: bool = False


@dataclass(frozen=True)
class System(ABC):
    """A way to disambiguate. A subclass's dataclass fields are its settings, saved in the model."""

    #: False for a system that is never shown a label.
    uses_labels: ClassVar[bool] = True
    #: True for a system that is given the unlabelled instances, as `Job.unlabelled`.
    uses_unlabelled: ClassVar[bool] = False
    #: True for a system that cannot work without a dictionary.
    needs_dictionary: ClassVar[bool] = False
    #: The analysis that each language gets when its instances have no tags and none was named.
    taggers: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        """Return each instance's features, which depend on no label and no other instance."""

    @abstractmethod
    def fit(self, examples: Examples, job: Job) -> Mapping[str, SenseClassifier]:
        """Return a classifier for each word that the system can answer."""


def labelled(examples: Examples) -> dict[str, list[tuple[Featureset, Label]]]:
    """Return each word's examples as the pairs that a classifier trains on."""
    return {
        word: [(example.featureset, _label(example.instance.senses)) for example in group]
        for word, group in examples.items()
    }


def _label(senses: Sequence[str]) -> Label:
    return senses[0] if len(senses) == 1 else frozenset(senses)

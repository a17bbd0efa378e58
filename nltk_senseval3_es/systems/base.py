"""What a system is: a recipe of features and a learner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeVar

from nltk.classify.api import ClassifierI

from ..classify.base import Featureset, Label
from ..corpus import Instance, Sense
from ..errors import InputError
from ..parallel import in_parallel

_In = TypeVar("_In")
_Out = TypeVar("_Out")

#: The analysis that tags raw text in each language, for a system that wants tags.
TAGGERS = {"es": "eagles", "en": "wordnet"}


@dataclass(frozen=True)
class Example:
    """An instance with the features that one system sees in it."""

    instance: Instance
    featureset: Featureset


#: Each word's examples.
Examples = Mapping[str, Sequence[Example]]


@dataclass(frozen=True)
class Needs:
    """What a system must be given.

    :param labels: Whether it learns from senses. If not, it is never shown one.
    :param dictionary: Whether it cannot work without a dictionary.
    :param tags: What it does with part-of-speech tags. They are "ignored"; or "used" if the
        instances have them; or "wanted", so that raw text is tagged first.
    :param unlabelled: What it reads of unlabelled instances. They are "ignored"; or it reads
        their "text"; or their "features", which are then extracted.
    """

    labels: bool = True
    dictionary: bool = False
    tags: Literal["ignored", "used", "wanted"] = "used"
    unlabelled: Literal["ignored", "text", "features"] = "ignored"


@dataclass(frozen=True)
class TrainingSetup:
    """What a system may use in training, besides its examples.

    :param lang: The ISO 639 code of the text's language.
    :param dictionary: The senses of each word, including words that have no example.
    :param unlabelled: Each word's unlabelled examples, if the system's `needs` ask for them.
    :param resources: The folder of WordNet Domains and the offset maps, if one was given.
    :param seed: The seed of every random draw.
    :param n_jobs: The number of cores to use.
    :param progress: Whether to show progress bars.
    """

    lang: str
    dictionary: Mapping[str, Sequence[Sense]] = field(default_factory=dict)
    unlabelled: Examples = field(default_factory=dict)
    resources: Path | None = None
    seed: int = 0
    n_jobs: int = 1
    progress: bool = False


@dataclass(frozen=True)
class System(ABC):
    """A way to disambiguate. A subclass supplies `featuresets` and `fit`; the rest is optional.

    A subclass is a frozen dataclass whose fields are its settings, which the model saves. A field
    declared with ``compare=False``, such as a device, changes no answer and is not saved.
    """

    #: For a system from a paper, the settings and inputs that it had there.
    paper: ClassVar[Mapping[str, Any]] = {}
    #: A part of the published system that no setting supplies.
    paper_part_missing: ClassVar[str] = ""

    @abstractmethod
    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        """Return each instance's features, which depend on no label and no other instance."""

    @abstractmethod
    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, ClassifierI]:
        """Return a classifier for each word that the system can answer."""

    @property
    def needs(self) -> Needs:
        """What the system must be given. A subclass may simply assign it."""
        return Needs()

    @property
    def settings(self) -> dict[str, Any]:
        """The values that, with the system's name, build it again."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}

    def for_other_features(self) -> "System":
        """Return the system to train when the user's function takes the place of `featuresets`."""
        if not self.needs.labels:
            raise InputError("features= needs a system that learns from labels, such as boosting")
        return self

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        """Return the release of each resource that `fit` reads, for the model to record."""
        return {}

    @classmethod
    def upgraded_settings(cls, settings: dict[str, Any], format: int) -> dict[str, Any]:
        """Return the settings of a model file of an older format, as they are written today."""
        return settings


def by_word(examples: Iterable[Example]) -> dict[str, list[Example]]:
    """Group examples by their word, keeping their order."""
    groups: dict[str, list[Example]] = {}
    for example in examples:
        groups.setdefault(example.instance.word, []).append(example)
    return groups


def each_word(
    fit: Callable[[_In], _Out], data: Mapping[str, _In], job: TrainingSetup
) -> dict[str, _Out]:
    """Call `fit` on each word's data, on as many cores as `job` asks and with its progress bar."""
    results = in_parallel(fit, data.values(), job.n_jobs, job.progress)
    return dict(zip(data, results, strict=True))


def labelled(examples: Examples) -> dict[str, list[tuple[Featureset, Label]]]:
    """Return each word's examples as (featureset, label) pairs, which classifiers train on.

    The label of an example with several senses is a frozenset of them.
    """
    return {
        word: [(example.featureset, _label(example.instance.senses)) for example in group]
        for word, group in examples.items()
    }


def has_tags(instance: Instance) -> bool:
    """Tell whether an instance has part-of-speech tags."""
    return any(instance.tokens.tags)


def _label(senses: Sequence[str]) -> Label:
    return senses[0] if len(senses) == 1 else frozenset(senses)

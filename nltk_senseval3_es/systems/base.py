"""What a system is: a recipe of features and a learner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from joblib import Parallel, delayed
from tqdm import tqdm

from ..classify.base import Featureset, Label, SenseClassifier
from ..classify.word_vectors import WordVectors
from ..corpus import Instance, Sense

_In = TypeVar("_In")
_Out = TypeVar("_Out")


@dataclass(frozen=True)
class Example:
    """An instance with the features that one system sees in it."""

    instance: Instance
    featureset: Featureset


Examples = Mapping[str, Sequence[Example]]


@dataclass(frozen=True)
class TrainingSetup:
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
    #: True for a system that is given the unlabelled instances, as `TrainingSetup.unlabelled`.
    uses_unlabelled: ClassVar[bool] = False
    #: True for one that reads only their text, so that their features are not extracted.
    unlabelled_text_only: ClassVar[bool] = False
    #: False for a system whose features are the same with or without part-of-speech tags.
    uses_tags: ClassVar[bool] = True
    #: True for a system that cannot work without a dictionary.
    needs_dictionary: ClassVar[bool] = False
    #: The analysis that each language gets when its instances have no tags and none was named.
    taggers: ClassVar[Mapping[str, str]] = {}

    @property
    def settings(self) -> dict[str, Any]:
        """The values that, with the system's name, build it again."""
        return asdict(self)

    @abstractmethod
    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        """Return each instance's features, which depend on no label and no other instance."""

    @abstractmethod
    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        """Return a classifier for each word that the system can answer."""


def by_word(examples: Iterable[Example]) -> dict[str, list[Example]]:
    """Group examples by their word, keeping their order."""
    groups: dict[str, list[Example]] = {}
    for example in examples:
        groups.setdefault(example.instance.word, []).append(example)
    return groups


def each_word(
    fit: Callable[[_In], _Out], data: Mapping[str, _In], job: TrainingSetup
) -> dict[str, _Out]:
    """Call `fit` on each word's data, through joblib and with a progress bar as `job` asks."""
    parallel = Parallel(n_jobs=job.n_jobs, return_as="generator")
    results = parallel(delayed(fit)(item) for item in data.values())
    bar = tqdm(results, "training", len(data), leave=False, unit="word", disable=not job.progress)
    return dict(zip(data, bar, strict=True))


def word_vectors(examples: Examples, job: TrainingSetup) -> WordVectors:
    """Learn word vectors from the contexts of all the words, the unlabelled ones included."""
    groups = *examples.values(), *job.unlabelled.values()
    return WordVectors.fit((e.instance.tokens.lemmas for group in groups for e in group), job.seed)


def labelled(examples: Examples) -> dict[str, list[tuple[Featureset, Label]]]:
    """Return each word's examples as the pairs that a classifier trains on."""
    return {
        word: [(example.featureset, _label(example.instance.senses)) for example in group]
        for word, group in examples.items()
    }


def _label(senses: Sequence[str]) -> Label:
    return senses[0] if len(senses) == 1 else frozenset(senses)


def has_tags(instance: Instance) -> bool:
    """Tell whether an instance has part-of-speech tags."""
    return any(instance.tokens.tags)

"""A trained system: a classifier for each word, and all that is needed to apply them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from nltk.classify.api import ClassifierI

from .. import storage
from ..analysis import Analyzer
from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance, as_instance
from ..corpus.names import resolve, same_word, split_word
from ..errors import InputError, ModelError
from ..files import StrPath
from ..systems.base import Example, System
from .preparation import Preparation
from .registry import SYSTEMS, build_system, system_class


@dataclass(frozen=True)
class Answer:
    """A model's answer for one instance. `sense` is None when it gives none."""

    word: str
    id: str
    sense: str | None = None
    probabilities: Mapping[str, float] = field(default_factory=dict)

    @property
    def probability(self) -> float:
        """The probability of `sense`, or 0 for no answer."""
        return 0.0 if self.sense is None else self.probabilities[self.sense]


@dataclass(frozen=True, eq=False, repr=False)
class Model(Mapping[str, ClassifierI]):
    """Maps each word to its classifier. `train` and `load` make one.

    :param sense_counts: Each word's training examples by sense, most frequent first.
    :param pos: Each word's part of speech, where it is known.
    :param definitions: Each word's definitions by sense, if training had a dictionary.
    :param training_data: The files, the number and a digest of the training instances.
    :param context: How many tokens a typical training instance has before and after its sentence.
    """

    system_name: str
    preparation: Preparation
    seed: int
    classifiers: Mapping[str, ClassifierI]
    sense_counts: Mapping[str, Mapping[str, int]]
    pos: Mapping[str, str | None]
    definitions: Mapping[str, Mapping[str, str]]
    training_data: str
    context: tuple[int, int]

    @property
    def system(self) -> System:
        """The recipe that was trained."""
        return self.preparation.system

    @property
    def settings(self) -> dict[str, Any]:
        """The system's settings, defaults included."""
        return self.system.settings

    @property
    def lang(self) -> str:
        """The language of the training corpus."""
        return self.preparation.lang

    @property
    def analysis(self) -> str:
        """The analyzer's name, or "file" if lemmas or tags came with the corpus."""
        return self.preparation.analysis

    @property
    def tagged(self) -> bool:
        """Whether the model learned from part-of-speech tags."""
        return self.preparation.tagged

    def __getitem__(self, word: str) -> ClassifierI:
        # "banda" finds "banda.n", but "banda.v" must not find a bare "banda".
        find = same_word if split_word(word)[1] is None else resolve
        return self.classifiers[find(word, self.classifiers) or word]

    def __iter__(self) -> Iterator[str]:
        return iter(self.classifiers)

    def __len__(self) -> int:
        return len(self.classifiers)

    def __repr__(self) -> str:
        return f"<Model: {self.system_name}, {len(self)} word{'s' * (len(self) != 1)}>"

    def analyzer(self, name: str | None = None) -> Analyzer:
        """Return the analyzer for raw text. Only a model of a tagged corpus needs a `name`."""
        return self.preparation.analyzer(name)

    def examples(self, instances: Iterable[Instance], progress: bool = False) -> list[Example]:
        """Return each instance with the featureset that its word's classifier takes."""
        return self.preparation.examples(list(map(as_instance, instances)), progress)

    def predict(
        self,
        instances: Iterable[Instance],
        *,
        pooled: bool = True,
        min_confidence: float = 0.0,
        progress: bool = False,
    ) -> list[Answer]:
        """Return an answer for each instance. A word that the model lacks gets no sense.

        :param pooled: Let a re-training system learn from these contexts, for this call only.
        :param min_confidence: Give no sense whose probability is lower than this.
        """
        examples = self.examples(instances, progress)
        return self.answer(examples, pooled=pooled, min_confidence=min_confidence)

    def answer(
        self, examples: Sequence[Example], *, pooled: bool = True, min_confidence: float = 0.0
    ) -> list[Answer]:
        """As `predict`, for instances whose features have been extracted."""
        check_confidence(min_confidence)
        places: dict[str, list[int]] = {}
        for place, example in enumerate(examples):
            places.setdefault(example.instance.word, []).append(place)
        found: dict[int, dict[str, float]] = {}
        for word, group in places.items():
            if word in self:
                featuresets = [examples[place].featureset for place in group]
                distributions = _distributions(self[word], featuresets, pooled and len(group) > 1)
                found.update(zip(group, distributions, strict=True))
        return [
            _answer(example.instance, found.get(place, {}), min_confidence)
            for place, example in enumerate(examples)
        ]

    def save(self, path: StrPath) -> None:
        """Write the model to one file. If that fails, a file already there stays whole."""
        data = {name: getattr(self, name) for name in _SAVED}
        try:
            storage.write(path, {**data, "settings": self.settings})
        except OSError as error:
            raise ModelError(f"{path}: cannot save the model ({error.strerror})") from error


_SAVED = (
    *("system_name", "lang", "analysis", "tagged", "seed", "classifiers"),
    *("sense_counts", "pos", "definitions", "training_data", "context"),
)


def load(path: StrPath) -> Model:
    """Open a model that `Model.save` wrote."""
    for name in SYSTEMS:  # importing a system makes its classifiers known to the storage
        system_class(name)
    data = storage.read(path)
    try:
        system = build_system(data["system_name"], data.pop("settings"))
        analysis = data.pop("lang"), data.pop("analysis"), data.pop("tagged")
        return Model(preparation=Preparation(system, *analysis), **data)
    except (LookupError, TypeError, InputError) as error:
        raise ModelError(f"{path}: damaged, or not a model file ({error})") from error


def check_confidence(min_confidence: float) -> None:
    """Refuse a minimum confidence that is no probability."""
    if not 0 <= min_confidence <= 1:
        raise InputError(f"min_confidence must be between 0 and 1, got {min_confidence!r}")


def _distributions(
    classifier: ClassifierI, featuresets: list[Featureset], pooled: bool
) -> list[dict[str, float]]:
    """Return the probabilities for each featureset, with the sense that wins a tie first."""
    if isinstance(classifier, SenseClassifier):
        method = classifier.pooled_probabilities if pooled else classifier.probabilities
        senses = classifier.labels()
        rows = method(featuresets).tolist()
        return [dict(zip(senses, row, strict=True)) if any(row) else {} for row in rows]
    try:
        distributions = classifier.prob_classify_many(featuresets)
    except (NotImplementedError, AttributeError):  # such as a decision tree, or an SVM
        return [{str(sense): 1.0} for sense in classifier.classify_many(featuresets)]
    return [{str(s): float(d.prob(s)) for s in (d.max(), *d.samples())} for d in distributions]


def _answer(instance: Instance, probabilities: dict[str, float], min_confidence: float) -> Answer:
    best = max(probabilities, key=probabilities.__getitem__, default=None)
    if best is not None and probabilities[best] < min_confidence:
        best = None
    return Answer(instance.word, instance.id, best, probabilities)

"""From a word's classifier to its answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real

from nltk.classify.api import ClassifierI

from ..classify.base import Featureset, SenseClassifier
from ..errors import InputError
from ..systems.base import Example

#: The tagger's default: a use that is less familiar than this is "none of these".
MIN_FAMILIARITY = 0.05


@dataclass(frozen=True)
class Answer:
    """A model's answer for one instance.

    :param word: The instance's word.
    :param id: The instance's id.
    :param sense: The likeliest sense, or None if the model gives none.
    :param probabilities: The probability of each sense. It is empty if the model has no opinion.
    :param familiarity: Roughly the share of true uses of the known senses that look less familiar
        than this one. It is None unless `min_familiarity` was given and the system can tell.
    :param unfamiliar: Whether the sense was withheld because the use is unlike all that the model
        knows: the answer "none of these".
    """

    word: str
    id: str
    sense: str | None = None
    probabilities: Mapping[str, float] = field(default_factory=dict)
    familiarity: float | None = None
    unfamiliar: bool = False

    @property
    def probability(self) -> float:
        """The probability of `sense`, or 0 for no answer."""
        return 0.0 if self.sense is None else self.probabilities[self.sense]


def check_confidence(value: float, name: str = "min_confidence") -> None:
    """Refuse a threshold that is no probability."""
    if not (isinstance(value, Real) and 0 <= value <= 1):
        raise InputError(f"{name} must be between 0 and 1, got {value!r}")


def answers_of(
    classifier: ClassifierI,
    examples: Sequence[Example],
    pooled: bool,
    min_confidence: float,
    min_familiarity: float,
) -> list[Answer]:
    """Return a classifier's answer for each example of its word. See `Model.predict`."""
    featuresets = [example.featureset for example in examples]
    distributions = _distributions(classifier, featuresets, pooled and len(examples) > 1)
    answers = []
    for example, probabilities in zip(examples, distributions, strict=True):
        best = max(probabilities, key=probabilities.__getitem__, default=None)
        if best is not None and probabilities[best] < min_confidence:
            best = None
        answers.append(Answer(example.instance.word, example.instance.id, best, probabilities))

    if not min_familiarity or not isinstance(classifier, SenseClassifier):
        return answers
    familiarities = classifier.familiarity(featuresets)
    if familiarities is None:
        return answers
    return [
        replace(answer, familiarity=familiarity)
        if familiarity >= min_familiarity
        else replace(answer, familiarity=familiarity, sense=None, unfamiliar=True)
        for answer, familiarity in zip(answers, familiarities.tolist(), strict=True)
    ]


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
        senses = classifier.classify_many(featuresets)
        return [{} if sense is None else {str(sense): 1.0} for sense in senses]
    return [{str(s): float(d.prob(s)) for s in (d.max(), *d.samples())} for d in distributions]

"""What every classifier of this package shares: NLTK's `ClassifierI`, and explanations."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, TypeVar

import numpy as np
from nltk.classify.api import ClassifierI
from nltk.probability import DictionaryProbDist
from numpy.typing import NDArray

from ..errors import InputError
from ..features.profile import FeatureProfile
from ..storage import Storable
from .evidence import Evidence as Evidence
from .evidence import distinct_reasons, distinct_rules, evidence_table

Featureset = Mapping[Any, Any]
Label = str | frozenset[str]
LabeledFeaturesets = Iterable[tuple[Featureset, Label]]
_Classifier = TypeVar("_Classifier", bound="SenseClassifier")


def senses_of(label: Label) -> list[str]:
    """Return the one or several senses that a training label stands for."""
    senses = sorted(label) if isinstance(label, frozenset | set) else [label]
    if not senses or None in senses:
        raise InputError(f"every training example needs a label, got {label!r}; leave it out")
    return senses


def label_matrix(labels: Sequence[Label]) -> tuple[list[str], NDArray[np.bool_]]:
    """Return the senses, most frequent first, and which each example has: (n_examples, n_senses).

    Ties between answers go to the first sense, so this order makes them go to the most frequent.
    """
    if not labels:
        raise InputError("there is nothing to train on: no labelled examples were given")
    by_label = {label: senses_of(label) for label in dict.fromkeys(labels)}
    names = sorted({sense for senses in by_label.values() for sense in senses}, key=str)
    patterns = np.array([[name in senses for name in names] for senses in by_label.values()])
    row = {label: index for index, label in enumerate(by_label)}
    matrix = patterns[[row[label] for label in labels]]
    order = np.argsort(-matrix.sum(axis=0), kind="stable")
    return [names[index] for index in order], matrix[:, order]


def read_examples(
    labeled_featuresets: LabeledFeaturesets,
) -> tuple[list[Featureset], list[str], NDArray[np.bool_]]:
    """Read (featureset, label) pairs once, into their featuresets and their `label_matrix`."""
    pairs = list(labeled_featuresets)
    try:
        featuresets = [featureset for featureset, _ in pairs]
        labels = [label for _, label in pairs]
        set(labels)  # a list is no label
    except (TypeError, ValueError) as error:
        raise InputError(
            "training takes (featureset, label) pairs, as labeled_featuresets gives them, "
            f"and a label is a string or a frozenset of strings ({error})"
        ) from error
    return featuresets, *label_matrix(labels)


def check_jobs(n_jobs: int) -> None:
    """Refuse a number of workers that joblib cannot take."""
    if not isinstance(n_jobs, int) or n_jobs == 0:
        raise InputError(f"n_jobs must be a number of workers, or -1 for all, got {n_jobs!r}")


class SenseDistribution(DictionaryProbDist):
    """Probabilities of senses. Empty when the classifier gives no answer."""

    def max(self) -> str | None:
        """Return the likeliest sense. Ties go to the first, as in `classify`."""
        return max(self.samples(), key=self.prob, default=None)


class SenseClassifier(ClassifierI, Storable):
    """A classifier for the senses of one word.

    A subclass supplies `labels`, `probabilities` and `explanation`, and what `Storable` asks.
    `rules`, `pooled_probabilities` and `familiarity` are optional.
    """

    # Set by `expecting`.
    _expected: FeatureProfile | None = None

    @abstractmethod
    def labels(self) -> list[str]:
        """Return the senses, in the order of the columns of `probabilities`."""

    @abstractmethod
    def probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        """Return (n_featuresets, n_senses). A row sums to 1, or is all 0 for no answer."""

    @abstractmethod
    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return the evidence behind the answer for `featureset`, strongest first."""

    def rules(self) -> list[Evidence]:
        """Return all that the classifier has learned, strongest first."""
        return []

    def pooled_probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        """As `probabilities`, but free to learn from the whole pool. Changes nothing in `self`."""
        return self.probabilities(featuresets)

    def familiarity(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64] | None:
        """Return how much each featureset is like the training examples, or None if unknown.

        A value is roughly the share of true uses of the known senses that look less familiar.
        """
        return None

    def expecting(self: _Classifier, profile: FeatureProfile) -> _Classifier:
        """Return this classifier, made to refuse the featuresets of any other system."""
        guarded = copy(self)
        guarded._expected = profile
        return guarded

    def check(self, featuresets: Sequence[Featureset]) -> None:
        """Refuse what is not a featureset, and another system's featuresets.

        NLTK's methods call this. So should a subclass's `probabilities` and `explanation`.
        """
        for featureset in featuresets:
            if not hasattr(featureset, "items"):
                raise InputError(
                    f"a featureset must be a dict of features, got {featureset!r:.60}; for text, "
                    "use model.predict([Instance.from_sentence(word, text)]) or SenseTagger"
                )
        if self._expected and featuresets and not any(map(self._expected.fits, featuresets)):
            raise InputError(
                "these are another system's featuresets, or lack the tags that this classifier "
                "learned from; get its own from model.labeled_featuresets(instances)"
            )

    def classify_many(self, featuresets: Iterable[Featureset]) -> list[str | None]:
        """Return the likeliest sense of each featureset, or None where there is no answer."""
        senses = self.labels()
        return [
            senses[row.index(best)] if (best := max(row, default=0)) > 0 else None
            for row in self._rows(featuresets)
        ]

    def prob_classify_many(self, featuresets: Iterable[Featureset]) -> list[SenseDistribution]:
        """Return the probabilities of the senses of each featureset."""
        senses = self.labels()
        return [
            SenseDistribution(dict(zip(senses, row, strict=True)) if any(row) else {})
            for row in self._rows(featuresets)
        ]

    def classify(self, featureset: Featureset) -> str | None:
        """Return the likeliest sense, or None if there is no answer."""
        return self.classify_many([featureset])[0]

    def prob_classify(self, featureset: Featureset) -> SenseDistribution:
        """Return the probability of each sense."""
        return self.prob_classify_many([featureset])[0]

    def most_informative_features(self, n: int = 100) -> list[tuple[Hashable, Hashable]]:
        """Return the (feature, value) pairs of the `n` strongest rules."""
        return [(rule.feature, rule.value) for rule in self.rules()[:n]]

    def show_most_informative_features(self, n: int = 10) -> None:
        """Print the `n` strongest rules in words, with their votes."""
        print(evidence_table(distinct_rules(self.rules())[:n], self.labels()))

    def explain(self, featureset: Featureset, columns: int = 4, n: int = 10) -> None:
        """Print the `n` strongest reasons for an answer, for its `columns` likeliest senses."""
        distribution = self.prob_classify(featureset)
        senses = sorted(distribution.samples(), key=distribution.prob, reverse=True)[:columns]
        if not senses:
            print("No answer.")
            return
        totals = {sense: distribution.prob(sense) for sense in senses}
        footer = Evidence(None, None, "probability", totals)
        reasons = distinct_reasons(self.explanation(featureset))[:n]
        print(evidence_table([*reasons, footer], senses))

    def _rows(self, featuresets: Iterable[Featureset]) -> list[list[float]]:
        batch = list(featuresets)
        self.check(batch)
        rows: list[list[float]] = self.probabilities(batch).tolist() if batch else []
        return rows

"""What every classifier of this package shares: NLTK's `ClassifierI`, and explanations."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from nltk.classify.api import ClassifierI
from nltk.probability import DictionaryProbDist
from numpy.typing import NDArray

from ..errors import InputError
from ..storage import Storable

Featureset = Mapping[Any, Any]
Label = str | frozenset[str]
LabeledFeaturesets = Iterable[tuple[Featureset, Label]]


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


@dataclass(frozen=True)
class Evidence:
    """One reason for an answer: a test on a feature, and its vote for each sense."""

    feature: Hashable
    value: Hashable
    test: str
    votes: Mapping[str, float]

    @property
    def sense(self) -> str:
        """The sense that gains most."""
        return max(self.votes, key=self.votes.__getitem__)

    @property
    def strength(self) -> float:
        """How far the votes set the senses apart."""
        return max(self.votes.values()) - min(self.votes.values())


class SenseClassifier(ClassifierI, Storable):
    """A classifier for the senses of one word.

    A subclass supplies `labels`, `probabilities` and `explanation`, and what `Storable` asks.
    `rules` and `pooled_probabilities` are optional.
    """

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

    def classify_many(self, featuresets: Iterable[Featureset]) -> list[str | None]:
        senses = self.labels()
        return [
            senses[row.index(best)] if (best := max(row, default=0)) > 0 else None
            for row in self._rows(featuresets)
        ]

    def prob_classify_many(self, featuresets: Iterable[Featureset]) -> list[SenseDistribution]:
        senses = self.labels()
        return [
            SenseDistribution(dict(zip(senses, row, strict=True)) if any(row) else {})
            for row in self._rows(featuresets)
        ]

    def classify(self, featureset: Featureset) -> str | None:
        return self.classify_many([featureset])[0]

    def prob_classify(self, featureset: Featureset) -> SenseDistribution:
        return self.prob_classify_many([featureset])[0]

    def most_informative_features(self, n: int = 100) -> list[tuple[Hashable, Hashable]]:
        """Return the (feature, value) pairs of the `n` strongest rules."""
        return [(rule.feature, rule.value) for rule in self.rules()[:n]]

    def show_most_informative_features(self, n: int = 10) -> None:
        """Print the `n` strongest rules."""
        print(format_evidence(self.rules()[:n], self.labels()))

    def explain(self, featureset: Featureset, columns: int = 4, n: int = 10) -> None:
        """Print the `n` strongest reasons for an answer, for its `columns` likeliest senses."""
        distribution = self.prob_classify(featureset)
        senses = sorted(distribution.samples(), key=distribution.prob, reverse=True)[:columns]
        if not senses:
            print("No answer.")
            return
        totals = {sense: distribution.prob(sense) for sense in senses}
        footer = Evidence(None, None, "probability", totals)
        print(format_evidence([*self.explanation(featureset)[:n], footer], senses))

    def _rows(self, featuresets: Iterable[Featureset]) -> list[list[float]]:
        batch = list(featuresets)
        rows: list[list[float]] = self.probabilities(batch).tolist() if batch else []
        return rows


def format_evidence(evidence: Sequence[Evidence], senses: Sequence[str]) -> str:
    """Lay evidence out as a table, with a column of votes for each sense."""
    rows = [["", *map(str, senses)]]
    rows += [[e.test, *(f"{e.votes.get(sense, 0):.3f}" for sense in senses)] for e in evidence]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([test.ljust(first), *map(str.rjust, votes, widths)]) for test, *votes in rows
    )

"""Saving NLTK's naive Bayes, decision tree and maximum entropy classifiers without pickle.

Each is saved as what its constructor takes, and opens as NLTK's own class again. Features are
sorted first, because NLTK keeps them in the order of the training text.
"""

import math
from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
from nltk.classify import DecisionTreeClassifier, MaxentClassifier, NaiveBayesClassifier
from nltk.classify.api import ClassifierI
from nltk.classify.maxent import BinaryMaxentFeatureEncoding, GISEncoding
from nltk.probability import DictionaryProbDist

from ..storage import Storable


def storable(classifier: ClassifierI) -> Any:
    """Return what to save for a classifier: itself, unless it is one of NLTK's three."""
    if type(classifier) is NaiveBayesClassifier:
        return _SavedNaiveBayes(classifier)
    if type(classifier) is DecisionTreeClassifier:
        return _SavedTree(classifier)
    if type(classifier) is MaxentClassifier:
        encoding = classifier._encoding
        is_usual = type(encoding) in (BinaryMaxentFeatureEncoding, GISEncoding)
        if is_usual and not encoding._unseen and not encoding._alwayson:
            return _SavedMaxent(classifier)
    return classifier


class _Saved(Storable):
    def __init__(self, classifier: Any) -> None:
        self._classifier = classifier


class _SavedNaiveBayes(_Saved):
    """A row of probabilities, by label, for each value of each feature and for its unseen ones."""

    kind = "nltk-naive-bayes"

    def state(self) -> dict[str, Any]:
        labels, distributions = self._classifier.labels(), self._classifier._feature_probdist
        names = _sorted(name for _, name in distributions)
        values, rows = [], []
        for name in names:
            by_label = [distributions.get((label, name), _NEVER) for label in labels]
            values.append(_sorted(value for each in by_label for value in each.samples()))
            for value in values[-1]:
                rows.append([d.prob(value) if value in d.samples() else math.nan for d in by_label])
            rows.append([each.prob(object()) for each in by_label])
        prior = {label: self._classifier._label_probdist.prob(label) for label in labels}
        return {"prior": prior, "names": names, "values": values, "rows": np.array(rows)}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Any:
        rows, distributions = iter(state["rows"].tolist()), {}
        for name, values in zip(state["names"], state["values"], strict=True):
            seen, unseen = {value: next(rows) for value in values}, next(rows)
            for column, label in enumerate(state["prior"]):
                known = {v: row[column] for v, row in seen.items() if not math.isnan(row[column])}
                distributions[label, name] = _Smoothed(known, unseen[column])
        return NaiveBayesClassifier(DictionaryProbDist(state["prior"]), distributions)


class _Smoothed(DictionaryProbDist):
    """The probabilities of the values that were seen, and one for any other value."""

    def __init__(self, seen: dict[Hashable, float], unseen: float) -> None:
        super().__init__(seen)
        self._unseen = unseen

    def prob(self, sample: Hashable) -> float:
        return float(super().prob(sample)) if sample in self.samples() else self._unseen

    def logprob(self, sample: Hashable) -> float:
        probability = self.prob(sample)
        return math.log(probability, 2) if probability else -1e300  # as NLTK writes log(0)


_NEVER = DictionaryProbDist({})


class _SavedTree(_Saved):
    kind = "nltk-decision-tree"

    def state(self) -> dict[str, Any]:
        tree = self._classifier
        branches = tree._decisions or {}
        return {
            "label": tree._label,
            "feature_name": tree._fname,
            "decisions": {value: _SavedTree(branches[value]) for value in _sorted(branches)}
            or None,
            "default": tree._default and _SavedTree(tree._default),
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Any:
        return DecisionTreeClassifier(**state)


class _SavedMaxent(_Saved):
    kind = "nltk-maxent"

    def state(self) -> dict[str, Any]:
        encoding, weights = self._classifier._encoding, self._classifier.weights()
        keys = _sorted(encoding._mapping)
        # Generalised iterative scaling has one more weight, after those of the features.
        order = [*map(encoding._mapping.get, keys), *range(len(keys), len(weights))]
        return {
            "labels": encoding.labels(),
            "keys": keys,
            "weights": np.asarray(weights)[order],
            "logarithmic": self._classifier._logarithmic,
            "gis_constant": encoding.C if isinstance(encoding, GISEncoding) else None,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Any:
        mapping = {key: index for index, key in enumerate(state["keys"])}
        if state["gis_constant"] is None:
            encoding = BinaryMaxentFeatureEncoding(state["labels"], mapping)
        else:
            encoding = GISEncoding(state["labels"], mapping, C=state["gis_constant"])
        return MaxentClassifier(encoding, state["weights"], state["logarithmic"])


def _sorted(values: Iterable[Hashable]) -> list[Any]:
    return sorted(set(values), key=repr)  # values of different types cannot be compared

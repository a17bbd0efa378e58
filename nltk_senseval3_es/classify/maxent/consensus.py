"""The test that re-training puts a context to: two views must agree, and both be confident."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..base import Evidence, Featureset, SenseClassifier
from ..evidence import strongest_first
from .classifier import MaxentWSD
from .loglinear import Array, probabilities_of


def consensus(first: Array, second: Array, threshold: float) -> Array:
    """Return probabilities for the contexts that two views agree on, and 0 for the others.

    They agree when both give one sense over 0.5 and neither gives any other over 0.5. The filter
    then asks both for at least `threshold`.

    :param first: (n_contexts, n_senses), each sense's probability by its own binary model.

    >>> first = np.array([[0.9, 0.1], [0.9, 0.1], [0.9, 0.6]])
    >>> second = np.array([[0.9, 0.1], [0.7, 0.1], [0.9, 0.1]])
    >>> consensus(first, second, 0.8).tolist()
    [[0.9, 0.1], [0.0, 0.0], [0.0, 0.0]]
    """
    lower, upper = np.minimum(first, second), np.maximum(first, second)
    sole = (upper > 0.5).sum(axis=1) == 1
    accepted = sole & ((lower > 0.5) & (lower >= threshold)).any(axis=1)
    both = (first + second)[accepted]
    result = np.zeros_like(first)
    result[accepted] = both / both.sum(axis=1, keepdims=True)
    return result


class ConsensusWSD(SenseClassifier):
    """Answers where two views reach a consensus, and nowhere else.

    :param views: Two classifiers whose scores are the log-odds of each sense against the rest.
    """

    kind = "consensus"

    def __init__(self, views: Sequence[MaxentWSD], threshold: float) -> None:
        self._views = list(views)
        self._threshold = threshold

    def labels(self) -> list[str]:
        return self._views[0].labels()

    def probabilities(self, featuresets: Sequence[Featureset]) -> Array:
        self.check(featuresets)
        scores = (view.scores(featuresets) for view in self._views)
        first, second = (probabilities_of(each, binary=True) for each in scores)
        return consensus(first, second, self._threshold)

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        self.check([featureset])
        return _merged([view.explanation(featureset) for view in self._views])

    def rules(self) -> list[Evidence]:
        return _merged([view.rules() for view in self._views])

    def state(self) -> dict[str, Any]:
        return {"views": self._views, "threshold": self._threshold}


def _merged(by_view: list[list[Evidence]]) -> list[Evidence]:
    return strongest_first(
        replace(each, test=f"view {number}: {each.test}", wording=f"view {number}: {each.wording}")
        for number, evidence in enumerate(by_view, 1)
        for each in evidence
    )

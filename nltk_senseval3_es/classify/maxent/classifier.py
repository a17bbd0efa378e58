"""A maximum entropy classifier, with the feature codes of the Alicante systems."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier, read_examples
from ..evidence import evidence_for
from .loglinear import Array, Mask, probabilities_of
from .scaling import CONSTANT, ScaledColumns
from .view import Learner, View, restricted


class MaxentWSD(SenseClassifier):
    """Answers with ``p(sense|x) ∝ exp(Σ weights of x's features for that sense)``.

    >>> data = [({"next": "rock"}, "music"), ({"next": "armada"}, "gang"), ({}, "music")]
    >>> classifier = MaxentWSD.train(data, variance=10)
    >>> classifier.classify_many([{"next": "armada"}, {"next": "ancha"}])
    ['gang', 'music']

    :param senses: The senses, most frequent first.
    :param columns: The features.
    :param weights: (n_columns, n_senses). A relaxed feature's weight is part of the weight of each
        value that turns it on.
    """

    kind = "maxent"

    def __init__(self, senses: Sequence[str], columns: ScaledColumns, weights: Array) -> None:
        self._senses = list(senses)
        self._columns = columns
        shape = columns.width, len(senses)
        # The fit is not exact to more digits than these, and the file is half the size.
        self._weights: NDArray[Any] = weights.astype(np.float32).reshape(shape)

    @classmethod
    def train(
        cls,
        labeled_featuresets: LabeledFeaturesets,
        *,
        codes: str | None = None,
        variance: float = Learner.variance,
        leave_one_out: bool = True,
    ) -> "MaxentWSD":
        """Fit a classifier to any NLTK featuresets.

        :param codes: Which fields of `code_features` to use, such as ``"0LWSBCk5"``. By default
            every feature is used, and none is relaxed.
        :param variance: Of the Gaussian prior on each weight. A smaller one smooths more.
        :param leave_one_out: In training, turn a relaxed feature on only if *another* example has
            the value with the sense. False is the published definition.
        """
        learner = Learner(variance, leave_one_out)
        return cls.fit(*read_examples(labeled_featuresets), codes, learner)

    @classmethod
    def fit(
        cls,
        featuresets: Sequence[Featureset],
        senses: Sequence[str],
        labels: Mask,
        codes: str | None,
        learner: Learner,
        *,
        binary: bool = False,
    ) -> "MaxentWSD":
        """As `train`, after `read_examples`. With `binary`, `scores` are log-odds."""
        if codes is not None:
            featuresets = restricted(featuresets, codes)
        columns, matrix = ScaledColumns.fit(featuresets)
        weights = View(columns, codes, learner).fit(matrix, labels, binary=binary)
        return cls(senses, *columns.pruned(weights))

    def reweighted(self, factors: Array) -> "MaxentWSD":
        """Return this classifier with each sense's prior multiplied by its factor."""
        weights = self._weights.copy()
        weights[CONSTANT] += np.log(factors)
        return MaxentWSD(self._senses, self._columns, weights)

    def labels(self) -> list[str]:
        return list(self._senses)

    def scores(self, featuresets: Sequence[Featureset]) -> Array:
        """Return the sum of each featureset's weights: (n_featuresets, n_senses)."""
        scores: Array = self._columns.matrix(featuresets) @ self._weights
        return scores

    def probabilities(self, featuresets: Sequence[Featureset]) -> Array:
        self.check(featuresets)
        return probabilities_of(self.scores(featuresets))

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        self.check([featureset])
        row = self._columns.matrix([featureset])
        votes = row.data[:, None] * self._weights[row.indices]
        return evidence_for(map(self._columns.condition, row.indices), votes, self._senses)

    def rules(self) -> list[Evidence]:
        conditions = map(self._columns.condition, range(1, self._columns.width))  # not the prior
        return evidence_for(conditions, self._weights[1:], self._senses)

    def state(self) -> dict[str, Any]:
        return {"senses": self._senses, "columns": self._columns, "weights": self._weights}

    def __repr__(self) -> str:
        return f"<MaxentWSD: {len(self._senses)} senses, {len(self._weights) - 1} features>"

"""The classifier that looks at no feature."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier, label_matrix


class PriorWSD(SenseClassifier):
    """Gives each sense its share of the training examples.

    >>> PriorWSD.train([({}, "river"), ({}, "money"), ({}, "money")]).classify({})
    'money'
    """

    kind = "prior"

    def __init__(self, shares: Mapping[str, float]) -> None:
        self._shares = dict(shares)

    @classmethod
    def train(cls, labeled_featuresets: LabeledFeaturesets) -> "PriorWSD":
        """Count the senses of (featureset, label) pairs."""
        senses, has_sense = label_matrix([label for _, label in labeled_featuresets])
        shares = has_sense.sum(axis=0) / has_sense.sum()
        return cls(dict(zip(senses, shares.tolist(), strict=True)))

    def labels(self) -> list[str]:
        return list(self._shares)

    def probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        self.check(featuresets)
        return np.tile(list(self._shares.values()), (len(featuresets), 1))

    def rules(self) -> list[Evidence]:
        return [Evidence(None, None, "share of the training examples", self._shares)]

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        return self.rules()

    def state(self) -> dict[str, Any]:
        return {"shares": self._shares}

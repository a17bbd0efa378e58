"""What the knowledge-based classifiers share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..classify.base import Evidence, Featureset, SenseClassifier
from ..errors import InputError


class KnowledgeWSD(SenseClassifier):
    """Scores the senses of one word. Its "probabilities" are shares of the score, not odds.

    :param senses: In the dictionary's order, which breaks ties.
    """

    def __init__(self, senses: Iterable[str]) -> None:
        self.senses = list(senses)

    @abstractmethod
    def scores(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        """Return (n_featuresets, n_senses), none negative. A row of zeros is no answer."""

    def labels(self) -> list[str]:
        return list(self.senses)

    def probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        self.check(featuresets)
        scores = self.scores(featuresets).reshape(len(featuresets), len(self.senses))
        totals = scores.sum(axis=1, keepdims=True)
        shares: NDArray[np.float64] = scores / np.where(totals > 0, totals, 1)
        return shares

    def _evidence(self, feature: str, value: str, test: str, votes: Iterable[float]) -> Evidence:
        return Evidence(
            feature, value, test, dict(zip(self.senses, map(float, votes), strict=True))
        )

    def _first_sense(self, sense: str) -> Evidence:
        """Return the last reason of all: the dictionary lists this sense before its equals."""
        return self._evidence("tie", "first", "tie: the first sense", self._vote_for(sense))

    def _vote_for(self, sense: str) -> list[float]:
        return [1.0 if other == sense else 0.0 for other in self.senses]


def words_of(featureset: Featureset, feature: str) -> Sequence[str]:
    """Return a feature that holds words, refusing the featuresets of other systems."""
    words = featureset.get(feature)
    if not isinstance(words, tuple | list):
        raise InputError(
            f"this classifier needs a tuple of strings as the feature {feature!r}, got "
            f"{words!r:.60}; take featuresets from model.labeled_featuresets(instances) or "
            "model.examples(instances)"
        )
    return words

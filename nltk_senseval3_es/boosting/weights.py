"""The weights of a batch's (example, label) pairs, and how a round changes them.

A row of weights is an example's k weights where it has the label, then its k weights where it
lacks it; half are 0. So one product with a matrix of tests gives both W+ and W-.
"""

import numpy as np
from numpy.typing import NDArray

from .problem import Floats, Indexes
from .versions import exact_total

_MINUS_Y = np.reshape([-1.0, 1.0], (2, 1, 1))


class HammingWeights:
    """AdaBoost.MH: D <- D exp(-Y h) / Z.

    :param pairs: The first weights, (n_examples, 2 n_labels), problem after problem.
    :param starts: Each problem's first example.
    """

    def __init__(self, pairs: Floats, starts: Indexes) -> None:
        self.distribution = pairs

    @staticmethod
    def initial(labels: NDArray[np.bool_], scores: Floats) -> tuple[Floats, float]:
        """Return one problem's (n_examples, n_labels) weights under the prior `scores`, and Z."""
        weights = np.exp(np.where(labels, -scores, scores)) / labels.size
        return weights / weights.sum(), weights.sum()

    @staticmethod
    def given(labels: NDArray[np.bool_], scores: Floats) -> Floats:
        """Return one problem's distribution, (n_examples, n_labels), once it has these scores."""
        return _softmax(np.where(labels, -scores, scores))

    @staticmethod
    def loss(labels: NDArray[np.bool_], scores: Floats) -> float:
        """Return the Hamming loss: the share of pairs whose score lacks the right sign."""
        return float(np.mean(np.where(labels, scores, -scores) <= 0))

    def update(self, votes: Floats, sums: Floats, cells: Indexes) -> Floats:
        """Apply a round's (n_blocks, n_labels, n_problems) votes, and return each problem's Z.

        :param sums: The weights in the stumps' blocks.
        :param cells: For each example, block x n_problems + problem.
        """
        factors = np.exp(votes[:, None] * _MINUS_Y)
        z = exact_total(sums * factors)
        factors /= z
        self.distribution *= _by_example(factors, cells)
        return z


class RankingWeights(HammingWeights):
    """AdaBoost.MR: an example's pair of a right and a wrong label weighs v[right] v[wrong].

    Only v is stored. A label's weight in the distribution is half that of the pairs it is in.
    """

    def __init__(self, pairs: Floats, starts: Indexes) -> None:
        self._v = pairs
        self._starts = starts
        self._sizes = np.diff(starts, append=len(pairs))
        self._normalise()

    @staticmethod
    def initial(labels: NDArray[np.bool_], scores: Floats) -> tuple[Floats, float]:
        v = np.sqrt(_pair_weights(labels)) * np.exp(0.5 * np.where(labels, -scores, scores))
        return v, ((v * labels).sum(axis=1) * (v * ~labels).sum(axis=1)).sum()

    @staticmethod
    def given(labels: NDArray[np.bool_], scores: Floats) -> Floats:
        logs = 0.5 * np.where(labels, -scores, scores)
        right, wrong = (
            np.logaddexp.reduce(np.where(side, logs, -np.inf), axis=1, keepdims=True)
            for side in (labels, ~labels)
        )
        with np.errstate(divide="ignore"):
            logs += np.where(labels, wrong, right) + np.log(_pair_weights(labels))
        return _softmax(logs)

    @staticmethod
    def loss(labels: NDArray[np.bool_], scores: Floats) -> float:
        """Return the ranking loss: the mean share of an example's pairs that are out of order."""
        wrong = np.where(labels, -np.inf, scores)
        examples, right = labels.nonzero()
        beaten = (scores[examples, right, None] <= wrong[examples]).sum(axis=1, keepdims=True)
        return float((beaten * _pair_weights(labels)[examples]).sum())

    def update(self, votes: Floats, sums: Floats, cells: Indexes) -> Floats:
        self._v *= _by_example(np.exp(0.5 * votes[:, None] * _MINUS_Y), cells)
        return self._normalise()

    def _normalise(self) -> Floats:
        v = self._v.T.copy().reshape(2, -1, len(self._v))
        sides = v.sum(axis=1)
        z: Floats = np.add.reduceat(sides[0] * sides[1], self._starts)
        # Only the product of the two sides matters. Keeping them equal stops v from overflowing.
        mass = np.sqrt(sides[0] * sides[1] / z.repeat(self._sizes))
        v *= np.divide(mass, sides, out=np.zeros_like(sides), where=mass > 0)[:, None]
        self._v = v.reshape(-1, len(mass)).T.copy()
        self.distribution = self._v * (0.5 * mass)[:, None]
        return z


WEIGHTS = {
    "real": HammingWeights,
    "abstaining": HammingWeights,
    "discrete": HammingWeights,
    "mr": RankingWeights,
}


def _pair_weights(labels: NDArray[np.bool_]) -> Floats:
    """Return the first weight of each of an example's pairs. One with no pair is left out."""
    right = labels.sum(axis=1, keepdims=True)
    pairs = right * (labels.shape[1] - right)
    weights = np.zeros(pairs.shape)
    np.divide(1, pairs * np.count_nonzero(pairs), out=weights, where=pairs > 0)
    return weights


def _softmax(logs: Floats) -> Floats:
    top = logs.max()
    weights = np.exp(logs - top) if top > -np.inf else np.ones(logs.shape)
    return weights / weights.sum()  # type: ignore[no-any-return]


def _by_example(factors: Floats, cells: Indexes) -> Floats:
    """Spread (n_blocks, 2, n_labels, n_problems) factors into rows like the weights'."""
    rows: Floats = factors.transpose(0, 3, 1, 2).reshape(-1, 2 * factors.shape[2])
    return rows.take(cells, axis=0)

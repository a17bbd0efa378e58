"""The distribution D over (example, label) pairs, and how a round changes it.

An example's row has 2k places for its k weights: D(i, l) stands in place l if the example has
label l, and in place k + l if not. The other places are 0. So adding up the rows of a block of
examples gives its k values of W+, and then its k values of W-.
"""

from abc import ABC, abstractmethod

import numpy as np

from .problem import MINUS, PLUS, Floats, Indexes, Mask, Stump, sum_in_order

# The value of -Y in the first half of a row and in the second.
_MINUS_Y = np.reshape([-1.0, 1.0], (2, 1, 1))


class Weights(ABC):
    """The weights of a batch's examples.

    :param rows: The first weights, (n_examples, 2 n_labels), problem after problem.
    :param owners: Each example's problem.
    """

    def __init__(self, rows: Floats, owners: Indexes) -> None:
        #: D, as (n_examples, 2 n_labels). Each problem's part sums to 1.
        self.distribution = rows
        self._owners = owners

    def _by_example(self, factors: Floats, stump: Stump) -> Floats:
        """Give each example its block's (n_blocks, 2, n_labels, n_problems) factors, as a row."""
        _, _, n_labels, n_problems = factors.shape
        rows: Floats = factors.transpose(0, 3, 1, 2).reshape(-1, 2 * n_labels)
        row_of_example = self._owners.copy()
        for block, examples in stump.members.items():
            row_of_example[examples] += block * n_problems
        return rows.take(row_of_example, axis=0)

    @abstractmethod
    def update(self, stump: Stump, votes: Floats) -> Floats:
        """Apply a stump's (n_blocks, n_labels, n_problems) votes, and return each problem's Z."""

    @staticmethod
    @abstractmethod
    def can_learn(labels: Mask) -> bool:
        """Tell whether there is anything to tell apart in (n_examples, n_labels) `labels`."""

    @staticmethod
    @abstractmethod
    def initial(labels: Mask, prior: Floats) -> tuple[Floats, float]:
        """Return one problem's first weights, (n_examples, n_labels), and the prior's Z."""

    @staticmethod
    @abstractmethod
    def given(labels: Mask, scores: Floats) -> Floats:
        """Return one problem's D, as (n_examples, n_labels), once it has these scores."""

    @staticmethod
    @abstractmethod
    def loss(labels: Mask, scores: Floats) -> float:
        """Return the training loss that the product of the Zs bounds."""


class HammingWeights(Weights):
    """AdaBoost.MH: each (example, label) pair is a yes-or-no question with its own weight."""

    def update(self, stump: Stump, votes: Floats) -> Floats:
        """D(i, l) <- D(i, l) exp(-Y(i, l) h(i, l)) / Z."""
        factors = np.exp(_MINUS_Y * votes[:, None])
        z = sum_in_order(stump.sums * factors)
        self._multiply(factors / z, z, stump)
        return z

    def _multiply(self, factors: Floats, z: Floats, stump: Stump) -> None:
        self.distribution *= self._by_example(factors, stump)

    @staticmethod
    def can_learn(labels: Mask) -> bool:
        return bool(labels.shape[1] > 1)

    @staticmethod
    def initial(labels: Mask, prior: Floats) -> tuple[Floats, float]:
        weights = np.exp(-_margins(labels, prior)) / labels.size
        return weights / weights.sum(), weights.sum()

    @staticmethod
    def given(labels: Mask, scores: Floats) -> Floats:
        return _softmax(-_margins(labels, scores))

    @staticmethod
    def loss(labels: Mask, scores: Floats) -> float:
        """Return the Hamming loss: the share of pairs whose score lacks the right sign."""
        return float(np.mean(_margins(labels, scores) <= 0))


class RankingWeights(Weights):
    """AdaBoost.MR: each pair of an example's right and wrong labels weighs v(right) v(wrong).

    Only v is stored. A label's weight in the distribution is half that of the pairs it is in.
    """

    def __init__(self, rows: Floats, owners: Indexes) -> None:
        super().__init__(rows, owners)
        self._v = rows
        self._sizes = np.bincount(owners)
        self._starts = self._sizes.cumsum() - self._sizes
        self._normalise()

    def update(self, stump: Stump, votes: Floats) -> Floats:
        """v(i, l) <- v(i, l) exp(-Y(i, l) h(i, l) / 2) / sqrt(Z)."""
        self._v *= self._by_example(np.exp(_MINUS_Y * (0.5 * votes[:, None])), stump)
        return self._normalise()

    def _normalise(self) -> Floats:
        v = self._v.T.copy().reshape(2, -1, len(self._v))
        sides = v.sum(axis=1)
        by_example = sides[PLUS] * sides[MINUS]
        z: Floats = np.add.reduceat(by_example, self._starts)
        # Only the product of the two sides matters. Keeping them equal stops v from overflowing.
        side = np.sqrt(by_example / z.repeat(self._sizes))
        v *= np.divide(side, sides, out=np.zeros_like(sides), where=side > 0)[:, None]
        self._v = v.reshape(-1, len(side)).T.copy()
        self.distribution = self._v * (0.5 * side)[:, None]
        return z

    @staticmethod
    def can_learn(labels: Mask) -> bool:
        return bool((labels.any(axis=1) & ~labels.all(axis=1)).any())

    @staticmethod
    def initial(labels: Mask, prior: Floats) -> tuple[Floats, float]:
        v = np.sqrt(_pair_weights(labels)) * np.exp(-0.5 * _margins(labels, prior))
        return v, ((v * labels).sum(axis=1) * (v * ~labels).sum(axis=1)).sum()

    @staticmethod
    def given(labels: Mask, scores: Floats) -> Floats:
        log_v = -0.5 * _margins(labels, scores)
        right = np.logaddexp.reduce(np.where(labels, log_v, -np.inf), axis=1, keepdims=True)
        wrong = np.logaddexp.reduce(np.where(labels, -np.inf, log_v), axis=1, keepdims=True)
        with np.errstate(divide="ignore"):
            return _softmax(log_v + np.where(labels, wrong, right) + np.log(_pair_weights(labels)))

    @staticmethod
    def loss(labels: Mask, scores: Floats) -> float:
        """Return the ranking loss: the mean share of an example's pairs that are out of order."""
        wrong = np.where(labels, -np.inf, scores)
        examples, right = labels.nonzero()
        beaten = (scores[examples, right, None] <= wrong[examples]).sum(axis=1, keepdims=True)
        return float((beaten * _pair_weights(labels)[examples]).sum())


def _margins(labels: Mask, scores: Floats) -> Floats:
    """Return Y(i, l) f(i, l)."""
    return np.where(labels, scores, -scores)


def _pair_weights(labels: Mask) -> Floats:
    """Return the first weight of each of an example's pairs. One with no pair is left out."""
    right = labels.sum(axis=1, keepdims=True)
    pairs = right * (labels.shape[1] - right)
    weights = np.zeros(pairs.shape)
    np.divide(1, pairs * np.count_nonzero(pairs), out=weights, where=pairs > 0)
    return weights


def _softmax(logs: Floats) -> Floats:
    top = logs.max()
    weights: Floats = np.exp(logs - top) if top > -np.inf else np.ones(logs.shape)
    weights /= weights.sum()
    return weights

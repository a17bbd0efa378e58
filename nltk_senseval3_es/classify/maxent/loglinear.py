"""Fitting a maximum entropy model to a matrix.

The model is ``p(c|x) ∝ exp(Σ_f w_f f(x, c))``, and the weights maximise the log-likelihood less
``Σ w² / (2 variance)``. The problem is convex with one optimum, so any optimiser finds the same
model. Newton's method takes about six steps where iterative scaling takes hundreds.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special
from threadpoolctl import ThreadpoolController

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

#: The position of a column that is not relaxed.
NOT_RELAXED = -1
# The weights end within `variance * _GRADIENT_NORM` of the optimum.
_GRADIENT_NORM = 0.02


def fit_weights(
    matrix: sparse.csr_array,
    labels: Mask,
    *,
    free: Mask,
    positions: NDArray[np.intp],
    variance: float,
    binary: bool = False,
    leave_one_out: bool = True,
) -> Array:
    """Return the weights, (n_columns, n_senses), that score examples as ``matrix @ weights``.

    :param labels: (n_examples, n_senses). An example counts once for each of its senses.
    :param free: The columns that have a weight of their own for each sense.
    :param positions: Each column's relaxed position, from 0, or `NOT_RELAXED`. The columns of a
        position share one weight for each sense, and give it to the senses seen with them.
    :param variance: Of the Gaussian prior on each weight.
    :param binary: Fit each sense against all the others, in place of one model of them all.
    :param leave_one_out: Do not count an example itself among those that its value was seen with.
    """
    used = np.flatnonzero(free & (np.bincount(matrix.indices, minlength=len(free)) > 0))
    plain = matrix[:, used]
    transposed = plain.T
    # A binary model has two classes, so a value is also seen, or not, with "any other sense".
    relaxed = _RelaxedFeatures(matrix, positions, [labels, ~labels] if binary else [labels])
    values = relaxed.values(leave_one_out)
    n_senses, _, n_relaxed = values.shape

    # The optimiser sees one flat vector: the plain weights, and then the relaxed ones.
    def split(weights: Array) -> tuple[Array, Array]:
        own, shared = weights[: len(used) * n_senses], weights[len(used) * n_senses :]
        return own.reshape(len(used), n_senses), shared.reshape(n_senses, n_relaxed)

    def scores(weights: Array) -> Array:
        own, shared = split(weights)
        result: Array = plain @ own + (values @ shared[:, :, None])[:, :, 0].T
        return result

    def totals(per_example: Array) -> Array:
        own, shared = transposed @ per_example, per_example.T[:, None, :] @ values
        return np.concatenate([own.ravel(), shared.ravel()])

    if binary:  # one weight stands for the difference between two classes' weights
        variance *= 2
    size = (len(used) + n_relaxed) * n_senses
    own, shared = split(_minimise(scores, totals, size, labels, variance, binary))
    weights = relaxed.by_column(shared)
    weights[used] += own
    return weights


class _RelaxedFeatures:
    """For each position and sense, one feature: was this value seen here with that sense?

    :param classes: For each kind of relaxed feature, the examples that count: (n_examples,
        n_senses).
    """

    def __init__(
        self, matrix: sparse.csr_array, positions: NDArray[np.intp], classes: list[Mask]
    ) -> None:
        self._matrix, self._positions, self._classes = matrix, positions, classes
        self._n_positions = positions.max() + 1
        self._counts = [matrix.T @ members for members in classes]

    def values(self, leave_one_out: bool) -> Array:
        """Return the features of the training examples: (n_senses, n_examples, n_features)."""
        matrix, (n_examples, n_senses) = self._matrix, self._classes[0].shape
        is_relaxed = self._positions[matrix.indices] != NOT_RELAXED
        rows = np.repeat(np.arange(n_examples), np.diff(matrix.indptr))[is_relaxed]
        columns = matrix.indices[is_relaxed]
        features = np.zeros((n_examples, len(self._classes) * self._n_positions, n_senses))
        for index, (members, counts) in enumerate(zip(self._classes, self._counts, strict=True)):
            # Every training value was seen with its own example's sense. Counting that makes the
            # feature look infallible, which it is on no new example.
            seen = counts[columns] > (members[rows] if leave_one_out else 0)
            places = rows, index * self._n_positions + self._positions[columns]
            np.add.at(features, places, seen.astype(np.float64))
        return np.ascontiguousarray(features.transpose(2, 0, 1))

    def by_column(self, shared: Array) -> Array:
        """Give each value the weights of the features that it turns on: (n_columns, n_senses)."""
        weights = np.zeros(self._counts[0].shape)
        columns = np.flatnonzero(self._positions != NOT_RELAXED)
        for index, counts in enumerate(self._counts):
            features = index * self._n_positions + self._positions[columns]
            weights[columns] += (counts[columns] > 0) * shared[:, features].T
        return weights


def _minimise(
    scores: Callable[[Array], Array],
    totals: Callable[[Array], Array],
    size: int,
    labels: Mask,
    variance: float,
    binary: bool,
) -> Array:
    """Return the best `size` weights. `scores` is linear in them, and `totals` is its transpose."""
    observed = labels.astype(np.float64)
    repeats = np.ones((len(labels), 1)) if binary else observed.sum(axis=1, keepdims=True)
    latest = fitted = np.zeros(0)

    def loss(weights: Array) -> tuple[float, Array]:
        nonlocal latest, fitted
        raw = scores(weights)
        log_total = np.logaddexp(0, raw) if binary else np.logaddexp.reduce(raw, 1, keepdims=True)
        latest, fitted = weights, np.exp(raw - log_total)
        value = (repeats * log_total).sum() - np.vdot(observed, raw)
        gradient = totals(repeats * fitted - observed) + weights / variance
        return value + weights @ weights / (2 * variance), gradient

    def curvature(weights: Array, direction: Array) -> Array:
        if not np.array_equal(weights, latest):  # the optimiser took back its last step
            loss(weights)
        change = fitted * scores(direction)
        change -= fitted * (change if binary else change.sum(axis=1, keepdims=True))
        return totals(repeats * change) + direction / variance

    options = {"gtol": _GRADIENT_NORM, "initial_trust_radius": 100.0}
    # Threads slow down sums this short, and their number would change the last digits.
    with _thread_pools().limit(limits=1, user_api="blas"):
        result = optimize.minimize(
            loss, np.zeros(size), method="trust-ncg", jac=True, hessp=curvature, options=options
        )
    best: Array = result.x
    return best


def probabilities_of(scores: Array, *, binary: bool = False) -> Array:
    """Return each sense's probability: among all senses, or by its own model if `binary`."""
    result: Array = special.expit(scores) if binary else special.softmax(scores, axis=1)
    return result


@cache
def _thread_pools() -> Any:
    return ThreadpoolController()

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
    :param positions: Each column's relaxed position, from 0, or -1. The columns of a position
        share one weight for each sense, and give it to the senses that they were seen with.
    :param binary: Fit each sense against all the others, in place of one model of them all.
    :param leave_one_out: Do not count an example itself among those that its value was seen with.
    """
    n_senses = labels.shape[1]
    used = np.flatnonzero(free & (np.bincount(matrix.indices, minlength=len(free)) > 0))
    plain = matrix[:, used]
    transposed = plain.T
    # A binary model has two classes, so a value is also seen, or not, with "any other sense".
    classes = ([labels, ~labels] if binary else [labels]) if positions.max() >= 0 else []
    counts = [matrix.T @ members for members in classes]
    relaxed = _relaxed_features(matrix, positions, classes, counts, leave_one_out)
    n_plain = len(used) * n_senses

    def scores(weights: Array) -> Array:
        result: Array = plain @ weights[:n_plain].reshape(-1, n_senses)
        if classes:
            result += (relaxed @ weights[n_plain:].reshape(n_senses, -1, 1))[:, :, 0].T
        return result

    def totals(per_example: Array) -> Array:
        result: Array = (transposed @ per_example).ravel()
        if classes:
            return np.concatenate([result, (per_example.T[:, None, :] @ relaxed).ravel()])
        return result

    size = n_plain + n_senses * relaxed.shape[2]
    # One weight stands for the difference between two classes' weights: twice the variance.
    found = _minimise(scores, totals, size, labels, variance * (2 if binary else 1), binary)

    weights = np.zeros((len(free), n_senses))
    weights[used] = found[:n_plain].reshape(-1, n_senses)
    tied = np.flatnonzero(positions >= 0)
    shared = found[n_plain:].reshape(n_senses, len(classes), positions.max() + 1)
    for index, count in enumerate(counts):
        weights[tied] += (count[tied] > 0) * shared[:, index, positions[tied]].T
    return weights


def _relaxed_features(
    matrix: sparse.csr_array,
    positions: NDArray[np.intp],
    classes: list[Mask],
    counts: list[Array],
    leave_one_out: bool,
) -> Array:
    """Return (n_senses, n_examples, n_classes * n_positions): was this value seen here with it?"""
    n_examples, width = matrix.shape[0], positions.max() + 1
    if not classes:
        return np.zeros((0, n_examples, 0))
    rows = np.repeat(np.arange(n_examples), np.diff(matrix.indptr))
    tied = positions[matrix.indices] >= 0
    rows, columns = rows[tied], matrix.indices[tied]
    features = np.zeros((n_examples, len(classes) * width, classes[0].shape[1]))
    for index, (members, count) in enumerate(zip(classes, counts, strict=True)):
        # Every training value was seen with its own example's sense. Counting that makes the
        # feature look infallible, which it is on no new example.
        seen = count[columns] > (members[rows] if leave_one_out else 0)
        np.add.at(features, (rows, index * width + positions[columns]), seen.astype(np.float64))
    return np.ascontiguousarray(features.transpose(2, 0, 1))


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


def probabilities_of(scores: Array, binary: bool = False) -> Array:
    """Return each sense's probability: among all senses, or by its own model if `binary`."""
    result: Array = special.expit(scores) if binary else special.softmax(scores, axis=1)
    return result


@cache
def _thread_pools() -> Any:
    return ThreadpoolController()

"""Regularised least squares, with scores for examples that the fit did not see."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import linalg
from scipy.sparse.linalg import LinearOperator, lsqr

from ...boosting.problem import Floats
from .blocks import Rows

#: A kernel matrix takes cubic time and quadratic memory, so it serves this many examples at most.
MOST_FOR_KERNEL = 2500
# How many examples of a larger problem get held-out scores.
_HELD_OUT = 500


class Solution(NamedTuple):
    """Weights for each target, and unbiased scores for some of the examples."""

    #: (n_columns, n_targets): the sparse columns, then the dense ones.
    weights: Floats
    #: The examples that have held-out scores.
    held_out: NDArray[np.intp]
    #: (len(held_out), n_targets)
    scores: Floats


def solve(rows: Rows, targets: Floats, penalty: float) -> Solution:
    """Minimise ``|X W - Y|^2 + penalty |W|^2``, where X is `rows` and Y is `targets`."""
    method = _through_kernel if len(targets) <= MOST_FOR_KERNEL else _iteratively
    return method(rows, targets, penalty)


def _through_kernel(rows: Rows, targets: Floats, penalty: float) -> Solution:
    """Solve exactly, with ``G = (X X' + penalty I)^-1``.

    Then ``W = X' G Y``, and a fit without example i would score it ``Y_i - (G Y)_i / G_ii``.
    """
    kernel = (rows.sparse @ rows.sparse.T).toarray() + rows.dense @ rows.dense.T
    kernel[np.diag_indices_from(kernel)] += penalty
    inverse = linalg.cho_solve(linalg.cho_factor(kernel), np.eye(len(kernel)))
    dual = inverse @ targets
    left_out_scores = targets - dual / inverse.diagonal()[:, None]
    return Solution(rows.transposed_times(dual), np.arange(len(targets)), left_out_scores)


def _iteratively(rows: Rows, targets: Floats, penalty: float) -> Solution:
    """Solve by LSQR, whose time and memory follow the non-zeros.

    A second fit leaves out some examples, to score them.
    """

    def fit(used: NDArray[np.bool_]) -> Floats:
        matrix = LinearOperator(
            (len(targets), rows.sparse.shape[1] + rows.dense.shape[1]),
            matvec=lambda weights: used * rows.times(weights),
            rmatvec=lambda errors: rows.transposed_times(used * errors),
            dtype=np.float64,
        )
        options = {"damp": penalty**0.5, "atol": 1e-3, "btol": 1e-3, "iter_lim": 100}
        return np.column_stack([lsqr(matrix, used * y, **options)[0] for y in targets.T])

    everything = np.ones(len(targets), bool)
    held_out = np.random.default_rng(0).choice(len(targets), _HELD_OUT, replace=False)
    the_rest = everything.copy()
    the_rest[held_out] = False
    return Solution(fit(everything), held_out, rows.times(fit(the_rest))[held_out])

"""Regularised least squares, with scores for examples that the fit did not see."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse.linalg import LinearOperator, lsqr

from ...boosting.problem import Floats

#: A kernel matrix takes cubic time and quadratic memory, so it serves this many examples at most.
MOST_FOR_KERNEL = 2500


class Solution(NamedTuple):
    """Weights for each target, and unbiased scores for some of the examples."""

    #: (n_columns, n_targets): the sparse columns, then the dense ones.
    weights: Floats
    #: The examples that have held-out scores.
    held_out: NDArray[np.intp]
    #: (len(held_out), n_targets)
    scores: Floats


def solve(thin: sparse.csr_array, dense: Floats, targets: Floats, ridge: float) -> Solution:
    """Minimise |X W - Y|^2 + ridge |W|^2, where X is the columns of `thin` and of `dense`."""
    method = _through_kernel if len(targets) <= MOST_FOR_KERNEL else _iteratively
    return method(thin, dense, targets, ridge)


def _through_kernel(
    thin: sparse.csr_array, dense: Floats, targets: Floats, ridge: float
) -> Solution:
    """With G = (X X' + ridge I)^-1, W = X' G Y, and leaving i out scores Y_i - (G Y)_i / G_ii."""
    kernel = (thin @ thin.T).toarray() + dense @ dense.T
    kernel[np.diag_indices_from(kernel)] += ridge
    inverse = linalg.cho_solve(linalg.cho_factor(kernel), np.eye(len(kernel)))
    dual = inverse @ targets
    weights = np.vstack([thin.T @ dual, dense.T @ dual])
    return Solution(weights, np.arange(len(targets)), targets - dual / inverse.diagonal()[:, None])


def _iteratively(thin: sparse.csr_array, dense: Floats, targets: Floats, ridge: float) -> Solution:
    """Time and memory follow the non-zeros. A first fit leaves out some examples, to score them."""
    held_out = np.random.default_rng(0).choice(len(targets), MOST_FOR_KERNEL // 5, replace=False)
    split = thin.shape[1]

    def product(weights: Floats) -> Floats:
        scores: Floats = thin @ weights[:split] + dense @ weights[split:]
        return scores

    def fit(used: Floats) -> Floats:
        operator = LinearOperator(
            (len(targets), split + dense.shape[1]),
            matvec=lambda weights: used * product(weights),
            rmatvec=lambda errors: np.concatenate([(used * errors) @ x for x in (thin, dense)]),
            dtype=np.float64,
        )
        options = {"damp": ridge**0.5, "atol": 1e-3, "btol": 1e-3, "iter_lim": 100}
        return np.column_stack([lsqr(operator, used * y, **options)[0] for y in targets.T])

    everything = np.ones(len(targets))
    most = everything.copy()
    most[held_out] = 0
    return Solution(fit(everything), held_out, product(fit(most))[held_out])

"""Damping the directions in which a vector varies while its sense stays the same.

Inflection, position and style move a transformer's vector in much the same way for every word, so
other words' examples show one word what to ignore. A word's own examples are left out of that
estimate, or its held-out scores would be too good.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

from ...boosting.problem import Floats

# Words are left out a group at a time, since each estimate takes a factorisation.
_GROUPS = 8
# Added to the covariance's diagonal, whose mean is 1. Without it, rare directions would explode.
_SHRINKAGE = 3.0


def within_sense(vectors: Floats, has_sense: NDArray[np.bool_]) -> Floats:
    """Return each vector less the mean of those with the same (first) sense."""
    senses = has_sense.argmax(axis=1)
    residuals = vectors.copy()
    for sense in np.unique(senses):
        residuals[senses == sense] -= vectors[senses == sense].mean(axis=0)
    return residuals


def whiteners(residuals: Sequence[Floats]) -> list[Floats | None]:
    """Return for each word a matrix to multiply its vectors by, or None if no other word helps."""
    groups = [np.vstack(residuals[first::_GROUPS]) for first in range(min(_GROUPS, len(residuals)))]
    scatters = [group.T @ group for group in groups]
    matrices = [_whitener(scatters[:n] + scatters[n + 1 :]) for n in range(len(groups))]
    return [matrices[word % _GROUPS] for word in range(len(residuals))]


def _whitener(scatters: Sequence[Floats]) -> Floats | None:
    if not any(scatter.trace() > 1e-12 for scatter in scatters):
        return None
    scatter = sum(scatters[1:], scatters[0])
    covariance = scatter / scatter.diagonal().mean() + _SHRINKAGE * np.eye(len(scatter))
    inverse: Floats = linalg.lapack.dtrtri(linalg.cholesky(covariance))[0]
    return inverse

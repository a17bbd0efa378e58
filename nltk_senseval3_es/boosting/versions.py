"""What sets BoosTexter's four versions apart (Schapire and Singer, 1999 and 2000).

Functions here take `sums` of shape (n_blocks, 2, n_labels, n): for each of n stumps, W+ and W-,
the weight in a block of the examples that have a label and of those that lack it.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .problem import ABSENT, PRESENT, Floats

Cost = Callable[[Floats], Floats]


def half_z(sums: Floats) -> Floats:
    """Return Z/2 = sum of sqrt(W+ W-), over blocks and labels."""
    roots: Floats = sums[:, 0] * sums[:, 1]
    return _total(np.sqrt(roots, out=roots))


def abstaining_half_z(sums: Floats) -> Floats:
    """Return Z/2 = W0/2 + the present block's sum of sqrt(W+ W-). W0 is the absent weight."""
    return 0.5 * _total(sums[ABSENT]) + half_z(sums[PRESENT, None])


def minus_edge(sums: Floats) -> Floats:
    """Return -r, where r = sum of |W+ - W-|, over blocks and labels."""
    edges: Floats = sums[:, 0] - sums[:, 1]
    return -_total(np.abs(edges, out=edges))


def _total(terms: Floats) -> Floats:
    total: Floats = np.add.reduce(terms.reshape(-1, terms.shape[-1]))
    return total


def exact_total(terms: Floats) -> Floats:
    """Sum all axes but the last, in order, so that labels added as padding change no bit."""
    return np.add.accumulate(terms.reshape(-1, terms.shape[-1]))[-1]  # type: ignore[no-any-return]


def real_votes(sums: Floats, epsilon: Floats) -> tuple[Floats, Floats | float]:
    """Return c = 1/2 ln((W+ + epsilon) / (W- + epsilon)), and alpha = 1.

    >>> votes, alpha = real_votes(np.reshape([0.3, 0.1], (1, 2, 1, 1)), np.array([0.01]))
    >>> round(votes.item(), 3)
    0.518
    """
    smoothed = sums + epsilon
    return 0.5 * np.log(smoothed[:, 0] / smoothed[:, 1]), 1.0


def discrete_votes(sums: Floats, epsilon: Floats) -> tuple[Floats, Floats | float]:
    """Return c = the sign of W+ - W-, and alpha = 1/2 ln((1 + r) / (1 - r))."""
    edges = sums[:, 0] - sums[:, 1]
    # A perfect stump has r = 1, and would get an infinite alpha.
    edge = np.minimum(exact_total(np.abs(edges)), 1 - 1e-10)
    # Equal weights vote -1, also when rounding has left them a hair apart.
    return np.where(edges > 1e-14, 1.0, -1.0), np.arctanh(edge)


class Version(NamedTuple):
    """The stump of least cost is the best."""

    binary_cost: Cost
    threshold_cost: Cost
    votes: Callable[[Floats, Floats], tuple[Floats, Floats | float]]


VERSIONS = {
    "real": Version(half_z, half_z, real_votes),
    # As in icsiboost, a threshold never abstains, not even on an unknown value.
    "abstaining": Version(abstaining_half_z, half_z, real_votes),
    "discrete": Version(minus_edge, minus_edge, discrete_votes),
    "mr": Version(minus_edge, minus_edge, discrete_votes),
}

"""BoosTexter's four versions (Schapire and Singer, 1999 and 2000), each as one record.

A stump splits the examples into blocks. For each block and label, W+ is the weight of the
block's examples that have the label, and W- of those that lack it. `sums` holds them for n
stumps at once, as (n_blocks, 2, n_labels, n): ``sums[:, PLUS]`` is W+ and ``sums[:, MINUS]`` is W-.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from .problem import ABSENT, MINUS, PLUS, PRESENT, Floats, Problem, Stump, sum_in_order
from .weights import HammingWeights, RankingWeights, Weights

#: From the sums of n stumps to n costs. The stump of least cost is the best.
Cost = Callable[[Floats], Floats]


def half_z(sums: Floats) -> Floats:
    """Return Z/2 = the sum of sqrt(W+ W-), over blocks and labels."""
    products = sums[:, PLUS] * sums[:, MINUS]
    return _by_stump(np.sqrt(products, out=products))


def abstaining_half_z(sums: Floats) -> Floats:
    """Return Z/2 = W0/2 + the present block's sum of sqrt(W+ W-). W0 is the absent weight."""
    return 0.5 * _by_stump(sums[ABSENT]) + half_z(sums[PRESENT, None])


def minus_edge(sums: Floats) -> Floats:
    """Return -r, where the edge r is the sum of abs(W+ - W-), over blocks and labels."""
    edges = sums[:, PLUS] - sums[:, MINUS]
    return -_by_stump(np.abs(edges, out=edges))


def _by_stump(terms: Floats) -> Floats:
    """Sum all axes but the last. A product with ones does that in half the time of `sum`."""
    rows = terms.reshape(-1, terms.shape[-1])
    total: Floats = _ones(len(rows), rows.dtype).dot(rows)
    return total


_ones = cache(np.ones)


def real_votes(stump: Stump, epsilon: Floats) -> Floats:
    """Return c = 1/2 ln((W+ + epsilon) / (W- + epsilon)), for each block and label."""
    # A rare test often has W+ or W- at 0. Without epsilon, its vote would be infinite.
    smoothed = stump.sums + epsilon
    votes: Floats = 0.5 * np.log(smoothed[:, PLUS] / smoothed[:, MINUS])
    return votes


def abstaining_votes(stump: Stump, epsilon: Floats) -> Floats:
    """Return the real votes, with 0 for the examples that fail a binary test."""
    votes = real_votes(stump, epsilon)
    np.copyto(votes[ABSENT], 0.0, where=stump.binary)
    return votes


def discrete_votes(stump: Stump, epsilon: Floats) -> Floats:
    """Return c = the sign of W+ - W-."""
    # Equal weights vote -1, also when rounding has left them a hair apart.
    return np.where(stump.sums[:, PLUS] - stump.sums[:, MINUS] > 1e-14, 1.0, -1.0)


def real_alpha(stump: Stump) -> float:
    """Return 1, since a real vote carries its own confidence."""
    return 1.0


def discrete_alpha(stump: Stump) -> Floats:
    """Return alpha = 1/2 ln((1 + r) / (1 - r)), which is arctanh(r)."""
    edge = sum_in_order(np.abs(stump.sums[:, PLUS] - stump.sums[:, MINUS]))
    # A perfect stump has r = 1, and would get an infinite alpha.
    alpha: Floats = np.arctanh(np.minimum(edge, 1 - 1e-10))
    return alpha


class Version(NamedTuple):
    """All that sets one version of boosting apart.

    :param cost: Ranks the stumps on binary tests.
    :param threshold_cost: Ranks the stumps on numbers.
    :param votes: The chosen stump's vote for each block and label.
    :param alpha: What its votes are multiplied by.
    :param weights: What is weighed, and how a round changes it.
    :param drops_outdone: True if `search.binary.outdone` tests can never win. By their edges,
        they often tie with the larger test, and then the first one wins.
    :param carries_sums: True if the search may use the shortcut of `search.running`.
    """

    cost: Cost
    threshold_cost: Cost
    votes: Callable[[Stump, Floats], Floats]
    alpha: Callable[[Stump], Floats | float]
    weights: type[Weights]
    drops_outdone: bool = False
    carries_sums: bool = False

    def searches(self, problem: Problem) -> tuple[bool, bool]:
        """Tell whether to search a problem's binary tests, and whether its numbers."""
        learnable = self.weights.can_learn(problem.labels)
        return learnable and problem.tests.shape[0] > 0, learnable and problem.valued.nnz > 0


VERSIONS = {
    "real": Version(
        cost=half_z,
        threshold_cost=half_z,
        votes=real_votes,
        alpha=real_alpha,
        weights=HammingWeights,
        drops_outdone=True,
        carries_sums=True,
    ),
    "abstaining": Version(
        cost=abstaining_half_z,
        # As in icsiboost, a threshold never abstains, not even on an unknown value.
        threshold_cost=half_z,
        votes=abstaining_votes,
        alpha=real_alpha,
        weights=HammingWeights,
        drops_outdone=True,
    ),
    "discrete": Version(
        cost=minus_edge,
        threshold_cost=minus_edge,
        votes=discrete_votes,
        alpha=discrete_alpha,
        weights=HammingWeights,
    ),
    "mr": Version(
        cost=minus_edge,
        threshold_cost=minus_edge,
        votes=discrete_votes,
        alpha=discrete_alpha,
        weights=RankingWeights,
    ),
}

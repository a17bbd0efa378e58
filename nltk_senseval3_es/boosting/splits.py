"""Choosing the best of many ways to split examples in two, in many groups at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .problem import Floats, Indexes
from .versions import Cost

#: A later test must be better by this much to win, as in icsiboost, whose Z is twice our cost.
TIE = 5e-12
# The most that single precision changes the gap between two costs, as the weights total 1. If it
# rounds the sums of both sides, each moves by a few parts in 2**24. If one side is found by
# subtracting rounded sums, it can move by 2**-23 of the total, and a cost by the root of that.
_ROUNDING_ERROR = 2e-5
_SUBTRACTING_ERROR = 4e-4
# With fewer sums than this, the calls of a second pass cost more than the first one saves.
_WORTH_SCREENING = 12_000


class Groups(NamedTuple):
    """Runs of consecutive candidates, none empty."""

    starts: Indexes
    sizes: Indexes

    @classmethod
    def of(cls, sizes: Sequence[int] | Indexes) -> "Groups":
        """Return the runs with these sizes."""
        lengths = np.asarray(sizes, dtype=np.intp)
        return cls(lengths.cumsum() - lengths, lengths)

    def near_best(self, costs: Floats, tolerance: float) -> tuple[Indexes, Indexes]:
        """Return the candidates close to their group's least cost, and where each group begins."""
        limits = np.minimum.reduceat(costs, self.starts) + tolerance
        (near,) = (costs <= limits.repeat(self.sizes)).nonzero()
        return near, near.searchsorted(self.starts)

    def best(self, costs: Floats) -> Indexes:
        """Return each group's first candidate of least cost."""
        if len(self.starts) == len(costs):
            return self.starts
        if len(self.starts) == 1:
            first: Indexes = (costs <= costs[costs.argmin()] + TIE).argmax(keepdims=True)
            return first
        near, firsts = self.near_best(costs, TIE)
        return near[firsts]


class Choice(NamedTuple):
    """The best candidate of each of n groups."""

    candidates: Indexes
    costs: Floats
    #: (n_blocks, 2, n_labels, n)
    sums: Floats


def best_splits(
    inside: Floats, totals: Floats, groups: Groups, cost: Cost, alike: bool = False
) -> Choice:
    """Return each group's best split. Its sums are those outside, then those inside.

    :param inside: (n_candidates, 2 n_labels), the weights on one side of each candidate.
    :param totals: (n_groups, 2 n_labels), the weights on both sides together.
    :param alike: True if many candidates cost nearly the same, as neighbouring thresholds do.
    """
    shortlist = None
    if inside.size > _WORTH_SCREENING:
        rough = cost(
            _blocks(inside, totals if alike else totals.astype(np.float32), groups, np.float32)
        )
        shortlist, starts = groups.near_best(
            rough, _ROUNDING_ERROR if alike else _SUBTRACTING_ERROR
        )
        groups = Groups(starts, np.concatenate((starts[1:], (len(shortlist),))) - starts)
        inside = inside[shortlist]
    sums = _blocks(inside, totals, groups, np.float64)
    costs = cost(sums)
    best = groups.best(costs)
    return Choice(best if shortlist is None else shortlist[best], costs[best], sums.take(best, 3))


def _blocks(inside: Floats, totals: NDArray[Any], groups: Groups, dtype: type) -> Floats:
    """Return the sums outside and inside, subtracting in the precision of `totals`."""
    # Candidates go on the last axis, where NumPy's loops are long and vectorised.
    sums: Floats = np.empty((2, *inside.shape[::-1]), dtype)
    sums[1] = inside.T
    subtracted = sums[1] if totals.dtype == dtype else inside.T
    np.subtract(totals.T.repeat(groups.sizes, axis=1), subtracted, out=sums[0])
    return sums.reshape(2, 2, -1, len(inside))

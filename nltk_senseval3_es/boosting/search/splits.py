"""Choosing the best of many ways to split examples in two, in many groups at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..problem import Floats, Indexes
from ..versions import Cost

#: A later test must be better by this much to win, as in icsiboost, whose Z is twice our cost.
TIE = 5e-12
# The most that single precision changes the gap between two costs, as the weights total 1. If it
# rounds the sums of both sides, each moves by a few parts in 2**24. If one side is found by
# subtracting rounded sums, it can move by 2**-23 of the total, and a cost by the root of that.
_ROUNDING_ERROR = 2e-5
_SUBTRACTING_ERROR = 4e-4
# With fewer sums than this, the calls of a second pass cost more than the first one saves.
_WORTH_SCREENING = 8_000


class Groups(NamedTuple):
    """Runs of consecutive candidates, none empty."""

    starts: Indexes
    sizes: Indexes

    @classmethod
    def of(cls, sizes: Sequence[int] | Indexes) -> "Groups":
        """Return the runs with these sizes."""
        lengths = np.asarray(sizes, dtype=np.intp)
        return cls(lengths.cumsum() - lengths, lengths)

    def near_best(self, costs: Floats, tolerance: Floats | float) -> Indexes:
        """Return the candidates whose cost is close to the least in their group."""
        limits = np.minimum.reduceat(costs, self.starts)
        limits += tolerance
        return (costs <= limits.repeat(self.sizes)).nonzero()[0]

    def best(self, costs: Floats, tie: Floats | float = TIE) -> Indexes:
        """Return each group's first candidate of least cost."""
        if len(self.starts) == len(costs):
            return self.starts
        if len(self.starts) == 1:
            first: Indexes = (costs <= costs[costs.argmin()] + tie).argmax(keepdims=True)
            return first
        near = self.near_best(costs, tie)
        return near[near.searchsorted(self.starts)]

    def among(self, shortlist: Indexes) -> "Groups":
        """Return the runs that these groups make in an ascending list of their candidates."""
        starts = shortlist.searchsorted(self.starts)
        return Groups(starts, shortlist.searchsorted(self.starts + self.sizes) - starts)


class Choice(NamedTuple):
    """The best candidate of each of n groups."""

    candidates: Indexes
    costs: Floats
    #: (n_blocks, 2, n_labels, n)
    sums: Floats


def best_splits(
    inside: Floats,
    totals: Floats,
    groups: Groups,
    cost: Cost,
    unit: Floats | float = 1.0,
    alike: bool = False,
) -> Choice:
    """Return each group's best split. Its sums are those outside, then those inside.

    Square roots take most of the time, and are far quicker in single precision. So a first pass
    uses that, and leaves to double precision only the candidates that rounding could have robbed.

    :param inside: (2 n_labels, n_candidates), the weights on one side of each candidate.
    :param totals: (2 n_labels, n_groups), the weights on both sides together.
    :param unit: What a cost of 1 comes to in each group, if its weights do not total 1.
    :param alike: True if many candidates cost nearly the same, as neighbouring thresholds do.
        The first pass then subtracts in double precision, to let fewer of them through.
    """
    shortlist = None
    if inside.size > _WORTH_SCREENING:
        minuend = totals if alike else totals.astype(np.float32)
        rough = cost(_both_sides(inside, minuend, groups, np.float32))
        error = _ROUNDING_ERROR if alike else _SUBTRACTING_ERROR
        shortlist = groups.near_best(rough, error * unit)
        groups, inside = groups.among(shortlist), inside[:, shortlist]
    sums = _both_sides(inside, totals, groups, np.float64)
    costs = cost(sums)
    best = groups.best(costs, TIE * unit)
    return Choice(best if shortlist is None else shortlist[best], costs[best], sums.take(best, 3))


def _both_sides(inside: Floats, totals: NDArray[Any], groups: Groups, dtype: type) -> Floats:
    """Return the sums outside and inside, subtracting in the precision of `totals`."""
    # Candidates are on the last axis, where NumPy's loops are long and vectorised.
    sums: Floats = np.empty((2, *inside.shape), dtype)
    sums[1] = inside
    subtracted = sums[1] if totals.dtype == dtype else inside
    np.subtract(totals.repeat(groups.sizes, axis=1), subtracted, out=sums[0])
    return sums.reshape(2, 2, -1, inside.shape[1])

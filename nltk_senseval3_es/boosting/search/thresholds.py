"""The best threshold on a number, for each problem."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ..batch import Batch
from ..options import Options
from ..problem import BELOW, PRESENT, Floats, Indexes
from ..versions import Version
from ..weights import Weights
from .lazy import draws, rounds_at_a_time
from .splits import Choice, Groups, best_splits

_UNIT = 2.0**-52
# How many sums are handled at a time: enough to pay for a call, few enough to stay in the cache.
_CACHED_SUMS = 100_000


class _Piece(NamedTuple):
    """Some columns, the run of rows that each has, and those rows."""

    columns: Indexes
    groups: Groups
    matrix: sparse.csr_array


class ThresholdSearch:
    """The numbers of a batch of problems: a row for each distinct value of each column, in order.

    A row is also the candidate that cuts just above its value. A column's last row has nothing
    above it, and stands for the candidate that only tells known values from unknown ones.
    """

    def __init__(self, batch: Batch, version: Version, options: Options) -> None:
        problems = batch.problems
        self._cost = version.threshold_cost
        self._totals = batch.totals
        self._n_problems = len(problems)
        firsts = Groups.of([problem.valued.shape[1] for problem in problems]).starts
        by_column = sparse.block_diag([problem.valued for problem in problems], format="coo")
        order = np.lexsort((by_column.data, by_column.col))
        columns, values = by_column.col[order], by_column.data[order]
        distinct = np.append(True, (np.diff(columns) != 0) | (values[1:] != values[:-1]))
        (starts,) = distinct.nonzero()
        self._matrix = sparse.csr_array(
            (np.ones(len(order)), by_column.row[order], np.append(starts, len(order))),
            shape=(len(starts), by_column.shape[0]),
        )
        self._values = values[starts]
        searched, sizes = np.unique(columns[starts], return_counts=True)
        self._rows = Groups.of(sizes)
        self._owners = firsts.searchsorted(searched, side="right") - 1
        self._own_columns = searched - firsts[self._owners]
        self._width = 2 * batch.n_labels
        groups = Groups.of(np.bincount(self._owners))
        self._drawn: Iterator[tuple[Indexes, Groups]] | None = None
        if options.sample < 1:
            copies = [np.ones(size, np.intp) for size in groups.sizes]
            drawn = draws(copies, options.sample, (options.seed, 1), rounds_at_a_time(len(sizes)))
            self._drawn = chain.from_iterable(zip(*rounds, strict=True) for rounds in drawn)
        else:
            self._searched = self._pieces(np.arange(len(sizes))), groups

    def _pieces(self, columns: Indexes) -> list[_Piece]:
        """Cut these columns into pieces whose sums stay in the cache."""
        piece = Groups.of(self._rows.sizes[columns]).starts * self._width // _CACHED_SUMS
        return [self._piece(part) for part in np.split(columns, np.flatnonzero(np.diff(piece)) + 1)]

    def _piece(self, columns: Indexes) -> _Piece:
        groups = Groups.of(self._rows.sizes[columns])
        shifts = (self._rows.starts[columns] - groups.starts).repeat(groups.sizes)
        return _Piece(columns, groups, self._matrix[np.arange(len(shifts)) + shifts])

    def best(self, weights: Weights) -> Choice:
        """Return each problem's best threshold."""
        # As whole numbers, weights add up exactly: one running sum serves all columns without
        # carrying the rounding of one word into the next.
        counts = np.rint(weights.distribution / _UNIT)
        totals = self._totals @ counts * _UNIT
        if self._drawn:
            columns, groups = next(self._drawn)
            self._searched = self._pieces(columns), groups
        pieces, groups = self._searched
        found = [self._best_by_column(piece, counts, totals) for piece in pieces]
        rows, costs, sums = (np.concatenate(part, axis=-1) for part in zip(*found, strict=True))
        best = groups.best(costs)
        return Choice(rows[best], costs[best], sums.take(best, axis=3))

    def _best_by_column(self, piece: _Piece, counts: Floats, totals: Floats) -> Choice:
        columns, groups, matrix = piece
        by_value = (matrix @ counts).T.astype(np.int64, order="C")  # the quickest to accumulate
        by_column = np.add.reduceat(by_value, groups.starts, axis=1)
        # This brings the running sum back to 0 at each column's last row.
        by_value[:, groups.starts + groups.sizes - 1] -= by_column
        below, known = by_value.cumsum(axis=1, out=by_value) * _UNIT, by_column * _UNIT
        rows, costs, sums = best_splits(below, known, groups, self._cost, alike=True)
        unknown = (totals[self._owners[columns]].T - known).reshape(1, 2, -1, len(columns))
        return Choice(
            rows - groups.starts + self._rows.starts[columns],
            costs + self._cost(unknown),
            np.concatenate([unknown, sums]),
        )

    def members(self, candidates: Indexes) -> dict[int, Indexes]:
        """Return the examples on each side of these thresholds, as `Stump.members`."""
        _, firsts, ends = self._locate(candidates)
        cuts = np.where(candidates + 1 == ends, firsts, candidates + 1)
        return {BELOW: self._examples_in(firsts, cuts), PRESENT: self._examples_in(cuts, ends)}

    def _examples_in(self, first_rows: Indexes, end_rows: Indexes) -> Indexes:
        bounds, examples = self._matrix.indptr, self._matrix.indices
        runs = zip(bounds[first_rows].tolist(), bounds[end_rows].tolist(), strict=True)
        # The empty run lets there be no others.
        return np.concatenate([examples[:0], *(examples[start:end] for start, end in runs)])

    def identify(self, candidates: Indexes) -> tuple[Indexes, Floats]:
        """Return each candidate's column among its own problem's, and its threshold."""
        columns, _, ends = self._locate(candidates)
        low, high = self._values[candidates], self._values.take(candidates + 1, mode="clip")
        # The midpoint of two neighbouring floats can round down to the lower one.
        middle = np.maximum(low / 2 + high / 2, np.nextafter(low, np.inf))
        thresholds = np.where(candidates + 1 == ends, -np.inf, middle)
        return self._own_columns[columns], thresholds

    def _locate(self, candidates: Indexes) -> tuple[Indexes, Indexes, Indexes]:
        """Return the column of each candidate, and where that column's rows start and end."""
        columns = self._rows.starts.searchsorted(candidates, side="right") - 1
        firsts = self._rows.starts[columns]
        return columns, firsts, firsts + self._rows.sizes[columns]

"""Finding each problem's best stump: on its binary tests, and on its numbers."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

import numpy as np
from scipy import sparse

from .draws import draws
from .options import Options
from .problem import BELOW, PRESENT, Floats, Indexes, Problem
from .splits import Choice, Groups, best_splits
from .versions import VERSIONS, minus_edge

# How many sums are handled at a time: enough to pay for a call, few enough to stay in the cache.
CACHED_SUMS = 100_000
_UNIT = 2.0**-52
# Some columns, the run of rows that each has, and those rows.
_Piece = tuple[Indexes, Groups, sparse.csr_array]


def _rounds_at_a_time(numbers_a_round: float) -> int:
    return min(250, 1 + int(2 * CACHED_SUMS / numbers_a_round))


class BinarySearch:
    """The tests of a batch of problems, in one block-diagonal matrix."""

    def __init__(self, problems: Sequence[Problem], totals: sparse.csr_array, options: Options):
        self._cost = VERSIONS[options.version].binary_cost
        self._count = len(problems)
        tests = sparse.csr_array(sparse.block_diag([p.tests for p in problems], format="csr"))
        self._bounds, self._examples = tests.indptr.tolist(), tests.indices.astype(np.intp)
        # The last rows add up each problem's weights, in the order in which a test does.
        # So no test's sum exceeds the total, and the weight outside it is never negative.
        self._matrix = sparse.csr_array(sparse.vstack([tests, totals], format="csr"))
        self._firsts = Groups.of([problem.tests.shape[0] for problem in problems]).starts
        # For each round: its tests, their groups, and the matrix of these tests and the totals.
        self._rounds: Iterator[tuple[Indexes, Groups, sparse.csr_array]]
        if options.sample < 1:
            self._rounds = self._drawn([np.bincount(p.test_of_column) for p in problems], options)
        else:
            self._rounds = repeat(self._contenders(problems))

    def _contenders(self, problems: Sequence[Problem]) -> tuple[Indexes, Groups, sparse.csr_array]:
        # In the discrete versions an outdone test often ties, and then the first wins.
        kept = [
            np.ones(problem.tests.shape[0], bool)
            if problem.strict_order or self._cost is minus_edge
            else ~problem.outdone()
            for problem in problems
        ]
        (rows,) = np.concatenate([*kept, np.ones(self._count, bool)]).nonzero()
        groups = Groups.of([each.sum() for each in kept])
        return rows, groups, self._matrix[rows].tocsc()  # by columns, the product is quicker

    def _drawn(
        self, copies: list[Indexes], options: Options
    ) -> Iterator[tuple[Indexes, Groups, sparse.csr_array]]:
        tests, examples = self._matrix.shape[0] - self._count, self._matrix.shape[1]
        rounds = _rounds_at_a_time(self._matrix.nnz * options.sample + examples + tests / 16)
        totals = np.tile(tests + np.arange(self._count), (rounds, 1))
        for table, all_groups in draws(copies, options.sample, (options.seed, 0), rounds):
            picked = self._matrix[np.hstack([table, totals]).ravel()]
            height = picked.shape[0] // rounds
            # Making a sparse matrix takes longer than a small round, so one is filled again.
            matrix = sparse.csr_array((height, examples))
            for index, (rows, groups) in enumerate(zip(table, all_groups, strict=True)):
                bounds = picked.indptr[index * height : (index + 1) * height + 1]
                stored = slice(bounds[0], bounds[-1])
                matrix.data, matrix.indices = picked.data[stored], picked.indices[stored]
                matrix.indptr = bounds - stored.start
                yield rows, groups, matrix

    def best(self, weights: Floats) -> Choice:
        """Return each problem's best test."""
        rows, groups, matrix = next(self._rounds)
        sums = matrix @ weights
        choice = best_splits(sums[: -self._count], sums[-self._count :], groups, self._cost)
        return Choice(rows[choice.candidates], choice.costs, choice.sums)

    def mark(self, cells: Indexes, candidates: Indexes) -> None:
        """Move the examples that pass these tests to their block."""
        bounds, examples = self._bounds, self._examples
        passing = [examples[bounds[test] : bounds[test + 1]] for test in candidates.tolist()]
        cells[np.concatenate(passing)] += PRESENT * self._count

    def identify(self, candidates: Indexes) -> tuple[Indexes, Floats]:
        """Return (n_rounds, n_problems) candidates as each problem's own tests, and thresholds."""
        return candidates - self._firsts, np.full(candidates.shape, np.nan)


class ThresholdSearch:
    """The numbers of a batch of problems: a row for each distinct value of each column, in order.

    A row is also the candidate that cuts just above its value. A column's last row has nothing
    above it, and stands for the candidate that only tells known values from unknown ones.
    """

    def __init__(self, problems: Sequence[Problem], totals: sparse.csr_array, options: Options):
        self._cost = VERSIONS[options.version].threshold_cost
        self._totals = totals
        self._count = len(problems)
        self._firsts = Groups.of([problem.valued.shape[1] for problem in problems]).starts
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
        self._columns, sizes = np.unique(columns[starts], return_counts=True)
        self._rows = Groups.of(sizes)
        self._owners = self._firsts.searchsorted(self._columns, side="right") - 1
        self._width = 2 * max(problem.labels.shape[1] for problem in problems)
        groups = Groups.of(np.bincount(self._owners))
        self._rounds: Iterator[tuple[list[_Piece], Groups]]
        if options.sample < 1:
            copies = [np.ones(size, np.intp) for size in groups.sizes]
            drawn = draws(copies, options.sample, (options.seed, 1), _rounds_at_a_time(len(sizes)))
            self._rounds = chain.from_iterable(
                zip(map(self._pieces, table), runs, strict=True) for table, runs in drawn
            )
        else:
            self._rounds = repeat((self._pieces(np.arange(len(sizes))), groups))

    def _pieces(self, columns: Indexes) -> list[_Piece]:
        """Cut these columns into pieces whose sums stay in the cache."""
        piece = Groups.of(self._rows.sizes[columns]).starts * self._width // CACHED_SUMS
        return [self._piece(part) for part in np.split(columns, np.flatnonzero(np.diff(piece)) + 1)]

    def _piece(self, columns: Indexes) -> _Piece:
        groups = Groups.of(self._rows.sizes[columns])
        shifts = (self._rows.starts[columns] - groups.starts).repeat(groups.sizes)
        return columns, groups, self._matrix[np.arange(len(shifts)) + shifts]

    def best(self, weights: Floats) -> Choice:
        """Return each problem's best threshold."""
        # As whole numbers, weights add up exactly: one running sum serves all columns without
        # carrying the rounding of one word into the next.
        weights = np.rint(weights / _UNIT)
        totals = self._totals @ weights * _UNIT
        pieces, groups = next(self._rounds)
        found = [self._best_by_column(piece, weights, totals) for piece in pieces]
        rows, costs, sums = (np.concatenate(part, axis=-1) for part in zip(*found, strict=True))
        best = groups.best(costs)
        return Choice(rows[best], costs[best], sums.take(best, axis=3))

    def _best_by_column(self, piece: _Piece, weights: Floats, totals: Floats) -> Choice:
        columns, groups, matrix = piece
        units = (matrix @ weights).T.astype(np.int64, order="C")  # the quickest to accumulate
        by_column = np.add.reduceat(units, groups.starts, axis=1)
        units[:, groups.starts + groups.sizes - 1] -= by_column
        below, known = units.cumsum(axis=1, out=units).T * _UNIT, by_column.T * _UNIT
        rows, costs, sums = best_splits(below, known, groups, self._cost, alike=True)
        unknown = (totals[self._owners[columns]] - known).T.reshape(1, 2, -1, len(columns))
        return Choice(
            rows - groups.starts + self._rows.starts[columns],
            costs + self._cost(unknown),
            np.concatenate([unknown, sums]),
        )

    def mark(self, cells: Indexes, candidates: Indexes) -> None:
        """Move the examples whose values are known to their side of these thresholds."""
        _, firsts, ends = self._locate(candidates)
        cuts = np.where(candidates + 1 == ends, firsts, candidates + 1)
        examples = self._matrix.indices
        for block, rows in [(BELOW, (firsts, cuts)), (PRESENT, (cuts, ends))]:
            bounds = self._matrix.indptr[np.column_stack(rows)].tolist()
            cells[np.concatenate([examples[a:b] for a, b in bounds])] += block * self._count

    def identify(self, candidates: Indexes) -> tuple[Indexes, Floats]:
        """Return (n_rounds, n_problems) candidates as each problem's columns, and thresholds."""
        columns, _, ends = self._locate(candidates)
        low, high = self._values[candidates], self._values.take(candidates + 1, mode="clip")
        # The midpoint of two neighbouring floats can round down to the lower one.
        middle = np.maximum(low / 2 + high / 2, np.nextafter(low, np.inf))
        thresholds = np.where(candidates + 1 == ends, -np.inf, middle)
        return self._columns[columns] - self._firsts, thresholds

    def _locate(self, candidates: Indexes) -> tuple[Indexes, Indexes, Indexes]:
        """Return the column of each candidate, and where that column's rows start and end."""
        columns = self._rows.starts.searchsorted(candidates, side="right") - 1
        firsts = self._rows.starts[columns]
        return columns, firsts, firsts + self._rows.sizes[columns]

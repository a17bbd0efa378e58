"""The best binary test of each problem: among them all, or among a random few."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from ..batch import Batch
from ..options import Options
from ..problem import PRESENT, Indexes, Mask
from ..versions import Version
from ..weights import Weights
from .draws import draws, rounds_at_a_time
from .splits import Choice, Groups, best_splits

# Building a sparse matrix takes as long as multiplying by this many of its entries.
_ENTRIES_PER_BUILD = 6_000


class IndexLists:
    """The indexes stored in each row of a CSR matrix, or each column of a CSC one."""

    def __init__(self, matrix: sparse.sparray) -> None:
        # Joining bytes is several times quicker than joining small arrays.
        stored = matrix.indices.astype(np.intp)
        data, bounds = stored.tobytes(), matrix.indptr.astype(np.intp) * stored.itemsize
        self._line = [data[start:end] for start, end in pairwise(bounds.tolist())].__getitem__

    def joined(self, lines: Indexes) -> Indexes:
        """Return the indexes of these rows or columns, end to end."""
        return np.frombuffer(b"".join(map(self._line, lines.tolist())), np.intp)


class BinarySearch(ABC):
    """The tests of a batch, as the rows of one block-diagonal matrix. A candidate is a row."""

    def __init__(self, batch: Batch, version: Version) -> None:
        self._cost = version.cost
        self._n_problems = len(batch.problems)
        tests = _block_diagonal([problem.tests for problem in batch.problems])
        sizes = [problem.tests.shape[0] for problem in batch.problems]
        firsts = Groups.of(sizes).starts
        (kept,) = self._contenders(tests, batch, version).nonzero()
        starts = kept.searchsorted(firsts)
        self._groups = Groups(starts, np.diff(starts, append=len(kept)))
        self._own_tests = kept - firsts.repeat(self._groups.sizes)
        self._n_tests = len(kept)
        # The last rows add up each problem's weights, in the order in which a test does.
        # So no test's sum exceeds the total, and the weight outside it is never negative.
        self._matrix = sparse.csr_array(sparse.vstack([tests[kept], batch.totals], format="csr"))
        self._examples = IndexLists(self._matrix)

    def _contenders(self, tests: sparse.csr_array, batch: Batch, version: Version) -> Mask:
        """Tell which tests are worth searching."""
        return np.ones(tests.shape[0], bool)

    @abstractmethod
    def best(self, weights: Weights) -> Choice:
        """Return each problem's best test."""

    def members(self, candidates: Indexes) -> dict[int, Indexes]:
        """Return the examples that pass these tests, as `Stump.members`."""
        return {PRESENT: self._examples.joined(candidates)}

    def identify(self, candidates: Indexes) -> Indexes:
        """Return the number of each candidate among its own problem's tests."""
        return self._own_tests[candidates]


class FullSearch(BinarySearch):
    """Adds up the weights inside every test, in every round."""

    def __init__(self, batch: Batch, version: Version) -> None:
        super().__init__(batch, version)
        self._matrix = self._matrix.tocsc()  # by columns, the product is quicker

    def _contenders(self, tests: sparse.csr_array, batch: Batch, version: Version) -> Mask:
        if not version.drops_outdone or any(problem.strict_order for problem in batch.problems):
            return super()._contenders(tests, batch, version)
        return ~outdone(tests, batch.labels())

    def best(self, weights: Weights) -> Choice:
        sums = (self._matrix @ weights.distribution).T
        inside, totals = sums[:, : self._n_tests], sums[:, self._n_tests :]
        return best_splits(inside, totals, self._groups, self._cost)


def outdone(tests: sparse.csr_array, labels: Mask) -> Mask:
    """Tell which tests have a higher Z than some other, whatever the weights.

    Such a test passes one example, which a larger test passes along with only examples that have
    the same labels. In text, that is up to a quarter of the tests.
    """
    sizes = np.diff(tests.indptr)
    counts = tests @ labels
    pure = ((counts == 0) | (counts == sizes[:, None])).all(axis=1)
    in_larger_pure_test = tests.T @ (pure & (sizes > 1))
    beaten: Mask = (sizes == 1) & (tests @ in_larger_pure_test > 0)
    return beaten


class LazySearch(BinarySearch):
    """Adds up the weights inside a random share of the tests, drawn afresh in each round."""

    def __init__(self, batch: Batch, version: Version, options: Options) -> None:
        super().__init__(batch, version)
        copies = [np.bincount(problem.test_of_column) for problem in batch.problems]
        self._rounds = self._drawn(copies, options)

    def best(self, weights: Weights) -> Choice:
        tests, groups, matrix, rows = next(self._rounds)
        sums = (matrix @ weights.distribution).T
        best, costs, sums = best_splits(
            sums[:, rows], sums[:, -self._n_problems :], groups, self._cost
        )
        return Choice(tests[best], costs, sums)

    def _drawn(
        self, copies: list[Indexes], options: Options
    ) -> Iterator[tuple[Indexes, Groups, sparse.csr_array, slice]]:
        """Yield each round's tests and their groups, a matrix, and its rows that hold them."""
        n_examples = self._matrix.shape[1]
        columns = np.concatenate(copies)
        entries = options.sample * (columns @ np.diff(self._matrix.indptr)[: self._n_tests])
        # Where a round draws only a few tests, one matrix serves several rounds.
        sharing = 1 + int(math.sqrt(_ENTRIES_PER_BUILD / (2 * entries + 1)))
        n_matrices = (
            1 + rounds_at_a_time(entries + n_examples / sharing + self._n_tests / 16) // sharing
        )
        totals = np.tile(self._n_tests + np.arange(self._n_problems), (n_matrices, 1))
        for table, groups in draws(copies, options.sample, (options.seed, 0), n_matrices * sharing):
            rows = np.hstack([table.reshape(n_matrices, -1), totals])
            matrices = _pieces(self._matrix[rows.ravel()], rows.shape[1])
            width = table.shape[1]
            places = [slice(place * width, (place + 1) * width) for place in range(sharing)]
            shared = ((matrix, place) for matrix in matrices for place in places)
            for tests, own_groups, (matrix, place) in zip(table, groups, shared, strict=True):
                yield tests, own_groups, matrix, place


def _pieces(matrix: sparse.csr_array, height: int) -> Iterator[sparse.csr_array]:
    """Cut a matrix into pieces of `height` rows, in a third of the time that slicing takes."""
    for first in range(0, matrix.shape[0], height):
        bounds = matrix.indptr[first : first + height + 1]
        stored = slice(bounds[0], bounds[-1])
        parts = matrix.data[stored], matrix.indices[stored], bounds - bounds[0]
        yield sparse.csr_array(parts, (height, matrix.shape[1]))


def _block_diagonal(blocks: Sequence[sparse.csr_array]) -> sparse.csr_array:
    """Return what `sparse.block_diag` does for matrices of ones, without converting each."""
    firsts = np.cumsum([0, *(block.shape[1] for block in blocks)]).tolist()
    indices = np.concatenate([block.indices + n for block, n in zip(blocks, firsts, strict=False)])
    bounds = np.concatenate([[0], *(np.diff(block.indptr) for block in blocks)]).cumsum()
    return sparse.csr_array((np.ones(len(indices)), indices, bounds), (len(bounds) - 1, firsts[-1]))

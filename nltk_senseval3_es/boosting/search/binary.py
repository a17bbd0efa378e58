"""The best binary test of each problem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from ..batch import Batch
from ..problem import PRESENT, Indexes, Mask
from ..versions import Version
from ..weights import Weights
from .splits import Choice, Groups, best_splits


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

    def __init__(self, batch: Batch, version: Version, drop_outdone: bool = False) -> None:
        self._cost = version.cost
        self._n_problems = len(batch.problems)
        tests = _block_diagonal([problem.tests for problem in batch.problems])
        sizes = [problem.tests.shape[0] for problem in batch.problems]
        firsts = Groups.of(sizes).starts
        kept = np.arange(tests.shape[0])
        if drop_outdone:
            kept = kept[~outdone(tests, batch.labels())]
        starts = kept.searchsorted(firsts)
        self._groups = Groups(starts, np.diff(starts, append=len(kept)))
        self._own_tests = kept - firsts.repeat(self._groups.sizes)
        self._n_tests = len(kept)
        # The last rows add up each problem's weights, in the order in which a test does.
        # So no test's sum exceeds the total, and the weight outside it is never negative.
        self._matrix = sparse.csr_array(sparse.vstack([tests[kept], batch.totals], format="csr"))
        self._examples = IndexLists(self._matrix)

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
        strict = any(problem.strict_order for problem in batch.problems)
        super().__init__(batch, version, drop_outdone=version.drops_outdone and not strict)
        self._matrix = self._matrix.tocsc()  # by columns, the product is quicker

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


def _block_diagonal(blocks: Sequence[sparse.csr_array]) -> sparse.csr_array:
    """Return what `sparse.block_diag` does for matrices of ones, without converting each."""
    firsts = np.cumsum([0, *(block.shape[1] for block in blocks)]).tolist()
    indices = np.concatenate([block.indices + n for block, n in zip(blocks, firsts, strict=False)])
    bounds = np.concatenate([[0], *(np.diff(block.indptr) for block in blocks)]).cumsum()
    return sparse.csr_array((np.ones(len(indices)), indices, bounds), (len(bounds) - 1, firsts[-1]))

"""What goes into boosting, and what comes out."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

#: The blocks into which a stump splits examples. A binary test leaves the third empty.
ABSENT, PRESENT, BELOW = range(3)


@dataclass(frozen=True)
class Problem:
    """One word's examples, with each set of identical binary columns merged into one test."""

    #: (n_tests, n_examples), 1 where an example passes a test.
    tests: sparse.csr_array
    #: For each binary column, its test. Tests are in the order of their first columns.
    test_of_column: Indexes
    #: (n_examples, n_fields). A value that is not stored is unknown.
    valued: sparse.csr_array
    #: (n_examples, n_labels), true where an example has a label.
    labels: NDArray[np.bool_]
    rounds: int
    #: Let a test win by coming first even when it is `outdone`, if only by a hair, as icsiboost
    #: does. Otherwise such tests are not searched.
    strict_order: bool = False

    @classmethod
    def of(
        cls,
        binary: sparse.csr_array,
        valued: sparse.csr_array,
        labels: NDArray[np.bool_],
        rounds: int,
    ) -> "Problem":
        """Return the problem of the (n_examples, n_columns) matrix `binary`, of ones."""
        columns = binary.T.tocsr()
        # A column is known by the sum of its examples' random keys, modulo 2**64.
        keys = np.random.PCG64(0).random_raw(len(labels))
        sums = np.append(np.uint64(0), keys[columns.indices].cumsum())
        digests = np.diff(sums[columns.indptr])
        _, first, group = np.unique(digests, return_index=True, return_inverse=True)
        order = first.argsort()
        return cls(columns[first[order]], order.argsort()[group], valued, labels, rounds)

    def first_columns(self) -> Indexes:
        """Return the first binary column of each test."""
        # Tests are numbered as they first appear, so such a column sets a new maximum.
        return np.flatnonzero(np.diff(np.maximum.accumulate(self.test_of_column), prepend=-1))

    def outdone(self) -> NDArray[np.bool_]:
        """Tell which tests have a higher Z than some other, whatever the weights.

        Such a test passes one example, which a larger test passes along with only examples that
        have the same labels. In text, that is up to a quarter of the tests.
        """
        sizes = np.diff(self.tests.indptr)
        counts = self.tests @ self.labels
        uniform = ((counts == 0) | (counts == sizes[:, None])).all(axis=1)
        covered = self.tests.T @ (uniform & (sizes > 1))
        return (sizes == 1) & (self.tests @ covered > 0)  # type: ignore[no-any-return]

    @property
    def fields(self) -> tuple[bool, bool]:
        """Whether there are binary tests, and whether there are numbers to put thresholds on."""
        return self.tests.shape[0] > 0, self.valued.nnz > 0


@dataclass(frozen=True)
class Stumps:
    """A boosted model, round by round. Its score is `prior` plus each round's alpha x votes."""

    #: (n_labels,), the score before the first round.
    prior: Floats
    #: (n_rounds,), a binary test or, where there is a threshold, a valued column.
    tests: Indexes
    #: (n_rounds,), NaN for a binary test. Minus infinity asks only whether the value is known.
    thresholds: Floats
    #: (n_rounds, 3, n_labels), by block: absent or unknown; present or not below; below.
    votes: Floats
    #: (n_rounds,)
    alphas: Floats
    #: (1 + n_rounds,), the sum of the weights after the prior and after each round.
    z: Floats

"""What goes into boosting, and what comes out."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Mask = NDArray[np.bool_]

#: The blocks into which a stump splits examples. A binary test leaves the third empty.
ABSENT, PRESENT, BELOW = range(3)
#: The two halves of a block's weights: W+ and W-.
PLUS, MINUS = range(2)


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
    labels: Mask
    rounds: int
    #: Let a test win by coming first even when another always outdoes it by a hair, as
    #: icsiboost does. Otherwise such tests are not searched.
    strict_order: bool = False

    @classmethod
    def of(
        cls,
        binary: sparse.csr_array,
        valued: sparse.csr_array,
        labels: Mask,
        rounds: int,
    ) -> "Problem":
        """Return the problem of the (n_examples, n_columns) matrix `binary`, of ones."""
        columns = binary.T.tocsr()
        # A column is known by the sum of its examples' random keys, modulo 2**64.
        keys = np.random.PCG64(0).random_raw(len(labels))
        sums = np.append(np.uint64(0), keys[columns.indices].cumsum())
        digests = np.diff(sums[columns.indptr])
        distinct, group = np.unique(digests, return_inverse=True)
        first = np.full(len(distinct), len(group))
        np.minimum.at(first, group, np.arange(len(group)))
        order = first.argsort()
        return cls(columns[first[order]], order.argsort()[group], valued, labels, rounds)

    def first_columns(self) -> Indexes:
        """Return the first binary column of each test."""
        # Tests are numbered as they first appear, so such a column sets a new maximum.
        return np.flatnonzero(np.diff(np.maximum.accumulate(self.test_of_column), prepend=-1))

    @property
    def n_labels(self) -> int:
        """The number of labels, k."""
        return int(self.labels.shape[1])

    def prior(self) -> Floats:
        """Return half the log odds of each label, adding one to each count."""
        counts = self.labels.sum(axis=0)
        odds: Floats = (counts + 1) / (len(self.labels) - counts + 1)
        return 0.5 * np.log(odds)


class Stump(NamedTuple):
    """One round's stump for each problem of a batch, before it has its votes."""

    #: (n_problems,), the search's own number for each stump.
    candidates: Indexes
    #: (n_problems,), true for a binary test and false for a threshold on a number.
    binary: Mask
    #: (n_blocks, 2, n_labels, n_problems), W+ and W-.
    sums: Floats
    #: The examples in each block but `ABSENT`, which has all the others.
    members: dict[int, Indexes]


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


def sum_in_order(terms: Floats) -> Floats:
    """Sum all axes but the last, one term after another, so that padding changes no bit."""
    running: Floats = np.add.accumulate(terms.reshape(-1, terms.shape[-1]))
    total: Floats = running[-1].copy()  # a view would keep every partial sum in memory
    return total

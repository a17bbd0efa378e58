"""LazyBoosting (Escudero, Màrquez and Rigau, 2000): each round searches a random few tests."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from ..batch import Batch
from ..options import Options
from ..problem import Indexes
from ..versions import Version
from ..weights import Weights
from .binary import BinarySearch
from .splits import Choice, Groups, best_splits

# How many numbers are drawn at a time: enough to pay for the calls, few enough for the cache.
_CACHED_NUMBERS = 500_000
# Building a sparse matrix takes as long as multiplying by this many of its entries.
_ENTRIES_PER_BUILD = 3_000


class LazySearch(BinarySearch):
    """Adds up the weights inside a random share of the tests, drawn afresh in each round."""

    def __init__(self, batch: Batch, version: Version, options: Options) -> None:
        super().__init__(batch, version)
        copies = [np.bincount(problem.test_of_column) for problem in batch.problems]
        self._rounds = _drawn(self._matrix, copies, options)

    def best(self, weights: Weights) -> Choice:
        tests, groups, matrix, own_rows = next(self._rounds)
        sums = (matrix @ weights.distribution).T
        inside, totals = sums[:, own_rows], sums[:, -self._n_problems :]
        best, costs, best_sums = best_splits(inside, totals, groups, self._cost)
        return Choice(tests[best], costs, best_sums)


def _drawn(
    all_rows: sparse.csr_array, copies: list[Indexes], options: Options
) -> Iterator[tuple[Indexes, Groups, sparse.csr_array, slice]]:
    """Yield each round's tests and their groups, a matrix, and its rows that hold them.

    Where a round draws only a few tests, one matrix holds those of several rounds. The
    totals come last in it.
    """
    n_tests = all_rows.shape[0] - len(copies)
    sizes = np.diff(all_rows.indptr)[:n_tests]
    entries = options.sample * (np.concatenate(copies) @ sizes)
    sharing = 1 + int(math.sqrt(_ENTRIES_PER_BUILD / (entries + 1)))
    numbers_a_round = entries + all_rows.shape[1] / sharing + n_tests / 16
    n_matrices = 1 + rounds_at_a_time(numbers_a_round) // sharing
    totals = np.tile(n_tests + np.arange(len(copies)), (n_matrices, 1))
    for table, groups in draws(copies, options.sample, (options.seed, 0), n_matrices * sharing):
        rows = np.hstack([table.reshape(n_matrices, -1), totals])
        matrices = _pieces(all_rows[rows.ravel()], rows.shape[1])
        places = [slice(*ends) for ends in pairwise(np.arange(sharing + 1) * table.shape[1])]
        turns = ((matrix, place) for matrix in matrices for place in places)
        for tests, own_groups, (matrix, place) in zip(table, groups, turns, strict=True):
            yield tests, own_groups, matrix, place


def _pieces(matrix: sparse.csr_array, height: int) -> Iterator[sparse.csr_array]:
    """Cut a matrix into pieces of `height` rows, in a third of the time that slicing takes."""
    for first in range(0, matrix.shape[0], height):
        bounds = matrix.indptr[first : first + height + 1]
        stored = slice(bounds[0], bounds[-1])
        parts = matrix.data[stored], matrix.indices[stored], bounds - bounds[0]
        yield sparse.csr_array(parts, (height, matrix.shape[1]))


class _Deck:
    """One problem's candidates, shuffled. A hand starts at a random card and has a random stride.

    A stride that shares no factor with the deck's size meets no card twice. This is several times
    quicker than a random number for each card, which would cost as much as not being lazy.
    """

    def __init__(self, copies: Indexes, share: float, seed: Sequence[int]) -> None:
        self._generator = np.random.default_rng(seed)
        self._cards = self._generator.permutation(np.arange(len(copies)).repeat(copies))
        count = len(self._cards)
        self._strides = np.flatnonzero(np.gcd(np.arange(count), count) == 1)
        # In floats, 7% of 100 is a hair above 7, and would be rounded up to 8.
        self._hand = np.arange(max(1, math.ceil(round(share * count, 9))))

    def deal(self, rounds: int) -> Indexes:
        """Return a hand for each round. Hands do not depend on how many are dealt at a time."""
        count = len(self._cards)
        chances = self._generator.random((rounds, 2))
        firsts, strides = (chances * (count, len(self._strides))).astype(np.intp).T
        places = firsts[:, None] + self._strides[strides, None] * self._hand
        hands: Indexes = self._cards.take(places - places // count * count)  # quicker than %
        return hands


def rounds_at_a_time(numbers_a_round: float) -> int:
    """Return how many rounds to draw at once, so that their numbers stay in the cache."""
    return min(250, 1 + int(_CACHED_NUMBERS / numbers_a_round))


def draws(
    copies: Sequence[Indexes], share: float, seed: Sequence[int], rounds: int
) -> Iterator[tuple[Indexes, list[Groups]]]:
    """Yield the draws of `rounds` rounds at a time, and each problem's run in each of them.

    A problem draws `share` of its N candidates, rounded up, afresh and without replacement.
    A round's row lists what was drawn in ascending order, numbered through all the problems,
    and repeats its last candidate to be as long as the other rows.

    :param copies: For each problem, how many of the N each distinct candidate stands for.
    """
    decks = [_Deck(each, share, seed) for each in copies]
    firsts = np.cumsum([0, *map(len, copies)])
    offsets = np.arange(rounds)[:, None] * firsts[-1]
    while True:
        seen = np.zeros(rounds * firsts[-1], bool)
        for deck, first in zip(decks, firsts[:-1], strict=True):
            seen[deck.deal(rounds) + (offsets + first)] = True
        (drawn,) = seen.nonzero()
        bounds = drawn.searchsorted(offsets + firsts)
        begins, ends = bounds[:, :1], bounds[:, -1:]
        width = (ends - begins).max()
        table = drawn[np.minimum(begins + np.arange(width), ends - 1)] - offsets
        starts = bounds[:, :-1] - begins
        yield table, list(map(Groups, starts, np.diff(starts, append=width)))

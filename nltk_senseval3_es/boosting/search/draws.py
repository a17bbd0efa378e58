"""LazyBoosting's random draws of tests (Escudero, Màrquez and Rigau, 2000)."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from ..problem import Indexes
from .splits import Groups

_CACHED_NUMBERS = 500_000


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

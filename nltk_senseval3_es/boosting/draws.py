"""LazyBoosting's random draws of tests (Escudero, Màrquez and Rigau, 2000)."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from .problem import Indexes
from .splits import Groups


def draws(
    copies: Sequence[Indexes], share: float, seed: Sequence[int]
) -> Iterator[tuple[Indexes, Groups]]:
    """Yield each round's candidates, numbered through all the problems, and each problem's run.

    A problem draws `share` of its N candidates, rounded up, afresh and without replacement.

    :param copies: For each problem, how many of the N each distinct candidate stands for.
    """
    firsts = Groups.of([len(each) for each in copies]).starts
    streams = [_draws(each, share, seed, first) for each, first in zip(copies, firsts, strict=True)]
    for drawn in zip(*streams, strict=True):
        yield np.concatenate(drawn), Groups.of(list(map(len, drawn)))


def _draws(copies: Indexes, share: float, seed: Sequence[int], first: int) -> Iterator[Indexes]:
    """Deal from a shuffled deck, from a random card on and with a random stride.

    A stride that shares no factor with the deck's size meets no card twice. This is several times
    quicker than a random number for each card, which would cost as much as not being lazy.
    """
    generator = np.random.default_rng(seed)
    deck = generator.permutation(np.arange(len(copies)).repeat(copies))
    strides = np.flatnonzero(np.gcd(np.arange(len(deck)), len(deck)) == 1)
    size = max(1, math.ceil(round(share * len(deck), 9)))  # 0.07 * 100 is a hair over 7
    rounds = min(100, 1 + 2**18 // len(deck))  # dealt at a time
    starts = np.arange(rounds + 1) * len(copies)
    while True:
        cards = generator.choice(strides, (rounds, 1)) * np.arange(size)
        cards += generator.integers(len(deck), size=(rounds, 1))
        seen = np.zeros(starts[-1], bool)
        seen[deck[cards % len(deck)] + starts[:-1, None]] = True
        (drawn,) = seen.nonzero()
        bounds = drawn.searchsorted(starts)
        drawn += (first - starts[:-1]).repeat(np.diff(bounds))
        for start, end in pairwise(bounds.tolist()):
            yield drawn[start:end]

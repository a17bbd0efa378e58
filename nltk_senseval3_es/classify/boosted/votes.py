"""A boosted model's stumps, added up into one table with a row of votes for each test."""

import math
from bisect import bisect_right
from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cached_property
from itertools import count, pairwise
from typing import Any

import numpy as np

from ...boosting.problem import ABSENT, BELOW, PRESENT, Floats, Indexes, Stumps
from ...errors import InputError
from ...storage import Storable
from ..base import Featureset
from ..evidence import ANY_EXAMPLE, Condition
from ..fields import UNHASHABLE, Key, check_width
from ..vectorizer import Vectorizer, alphabetical


class VoteTable(Storable):
    """An example's scores are the sum of its rows, so their cost does not grow with the rounds.

    :param vectorizer: Reads featuresets. Its terms are those that have a row.
    :param thresholds: For each number that is tested, its thresholds in ascending order.
        An array's numbers are keyed by (feature, index).
    :param votes: (n_rows, n_labels). Row 0 is what every example gets. Then comes a row for each
        term, and for each number a row for each interval that its thresholds make.
    """

    kind = "vote-table"

    def __init__(
        self, vectorizer: Vectorizer, thresholds: Mapping[Key, Sequence[float]], votes: Floats
    ) -> None:
        self.vectorizer = vectorizer
        self.thresholds = thresholds
        self.votes = votes
        self._first_rows: dict[Key, int] = {}
        self._tested: dict[Hashable, list[Any]] = {name: [] for name in vectorizer.arrays}
        row = 1 + len(vectorizer.terms)
        for key, cuts in thresholds.items():
            self._first_rows[key] = row
            row += len(cuts) + 1
            if key[0] in self._tested and isinstance(key[1], int):
                self._tested[key[0]].append(key[1])
        if row != len(votes):
            raise ValueError(f"{row} tests have {len(votes)} rows of votes")

    @classmethod
    def of(
        cls, stumps: Stumps, vectorizer: Vectorizer, test_of_column: Indexes, shares: Floats
    ) -> "VoteTable":
        """Add up `stumps`. Each binary column gets its share of its test's votes."""
        votes = stumps.votes * stumps.alphas[:, None, None]
        base = stumps.prior + votes[:, ABSENT].sum(axis=0)
        votes = votes - votes[:, ABSENT, None]
        binary = np.isnan(stumps.thresholds)

        by_test = np.zeros((len(test_of_column), len(base)))
        np.add.at(by_test, stumps.tests[binary], votes[binary, PRESENT])
        chosen = np.bincount(stumps.tests[binary], minlength=len(by_test)) > 0
        (columns,) = (shares * chosen[test_of_column]).nonzero()
        rows = [base[None], by_test[test_of_column[columns]] * shares[columns, None]]

        keys = vectorizer.number_keys()
        tested = list(set(stumps.tests[~binary].tolist()))
        thresholds = {}
        for place in alphabetical([keys[column] for column in tested]):
            own = ~binary & (stumps.tests == tested[place])
            thresholds[keys[tested[place]]], steps = _steps(stumps.thresholds[own], votes[own])
            rows.append(steps)
        return cls(vectorizer.keeping(columns.tolist(), []), thresholds, np.concatenate(rows))

    @cached_property
    def _term_rows(self) -> dict[Key, int]:
        return dict(zip(self.vectorizer.terms, count(1)))

    def rows(self, featureset: Featureset) -> list[int]:
        """Return the rows that count for `featureset`, row 0 first."""
        fields = self.vectorizer.read(featureset)
        try:
            rows = [0, *filter(None, map(self._term_rows.get, fields.terms))]
        except TypeError as error:
            raise InputError(UNHASHABLE) from error
        for name, array in fields.arrays.items():
            if indexes := self._tested.get(name):
                check_width(name, array, self.vectorizer.arrays[name])
                values = zip(indexes, array[indexes].tolist(), strict=True)
                fields.numbers.update({(name, index): value for index, value in values})
        for key, value in fields.numbers.items():
            if first := self._first_rows.get(key):
                rows.append(first + bisect_right(self.thresholds[key], float(value)))
        return rows

    def scores(self, featuresets: Collection[Featureset]) -> Floats:
        """Return f(x, l), (n_featuresets, n_labels)."""
        rows: list[int] = []
        starts = []
        for featureset in featuresets:
            starts.append(len(rows))
            rows += self.rows(featureset)
        return np.add.reduceat(self.votes.take(rows, axis=0), starts) if rows else self.votes[:0]

    def conditions(self) -> list[Condition]:
        """Return what each row asks of a featureset."""
        terms = map(self.vectorizer.condition, range(len(self.vectorizer.terms)))
        conditions = [ANY_EXAMPLE, *terms]
        for (feature, part), cuts in self.thresholds.items():
            for low, high in pairwise([-math.inf, *cuts, math.inf]):
                value = (low, high) if part is None else (part, low, high)
                test = describe_interval((feature, part), low, high)
                conditions.append(Condition(feature, value, test))
        return conditions

    def state(self) -> dict[str, Any]:
        # The terms are in the order of the training text, which is not to be saved.
        order = alphabetical(self.vectorizer.terms)
        rows = [0, *(1 + term for term in order), *range(1 + len(order), len(self.votes))]
        vectorizer = self.vectorizer.keeping(order, [])
        return {"vectorizer": vectorizer, "thresholds": self.thresholds, "votes": self.votes[rows]}


def _steps(thresholds: Floats, votes: Floats) -> tuple[list[float], Floats]:
    """Return one number's distinct thresholds, and the votes of the intervals that they make."""
    cuts = np.unique(thresholds[thresholds > -np.inf])
    steps = np.zeros((len(cuts) + 1, votes.shape[2]))
    steps[0] = votes[:, BELOW].sum(axis=0)
    np.add.at(steps, cuts.searchsorted(thresholds, "right"), votes[:, PRESENT] - votes[:, BELOW])
    return cuts.tolist(), steps.cumsum(axis=0)


def describe_interval(key: Key, low: float, high: float) -> str:
    """Return the test that a number is at least `low` and below `high`, for people to read."""
    name = str(key[0]) if key[1] is None else f"{key[0]}[{key[1]}]"
    if high == math.inf:
        return f"{name} is known" if low == -math.inf else f"{name} >= {low:g}"
    return f"{name} < {high:g}" if low == -math.inf else f"{low:g} <= {name} < {high:g}"

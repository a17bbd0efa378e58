"""A `.shyp` file: the number of stumps, then each one's alpha, test and votes."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..boosting import Stumps
from ..boosting.problem import ABSENT, BELOW, PRESENT, Floats
from ..classify.boosted.training import NamedProblem
from ..classify.boosted.votes import VoteTable
from ..classify.fields import Key
from ..classify.vectorizer import Vectorizer
from ..errors import ModelError
from .names import Names, Record

_TEST = re.compile(r"(\S+) Text:(SGRAM|THRESHOLD):([^:]+):(.*)")
_ROWS = {"SGRAM": [ABSENT, PRESENT], "THRESHOLD": [ABSENT, BELOW, PRESENT]}


def format_shyp(names: Names, named: NamedProblem, stumps: Stumps) -> str:
    """Return the text of a model that has no prior and shares no votes."""
    columns = named.problem.first_columns()
    parts = [f"{len(stumps.tests)}\n\n"]
    rounds = zip(stumps.tests, stumps.thresholds, stumps.votes, stumps.alphas, strict=True)
    for test, threshold, votes, alpha in rounds:
        if np.isnan(threshold):
            kind, (name, term) = "SGRAM", named.vectorizer.terms[columns[test]]
            term = names.columns[str(name)].values.get(str(term), term)
        else:
            kind, (name, term) = "THRESHOLD", named.vectorizer.numbers[test]
        lines = [f"   {alpha:.12f} Text:{kind}:{name}:{'' if term is None else term}"]
        lines += ["".join(f"{vote:.10f} " for vote in votes[block]) for block in _ROWS[kind]]
        if kind == "THRESHOLD":
            lines.append(repr(float(threshold)))  # ten decimals would merge small numbers
        parts += ["\n\n".join(lines), "\n\n\n"]
    return "".join(parts)


@dataclass(frozen=True)
class Shyp:
    """A model read from a `.shyp` file. Stump t tests `keys[t]`."""

    keys: list[Key]
    stumps: Stumps

    @classmethod
    def parse(cls, text: str, source: str, names: Names, rounds: int | None = None) -> "Shyp":
        """Read a model's first `rounds` stumps, by default as many as it declares.

        After icsiboost's ``--optimal-iterations``, more follow than are declared.
        """
        number = 0

        def content() -> Iterator[str]:
            nonlocal number
            for number, line in enumerate(text.split("\n"), 1):  # noqa: B007
                if line := line.strip(" \t\r"):
                    yield line

        lines = content()
        try:
            if not (count := next(lines)).isdecimal():
                raise ValueError("expected the number of stumps")
            read = [_stump(next(lines), lines, names) for _ in range(int(count))]
            while test := next(lines, None):
                read.append(_stump(test, lines, names))
        except StopIteration:
            raise ModelError(f"{source}: cut short; train it again") from None
        except ValueError as error:
            raise ModelError(
                f"{source}, line {number}: {error}; it is damaged, or from another .names file"
            ) from error
        read = read[: rounds or int(count)]
        keys, thresholds, votes, alphas = zip(*read, strict=True) if read else [()] * 4
        labels = len(names.labels)
        stumps = Stumps(
            prior=np.zeros(labels),
            tests=np.arange(len(read)),
            thresholds=np.array(thresholds),
            votes=np.reshape(votes, (-1, 3, labels)),
            alphas=np.array(alphas),
            z=np.full(len(read) + 1, np.nan),
        )
        return cls(list(keys), stumps)

    def with_its_ngrams(self, names: Names) -> Names:
        """Return `names`, with text fields that give every kind of term that the model tests."""
        columns = dict(names.columns)
        for name, term in self.keys:
            column = columns[str(name)]
            if column.type == "text":
                ngrams = "sgram" if "#*#" in str(term) else column.ngrams
                window = max(column.window, str(term).count("#") + 1)
                columns[str(name)] = replace(column, ngrams=ngrams, window=window)
        return Names(names.labels, columns)

    def scores(self, records: list[Record]) -> Floats:
        """Return f(x, l), (n_records, n_labels)."""
        return self._table.scores([featureset for featureset, _ in records])

    @cached_property
    def _table(self) -> VoteTable:
        columns = {key: column for column, key in enumerate(dict.fromkeys(self.keys))}
        stumps = replace(self.stumps, tests=np.array([columns[key] for key in self.keys], np.intp))
        vectorizer = Vectorizer(terms=columns, numbers=columns)
        return VoteTable.of(stumps, vectorizer, np.arange(len(columns)), np.ones(len(columns)))


def _stump(test: str, lines: Iterator[str], names: Names) -> tuple[Key, float, Floats, float]:
    if not (match := _TEST.fullmatch(test)):
        raise ValueError("expected a test, such as `1.0 Text:SGRAM:words:rock`")
    alpha, kind, name, term = match.groups()
    column = names.columns.get(name)
    types = ("text", "discrete") if kind == "SGRAM" else ("continuous", "scored text")
    if column is None or column.type not in types:
        raise ValueError(f"there is no {' or '.join(types)} field called {name}")
    if column.type == "discrete":
        if not 0 <= int(term) < len(column.values):
            raise ValueError(f"field {name} has no value number {term}")
        term = list(column.values)[int(term)]
    (weight,) = _numbers(alpha, 1)
    votes = np.zeros((3, len(names.labels)))
    for block in _ROWS[kind]:
        votes[block] = _numbers(next(lines), len(names.labels))
    threshold = math.nan
    if kind == "THRESHOLD" and math.isnan(threshold := float(next(lines))):
        raise ValueError("the threshold is not a number")
    return (name, None if column.type == "continuous" else term), threshold, votes, weight


def _numbers(line: str, count: int) -> list[float]:
    numbers = list(map(float, line.split()))
    if len(numbers) != count or not all(map(math.isfinite, numbers)):
        raise ValueError(f"expected {count} finite numbers")
    return numbers

"""The one matrix that a maximum entropy model weighs, and the part of it that codes select."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from ...errors import InputError
from ...features.codes import FIELDS, NOUNS, select
from ...storage import Storable
from ..base import Evidence, Featureset
from ..fields import Key
from ..vectorizer import Matrices, Vectorizer
from .loglinear import Array, Mask, fit_weights

_CODED_FIELDS = frozenset(field for fields in FIELDS.values() for field in fields)


class Columns(Storable):
    """A constant, a vectorizer's terms, whether each number is given, and the numbers and arrays.

    These last are in standard units, where an unknown one counts as the mean. That a number is
    given at all is evidence of its own: a bag of words often comes as ``{word: 1}``.
    """

    kind = "maxent-columns"

    def __init__(self, vectorizer: Vectorizer, centres: ArrayLike, scales: ArrayLike) -> None:
        self.vectorizer = vectorizer
        self.centres = np.asarray(centres, np.float64)
        self.scales = np.asarray(scales, np.float64)

    @classmethod
    def fit(cls, featuresets: Iterable[Featureset]) -> tuple["Columns", sparse.csr_array]:
        """Return the columns of `featuresets`, and their matrix."""
        vectorizer, matrices = Vectorizer.fit(featuresets)
        numbers = _numbers(matrices)
        column, width = numbers.indices, numbers.shape[1]
        known = np.bincount(column, minlength=width).clip(1)
        centres = np.bincount(column, numbers.data / known[column], width)
        scales = np.zeros(width)
        np.hypot.at(scales, column, (numbers.data - centres[column]) / np.sqrt(known[column]))
        # What is left of a constant after centring is rounding error, not to be magnified.
        scales[scales <= 1e-9 * np.abs(centres)] = 1
        columns = cls(vectorizer, centres, scales)
        return columns, columns._join(matrices)

    def matrix(self, featuresets: Iterable[Featureset]) -> sparse.csr_array:
        """Return (n_featuresets, n_columns)."""
        return self._join(self.vectorizer.transform(featuresets))

    @cached_property
    def keys(self) -> list[Key]:
        """The (feature, value) of each column."""
        vectorizer = self.vectorizer
        cells = ((name, i) for name, width in vectorizer.arrays.items() for i in range(width))
        return [(None, None), *vectorizer.terms, *vectorizer.numbers * 2, *cells]

    @cached_property
    def term_columns_by_field(self) -> dict[Hashable, list[int]]:
        """The columns of each feature's discrete values or terms."""
        found: dict[Hashable, list[int]] = {}
        for column, (feature, _) in enumerate(self.vectorizer.terms, 1):
            found.setdefault(feature, []).append(column)
        return found

    def pruned(self, weights: Array) -> tuple["Columns", Array]:
        """Drop the terms that have no weight. Return the columns and the weights that are left."""
        terms = slice(1, 1 + len(self.vectorizer.terms))
        kept = np.ones(len(weights), bool)
        kept[terms] = weights[terms].any(axis=1)
        numbers = range(len(self.vectorizer.numbers))
        vectorizer = self.vectorizer.keeping(np.flatnonzero(kept[terms]).tolist(), numbers)
        return Columns(vectorizer, self.centres, self.scales), weights[kept]

    def evidence(self, columns: Iterable[int], votes: Array, senses: list[str]) -> list[Evidence]:
        """Return each column's row of `votes` as evidence, strongest first."""
        found = [
            Evidence(*self.keys[index], self._describe(index), dict(zip(senses, row, strict=True)))
            for index, row in zip(columns, votes.tolist(), strict=True)
        ]
        return sorted(found, key=lambda evidence: -evidence.strength)

    def state(self) -> dict[str, Any]:
        centres, scales = self.centres.tolist(), self.scales.tolist()
        return {"vectorizer": self.vectorizer, "centres": centres, "scales": scales}

    def _describe(self, column: int) -> str:
        feature, value = key = self.keys[column]
        if column == 0:
            return "prior"
        if column <= len(self.vectorizer.terms):
            return self.vectorizer.describe(key)
        name = str(feature) if value is None else f"{feature}[{value}]"
        given = column <= len(self.vectorizer.terms) + len(self.vectorizer.numbers)
        return f"{name} is given" if given else name

    def _join(self, matrices: Matrices) -> sparse.csr_array:
        given = matrices.valued.copy()
        given.data[:] = 1
        numbers = _numbers(matrices)
        numbers.data = (numbers.data - self.centres[numbers.indices]) / self.scales[numbers.indices]
        constant = sparse.csr_array(np.ones((numbers.shape[0], 1)))
        return sparse.hstack([constant, matrices.binary, given, numbers], format="csr")


def _numbers(matrices: Matrices) -> sparse.csr_array:
    """Return the numbers and arrays side by side, storing all that is known, zeros included."""
    blocks = [matrices.valued]
    for block in matrices.dense.values():
        known = np.nonzero(~np.isnan(block))
        blocks.append(sparse.csr_array((block[known], known), shape=block.shape))
    return sparse.hstack(blocks, format="csr") if matrices.dense else matrices.valued


@dataclass(frozen=True)
class Learner:
    """How a maximum entropy model is fitted.

    :param variance: Of the Gaussian prior on each weight. A smaller one smooths more.
    :param leave_one_out: In training, turn a relaxed feature on only if *another* example has the
        value with the sense. False is the published definition.
    """

    variance: float = 3.0
    leave_one_out: bool = True

    def __post_init__(self) -> None:
        if not (isinstance(self.variance, Real) and 0 < self.variance < math.inf):
            raise InputError(f"variance must be a positive number, got {self.variance!r}")
        if not isinstance(self.leave_one_out, bool):
            raise InputError(f"leave_one_out must be true or false, got {self.leave_one_out!r}")


class View:
    """The columns that a string of codes selects. Without codes, all of them."""

    def __init__(self, columns: Columns, codes: str | None, learner: Learner) -> None:
        self._learner = learner
        n_columns = len(columns.keys)
        self._plain = np.full(n_columns, codes is None)
        self._plain[0] = True
        self._positions = np.full(n_columns, -1)
        self._nouns: NDArray[np.intp] = np.zeros(0, np.intp)
        self._noun_percent = 0
        if codes is not None:
            selection, by_field = select(codes), columns.term_columns_by_field
            for field in selection.plain:
                self._plain[by_field.get(field, [])] = True
            for position, field in enumerate(f for f in selection.relaxed if f in by_field):
                self._positions[by_field[field]] = position
            if NOUNS in selection.plain and NOUNS in by_field:
                self._nouns, self._noun_percent = np.array(by_field[NOUNS]), selection.noun_percent

    @property
    def empty(self) -> bool:
        """Whether the codes select nothing that the featuresets hold."""
        return not (self._plain[1:].any() or self._positions.max() >= 0)

    def fit(self, matrix: sparse.csr_array, labels: Mask, *, binary: bool = False) -> Array:
        """Return weights for all the columns; those outside the view are 0."""
        free = self._plain.copy()
        if self._noun_percent:
            counts = (matrix.T @ labels)[self._nouns]
            least = (self._noun_percent * labels.sum(axis=0)).clip(1)
            free[self._nouns] = (100 * counts >= least).any(axis=1)
        return fit_weights(
            matrix,
            labels,
            free=free,
            positions=self._positions,
            variance=self._learner.variance,
            binary=binary,
            leave_one_out=self._learner.leave_one_out,
        )


def restricted(featuresets: Sequence[Featureset], *codes: str) -> list[Featureset]:
    """Return the featuresets with only the fields that some string of `codes` selects."""
    if not all(isinstance(row, Mapping) for row in featuresets) or (
        any(featuresets) and all(map(_CODED_FIELDS.isdisjoint, featuresets))
    ):
        raise InputError(
            "feature codes select among the fields of code_features, and these featuresets have "
            "none of them; make them with labeled_featuresets(instances, code_features)"
        )
    fields = dict.fromkeys(field for string in codes for field in select(string).fields)
    return [{name: row[name] for name in fields if name in row} for row in featuresets]

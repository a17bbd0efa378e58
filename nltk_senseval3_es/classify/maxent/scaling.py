"""The matrix that a maximum entropy model weighs: a vectorizer's columns, with numbers scaled."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from ...storage import Storable
from ..base import Featureset
from ..evidence import Condition
from ..vectorizer import Matrices, Vectorizer
from .loglinear import Array

#: The column that is 1 for every example. Its weights are the senses' prior.
CONSTANT = 0


class ScaledColumns(Storable):
    """A constant, a vectorizer's terms, whether each number is given, and the numbers and arrays.

    These last are in standard units, where an unknown one counts as the mean. That a number is
    given at all is evidence of its own: a bag of words often comes as ``{word: 1}``.

    :param centres: The mean of each number in training.
    :param scales: Its standard deviation.
    """

    kind = "maxent-columns"

    def __init__(self, vectorizer: Vectorizer, centres: ArrayLike, scales: ArrayLike) -> None:
        self.vectorizer = vectorizer
        self.centres = np.asarray(centres, np.float64)
        self.scales = np.asarray(scales, np.float64)
        #: The number of columns.
        self.width = 1 + len(vectorizer.terms) + len(vectorizer.numbers) + len(self.centres)

    @classmethod
    def fit(cls, featuresets: Iterable[Featureset]) -> tuple["ScaledColumns", sparse.csr_array]:
        """Return the columns of `featuresets`, and their matrix."""
        vectorizer, matrices = Vectorizer.fit(featuresets)
        columns = cls(vectorizer, *_means_and_deviations(matrices.all_numbers()))
        return columns, columns._joined(matrices)

    def matrix(self, featuresets: Iterable[Featureset]) -> sparse.csr_array:
        """Return (n_featuresets, n_columns)."""
        return self._joined(self.vectorizer.transform(featuresets))

    @cached_property
    def term_columns_by_field(self) -> dict[Hashable, list[int]]:
        """The columns of each feature's discrete values or terms."""
        found: dict[Hashable, list[int]] = {}
        for column, (feature, _) in enumerate(self.vectorizer.terms, 1):
            found.setdefault(feature, []).append(column)
        return found

    def condition(self, column: int) -> Condition:
        """Return what a column asks of a featureset."""
        n_terms, n_numbers = len(self.vectorizer.terms), len(self.vectorizer.numbers)
        if column == CONSTANT:
            return Condition(None, None, "prior")
        if column > n_terms + n_numbers:  # the values, which come after whether they are given
            return self.vectorizer.condition(column - 1 - n_numbers)
        condition = self.vectorizer.condition(column - 1)
        if column > n_terms:
            return condition._replace(test=f"{condition.test} is given")
        return condition

    def pruned(self, weights: Array) -> tuple["ScaledColumns", Array]:
        """Drop the terms that have no weight. Return the columns and the weights that are left."""
        terms = slice(1, 1 + len(self.vectorizer.terms))
        kept = np.ones(len(weights), bool)
        kept[terms] = weights[terms].any(axis=1)
        numbers = range(len(self.vectorizer.numbers))
        vectorizer = self.vectorizer.keeping(np.flatnonzero(kept[terms]).tolist(), numbers)
        return ScaledColumns(vectorizer, self.centres, self.scales), weights[kept]

    def state(self) -> dict[str, Any]:
        centres, scales = self.centres.tolist(), self.scales.tolist()
        return {"vectorizer": self.vectorizer, "centres": centres, "scales": scales}

    def _joined(self, matrices: Matrices) -> sparse.csr_array:
        given = matrices.valued.copy()
        given.data[:] = 1
        numbers = matrices.all_numbers()
        numbers.data = (numbers.data - self.centres[numbers.indices]) / self.scales[numbers.indices]
        constant = sparse.csr_array(np.ones((numbers.shape[0], 1)))
        return sparse.hstack([constant, matrices.binary, given, numbers], format="csr")


def _means_and_deviations(numbers: sparse.csr_array) -> tuple[Array, Array]:
    """Return those of each column's stored values. A constant column gets a deviation of 1."""
    column, width = numbers.indices, numbers.shape[1]
    counts = np.bincount(column, minlength=width).clip(1)
    # Dividing before adding, and hypot in place of squares, keep huge values from overflowing.
    means = np.bincount(column, numbers.data / counts[column], width).astype(np.float64)
    deviations = np.zeros(width)
    np.hypot.at(deviations, column, (numbers.data - means[column]) / np.sqrt(counts[column]))
    # What is left of a constant after centring is rounding error, not to be magnified.
    deviations[deviations <= 1e-9 * np.abs(means)] = 1
    return means, deviations

"""A view: the features that a string of codes selects, and how a model is fitted to them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...errors import InputError
from ...features.codes import FIELDS, NOUNS, select
from ..base import Featureset
from .loglinear import NOT_RELAXED, Array, Mask, fit_weights
from .scaling import CONSTANT, ScaledColumns

_CODED_FIELDS = frozenset(field for fields in FIELDS.values() for field in fields)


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

    def __init__(self, columns: ScaledColumns, codes: str | None, learner: Learner) -> None:
        self._learner = learner
        # The columns with weights of their own, and the position whose weight each other shares.
        self._plain = np.full(columns.width, codes is None)
        self._plain[CONSTANT] = True
        self._positions = np.full(columns.width, NOT_RELAXED)
        self._nouns: NDArray[np.intp] = np.zeros(0, np.intp)
        self._noun_percent = 0
        if codes is None:
            return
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
        return not self._plain[CONSTANT + 1 :].any() and self._positions.max() == NOT_RELAXED

    def fit(self, matrix: sparse.csr_array, labels: Mask, *, binary: bool = False) -> Array:
        """Return weights for all the columns; those outside the view are 0."""
        free = self._plain.copy()
        if self._noun_percent:
            # Keep a noun that occurs in that percentage of some sense's examples.
            counts = (matrix.T @ labels)[self._nouns]
            enough = 100 * counts >= self._noun_percent * labels.sum(axis=0)
            free[self._nouns] = (enough & (counts > 0)).any(axis=1)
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

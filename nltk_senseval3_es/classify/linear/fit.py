"""One word's least-squares problem."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ...boosting.problem import Floats
from ..base import LabeledFeaturesets, read_examples
from ..word_vectors import WordVectors
from .columns import Columns
from .ridge import Solution, solve
from .whitening import within_sense


@dataclass(frozen=True)
class Fit:
    """One word's training data, as matrices."""

    senses: list[str]
    right: NDArray[np.bool_]
    columns: Columns
    thin: sparse.csr_array
    dense: Floats

    @classmethod
    def of(cls, data: LabeledFeaturesets, vectors: WordVectors | None) -> "Fit":
        """Read (featureset, label) pairs, once."""
        featuresets, senses, right = read_examples(data)
        return cls(senses, right, *Columns.fit(featuresets, vectors))

    def noise(self, scales: Floats, array: Hashable) -> Floats:
        """Return how a scaled array feature varies within senses."""
        part = self.columns.dense_parts()[array]
        return within_sense(self.dense[:, part] * scales[self.thin.shape[1] :][part], self.right)

    def solve(
        self, scales: Floats, ridge: float, array: Hashable, whitener: Floats | None
    ) -> Solution:
        """Return weights for the unscaled columns, and last for a constant.

        :param whitener: Multiplies the block `array`, which then gets its length back.
        """
        split = self.thin.shape[1]
        thin = self.thin @ sparse.diags_array(scales[:split], shape=(split, split))
        dense = np.column_stack([self.dense, np.ones(len(self.dense))]) * scales[split:]
        if whitener is not None:
            part = self.columns.dense_parts()[array]
            whitened = dense[:, part] @ whitener
            gain = np.linalg.norm(dense[:, part]) / (np.linalg.norm(whitened) + 1e-12)
            dense[:, part] = gain * whitened
        solution = solve(thin, dense, self.right / self.right.sum(axis=1, keepdims=True), ridge)
        weights = solution.weights
        if whitener is not None:  # folded into the weights, so that a model need not hold it
            weights[split:][part] = gain * (whitener @ weights[split:][part])
        return solution._replace(weights=weights * scales[:, None])

    def held_out_terms(self, solution: Solution) -> Floats:
        """Pair each held-out score with its sense's log-count among the other examples."""
        others = self.right.sum(axis=0) - self.right[solution.held_out]
        return np.stack([solution.scores, np.log(others + 0.5)], axis=-1)

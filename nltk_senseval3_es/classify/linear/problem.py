"""One word's least-squares problem."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import diags_array

from ...boosting.problem import Floats
from ..base import LabeledFeaturesets, read_examples
from ..word_vectors import WordVectors
from . import ridge
from .blocks import ColumnBlocks, Rows
from .whitening import within_sense


@dataclass(frozen=True)
class WordProblem:
    """One word's training data, as matrices.

    :param has_sense: (n_examples, n_senses)
    """

    senses: list[str]
    has_sense: NDArray[np.bool_]
    columns: ColumnBlocks
    rows: Rows

    @classmethod
    def read(cls, data: LabeledFeaturesets, vectors: WordVectors | None) -> "WordProblem":
        """Read (featureset, label) pairs, once."""
        featuresets, senses, has_sense = read_examples(data)
        return cls(senses, has_sense, *ColumnBlocks.fit(featuresets, vectors))

    def variation_within_senses(self, array: Hashable, scales: Floats) -> Floats:
        """Return how far each example's scaled array feature is from the mean of its sense."""
        part = self.columns.dense_parts()[array]
        dense_scales = scales[self.columns.n_sparse :]
        return within_sense(self.rows.dense[:, part] * dense_scales[part], self.has_sense)

    def solve(
        self, scales: Floats, penalty: float, array: Hashable, whitener: Floats | None
    ) -> ridge.Solution:
        """Return weights for the unscaled columns, and last for a constant.

        :param whitener: Multiplies the block `array`, which then gets its length back.
        """
        n_sparse = self.columns.n_sparse
        sparse = self.rows.sparse @ diags_array(scales[:n_sparse], shape=(n_sparse, n_sparse))
        constant = np.ones(len(self.has_sense))
        dense = np.column_stack([self.rows.dense, constant]) * scales[n_sparse:]
        if whitener is not None:
            part = self.columns.dense_parts()[array]
            whitened = dense[:, part] @ whitener
            gain = np.linalg.norm(dense[:, part]) / (np.linalg.norm(whitened) + 1e-12)
            dense[:, part] = gain * whitened

        targets = self.has_sense / self.has_sense.sum(axis=1, keepdims=True)
        solution = ridge.solve(Rows(sparse, dense), targets, penalty)

        # The whitener and the scales are folded into the weights, so a model need not hold them.
        weights = solution.weights
        if whitener is not None:
            dense_weights = weights[n_sparse:]
            dense_weights[part] = gain * (whitener @ dense_weights[part])
        return solution._replace(weights=weights * scales[:, None])

    def held_out_terms(self, solution: ridge.Solution) -> Floats:
        """Pair each held-out score with its sense's log-count among the other examples."""
        others = self.has_sense.sum(axis=0) - self.has_sense[solution.held_out]
        return np.stack([solution.scores, np.log(others + 0.5)], axis=-1)

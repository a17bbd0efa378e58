"""The vectorizer's columns as least squares takes them: centred, sparse beside dense."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from ...boosting.problem import Floats
from ...storage import Storable
from ..base import Featureset
from ..vectorizer import Matrices, Vectorizer
from ..word_vectors import WordVectors, unit_rows

#: The name of the dense block that `WordVectors` adds.
VECTORS = "word vectors"


class Rows(NamedTuple):
    """One matrix with a row for each example, kept as its sparse and its dense columns."""

    sparse: csr_array
    dense: Floats

    def times(self, weights: Floats) -> Floats:
        """Return the matrix times `weights`, which has a row for each column."""
        n_sparse = self.sparse.shape[1]
        product: Floats = self.sparse @ weights[:n_sparse] + self.dense @ weights[n_sparse:]
        return product

    def transposed_times(self, values: Floats) -> Floats:
        """Return the transposed matrix times `values`, which has a row for each example."""
        return np.concatenate([self.sparse.T @ values, self.dense.T @ values])


class ColumnBlocks(Storable):
    """Sparse columns (terms, then numbers), and dense ones (arrays, then word vectors).

    :param means: The training mean of each dense block, which is subtracted from it.
    :param centres: The same, by column, for the numbers that every training example had.
    """

    kind = "linear-columns"

    def __init__(
        self,
        vectorizer: Vectorizer,
        vectors: WordVectors | None,
        means: Mapping[Hashable, Floats],
        centres: Mapping[int, float],
    ) -> None:
        self.vectorizer = vectorizer
        self.vectors = vectors
        self.means = dict(means)
        self.centres = dict(centres)
        self.n_sparse = len(vectorizer.terms) + len(vectorizer.numbers)
        self._offsets = np.zeros(self.n_sparse)
        self._offsets[list(centres)] = list(centres.values())

    @classmethod
    def fit(
        cls, featuresets: Sequence[Featureset], vectors: WordVectors | None
    ) -> tuple["ColumnBlocks", Rows]:
        """Return the columns of `featuresets`, and their rows."""
        vectorizer, matrices = Vectorizer.fit(featuresets)
        blocks = _dense_blocks(featuresets, matrices, vectors)
        means = {name: _mean(block) for name, block in blocks.items()}
        columns = cls(vectorizer, vectors, means, _centres(vectorizer, matrices.valued))
        return columns, columns._rows(matrices, blocks)

    def transform(self, featuresets: Sequence[Featureset]) -> Rows:
        """Return the rows of `featuresets`."""
        matrices = self.vectorizer.transform(featuresets)
        return self._rows(matrices, _dense_blocks(featuresets, matrices, self.vectors))

    def _rows(self, matrices: Matrices, blocks: Mapping[Hashable, Floats]) -> Rows:
        sparse = hstack([matrices.binary, matrices.valued], format="csr")
        sparse.data -= self._offsets[sparse.indices]
        centred = {name: np.nan_to_num(blocks[name] - mean) for name, mean in self.means.items()}
        if self.vectors is not None:
            centred[VECTORS] = unit_rows(centred[VECTORS])
        no_columns = np.zeros((sparse.shape[0], 0))
        return Rows(sparse, np.hstack([no_columns, *centred.values()]))

    def dense_parts(self) -> dict[Hashable, slice]:
        """Return each dense block's place among the dense columns."""
        parts, start = {}, 0
        for name, mean in self.means.items():
            parts[name] = slice(start, start + len(mean))
            start += len(mean)
        return parts

    def state(self) -> dict[str, Any]:
        return {
            "vectorizer": self.vectorizer,
            "vectors": self.vectors,
            "means": self.means,
            "centres": self.centres,
        }


def _centres(vectorizer: Vectorizer, valued: csr_array) -> dict[int, float]:
    """Return the mean of each plain number that every example has, by its sparse column."""
    n_examples = valued.shape[0]
    in_every_example = np.bincount(valued.indices, minlength=valued.shape[1]) == n_examples
    means = (valued.sum(axis=0) / n_examples).tolist()
    return {
        len(vectorizer.terms) + column: means[column]
        for column in np.flatnonzero(in_every_example).tolist()
        if vectorizer.numbers[column][1] is None
    }


def _dense_blocks(
    featuresets: Sequence[Featureset], matrices: Matrices, vectors: WordVectors | None
) -> dict[Hashable, Floats]:
    """Return each block, with a row of NaN where an example has nothing for it."""
    if vectors is None:
        return matrices.dense
    embedded = vectors.embed([scored_text(featureset) for featureset in featuresets])
    embedded[~embedded.any(axis=1)] = np.nan
    return {**matrices.dense, VECTORS: embedded}


def scored_text(featureset: Featureset) -> dict[str, float]:
    """Return the terms of all of a featureset's scored text, with their scores."""
    words: dict[str, float] = {}
    for value in featureset.values():
        # Most values are strings, which are far quicker to recognise than mappings.
        if not isinstance(value, str) and isinstance(value, Mapping):
            words.update(value)
    return words


def _mean(block: Floats) -> Floats:
    """Return the mean of each column's known values, or 0 where it has none."""
    known = ~np.isnan(block)
    mean: Floats = np.nansum(block, axis=0) / np.maximum(known.sum(axis=0), 1)
    return mean

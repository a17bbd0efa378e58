"""The columns that least squares sees in a featureset, and their scales."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from ...boosting.problem import Floats
from ...storage import Storable
from ..base import Featureset
from ..vectorizer import Matrices, Vectorizer
from ..word_vectors import WordVectors, inverse_frequency, unit_rows

DISCRETE = "discrete"
VECTORS = "word vectors"

_IDF_POWER = 0.7
# A free intercept leans too far towards the most frequent sense.
_INTERCEPT = 0.01
# The share of its squared mean that rounding can leave as the variance of a constant column.
_ROUNDING = 1e-20


class Columns(Storable):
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
        self._vectorizer = vectorizer
        self._vectors = vectors
        self._means = dict(means)
        self._centres = dict(centres)
        self._keys = vectorizer.terms + vectorizer.numbers
        self._offsets = np.zeros(len(self._keys))
        self._offsets[list(centres)] = list(centres.values())

    @classmethod
    def fit(
        cls, featuresets: Sequence[Featureset], vectors: WordVectors | None
    ) -> tuple["Columns", sparse.csr_array, Floats]:
        """Return the columns of `featuresets`, with their sparse and dense matrices."""
        vectorizer, matrices = Vectorizer.fit(featuresets)
        blocks = _dense_blocks(featuresets, matrices, vectors)
        means = {name: _mean(block) for name, block in blocks.items()}
        counts = np.bincount(matrices.valued.indices, minlength=len(vectorizer.numbers))
        averages = (matrices.valued.sum(axis=0) / len(featuresets)).tolist()
        centres = {
            len(vectorizer.terms) + column: averages[column]
            for column in np.flatnonzero(counts == len(featuresets)).tolist()
            if vectorizer.numbers[column][1] is None
        }
        columns = cls(vectorizer, vectors, means, centres)
        return columns, *columns._assemble(matrices, blocks)

    def transform(self, featuresets: Sequence[Featureset]) -> tuple[sparse.csr_array, Floats]:
        """Return the sparse and the dense matrix of `featuresets`."""
        matrices = self._vectorizer.transform(featuresets)
        return self._assemble(matrices, _dense_blocks(featuresets, matrices, self._vectors))

    def _assemble(
        self, matrices: Matrices, blocks: Mapping[Hashable, Floats]
    ) -> tuple[sparse.csr_array, Floats]:
        thin = sparse.hstack([matrices.binary, matrices.valued], format="csr")
        thin.data -= self._offsets[thin.indices]
        centred = {name: np.nan_to_num(blocks[name] - mean) for name, mean in self._means.items()}
        if self._vectors is not None:
            centred[VECTORS] = unit_rows(centred[VECTORS])
        return thin, np.hstack([np.zeros((thin.shape[0], 0)), *centred.values()])

    @property
    def n_sparse(self) -> int:
        """The number of sparse columns."""
        return len(self._keys)

    def dense_parts(self) -> dict[Hashable, slice]:
        """Return each dense block's columns in the dense matrix."""
        ends = np.cumsum([0, *map(len, self._means.values())]).tolist()
        return dict(zip(self._means, map(slice, ends, ends[1:]), strict=True))

    def test(self, column: int) -> tuple[Hashable, Hashable, str]:
        """Return a sparse column's feature, value and description."""
        feature, value = key = self._keys[column]
        if column < len(self._vectorizer.terms):
            return feature, value, self._vectorizer.describe(key)
        return feature, value, str(feature) if value is None else f"{feature} has {value}"

    def spread(self, thin: sparse.csr_array) -> dict[Hashable, int]:
        """Return the number of rows that hold each sparse column."""
        counts = np.bincount(thin.indices, minlength=self.n_sparse)
        return dict(zip(self._keys, counts.tolist(), strict=True))

    def scales(
        self,
        thin: sparse.csr_array,
        dense: Floats,
        weights: Mapping[Hashable, float],
        spread: Mapping[Hashable, int],
        total: int,
    ) -> Floats:
        """Return a factor for each column, and last for a constant.

        Text is weighted by IDF and arrays are standardised. Then each block's mean squared length
        is made its share of `weights`.

        :param spread: How many of `total` examples, of any word, hold each sparse column.
        """
        texts, n_terms = self._vectorizer.texts, len(self._vectorizer.terms)
        names = [name if name in texts else DISCRETE for name, _ in self._keys[:n_terms]]
        names += [name for name, _ in self._keys[n_terms:]]
        numbers = {
            name: number for number, name in enumerate(dict.fromkeys([*names, *self._means]))
        }
        idf = inverse_frequency(np.array([spread[key] for key in self._keys]), total)
        blocks = np.array([numbers[name] for name in names], np.intp)
        factors = np.where(blocks == numbers.get(DISCRETE, -1), 1, idf**_IDF_POWER)
        squares = np.bincount(thin.indices, thin.data**2, self.n_sparse) / thin.shape[0]

        for name, part in self.dense_parts().items():
            variances = (dense[:, part] ** 2).mean(axis=0)
            varies = variances > _ROUNDING * self._means[name] ** 2
            standardised = varies / np.sqrt(np.where(varies, variances, 1))
            factors = np.append(factors, varies if name == VECTORS else standardised)
            squares = np.append(squares, variances)
            blocks = np.append(blocks, np.full(len(variances), numbers[name]))

        for column, centre in self._centres.items():
            factors[column] *= squares[column] > _ROUNDING * centre**2

        shares = np.array([weights.get(name, 1.0) for name in numbers])
        shares /= shares.sum()
        lengths = np.bincount(blocks, squares * factors**2, len(numbers))
        by_block = np.sqrt(shares / np.where(lengths > 0, lengths, np.inf))
        # Centring a block takes away its part in the intercept.
        centred = [*self._vectorizer.arrays, *(names[column] for column in self._centres)]
        intercept = _INTERCEPT + sum(shares[numbers[name]] for name in centred)
        return np.append(factors * by_block[blocks], intercept**0.5)

    def state(self) -> dict[str, Any]:
        return {
            "vectorizer": self._vectorizer,
            "vectors": self._vectors,
            "means": self._means,
            "centres": self._centres,
        }


def _dense_blocks(
    featuresets: Sequence[Featureset], matrices: Matrices, vectors: WordVectors | None
) -> dict[Hashable, Floats]:
    """Return each block, with a row of NaN where an example has nothing for it."""
    if vectors is None:
        return matrices.dense
    embedded = vectors.embed([_scored_text(featureset) for featureset in featuresets])
    embedded[~embedded.any(axis=1)] = np.nan
    return {**matrices.dense, VECTORS: embedded}


def _scored_text(featureset: Featureset) -> dict[str, float]:
    words: dict[str, float] = {}
    for value in featureset.values():
        if not isinstance(value, str) and isinstance(value, Mapping):  # the first test is quicker
            words.update(value)
    return words


def _mean(block: Floats) -> Floats:
    known = ~np.isnan(block)
    mean: Floats = np.nansum(block, axis=0) / np.maximum(known.sum(axis=0), 1)
    return mean

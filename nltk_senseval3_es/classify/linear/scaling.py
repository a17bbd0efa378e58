"""How much each column counts.

Ridge regression penalises all weights alike, so a column's scale decides its say. The discrete
features form one block of columns, and each text, scored text, number or array another. A block is
scaled so that its mean squared length is its share of the weights, so a long text cannot drown a
few precise features.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

import numpy as np

from ...boosting.problem import Floats
from ..fields import Key
from ..word_vectors import inverse_frequency
from .blocks import VECTORS, ColumnBlocks, Rows

#: The name of the block of all discrete features.
DISCRETE = "discrete"

_IDF_POWER = 0.7
# A free intercept leans too far towards the most frequent sense.
_INTERCEPT_SHARE = 0.01
# The share of its squared mean that rounding can leave as the variance of a constant column.
_ROUNDING = 1e-20


class Rarity:
    """The inverse document frequency of each sparse column, among the examples of all words."""

    def __init__(self, words: Iterable[tuple[ColumnBlocks, Rows]]) -> None:
        self._examples_with: Counter[Hashable] = Counter()
        self._n_examples = 0
        for columns, rows in words:
            counts = np.bincount(rows.sparse.indices, minlength=columns.n_sparse)
            self._examples_with.update(
                dict(zip(_sparse_keys(columns), counts.tolist(), strict=True))
            )
            self._n_examples += rows.sparse.shape[0]

    def of(self, columns: ColumnBlocks) -> Floats:
        """Return the IDF of one word's sparse columns."""
        counts = np.array([self._examples_with[key] for key in _sparse_keys(columns)])
        return inverse_frequency(counts, self._n_examples)


def column_scales(
    columns: ColumnBlocks, rows: Rows, weights: Mapping[Hashable, float], rarity: Rarity
) -> Floats:
    """Return a factor for each column, and last for the constant that gives the intercept.

    :param weights: The weight of each block, by name. The default is 1.
    """
    block_names = _block_names(columns)
    numbers = {name: number for number, name in enumerate(dict.fromkeys(block_names))}
    blocks = np.array([numbers[name] for name in block_names], np.intp)
    n_sparse, n_examples = columns.n_sparse, rows.sparse.shape[0]
    sparse_squares = np.bincount(rows.sparse.indices, rows.sparse.data**2, n_sparse) / n_examples
    dense_squares = (rows.dense**2).mean(axis=0)

    # Within a block, rare words count for more, and an array's numbers count alike.
    is_discrete = blocks[:n_sparse] == numbers.get(DISCRETE, -1)
    sparse_factors = np.where(is_discrete, 1, rarity.of(columns) ** _IDF_POWER)
    for column, centre in columns.centres.items():
        if sparse_squares[column] <= _ROUNDING * centre**2:
            sparse_factors[column] = 0
    factors = np.concatenate([sparse_factors, _dense_factors(columns, dense_squares)])

    shares = np.array([weights.get(name, 1.0) for name in numbers])
    shares /= shares.sum()
    squares = np.concatenate([sparse_squares, dense_squares]) * factors**2
    squared_lengths = np.bincount(blocks, squares, len(numbers))
    block_factors = np.sqrt(shares / np.where(squared_lengths > 0, squared_lengths, np.inf))

    # A centred block cannot act as an intercept, so the constant takes over its share.
    centred = [*columns.vectorizer.arrays, *(block_names[column] for column in columns.centres)]
    intercept = _INTERCEPT_SHARE + sum(shares[numbers[name]] for name in centred if name in numbers)
    return np.append(factors * block_factors[blocks], intercept**0.5)


def _sparse_keys(columns: ColumnBlocks) -> list[Key]:
    return columns.vectorizer.terms + columns.vectorizer.numbers


def _block_names(columns: ColumnBlocks) -> list[Hashable]:
    """Return the name of each column's block."""
    vectorizer = columns.vectorizer
    names = [name if name in vectorizer.texts else DISCRETE for name, _ in vectorizer.terms]
    names += [name for name, _ in vectorizer.numbers]
    for name, mean in columns.means.items():
        names += [name] * len(mean)
    return names


def _dense_factors(columns: ColumnBlocks, variances: Floats) -> Floats:
    """Standardise the arrays, keep the word vectors as they are, and drop what is constant."""
    factors = np.zeros(len(variances))
    for name, part in columns.dense_parts().items():
        varies = variances[part] > _ROUNDING * columns.means[name] ** 2
        factors[part][varies] = 1 if name == VECTORS else variances[part][varies] ** -0.5
    return factors

"""Featuresets into columns, for every learner. `fields` says what each type of value means.

This is the one place where columns are made, ordered, named and dropped. A learner only scales
them.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, count, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..errors import InputError
from ..storage import Storable
from .base import Featureset
from .evidence import Condition
from .fields import UNHASHABLE, Fields, Key, check_width, read_fields


class Matrices(NamedTuple):
    """Featuresets as rows. A sparse row lists its columns in the featureset's order, unsorted."""

    #: 1 where the example has the discrete value or the term. Columns: `Vectorizer.terms`.
    binary: sparse.csr_array
    #: Numbers and scored text; what is not stored is unknown. Columns: `Vectorizer.numbers`.
    valued: sparse.csr_array
    #: Each array feature's (n_examples, width) block; the row of an example without it is NaN.
    dense: dict[Hashable, NDArray[np.float64]]

    def all_numbers(self) -> sparse.csr_array:
        """Return the columns of `Vectorizer.number_keys`. A stored zero is a known value."""
        blocks = [self.valued]
        for block in self.dense.values():
            known = ~np.isnan(block)
            blocks.append(sparse.csr_array((block[known], known.nonzero()), shape=block.shape))
        return sparse.hstack(blocks, format="csr") if self.dense else self.valued


class Vectorizer(Storable):
    """The columns that featuresets are read into. What it has no column for is ignored.

    >>> vectorizer, matrices = Vectorizer.fit([{"tag": "N", "size": 2}, {"near": {"el", "rock"}}])
    >>> vectorizer.terms, vectorizer.numbers
    ([('near', 'el'), ('near', 'rock'), ('tag', 'N')], [('size', None)])
    >>> vectorizer.transform([{"tag": "V", "near": {"rock"}}]).binary.toarray()
    array([[0., 1., 0.]])
    >>> vectorizer.condition(1).test
    'near has rock'

    :param terms: The (feature, value) of each binary column.
    :param numbers: The (feature, word) of each valued column; the word of a plain number is None.
    :param arrays: The width of each array feature.
    :param texts: The features that hold text.
    :param ngrams: Which terms a list of strings gives: "ngram", "fgram" or "sgram".
    :param window: The most words in such a term.
    """

    kind = "vectorizer"

    def __init__(
        self,
        terms: Iterable[Key] = (),
        numbers: Iterable[Key] = (),
        arrays: Mapping[Hashable, int] | None = None,
        texts: Iterable[Hashable] = (),
        ngrams: str = "ngram",
        window: int = 1,
    ) -> None:
        self.terms = list(terms)
        self.numbers = list(numbers)
        self.arrays = dict(arrays or {})
        self.texts = frozenset(texts)
        self.ngrams = ngrams
        self.window = window

    @classmethod
    def fit(cls, featuresets: Iterable[Featureset]) -> tuple["Vectorizer", Matrices]:
        """Give a column to all that `featuresets` hold, in alphabetical order.

        In order of appearance, a saved model would spell out its training sentences.
        """
        vectorizer, (binary, valued, dense) = cls.fit_in_order(featuresets)
        terms, numbers = alphabetical(vectorizer.terms), alphabetical(vectorizer.numbers)
        matrices = Matrices(_reordered(binary, terms), _reordered(valued, numbers), dense)
        return vectorizer.keeping(terms, numbers), matrices

    @classmethod
    def fit_in_order(
        cls, featuresets: Iterable[Featureset], *, ngrams: str = "ngram", window: int = 1
    ) -> tuple["Vectorizer", Matrices]:
        """As `fit`, in order of first appearance. Such a vectorizer is not one to save."""
        rows = [read_fields(featureset, ngrams, window) for featureset in featuresets]
        terms: dict[Key, int] = defaultdict(count().__next__)
        numbers: dict[Key, int] = defaultdict(count().__next__)
        widths = {name: len(array) for row in rows for name, array in row.arrays.items()}
        matrices = _matrices(rows, terms, numbers, widths)
        texts = chain.from_iterable(row.texts for row in rows)
        return cls(terms, numbers, widths, texts, ngrams, window), matrices

    def transform(self, featuresets: Iterable[Featureset]) -> Matrices:
        """Return the matrices of `featuresets`."""
        rows = list(map(self.read, featuresets))
        return _matrices(rows, self.term_columns, self.number_columns, self.arrays)

    def read(self, featureset: Featureset) -> Fields:
        """Return one featureset's terms and numbers, known to this vectorizer or not."""
        return read_fields(featureset, self.ngrams, self.window)

    @cached_property
    def term_columns(self) -> dict[Key, int]:
        """The column of each of `terms`."""
        return dict(zip(self.terms, count()))

    @cached_property
    def number_columns(self) -> dict[Key, int]:
        """The column of each of `numbers`."""
        return dict(zip(self.numbers, count()))

    def number_keys(self) -> list[Key]:
        """Return `numbers`, then the (feature, index) of each number in the arrays."""
        cells = ((name, index) for name, width in self.arrays.items() for index in range(width))
        return [*self.numbers, *cells]

    def keeping(self, terms: Iterable[int], numbers: Iterable[int]) -> "Vectorizer":
        """Return a vectorizer with only these binary and valued columns, in the order given."""
        kept = map(self.terms.__getitem__, terms), map(self.numbers.__getitem__, numbers)
        return Vectorizer(*kept, self.arrays, self.texts, self.ngrams, self.window)

    @cached_property
    def keys(self) -> list[Key]:
        """Every column: `terms`, then `number_keys`."""
        return [*self.terms, *self.number_keys()]

    def condition(self, column: int) -> Condition:
        """Return what the column of `keys` with this index asks of a featureset."""
        feature, value = self.keys[column]
        is_term = column < len(self.terms)
        if column >= len(self.terms) + len(self.numbers):
            test = f"{feature}[{value}]"
        elif is_term and feature not in self.texts:
            test = str(feature) if value is True else f"{feature} = {value}"
        else:
            test = str(feature) if value is None else f"{feature} has {value}"
        return Condition(feature, value, test)

    def state(self) -> dict[str, Any]:
        # Two flat lists are far smaller, and quicker to load, than a list of tagged pairs.
        return {
            "terms": [list(column) for column in zip(*self.terms, strict=True)],
            "numbers": [list(column) for column in zip(*self.numbers, strict=True)],
            "arrays": self.arrays,
            "texts": self.texts,
            "ngrams": self.ngrams,
            "window": self.window,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Vectorizer":
        keys: dict[str, Any] = {
            name: zip(*state[name], strict=True) for name in ("terms", "numbers")
        }
        return cls(**state | keys)


def alphabetical(keys: Sequence[Key]) -> list[int]:
    """Return the indexes of `keys`, in an order that owes nothing to the training text."""
    spelled = list(map(repr, keys))  # keys of different types cannot be compared
    return sorted(range(len(keys)), key=spelled.__getitem__)


def _reordered(matrix: sparse.csr_array, columns: Sequence[int]) -> sparse.csr_array:
    """Return `matrix[:, columns]`, with each row's entries still in their order."""
    places = np.argsort(columns).astype(matrix.indices.dtype)
    return sparse.csr_array((matrix.data, places[matrix.indices], matrix.indptr), matrix.shape)


def _matrices(
    rows: Sequence[Fields],
    terms: Mapping[Key, int],
    numbers: Mapping[Key, int],
    widths: Mapping[Hashable, int],
) -> Matrices:
    values = np.fromiter(chain.from_iterable(row.numbers.values() for row in rows), np.float64)
    return Matrices(
        _sparse([row.terms for row in rows], terms),
        _sparse([row.numbers for row in rows], numbers, values),
        {name: _block(rows, name, width) for name, width in widths.items()},
    )


def _sparse(
    rows: Sequence[Collection[Key]],
    columns: Mapping[Key, int],
    values: NDArray[np.float64] | None = None,
) -> sparse.csr_array:
    """Look keys up in `columns`, which grows if it is a `defaultdict`."""
    starts = np.cumsum([0, *map(len, rows)])
    keys = chain.from_iterable(rows)
    growing = isinstance(columns, defaultdict)
    found = map(columns.__getitem__, keys) if growing else map(columns.get, keys, repeat(-1))
    try:
        indices = np.fromiter(found, np.int32, starts[-1])
    except TypeError as error:
        raise InputError(UNHASHABLE) from error
    data = np.ones(len(indices)) if values is None else values
    if not growing:
        known = np.flatnonzero(indices >= 0)
        data, indices, starts = data[known], indices[known], known.searchsorted(starts)
    return sparse.csr_array((data, indices, starts.astype(np.int32)), (len(rows), len(columns)))


def _block(rows: Sequence[Fields], name: Hashable, width: int) -> NDArray[np.float64]:
    block = np.full((len(rows), width), np.nan)
    for line, row in zip(block, rows, strict=True):
        if (array := row.arrays.get(name)) is not None:
            check_width(name, array, width)
            line[:] = array
    return block

"""Word vectors from a task's own text, so that "guitarra" can stand in for "batería".

They are the leading singular vectors of the positive pointwise mutual information between
words that occur near each other. No labels are used.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..storage import Storable

_WINDOW = 12
_DIMENSIONS = 80
_MOST_WORDS = 30_000


class WordVectors(Storable):
    """A vector for each word that occurs in two texts or more. Its length is the word's IDF.

    >>> texts = [["gol", "liga"], ["liga", "gol", "copa"], ["voto", "urna"], ["urna", "voto"]]
    >>> WordVectors.fit(texts).words
    ['gol', 'liga', 'voto', 'urna']
    """

    kind = "word-vectors"

    def __init__(self, words: Sequence[str], vectors: NDArray[np.float16]) -> None:
        self.words = list(words)
        self._vectors = vectors.astype(np.float64)
        self._rows = dict(zip(words, count()))

    @classmethod
    def fit(cls, texts: Iterable[Sequence[str]], seed: int = 0) -> "WordVectors":
        """Learn from sequences of lemmas. The result lists its `words` most frequent first."""
        # One passage often serves several instances, and is no more evidence for that.
        distinct = list(dict.fromkeys(map(tuple, texts)))
        spread = Counter(chain.from_iterable(map(dict.fromkeys, distinct)))
        kept = {word: n for word, n in spread.most_common(_MOST_WORDS) if n > 1}
        if not kept:
            return cls([], np.zeros((0, 1), np.float16))
        association = _positive_pmi(_cooccurrence(distinct, dict(zip(kept, count()))))
        vectors = unit_rows(_leading_components(association, np.random.default_rng(seed)))
        idf = inverse_frequency(np.array(list(kept.values())), len(distinct))
        return cls(list(kept), (vectors * idf[:, None]).astype(np.float16))

    def embed(self, texts: Sequence[Mapping[str, float]]) -> NDArray[np.float64]:
        """Return the direction of each text's weighted sum of vectors: (n_texts, n_dimensions)."""
        starts = np.cumsum([0, *map(len, texts)])
        rows = np.fromiter(map(self._rows.get, chain.from_iterable(texts), repeat(-1)), np.intp)
        weights = np.fromiter(chain.from_iterable(text.values() for text in texts), np.float64)
        known = np.flatnonzero(rows >= 0)
        parts = weights[known], rows[known], known.searchsorted(starts)
        return unit_rows(sparse.csr_array(parts, (len(texts), len(self.words))) @ self._vectors)

    def state(self) -> dict[str, Any]:
        # Words of equal frequency are in the order of the training text, which is not to be saved.
        words = sorted(self.words)
        vectors = self._vectors[[self._rows[word] for word in words]]
        return {"words": words, "vectors": vectors.astype(np.float16)}


def inverse_frequency(counts: NDArray[Any], total: int) -> NDArray[np.float64]:
    """Return the IDF of terms that occur in `counts` of `total` texts. It is never 0."""
    idf: NDArray[np.float64] = np.log((total + 1) / (counts + 0.5))
    return idf


def unit_rows(matrix: NDArray[Any]) -> NDArray[np.float64]:
    """Scale each row to length 1, leaving a row of zeros as it is."""
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    scaled: NDArray[np.float64] = matrix / np.maximum(lengths, 1e-9)
    return scaled


def _cooccurrence(texts: Sequence[Sequence[str]], rows: Mapping[str, int]) -> sparse.coo_array:
    gap = [-1] * _WINDOW  # keeps a window from spanning two texts
    numbered = (chain(map(rows.get, text, repeat(-1)), gap) for text in texts)
    tokens = np.fromiter(chain.from_iterable(numbered), np.int32)
    counts = sparse.csr_array((len(rows), len(rows)), dtype=np.float32)
    for distance in range(1, _WINDOW + 1):
        left, right = tokens[:-distance], tokens[distance:]
        known = (left >= 0) & (right >= 0)
        ones = np.ones(known.sum(), np.float32)
        counts += sparse.csr_array((ones, (left[known], right[known])), counts.shape)
    return (counts + counts.T).tocoo()


def _positive_pmi(counts: sparse.coo_array) -> sparse.csr_array:
    """Return max(0, PMI), with rows of length 1."""
    totals = counts.sum(axis=1)
    smoothed = totals**0.75  # plain PMI overrates rare neighbours
    pmi = np.log(counts.data * smoothed.sum() / totals[counts.row] / smoothed[counts.col])
    positive = pmi > 0
    pmi, row, column = pmi[positive], counts.row[positive], counts.col[positive]
    pmi /= np.sqrt(np.bincount(row, pmi**2))[row]
    return sparse.csr_array((pmi, (row, column)), counts.shape)


def _leading_components(matrix: sparse.csr_array, rng: np.random.Generator) -> NDArray[Any]:
    """Return U S^0.75 of a randomised SVD, several times sooner than SciPy's exact one."""
    basis = rng.standard_normal((matrix.shape[1], _DIMENSIONS + 10), np.float32)
    for _ in range(3):
        basis = np.linalg.qr(matrix.T @ (matrix @ basis))[0]
    left, strengths, _ = np.linalg.svd(matrix @ basis, full_matrices=False)
    components: NDArray[Any] = (left * strengths**0.75)[:, :_DIMENSIONS]
    return components

"""A word's likely English translations, found without a bilingual dictionary.

The encoder gives a word and its translation nearly the same vector. That finds senses which a
wordnet forgot to list for the word, and tells which of those that it lists are central.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

import numpy as np

from ..corpus import fold
from ..wordnet import reader
from ..wordnet.lexicon import PARTS_OF_SPEECH
from .contexts import language_kind
from .space import PACKING, Floats, Packed, Space, in_steps, packed, whole

# How many of the nearest common words, and of the words spelt most alike, are looked at.
_NEAREST = 3
_COGNATES = 4
# The first letters that two words must share, to be taken for cognates.
_SHARED_LETTERS = 4
# The lemmas that are compared with all the common words in one product.
_AT_ONCE = 256


class Translator:
    """Compares lemmas with the common English words: the 21,000 that occur in SemCor."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._store = space.store("lemmas")

    def vectors(self, lemmas: Sequence[str], lang: str) -> dict[str, Packed]:
        """Return the vector of each lemma, out of any context."""
        kind = language_kind(lang)
        kept = self._store.get((kind, lemma) for lemma in lemmas)
        new = list(dict.fromkeys(lemma for lemma in lemmas if (kind, lemma) not in kept))
        encoded = self._space.vectors(
            [whole(each.replace("_", " ")) for each in new], f"{kind} lemma"
        )
        found = {lemma: vector for (_, lemma), vector in kept.items()}
        return found | {lemma: packed(spans[0]) for lemma, spans in zip(new, encoded, strict=True)}

    def nearest(self, vectors: Sequence[Packed], pos: str) -> Iterator[list[str]]:
        """Yield the common words of a part of speech that are most like each vector."""
        words, _, table = self._tables[pos]
        for start in range(0, len(vectors), _AT_ONCE):
            # These products of small whole numbers are exact, however many are done at once.
            for products in np.array(vectors[start : start + _AT_ONCE], np.float32) @ table.T:
                rows = np.argpartition(products, -_NEAREST)[-_NEAREST:]
                yield [words[row] for row in sorted(rows)]

    def cosines(self, vector: Packed, pos: str, words: Iterable[str]) -> dict[str, float]:
        """Return the cosine of a vector to each of some English words, if it is a common one."""
        _, rows, table = self._tables[pos]
        common = [word for word in words if word in rows]
        cosines = table[[rows[word] for word in common]] @ vector / PACKING**2
        return dict(zip(common, cosines.tolist(), strict=True))

    def prepare(self, lemmas: Sequence[str], lang: str) -> None:
        """Put the common words and these lemmas in the cache, which gets no word of a user's."""
        len(self._tables)
        kind = language_kind(lang)
        for some in in_steps(lemmas, "the wordnet's words", progress=True):
            self._store.put({(kind, word): v for word, v in self.vectors(some, lang).items()})

    @cached_property
    def _tables(self) -> dict[str, tuple[list[str], dict[str, int], Floats]]:
        """For each part of speech: its common words, the row of each, and their vectors."""
        store = self._space.store("common-words")
        kept = store.get(PARTS_OF_SPEECH)
        tables = {}
        for pos in PARTS_OF_SPEECH:
            words = sorted({lemma for lemma, synset in reader.tag_counts() if synset[-1] == pos})
            if pos not in kept:
                vectors = self.vectors(words, "en")
                kept[pos] = np.array([vectors[word] for word in words])
                store.put({pos: kept[pos]})
            rows = {word: row for row, word in enumerate(words)}
            tables[pos] = words, rows, kept[pos].astype(np.float32)
        return tables


def cognates(lemma: str, pos: str) -> list[str]:
    """Return the English lemmas that start most like a lemma: *biodiversidad*, *biodiversity*."""
    spelling, english = fold(lemma), _sorted_lemmas(pos)
    place = bisect_left(english, spelling)
    nearby = english[max(place - 20, 0) : place + 20]
    shared = {word: _shared_start(word, spelling) for word in nearby}
    alike = [word for word in nearby if shared[word] >= min(_SHARED_LETTERS, len(spelling))]
    # The fewest letters left over on either side.
    return sorted(alike, key=lambda word: len(word) - 2 * shared[word])[:_COGNATES]


def _shared_start(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


@cache
def _sorted_lemmas(pos: str) -> list[str]:
    return sorted(reader.english_lemmas(pos))

"""A word's likely English translations, found without a bilingual dictionary.

The encoder gives a word and its translation nearly the same vector. That finds senses which a
wordnet forgot to list for the word, and tells which of those that it lists are central.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np

from ..wordnet import reader
from ..wordnet.lexicon import PARTS_OF_SPEECH
from .contexts import language_kind
from .space import Floats, Space, packed, unit, whole

# How many of the nearest common words, and of the words spelt most alike, are looked at.
_NEAREST = 3
_COGNATES = 4
# The first letters that two words must share, to be taken for cognates.
_SHARED_LETTERS = 4


class Translator:
    """Compares lemmas with the common English words: the 21,000 that occur in SemCor."""

    def __init__(self, space: Space) -> None:
        self._space = space

    def vectors(self, lemmas: Sequence[str], lang: str) -> list[Floats]:
        """Return the vector of each lemma, out of any context."""
        texts = [whole(lemma.replace("_", " ")) for lemma in lemmas]
        return [found[0] for found in self._space.vectors(texts, f"{language_kind(lang)} lemma")]

    def similarities(self, vector: Floats, pos: str, also: Iterable[str]) -> dict[str, float]:
        """Return the cosine of a vector to its nearest common words, and to those among `also`."""
        words, rows, table = self._tables[pos]
        cosines = table @ vector
        nearest = [words[row] for row in sorted(np.argpartition(-cosines, _NEAREST)[:_NEAREST])]
        return {word: float(cosines[rows[word]]) for word in (*nearest, *also) if word in rows}

    def prepare(self) -> None:
        """Encode the common words now, if the cache lacks them."""
        len(self._tables)

    @cached_property
    def _tables(self) -> dict[str, tuple[list[str], dict[str, int], Floats]]:
        """For each part of speech: its common words, the row of each, and their vectors."""
        store = self._space.store("common-words")
        kept = store.get(PARTS_OF_SPEECH)
        tables = {}
        for pos in PARTS_OF_SPEECH:
            words = sorted({lemma for lemma, synset in reader.tag_counts() if synset[-1] == pos})
            if pos not in kept:
                kept[pos] = packed(np.array(self.vectors(words, "en")))
                store.put({pos: kept[pos]})
            tables[pos] = words, {word: row for row, word in enumerate(words)}, unit(kept[pos])
        return tables


def cognates(lemma: str, pos: str) -> list[str]:
    """Return the English lemmas that start most like a lemma: *biodiversidad*, *biodiversity*."""
    spelling, english = without_accents(lemma), _sorted_lemmas(pos)
    place = bisect_left(english, spelling)
    nearby = english[max(place - 20, 0) : place + 20]
    shared = {word: _shared_start(word, spelling) for word in nearby}
    alike = [word for word in nearby if shared[word] >= min(_SHARED_LETTERS, len(spelling))]
    # The fewest letters left over on either side.
    return sorted(alike, key=lambda word: len(word) - 2 * shared[word])[:_COGNATES]


def without_accents(word: str) -> str:
    """Return a word without its accents and other marks.

    >>> without_accents("órgano")
    'organo'
    """
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _shared_start(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


@cache
def _sorted_lemmas(pos: str) -> list[str]:
    return sorted(reader.english_lemmas(pos))

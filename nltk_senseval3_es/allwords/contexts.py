"""The vectors of a word where it is used: of itself, and of the text around it."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..encoder import MarkedText
from .space import Floats, Space, unit

Span = tuple[int, int]

#: The views of a use, in the order of the rows of `Context.views`.
CONTEXT_VIEWS = "the word here", "its phrase", "its sentence", "the text around", "its uses nearby"
#: The sentences on either side that count as the text around a word.
REACH = 20

# The words on either side that make up a word's phrase.
_PHRASE_REACH = 3
# Written with no space before them, or after them.
_CLOSING = (",", ".", ";", ":", "?", "!", ")", "'", "n't")
_OPENING = ("(", "``", "¿", "¡")


class Sentence(NamedTuple):
    """A sentence with some of its words marked: where each stands, and its lemma."""

    text: str
    spans: Sequence[Span]
    lemmas: Sequence[str]


class Context(NamedTuple):
    """One use of a word: a vector for each of `CONTEXT_VIEWS`, and how many sentences they saw."""

    views: Floats
    sentences: int


def language_kind(lang: str) -> str:
    """Return whose means a language takes: those of English, or those that all others share."""
    return "english" if lang == "en" else "foreign"


def running_text(forms: Iterable[str]) -> tuple[str, list[Span]]:
    """Join tokens as they would have been written, which is what the encoder learned from.

    >>> running_text(["Sí", ",", "Nueva_York", "."])
    ('Sí, Nueva York.', [(0, 2), (2, 3), (4, 14), (14, 15)])
    """
    text, spans = "", []
    for form in forms:
        if text and not form.startswith(_CLOSING) and not text.endswith(_OPENING):
            text += " "
        spans.append((len(text), len(text) + len(form)))
        text += form.replace("_", " ")
    return text, spans


def read_contexts(
    space: Space, documents: Sequence[Sequence[Sentence]], lang: str
) -> Iterator[list[Context]]:
    """Yield the contexts of the marked words of each document, in order.

    Each sentence is encoded once, however many of its words are marked.
    """
    texts = [_marked(sentence) for document in documents for sentence in document]
    kind = language_kind(lang)
    encoded = space.vectors(texts, f"{kind} sentence", f"{kind} word")
    for document in documents:
        yield _contexts(document, list(islice(encoded, len(document))))


def _marked(sentence: Sentence) -> MarkedText:
    """Mark the whole sentence, and then each word and its phrase in turn."""
    text = sentence.text
    # Where each word starts, and where one more would.
    starts = [*(match.start() for match in re.finditer(r"\S+", text)), len(text) + 1]
    spans = [(0, len(text))]
    for start, end in sentence.spans:
        first = max(bisect_right(starts, start) - 1 - _PHRASE_REACH, 0)
        after = min(bisect_left(starts, end) + _PHRASE_REACH, len(starts) - 1)
        spans += (start, end), (starts[first], starts[after] - 1)
    return MarkedText(text, spans)


def _contexts(document: Sequence[Sentence], encoded: Sequence[Floats]) -> list[Context]:
    """Each of `encoded` holds the vectors of the spans that `_marked` gives a sentence."""
    words = [word for vectors in encoded for word in vectors[1::2]]
    if not words:
        return []
    phrases = [phrase for vectors in encoded for phrase in vectors[2::2]]
    sentences = np.array([vectors[0] for vectors in encoded])
    around = np.array([sentences[_near(at)].sum(axis=0) for at in range(len(document))])
    places = [at for at, sentence in enumerate(document) for _ in sentence.lemmas]
    lemmas = [lemma for sentence in document for lemma in sentence.lemmas]
    uses = _uses_nearby(np.array(words), lemmas, places)
    views = unit(np.stack([words, phrases, sentences[places], around[places], uses], axis=1))
    seen = [len(sentences[_near(at)]) for at in places]
    return list(map(Context, views, seen))


def _uses_nearby(words: Floats, lemmas: Sequence[str], places: Sequence[int]) -> Floats:
    """Return for each word the sum of its lemma's uses within reach, itself included."""
    rows_of = defaultdict(list)
    for row, lemma in enumerate(lemmas):
        rows_of[lemma].append(row)
    sums = words.copy()
    for rows in rows_of.values():
        if len(rows) > 1:
            own_places, own_words = [places[row] for row in rows], words[rows]
            for row in rows:
                near = _near(places[row])
                first, stop = (bisect_left(own_places, edge) for edge in (near.start, near.stop))
                sums[row] = own_words[first:stop].sum(axis=0)
    return sums


def _near(place: int) -> slice:
    return slice(max(place - REACH, 0), place + REACH + 1)

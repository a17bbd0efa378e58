"""The vectors of WordNet's synsets. They are computed when first needed, and kept on disk."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from ..encoder import MarkedText
from ..wordnet import reader
from .contexts import Span
from .semcor import TaggedSentence, read_semcor
from .space import Packed, Space, in_steps, packed

#: The views of a synset, in the order of the rows that `SynsetVectors.views` gives.
SYNSET_VIEWS = "its English words", "its definition", "its English uses", "related synsets"

# More of either would change a mean little, and keep the first text waiting.
_MOST_USES = 30
_MOST_NEIGHBOURS = 30

_T = TypeVar("_T")


class SynsetVectors:
    """Gives each synset a vector for each of `SYNSET_VIEWS`, which depends on no other request.

    :param tagged: Returns the sentences that uses are taken from.
    :param name: The name of the cache, which must change with `tagged`.
    """

    def __init__(
        self,
        space: Space,
        tagged: Callable[[], Sequence[TaggedSentence]] = read_semcor,
        name: str = "synsets",
    ) -> None:
        self._space = space
        self._tagged = tagged
        self._gloss_store = space.store("glosses")
        self._store = space.store(name)

    def views(self, synsets: Iterable[str], progress: bool = False) -> dict[str, Packed]:
        """Return the vectors of each synset: (n_views, size)."""
        wanted = list(dict.fromkeys(synsets))
        found = self._store.get(wanted)
        if missing := [synset for synset in wanted if synset not in found]:
            computed = self._compute(missing, progress)
            self._store.put(computed)
            found |= computed
        return found

    def _compute(self, synsets: Sequence[str], progress: bool) -> dict[str, Packed]:
        related = {synset: _neighbours(synset) for synset in synsets}
        needed = {*synsets, *(other for others in related.values() for other in others)}
        glosses = self._glosses(sorted(needed), progress)
        uses = self._sums_of_uses(synsets, progress)
        views = {}
        for synset, used in zip(synsets, uses, strict=True):
            around = np.zeros(self._space.size, np.int32)
            for other in related[synset]:
                around += glosses[other][1]
            views[synset] = np.concatenate([glosses[synset], packed(np.array([used, around]))])
        return views

    def _glosses(self, synsets: Sequence[str], progress: bool) -> dict[str, Packed]:
        """Return the vectors of each synset's lemmas and of its whole gloss."""
        found = self._gloss_store.get(synsets)
        missing = [synset for synset in synsets if synset not in found]
        for some in in_steps(missing, "WordNet's definitions", progress):
            vectors = self._space.vectors(list(map(gloss_text, some)), "lemmas", "gloss")
            encoded = dict(zip(some, map(packed, vectors), strict=True))
            self._gloss_store.put(encoded)
            found |= encoded
        return found

    def _sums_of_uses(self, synsets: Sequence[str], progress: bool) -> NDArray[np.int32]:
        """Add up each synset's uses in SemCor and in WordNet's examples."""
        sums = np.zeros((len(synsets), self._space.size), np.int32)
        for title, kind, uses_of in [
            ("SemCor", "english word", self._semcor_uses),
            ("WordNet's examples", "example", examples_of),
        ]:
            # Gathered by sentence, so that one with several uses is encoded once.
            marks = defaultdict(list)
            for row, synset in enumerate(synsets):
                for text, span in uses_of(synset):
                    marks[text].append((row, span))
            for some in in_steps(list(marks), title, progress):
                texts = [MarkedText(text, [span for _, span in marks[text]]) for text in some]
                for text, vectors in zip(some, self._space.vectors(texts, kind), strict=True):
                    np.add.at(sums, [row for row, _ in marks[text]], packed(vectors))
        return sums

    def _semcor_uses(self, synset: str) -> Sequence[tuple[str, Span]]:
        return _spread(self._semcor_index.get(synset, []), _MOST_USES)

    @cached_property
    def _semcor_index(self) -> dict[str, list[tuple[str, Span]]]:
        index = defaultdict(list)
        for sentence in self._tagged():
            for use in sentence.uses:
                index[use.synset].append((sentence.text, use.span))
        return dict(index)


def gloss_text(synset: str) -> MarkedText:
    """Return the text `lemmas: definition`, with spans over the lemmas and over the whole."""
    lemmas = ", ".join(reader.written_lemmas(synset))
    # The network was fitted on just this part of a gloss: all that precedes its first example.
    definition = reader.synset(synset).gloss.partition('"')[0].strip(" ;:,(")
    text = f"{lemmas}: {definition}"
    return MarkedText(text, [(0, len(lemmas)), (0, len(text))])


def examples_of(synset: str) -> Iterator[tuple[str, Span]]:
    """Yield the first examples of a synset, each with the span of a form of one of its lemmas."""
    record = reader.synset(synset)
    for example in record.examples[:4]:
        for lemma in record.lemmas:
            # Without these last letters, the stem also starts "making" and "tried".
            stem = lemma[:-1] if len(lemma) > 3 and lemma[-1] in "ey" else lemma
            if stem.replace("_", " ") in example.lower() and (span := _form_of(stem, example)):
                yield example, span
                break


def _form_of(stem: str, text: str) -> Span | None:
    form = re.search(rf"\b{re.escape(stem.replace('_', ' '))}\w{{0,4}}\b", text, re.IGNORECASE)
    return form.span() if form else None


def _neighbours(synset: str) -> Sequence[str]:
    return _spread(list(dict.fromkeys(reader.synset(synset).linked())), _MOST_NEIGHBOURS)


def _spread(items: Sequence[_T], most: int) -> Sequence[_T]:
    """Return at most `most` of the items, evenly spaced, starting with the first.

    >>> _spread("abcdefghi", 3)
    ['a', 'd', 'g']
    """
    count = min(len(items), most)
    return [items[step * len(items) // count] for step in range(count)]

"""Simplified Lesk (1986): the sense whose dictionary entry shares most words with the context.

A shared word counts for its inverse document frequency, `ln(n / n_with_word)`, over the
dictionary's senses and the unlabelled contexts. That stands in for a stop list in any language.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..classify.base import Evidence, Featureset
from ..classify.evidence import strongest_first
from .base import KnowledgeWSD, words_of
from .senses import Entries, description

# A word in more than this share of the documents is a function word, given enough of them to tell.
_COMMON_SHARE = 0.05
_COMMON_COUNT = 10


class LeskWSD(KnowledgeWSD):
    """Reads the feature "words". With no word in common, it gives no answer.

    :param signatures: For each sense, the weight of each word of its entry.
    :param fallback: Answer with the first sense instead.

    >>> lesk = LeskWSD({"music": {"tocar": 2.0}, "crime": {"robar": 3.0}})
    >>> lesk.classify_many([{"words": ("tocar", "hoy")}, {"words": ("hoy",)}])
    ['music', None]
    """

    kind = "lesk"

    def __init__(
        self, signatures: Mapping[str, Mapping[str, float]], fallback: bool = False
    ) -> None:
        super().__init__(signatures)
        self.signatures = signatures
        self.fallback = fallback

    @classmethod
    def from_dictionary(
        cls,
        entries: Entries,
        lang: str,
        contexts: Iterable[Featureset] = (),
        fallback: bool = False,
    ) -> dict[str, "LeskWSD"]:
        """Return a classifier for each word. `contexts` only tell which words are common."""
        described = {
            word: {sense.id: dict.fromkeys(description(sense, lang)) for sense in senses}
            for word, senses in entries.items()
        }
        documents = [set(words_of(featureset, "words")) for featureset in contexts]
        documents += [set(words) for senses in described.values() for words in senses.values()]
        counts = Counter(word for document in documents for word in document)
        common = max(_COMMON_COUNT, _COMMON_SHARE * len(documents))

        def weigh(words: Iterable[str]) -> dict[str, float]:
            return {w: math.log(len(documents) / counts[w]) for w in words if counts[w] <= common}

        return {
            word: cls({sense: weigh(words) for sense, words in senses.items()}, fallback)
            for word, senses in described.items()
        }

    def state(self) -> dict[str, Any]:
        return {"signatures": self.signatures, "fallback": self.fallback}

    def scores(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        contexts = [set(words_of(featureset, "words")) for featureset in featuresets]
        entries = self.signatures.values()
        overlaps = np.array([[_overlap(entry, words) for entry in entries] for words in contexts])
        if self.fallback:
            overlaps[~overlaps.any(axis=1), 0] = 1
        return overlaps

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        context = set(words_of(featureset, "words"))
        shared = [rule for rule in self.rules() if rule.value in context]
        return [self._first_sense(self.senses[0])] if self.fallback and not shared else shared

    def rules(self) -> list[Evidence]:
        entries = self.signatures.values()
        return strongest_first(
            self._evidence("words", word, f"context has {word}", (e.get(word, 0) for e in entries))
            for word in dict.fromkeys(word for entry in entries for word in entry)
        )


def _overlap(entry: Mapping[str, float], context: set[str]) -> float:
    # fsum is exact, so the order of a set cannot break a tie.
    return math.fsum(entry[word] for word in entry.keys() & context)

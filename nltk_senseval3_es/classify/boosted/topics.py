"""Features such as "about fútbol", which hold even when that word is not in the context.

A stump can only test a word that it saw in training. Topics let it learn from similar words too.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from ...boosting.problem import Floats
from ...features.default import context_weights
from ...storage import Storable
from ..base import Evidence, Featureset
from ..word_vectors import WordVectors, unit_rows
from .classifier import BoostingWSD

_Word = TypeVar("_Word", bound=Hashable)

#: Topics are named after the words of these ranks by frequency: above are function words.
_NAMED_AFTER = slice(50, 1050)
_PER_CONTEXT = 20


class Topics(Storable):
    """Finds the common words whose vectors are nearest to a context's.

    :param centre: The mean vector of the task's contexts, which says nothing about any of them.
    """

    kind = "topics"

    def __init__(self, vectors: WordVectors, names: Sequence[str], centre: Floats) -> None:
        self._vectors = vectors
        self._names = list(names)
        self._centre = centre
        directions = vectors.embed([{name: 1.0} for name in names])
        self._directions = unit_rows(directions - directions.sum(axis=0) / max(len(names), 1))
        self._features = [f"about {name}" for name in names]

    @classmethod
    def fit(cls, vectors: WordVectors, contexts: Floats) -> "Topics":
        """Choose the topics for a task, given the vectors of its contexts."""
        names = [word for word in vectors.words[_NAMED_AFTER] if word[0].isalpha()]
        return cls(vectors, names, contexts.mean(axis=0))

    def added_to(
        self, featuresets: Sequence[Featureset], contexts: Floats | None = None
    ) -> list[Featureset]:
        """Return the featuresets with their topics. A context of unknown words has none."""
        contexts = _embed(self._vectors, featuresets) if contexts is None else contexts
        size = min(_PER_CONTEXT, len(self._names) // 10)
        expanded: list[Featureset] = []
        for featureset, context in zip(featuresets, contexts, strict=True):
            features = dict(featureset)
            if size and context.any():
                distances = self._directions @ (self._centre - context)
                nearest = np.sort(np.argpartition(distances, size - 1)[:size]).tolist()
                features.update(dict.fromkeys(map(self._features.__getitem__, nearest), True))
            expanded.append(features)
        return expanded

    def state(self) -> dict[str, Any]:
        return {"vectors": self._vectors, "names": self._names, "centre": self._centre}


def _embed(vectors: WordVectors, featuresets: Sequence[Featureset]) -> Floats:
    return vectors.embed(list(map(context_weights, featuresets)))


class TopicBoostingWSD(BoostingWSD):
    """A `BoostingWSD` that adds topics to the default featuresets that it is given."""

    kind = "topic-boosting"

    def __init__(self, topics: Topics, **boosted: Any) -> None:
        super().__init__(**boosted)
        self.topics = topics

    @classmethod
    def train_with(
        cls,
        vectors: WordVectors,
        data_by_word: Mapping[_Word, Sequence[tuple[Featureset, Any]]],
        **options: Any,
    ) -> dict[_Word, "TopicBoostingWSD"]:
        """As `BoostingWSD.train_many`, with the topics that `vectors` give."""
        contexts = {w: _embed(vectors, [f for f, _ in data]) for w, data in data_by_word.items()}
        topics = Topics.fit(vectors, np.vstack(list(contexts.values())))

        def expanded(word: _Word) -> Iterator[tuple[Featureset, Any]]:
            # A generator, so that one word's copies are held at a time.
            featuresets, labels = zip(*data_by_word[word], strict=True)
            yield from zip(topics.added_to(featuresets, contexts[word]), labels, strict=True)

        boosted = BoostingWSD.train_many({word: expanded(word) for word in data_by_word}, **options)
        return {word: cls(topics, **classifier.state()) for word, classifier in boosted.items()}

    def scores(self, featuresets: Sequence[Featureset]) -> Floats:
        return super().scores(self.topics.added_to(featuresets))

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        return super().explanation(self.topics.added_to([featureset])[0])

    def state(self) -> dict[str, Any]:
        return {**super().state(), "topics": self.topics}

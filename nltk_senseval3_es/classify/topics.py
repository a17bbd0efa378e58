"""Features such as "about fútbol", which hold even when that word is not in the context.

A stump can only test a word that it saw in training. Topics let it learn from similar words too.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from ..features.default import context_weights
from ..storage import Storable
from .base import Evidence, Featureset
from .boosting import BoostingWSD
from .ridge import Floats
from .word_vectors import WordVectors, unit_rows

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
    def fit(cls, vectors: WordVectors, featuresets: Sequence[Featureset]) -> "Topics":
        """Choose the topics for a task, given its default featuresets."""
        names = [word for word in vectors.words[_NAMED_AFTER] if word[0].isalpha()]
        centre = vectors.embed(list(map(context_weights, featuresets))).mean(axis=0)
        return cls(vectors, names, centre)

    def added_to(self, featuresets: Sequence[Featureset]) -> list[Featureset]:
        """Return the featuresets with their topics. A context of unknown words has none."""
        contexts = self._vectors.embed(list(map(context_weights, featuresets)))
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
        topics = Topics.fit(vectors, [f for data in data_by_word.values() for f, _ in data])
        expanded = {
            word: zip(topics.added_to([f for f, _ in data]), [s for _, s in data], strict=True)
            for word, data in data_by_word.items()
        }
        boosted = BoostingWSD.train_many(expanded, **options)
        return {word: cls(topics, **classifier.state()) for word, classifier in boosted.items()}

    def scores(self, featuresets: Sequence[Featureset]) -> Floats:
        return super().scores(self.topics.added_to(featuresets))

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        return super().explanation(self.topics.added_to([featureset])[0])

    def state(self) -> dict[str, Any]:
        return {**super().state(), "topics": self.topics}

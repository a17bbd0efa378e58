"""Features such as "about fútbol", which hold even when that word is not in the context.

A stump can only test a word that it saw in training. Topics let it learn from similar words too.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ...boosting.problem import Floats
from ...features.default import context_flags
from ...storage import Storable
from ..base import Featureset
from ..word_vectors import WordVectors, unit_rows
from .classifier import BoostingWSD

_Word = TypeVar("_Word", bound=Hashable)

#: Topics are named after the words of these ranks by frequency: above are function words.
_NAMED_AFTER = slice(50, 1050)
_PER_CONTEXT = 20


class ContextReader:
    """Turns the flags of a default featureset into one vector, in which near words weigh more."""

    def __init__(self, vectors: WordVectors) -> None:
        self._vectors = vectors
        self._meanings = {
            flag.name: (lemma, flag.weight)
            for lemma in vectors.words
            for flag in context_flags(lemma)
        }

    def read(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return (n_featuresets, n_dimensions). A context of unknown words is all zeros."""
        return self._vectors.embed(list(map(self._weights, featuresets)))

    def _weights(self, featureset: Featureset) -> dict[str, float]:
        weights: dict[str, float] = {}
        for name in featureset:
            if name in self._meanings and featureset[name]:
                lemma, weight = self._meanings[name]
                weights[lemma] = weights.get(lemma, 0) + weight
        return weights


class Topics(Storable):
    """Finds the common words whose vectors are nearest to a context's.

    :param names: The words that can be topics.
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

    @cached_property
    def _reader(self) -> ContextReader:
        return ContextReader(self._vectors)

    def added_to(
        self, featuresets: Sequence[Featureset], contexts: Floats | None = None
    ) -> list[Featureset]:
        """Return the featuresets with their topics. A context of unknown words has none."""
        contexts = self._reader.read(featuresets) if contexts is None else contexts
        size = min(_PER_CONTEXT, len(self._names) // 10)
        expanded: list[Featureset] = []
        for featureset, context in zip(featuresets, contexts, strict=True):
            features = dict(featureset)
            if size and context.any():
                distances = self._directions @ (self._centre - context)
                nearest = np.sort(np.argpartition(distances, size - 1)[:size]).tolist()
                features.update((self._features[topic], True) for topic in nearest)
            expanded.append(features)
        return expanded

    def state(self) -> dict[str, Any]:
        return {"vectors": self._vectors, "names": self._names, "centre": self._centre}


class TopicBoostingWSD(BoostingWSD):
    """A `BoostingWSD` that adds topics to the default featuresets that it is given.

    Topics need word vectors, which `train_with` takes. `train` gives a plain `BoostingWSD`.
    """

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
        """As `BoostingWSD.train_many`, with the topics of freshly fitted `vectors`."""
        reader = ContextReader(vectors)
        contexts = {word: reader.read([f for f, _ in data]) for word, data in data_by_word.items()}
        names = [word for word in vectors.words[_NAMED_AFTER] if word[0].isalpha()]
        centre = np.vstack(list(contexts.values())).mean(axis=0)
        by_frequency = Topics(vectors, names, centre)

        def expanded(word: _Word) -> Iterator[tuple[Featureset, Any]]:
            # A generator, so that one word's copies are held at a time.
            featuresets, labels = zip(*data_by_word[word], strict=True)
            yield from zip(by_frequency.added_to(featuresets, contexts[word]), labels, strict=True)

        boosted = BoostingWSD.train_many({word: expanded(word) for word in data_by_word}, **options)
        # Words of equal frequency are in the order of the training text, which is not to be saved.
        topics = Topics(vectors, sorted(names), centre)
        return {word: cls(topics, **classifier.state()) for word, classifier in boosted.items()}

    def _completed(self, featuresets: Sequence[Featureset]) -> Sequence[Featureset]:
        return self.topics.added_to(featuresets)

    def state(self) -> dict[str, Any]:
        return {**super().state(), "topics": self.topics}

"""The default features: local, nearby, topical, and the document's categories."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any

from ..corpus import Instance
from .local import local_features
from .topical import REACH, category_terms, nearest_lemmas

#: Each way of saying that a lemma occurs: how far it reaches, and what it adds to its weight.
_RINGS = {"within 3": (3, 0.2), "within 8": (8, 0.2), "in context": (REACH, 0.15)}
#: From here up, scripts such as Han and Hangul write a whole word in one or two characters.
_FIRST_SYLLABIC = "\u3040"


def default_features(instance: Instance) -> dict[str, str | bool]:
    """Return a flat featureset, which every NLTK trainer takes.

    >>> features = default_features(Instance.from_sentence("banda.n", "la banda de rock"))
    >>> [name for name, value in features.items() if value is True]
    ['el: within 3', 'de: within 3', 'rock: within 3', 'rock: within 8', 'rock: in context']
    """
    features: dict[str, str | bool] = {**local_features(instance)}
    for lemma, distance in nearest_lemmas(instance).items():
        for reach, name in _flags(lemma):
            if distance <= reach:
                features[name] = True
    features.update((f"category {term}", True) for term in category_terms(instance))
    return features


def context_weights(featureset: Mapping[Any, Any]) -> dict[str, float]:
    """Return the lemmas that a default featureset names, the nearer ones weighing more."""
    weights: dict[str, float] = {}
    for name, value in featureset.items():
        if value is True and (found := _weighted_lemma(name)):
            lemma, weight = found
            weights[lemma] = weights.get(lemma, 0) + weight
    return weights


@lru_cache(maxsize=2**16)  # so that featuresets share their strings
def _flags(lemma: str) -> list[tuple[int, str]]:
    flags = [(reach, f"{lemma}: {ring}") for ring, (reach, _) in _RINGS.items()]
    # Short words are mostly function words, which say nothing from afar.
    return flags if len(lemma) > 3 or lemma >= _FIRST_SYLLABIC else flags[:1]


@lru_cache(maxsize=2**17)
def _weighted_lemma(name: Hashable) -> tuple[str, float] | None:
    lemma, _, ring = str(name).rpartition(": ")
    return (lemma, _RINGS[ring][1]) if ring in _RINGS else None

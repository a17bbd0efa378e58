"""The default features: local, nearby, topical, and the document's categories."""

from collections.abc import Mapping
from typing import Any

from ..corpus import Instance
from .local import local_features
from .topical import category_terms, nearest_lemmas

#: Each way of saying that a lemma occurs, with what it adds to the lemma's weight.
_RINGS = {"within 3": 0.2, "within 8": 0.2, "in context": 0.15}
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
        if distance <= 3:
            features[lemma + ": within 3"] = True
        # Short words are mostly function words, which say nothing from afar.
        if len(lemma) > 3 or lemma >= _FIRST_SYLLABIC:
            if distance <= 8:
                features[lemma + ": within 8"] = True
            features[lemma + ": in context"] = True
    features.update((f"category {term}", True) for term in category_terms(instance))
    return features


def context_weights(featureset: Mapping[Any, Any]) -> dict[str, float]:
    """Return the lemmas that a default featureset names, the nearer ones weighing more."""
    weights: dict[str, float] = {}
    for name, value in featureset.items():
        if value is True:
            lemma, _, ring = str(name).rpartition(": ")
            if ring in _RINGS:
                weights[lemma] = weights.get(lemma, 0) + _RINGS[ring]
    return weights

"""The default features: local, nearby, topical, and the document's categories."""

from functools import lru_cache
from typing import NamedTuple

from ..corpus import Instance
from .local import local_features
from .topical import REACH, category_terms, nearest_lemmas

#: From here up, scripts such as Han and Hangul write a whole word in one or two characters.
_FIRST_SYLLABIC = "\u3040"


class Flag(NamedTuple):
    """A feature that is true if a lemma is within `reach` tokens of the target.

    :param weight: What it adds to the lemma's say in the topic of the context.
    """

    name: str
    reach: int
    weight: float


def default_features(instance: Instance) -> dict[str, str | bool]:
    """Return a flat featureset, which every NLTK trainer takes.

    It has the words around the target by position, and a flag for each lemma of the context.

    >>> features = default_features(Instance.from_sentence("banda.n", "la banda de rock"))
    >>> [name for name, value in features.items() if value is True]
    ['el: within 3', 'de: within 3', 'rock: within 3', 'rock: within 8', 'rock: in context']
    """
    features: dict[str, str | bool] = {**local_features(instance)}
    for lemma, distance in nearest_lemmas(instance).items():
        for name, reach, _ in context_flags(lemma):
            if distance <= reach:
                features[name] = True
    features.update((f"category {term}", True) for term in category_terms(instance))
    return features


@lru_cache(maxsize=2**16)  # so that featuresets share their strings
def context_flags(lemma: str) -> tuple[Flag, ...]:
    """Return the flags that a lemma can raise."""
    near = Flag(f"{lemma}: within 3", 3, 0.2)
    if len(lemma) <= 3 and lemma < _FIRST_SYLLABIC:
        return (near,)  # short words are mostly function words, which say nothing from afar
    return near, Flag(f"{lemma}: within 8", 8, 0.2), Flag(f"{lemma}: in context", REACH, 0.15)

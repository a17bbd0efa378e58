"""Features for least squares: the context's words count for more the nearer they are."""

from collections.abc import Mapping

from ..corpus import Instance
from .local import local_features
from .topical import REACH, category_terms, nearest_lemmas

_WEIGHT_AT = [(1 + distance) ** -0.6 for distance in range(REACH + 1)]
_CATEGORY_WEIGHT = 0.5


def weighted_features(instance: Instance) -> dict[str, str | Mapping[str, float]]:
    """Return the local features, and under "context" each lemma, prefix and code with a weight.

    >>> context = weighted_features(Instance.from_sentence("banda.n", "banda de rock"))["context"]
    >>> {term: round(weight, 2) for term, weight in context.items()}
    {'rock': 0.52, 'rock-': 0.52, 'de': 0.66, 'de-': 0.66}
    """
    context = {}
    for lemma, distance in reversed(nearest_lemmas(instance).items()):  # so the nearest wins
        context[lemma] = context[lemma[:4] + "-"] = _WEIGHT_AT[distance]
    context |= dict.fromkeys(category_terms(instance), _CATEGORY_WEIGHT)
    return {**local_features(instance), "context": context}

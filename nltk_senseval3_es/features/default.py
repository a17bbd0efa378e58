"""The default features: local, nearby, topical, and the document's categories."""

from ..corpus import Instance
from .local import local_features
from .topical import category_terms, nearest_lemmas


def default_features(instance: Instance) -> dict[str, str | bool]:
    """Return a flat featureset, which every NLTK trainer takes."""
    features: dict[str, str | bool] = {**local_features(instance)}
    for lemma, distance in nearest_lemmas(instance).items():
        features[f"{lemma} in context"] = True
        if distance <= 8:
            features[f"{lemma} within 8"] = True
        if distance <= 3:
            features[f"{lemma} within 3"] = True
    features.update((f"category {term}", True) for term in category_terms(instance))
    return features

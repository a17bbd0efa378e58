"""The default features: local, nearby and topical."""

from ..corpus import Instance


def default_features(instance: Instance) -> dict[str, str | bool]:
    """Return a flat featureset, which every NLTK trainer takes."""
    tokens, head = instance.tokens, instance.position
    features: dict[str, str | bool] = {"lemma[0]": tokens.lemmas[head]}
    for offset in (-2, -1, 1, 2):
        if 0 <= head + offset < len(tokens):
            features[f"lemma[{offset:+}]"] = tokens.lemmas[head + offset]
    features.update((f"topic({lemma})", True) for lemma in tokens.lemmas)
    return features

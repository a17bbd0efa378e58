"""TALP's features (Escudero, Màrquez and Rigau): local words and tags, and the sentence's topic."""

from collections.abc import Collection, Iterable

from ..analysis import is_punctuation, word_class
from ..corpus import Instance

_TAG_OFFSETS = -3, -2, -1, 1, 2, 3
_PAIRS = (-2, -1), (-1, 1), (1, 2)
# With no tags to go by, length is what sets most articles, pronouns and prepositions apart.
_LONGEST_FUNCTION_WORD = 3


def talp_features(instance: Instance) -> dict[str, str | bool]:
    """Return the tags, words and word pairs around the target, and its sentence's content words.

    >>> talp_features(Instance.from_sentence("banda.n", "La banda tocó"))
    {'word[-1]': 'la', 'word[+1]': 'tocó', 'words[-1,+1]': 'la tocó', 'topic(tocar)': True}
    """
    tokens, head = instance.tokens, instance.position
    around = [offset for offset in _TAG_OFFSETS if 0 <= head + offset < len(tokens)]
    words = {offset: tokens.forms[head + offset].lower() for offset in around if abs(offset) < 3}
    features: dict[str, str | bool] = {
        f"tag[{offset:+}]": tag for offset in around if (tag := tokens.tags[head + offset])
    }
    features.update((f"word[{offset:+}]", word) for offset, word in words.items())
    for left, right in _PAIRS:
        if left in words and right in words:
            features[f"words[{left:+},{right:+}]"] = f"{words[left]} {words[right]}"
    content = _lemmas(instance, instance.rough_sentence, {"N", "V", "A", "R"})
    features.update((f"topic({lemma})", True) for lemma in content)
    return features


def context_nouns(instance: Instance) -> list[str]:
    """Return the lemmas of the other nouns in the context; without tags, of its longer words."""
    return _lemmas(instance, range(len(instance.tokens)), {"N"})


def _lemmas(instance: Instance, indexes: Iterable[int], classes: Collection[str]) -> list[str]:
    lemmas, tags, head = instance.tokens.lemmas, instance.tokens.tags, instance.position
    return [
        lemmas[index]
        for index in indexes
        if index != head
        and (
            word_class(tags[index]) in classes
            if tags[index]
            else len(lemmas[index]) > _LONGEST_FUNCTION_WORD and not is_punctuation(lemmas[index])
        )
    ]

"""The parts of a context that the methods look at."""

from collections.abc import Iterable, Iterator

from ..analysis import Tokens, is_punctuation, word_class
from ..corpus import Instance, fold
from ..errors import InputError
from ..wordnet.reader import entry


def check_window(window: int | None) -> None:
    """Refuse a window that holds no word."""
    if window is not None and window < 1:
        raise InputError(f"window must be 1 or more words, or None for all, got {window!r}")


def context_words(instance: Instance, window: int | None = None) -> tuple[str, ...]:
    """Return the lemmas of up to `window` words on each side, less the target's own lemma.

    >>> context_words(Instance.from_sentence("banda.n", "Ayer, la banda tocó dos horas."), 2)
    ('ayer', 'el', 'tocar', 'dos')
    """
    lemmas, head = instance.tokens.lemmas, instance.position
    before, after = (
        [lemma for lemma in side if not is_punctuation(lemma)][:window]
        for side in (reversed(lemmas[:head]), lemmas[head + 1 :])
    )
    return tuple(_others(instance, [*reversed(before), *after]))


def sentence_nouns(instance: Instance) -> tuple[str, ...]:
    """Return the other nouns of the target's sentence."""
    return tuple(_others(instance, nouns(instance.tokens, instance.rough_sentence)))


def weighted_nominals(instance: Instance) -> dict[str, float]:
    """Return the sentence's other nouns and adjectives, each with 1 / its distance in tokens."""
    tokens, head = instance.tokens, instance.position
    weights: dict[str, float] = {}
    for at in sorted(instance.rough_sentence, key=lambda at: abs(at - head)):
        if at != head and word_class(tokens.tags[at]) in ("N", "A", None):
            weights.setdefault(entry(tokens.lemmas[at]), 1 / abs(at - head))
    return {word: weights[word] for word in _others(instance, weights)}


def nouns(tokens: Tokens, indexes: Iterable[int]) -> list[str]:
    """Return the distinct nouns at these indexes. A token with no tag may be one."""
    found = (tokens.lemmas[at] for at in indexes if word_class(tokens.tags[at]) in ("N", None))
    return list(dict.fromkeys(map(entry, found)))


def _others(instance: Instance, lemmas: Iterable[str]) -> Iterator[str]:
    """Leave out the target, whose name may lack its accents and differ from its token's lemma."""
    target = {
        fold(entry(word)) for word in (instance.lemma, instance.tokens.lemmas[instance.position])
    }
    return (word for word in map(entry, lemmas) if fold(word) not in target)

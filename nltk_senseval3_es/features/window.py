"""SenseFinder's features: the lemma and tag of the target and of two words on each side."""

from itertools import islice

from ..analysis import is_punctuation
from ..corpus import Instance
from ..corpus.names import fold

_OFFSETS = "[-2]", "[-1]", "[0]", "[+1]", "[+2]"


def window(instance: Instance) -> list[str | None]:
    """Return the paper's five fields, such as "tradicion NCFS000", skipping punctuation.

    Without tags a field is the lemma alone, and beyond the end of the context it is None.

    >>> window(Instance.from_sentence("banda.n", "Al final, la banda tocó."))
    ['final', 'el', 'banda', 'tocar', None]
    """
    head = instance.position
    before = _two_words(instance, range(head - 1, -1, -1))
    after = _two_words(instance, range(head + 1, len(instance.tokens)))
    return [*reversed(before), _field(instance, head), *after]


def window_features(instance: Instance) -> dict[str, str]:
    """Return the window as a featureset: at each position the lemma, the tag and the pair.

    These are the tests that BoosTexter makes of the five fields, with n-grams of up to two words.
    """
    features = {}
    for offset, field in zip(_OFFSETS, window(instance), strict=True):
        if field is not None:
            features["lemma" + offset], _, tag = field.partition(" ")
            if tag:
                features["tag" + offset] = tag
                features["lemma tag" + offset] = field
    return features


def _two_words(instance: Instance, outwards: range) -> list[str | None]:
    forms = instance.tokens.forms
    nearest = islice((index for index in outwards if not is_punctuation(forms[index])), 2)
    return [*(_field(instance, index) for index in nearest), None, None][:2]


def _field(instance: Instance, index: int) -> str:
    lemma = "_".join(instance.tokens.lemmas[index].lower().split())
    # The paper removes accents, but "año" is not "ano".
    lemma = "ñ".join(map(fold, lemma.split("ñ")))
    tag = instance.tokens.tags[index]
    return f"{lemma} {tag}" if tag else lemma

"""SenseFinder's features: the lemma and tag of the target and of two words on each side."""

from itertools import islice

from ..analysis import is_punctuation
from ..corpus import Instance
from ..corpus.names import fold


def window_features(instance: Instance) -> dict[str, str | None]:
    """Return five fields such as "tradicion NCFS000", skipping punctuation.

    Without tags a field is the lemma alone, and beyond the end of the context it is None.

    >>> window_features(Instance.from_sentence("banda.n", "Al final, la banda tocó."))
    {'word[-2]': 'final', 'word[-1]': 'el', 'word[0]': 'banda', 'word[+1]': 'tocar',
     'word[+2]': None}
    """
    head = instance.position
    before = _words(instance, range(head - 1, -1, -1))
    after = _words(instance, range(head + 1, len(instance.tokens)))
    window = [*reversed(before), _field(instance, head), *after]
    return dict(zip(_NAMES, window, strict=True))


_NAMES = "word[-2]", "word[-1]", "word[0]", "word[+1]", "word[+2]"


def _words(instance: Instance, outwards: range) -> list[str | None]:
    forms = instance.tokens.forms
    nearest = islice((index for index in outwards if not is_punctuation(forms[index])), 2)
    return [*(_field(instance, index) for index in nearest), None, None][:2]


def _field(instance: Instance, index: int) -> str:
    lemma = "_".join(instance.tokens.lemmas[index].lower().split())
    # The paper removes accents, but "año" is not "ano".
    lemma = "ñ".join(map(fold, lemma.split("ñ")))
    tag = instance.tokens.tags[index]
    return f"{lemma} {tag}" if tag else lemma

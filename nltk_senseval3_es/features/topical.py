"""What the wider context holds: its lemmas, and its document's categories."""

import re
from itertools import zip_longest

from ..corpus import Instance

#: How many tokens on each side of the target are read.
REACH = 200


def nearest_lemmas(instance: Instance) -> dict[str, int]:
    """Return each lemma of the context with its least distance from the target, nearest first.

    >>> nearest_lemmas(Instance.from_sentence("banda.n", "la banda de la ciudad"))
    {'el': 1, 'de': 1, 'ciudad': 3}
    """
    lemmas, head = instance.tokens.lemmas, instance.position
    before = lemmas[max(0, head - REACH) : head][::-1]
    after = lemmas[head + 1 : head + 1 + REACH]
    nearest: dict[str, int] = {}
    for distance, (left, right) in enumerate(zip_longest(before, after, fillvalue=""), 1):
        nearest.setdefault(left, distance)
        nearest.setdefault(right, distance)
    nearest.pop("", None)
    return nearest


def category_terms(instance: Instance) -> list[str]:
    """Return each `<cat>` code, and the top level of one such as "DEP:DEPORTES,FUTBOL"."""
    return [
        f"{scheme} {level}"
        for scheme, code in instance.categories
        for level in (code, re.split("[:,]", code)[0])
    ]

"""What the names of this package's features stand for, for grouping and wording them."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple


class Name(NamedTuple):
    """The parts of a feature's name.

    :param kind: Such as "lemma" or "within 3". Empty if the feature is not one of ours.
    :param offsets: The places that it looks at, counted from the target.
    :param subject: The lemma, category or topic that a flag is about.
    """

    kind: str
    offsets: tuple[int, ...] = ()
    subject: str = ""


_PLAIN = frozenset(
    {"target", "context", "nouns", "domain", "ANPA", "IPTC", "relation", "governor", "verb"}
    | {"multiword", "word vector", "context vector", "word vectors"}
)
_AT_ONE_PLACE = (
    "lemma tag|content lemma|content word|lemma|form|word|ending|shape|prefix|suffix|tag"
)
_PATTERNS = [
    re.compile(pattern, re.DOTALL)
    for pattern in [
        r"(?P<subject>.+): (?P<kind>within 3|within 8|in context)",
        rf"(?P<kind>{_AT_ONE_PLACE})(?P<offsets>\[(0|[+-][123])\]|[+-][123])",
        r"(?P<kind>lemmas|forms|words)(?P<offsets>\[[+-]?[0-2],[+-]?[0-2]\]|[+-][12][+-][12])",
        r"(?P<kind>category|about) (?P<subject>.+)",
        r"(?P<kind>topic)\((?P<subject>.+)\)",
    ]
]


@lru_cache(maxsize=2**17)
def parts_of(name: Hashable) -> Name:
    """Return what a feature's name says.

    >>> parts_of("lemmas[-2,-1]")
    Name(kind='lemmas', offsets=(-2, -1), subject='')
    """
    if not isinstance(name, str):
        return Name("")
    if name in _PLAIN:
        return Name(name)
    for pattern in _PATTERNS:
        if match := pattern.fullmatch(name):
            found = match.groupdict()
            offsets = tuple(map(int, re.findall(r"[+-]?\d", found.get("offsets", ""))))
            return Name(found["kind"], offsets, found.get("subject", ""))
    return Name("")

"""Named groups of features, to find out what each group is worth by leaving it out."""

import re
from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from .names import parts_of

#: Each group of this package's features, with the kinds of feature in it.
GROUPS = {
    "target": ["target"],
    "neighbours": ["lemma", "form", "word", "content lemma", "content word"],
    "pairs": ["lemmas", "forms", "words"],
    "affixes": ["ending", "prefix", "suffix"],
    "shapes": ["shape"],
    "tags": ["tag", "lemma tag"],
    "context": ["within 3", "within 8", "in context", "topic", "about", "context", "word vectors"],
    "nouns": ["nouns", "domain"],
    "categories": ["category", "ANPA", "IPTC"],
    "syntax": ["relation", "governor", "verb", "multiword"],
    "vectors": ["word vector", "context vector"],
}
_GROUP_OF_KIND = {kind: group for group, kinds in GROUPS.items() for kind in kinds}
_FAMILY = re.compile(r"(\w[\w ]*?) ?(?:[\[(=:]|[+-]\d)")


@lru_cache(maxsize=2**17)
def group_of(name: Hashable) -> str:
    """Return the group of the feature with this name.

    A feature of your own is in the group that its name starts with, before a bracket, ``=``,
    ``:`` or an offset. If its name has none of these, it is a group by itself.

    >>> [group_of(name) for name in ["lemma[0]", "lemma[+1]", "rock: within 3", "tag-2"]]
    ['target', 'neighbours', 'context', 'tags']
    >>> group_of("has(rock)"), group_of("length")
    ('has', 'length')
    """
    parts = parts_of(name)
    if parts.kind:
        group = _GROUP_OF_KIND[parts.kind]
        return "target" if group == "neighbours" and parts.offsets == (0,) else group
    text = str(name[0] if isinstance(name, tuple) and name else name)
    family = _FAMILY.match(text)
    return family[1] if family else text


def groups_in(featuresets: Iterable[Mapping[Any, Any]]) -> list[str]:
    """Return the groups that occur in `featuresets`: those of `GROUPS`, then your own."""
    found = set(map(group_of, set(chain.from_iterable(featuresets))))
    return [group for group in GROUPS if group in found] + sorted(found - GROUPS.keys())


def without(featureset: Mapping[Any, Any], groups: Collection[str]) -> dict[Any, Any]:
    """Return `featureset` without the features of these groups.

    >>> without({"lemma[+1]": "de", "tag[+1]": "SP"}, ["tags"])
    {'lemma[+1]': 'de'}
    """
    return {name: value for name, value in featureset.items() if group_of(name) not in groups}

"""Telling one system's featuresets from another's.

A classifier ignores the features that it has never seen. Given another system's featuresets it
would still answer, only badly, so a model's classifiers check what they are given.
"""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from .names import parts_of

# Local features of three groups, so that one is there even if another group is left out.
_LOCAL = "shape[0]", "ending[0]", "forms[0,+1]"
_NEIGHBOURS = "word[-1]", "word[+1]", "word-1", "word+1"
_TAGS = "tag[0]", "tag[-1]", "tag[+1]", "tag-1", "tag+1"


class FeatureProfile(NamedTuple):
    """What all the featuresets of one system have in common.

    :param sources: Which of "default", "weighted", "window", "talp" and "codes" they hold, and
        "tags" if they come from tagged text.
    :param names: The other features that they all have.

    >>> profile = FeatureProfile.of([{"length": 5, "has(rock)": True}, {"length": 2}])
    >>> profile.fits({"length": 7}), profile.fits({"lemma[0]": "banda"})
    (True, False)
    """

    sources: frozenset[str] = frozenset()
    names: frozenset[Hashable] = frozenset()

    @classmethod
    def of(cls, featuresets: Iterable[Mapping[Any, Any]]) -> "FeatureProfile":
        """Return the profile of a system's featuresets."""
        first, *others = [featureset for featureset in featuresets if featureset] or [{}]
        # A flag is only there when it is true, so even one that every example has is optional.
        names = {name for name, value in first.items() if value is not True and _is_own(name)}
        sources = _sources(first)
        for featureset in others:
            names = {name for name in names if name in featureset}
            sources &= _sources(featureset)
        return cls(frozenset(sources), frozenset(names))

    def fits(self, featureset: Mapping[Any, Any]) -> bool:
        """Tell whether the system may have made `featureset`, or someone wrote it in its style."""
        if not featureset:
            return True
        if self.names and not any(name in featureset for name in self.names):
            return False
        if sources := _sources(featureset):
            return self.sources <= sources and bool(self.sources or self.names)
        return not self.sources or any(parts_of(name).kind for name in featureset)


def _is_own(name: Hashable) -> bool:
    return parts_of(name).kind in ("", "word vector")


def _sources(featureset: Mapping[Any, Any]) -> set[str]:
    """Return the extractors whose output `featureset` holds, each known by a feature of its own."""
    found, names = set(), featureset.keys()
    if not names.isdisjoint(_LOCAL):
        if "context" in featureset:
            found.add("weighted")
        if not featureset.get("context") or any(flag is True for flag in featureset.values()):
            found.add("default")
    elif "lemma[0]" in featureset:
        found.add("window")
    if "target" in featureset:
        found.add("codes")
    elif not names.isdisjoint(("nouns", "word[-1]", "word[+1]")):
        found.add("talp")
    # The codes and TALP have only the neighbours' tags, so a word on its own may be tagged too.
    alone = found <= {"codes", "talp"} and names.isdisjoint(_NEIGHBOURS)
    if found and (alone or not names.isdisjoint(_TAGS)):
        found.add("tags")
    return found

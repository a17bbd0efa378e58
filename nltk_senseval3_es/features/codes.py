"""The features of the Alicante systems, and the one-letter codes that select them.

`code_features` gives every field, and a string of codes such as ``0LWSBCk5`` says which of them
a classifier uses, and how (Suárez and Palomar 2002):

=========  ====================================================================================
``0``      the form of the target
``n``      words at -2..+2
``s p``    words, tags at -3..-1 and +1..+3
``l w``    lemmas, forms of the content words at those positions
``b c``    pairs of lemmas, of words at (-2, -1), (-1, +1) and (+1, +2)
``k5``     nouns anywhere in the context that occur in at least 5% of some sense's examples
``a i``    the ANPA and IPTC codes of the text
``r d``    the target's grammatical relation, and the word that it depends on
``v m``    the verb that it depends on, and the multi-word that it is part of
=========  ====================================================================================

The capitals ``S P L W B C D`` are *relaxed*: in place of a weight for each value, a position has
one weight for each sense, which counts when the value was seen there with that sense.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ..analysis import word_class
from ..corpus import Instance, as_instance
from ..errors import InputError

_OFFSETS = (-3, -2, -1, 1, 2, 3)
_PAIRS = ((-2, -1), (-1, 1), (1, 2))
_CONTENT_CLASSES = frozenset("NVAR")
_SCHEMES = ("ANPA", "IPTC")
_RELAXABLE = "SPLWBCD"

#: The published `0LWSBCk5` with `s` unrelaxed and every noun kept, as cross-validation chose.
DEFAULT_CODES = "0LWsBCk0ai"
#: The field that the code `k` filters.
NOUNS = "nouns"
#: The fields of a featureset that each code selects.
FIELDS: Mapping[str, tuple[str, ...]] = {
    "0": ("target",),
    "n": ("word-2", "word-1", "target", "word+1", "word+2"),
    "s": tuple(f"word{offset:+}" for offset in _OFFSETS),
    "p": tuple(f"tag{offset:+}" for offset in _OFFSETS),
    "l": tuple(f"content lemma{offset:+}" for offset in _OFFSETS),
    "w": tuple(f"content word{offset:+}" for offset in _OFFSETS),
    "b": tuple(f"lemmas{left:+}{right:+}" for left, right in _PAIRS),
    "c": tuple(f"words{left:+}{right:+}" for left, right in _PAIRS),
    "k": (NOUNS,),
    "a": ("ANPA",),
    "i": ("IPTC",),
    "r": ("relation",),
    "d": ("governor",),
    "v": ("verb",),
    "m": ("multiword",),
}
_CODE = re.compile(rf"k(?:100|[0-9]{{1,2}})|[{''.join(FIELDS).replace('k', '')}{_RELAXABLE}]")


def code_features(instance: Instance) -> dict[str, str | frozenset[str]]:
    """Return the fields that the codes select from. A field without a value is left out.

    No parser is run. To use the codes ``r d v m``, add your own parser's output to the result,
    as the fields `relation`, `governor`, `verb` and `multiword`.

    >>> features = code_features(Instance.from_sentence("banda.n", "La banda tocó"))
    >>> features["word-1"], features["lemmas-1+1"]
    ('la', 'el tocar')
    """
    instance = as_instance(instance)
    tokens, head = instance.tokens, instance.position
    near = [offset for offset in _OFFSETS if 0 <= head + offset < len(tokens)]
    words = {offset: tokens.forms[head + offset].lower() for offset in near}
    lemmas = {offset: tokens.lemmas[head + offset].lower() for offset in near}

    features: dict[str, str | frozenset[str]] = {"target": tokens.forms[head].lower()}
    for offset in near:
        features[f"word{offset:+}"] = words[offset]
        if tag := tokens.tags[head + offset]:
            features[f"tag{offset:+}"] = tag
            if word_class(tag) in _CONTENT_CLASSES:
                features[f"content lemma{offset:+}"] = lemmas[offset]
                features[f"content word{offset:+}"] = words[offset]
    for left, right in _PAIRS:
        if left in words and right in words:
            features[f"lemmas{left:+}{right:+}"] = f"{lemmas[left]} {lemmas[right]}"
            features[f"words{left:+}{right:+}"] = f"{words[left]} {words[right]}"

    noun_tags = {tag for tag in set(tokens.tags) if tag and word_class(tag) == "N"}
    bags = {
        NOUNS: frozenset(
            lemma.lower()
            for index, (lemma, tag) in enumerate(zip(tokens.lemmas, tokens.tags, strict=True))
            if tag in noun_tags and index != head
        )
    }
    for name in _SCHEMES:
        bags[name] = frozenset(
            code for scheme, code in instance.categories if scheme.upper() == name
        )
    features.update((name, bag) for name, bag in bags.items() if bag)
    return features


@dataclass(frozen=True)
class Selection:
    """The fields that a string of codes selects."""

    plain: tuple[str, ...]
    relaxed: tuple[str, ...]
    #: A noun is kept if it occurs in at least this percentage of some sense's examples.
    noun_percent: int

    @property
    def fields(self) -> tuple[str, ...]:
        """The plain and the relaxed fields, each once."""
        return tuple(dict.fromkeys(self.plain + self.relaxed))


def split_codes(codes: str) -> list[str]:
    """Return the single codes of a string of codes.

    :raises InputError: If `codes` is empty or holds something else.

    >>> split_codes("0Lk10a")
    ['0', 'L', 'k10', 'a']
    """
    found = _CODE.findall(codes) if isinstance(codes, str) else []
    if not found or "".join(found) != codes:
        raise InputError(
            f"{codes!r} is not a string of feature codes, such as '0LWSBCk5'; the codes are "
            f"{' '.join(FIELDS)} {' '.join(_RELAXABLE)}, and k takes a percentage, as in k5"
        )
    return found


@lru_cache(maxsize=1024)
def select(codes: str) -> Selection:
    """Return what `codes` selects.

    >>> select("0Bk5")
    Selection(plain=('target', 'nouns'), relaxed=('lemmas-2-1', 'lemmas-1+1', 'lemmas+1+2'),
              noun_percent=5)
    """
    found = split_codes(codes)
    plain = (field for code in found if not code.isupper() for field in FIELDS[code[0]])
    relaxed = (field for code in found if code.isupper() for field in FIELDS[code.lower()])
    percent = min((int(code[1:]) for code in found if code[0] == "k"), default=0)
    return Selection(tuple(dict.fromkeys(plain)), tuple(dict.fromkeys(relaxed)), percent)

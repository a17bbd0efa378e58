"""This package's features, said in words."""

import re
from collections.abc import Hashable

from .local import EDGE
from .names import parts_of

_PLACES = {
    -3: "the third word before",
    -2: "the second word before",
    -1: "the previous word",
    0: "the word itself",
    1: "the next word",
    2: "the second word after",
    3: "the third word after",
}
_AT_A_PLACE = {
    "form": 'is written "{}"',
    "word": 'is written "{}"',
    "content word": 'is written "{}"',
    "ending": 'ends in "{}"',
    "prefix": 'has a lemma that starts with "{}"',
    "suffix": 'has a lemma that ends in "{}"',
    "tag": "is tagged {}",
}
_SHAPES = {
    "number": "is a number",
    "capitalised": "is capitalised",
    "uninflected": "is uninflected",
}
_PAIRS = {
    (-2, -1): "the two previous words",
    (-1, 0): "the previous word and the word itself",
    (-1, 1): "the words on either side",
    (0, 1): "the word itself and the next word",
    (1, 2): "the next two words",
}
_ANYWHERE = {
    "within 3": '"{}" is within 3 words',
    "within 8": '"{}" is within 8 words',
    "in context": '"{}" is in the context',
    "context": '"{}" is in the context',
    "topic": '"{}" is in the sentence',
    "nouns": 'the noun "{}" is in the context',
    "about": 'the context has to do with "{}"',
    "domain": "the context's nouns are in the domain {}",
    "category": "the document has the category {}",
    "ANPA": "the document has the category ANPA {}",
    "IPTC": "the document has the category IPTC {}",
    "target": 'the word itself is written "{}"',
    "relation": "the word's grammatical relation is {}",
    "governor": 'the word depends on "{}"',
    "verb": 'the word depends on the verb "{}"',
    "multiword": 'the word is part of "{}"',
}
_VECTORS = {
    "word vector": "the encoder's reading of the word",
    "context vector": "the encoder's reading of the context",
    "word vectors": "the general topic of the context",
}
# In weighted context, a category is a scheme in capitals and a code, and a prefix ends in a dash.
_CATEGORY = re.compile(r"[A-Z]+ \S")


def in_words(name: Hashable, value: Hashable) -> str | None:
    """Say that a feature has a value, or return None if it is not one of this package's.

    >>> in_words("lemma[+1]", "él")
    'the next word is a form of "él"'
    >>> in_words("ending[-2]", "∅")
    'there is no second word before'
    """
    kind, offsets, subject = parts_of(name)
    if subject:
        return _ANYWHERE[kind].format(subject) if value is True else None
    if not kind or not isinstance(value, str):
        return _VECTORS.get(kind) if value is None else None
    if len(offsets) == 1:
        return _at_a_place(kind, offsets[0], value)
    if offsets:
        return _pair(kind, offsets, value)
    if kind == "context" and _CATEGORY.match(value):
        kind = "category"
    elif kind == "context" and len(value) > 1 and value.endswith("-"):
        return f'a word of the context starts with "{value[:-1]}"'
    return _ANYWHERE[kind].format(value) if kind in _ANYWHERE else None


def _at_a_place(kind: str, offset: int, value: str) -> str:
    place = _PLACES[offset]
    if value == EDGE:
        return f"there is no {place.removeprefix('the ')}"
    if kind == "lemma tag":
        lemma, _, tag = value.rpartition(" ")
        return f"{place} {_has_lemma(lemma)}, tagged {tag}"
    if kind in ("lemma", "content lemma"):
        return f"{place} {_has_lemma(value)}"
    if kind != "shape":
        return f"{place} {_AT_A_PLACE[kind].format(value)}"
    if value.startswith("inflected -"):
        return f'{place} is inflected and ends in "{value[-1]}"'
    return f"{place} {_SHAPES.get(value) or _has_lemma(value)}"


def _has_lemma(lemma: str) -> str:
    """A rule on the lemma "el" also holds for "la", and a reader must not think it a mistake."""
    return f'is a form of "{lemma}"' if lemma[:1].isalpha() else f'is "{lemma}"'


def _pair(kind: str, offsets: tuple[int, ...], value: str) -> str | None:
    words = value.split(" ")
    if offsets not in _PAIRS:
        return None
    if EDGE in words and len(words) == 2:
        halves = zip(offsets, words, strict=True)
        return " and ".join(_at_a_place(kind.removesuffix("s"), *half) for half in halves)
    if offsets == (-1, 1) and len(words) == 2:
        value = '" and "'.join(words)
    return f'{_PAIRS[offsets]} are {"forms of" if kind == "lemmas" else "written"} "{value}"'

"""How the values of an NLTK featureset become BoosTexter's four types of field.

=============================  ===========================================================
value                          field
=============================  ===========================================================
`None`                         unknown, as if the feature were not there
string, bool, other hashable   discrete
set of strings                 text: each string is a term
list of strings                text in order: its n-grams are the terms
number                         continuous
array, list of numbers         a block of continuous fields
mapping of strings to numbers  scored text: each string is a continuous field
=============================  ===========================================================
"""

import math
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product, repeat
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from .base import Featureset

#: A feature's name with one of its values or terms; with `None` for a plain number.
Key = tuple[Hashable, Hashable]
UNHASHABLE = "a tuple as a feature's value must be hashable, so it cannot hold a list, set or dict"

_DISCRETE = frozenset({str, bool, tuple})
_STRINGS = frozenset({str, np.str_})


def text_terms(words: Sequence[str], ngrams: str, window: int) -> Sequence[str]:
    """Return the terms of a text, with `#` between their words, as BoosTexter writes them.

    >>> text_terms(["la", "banda", "toca"], "ngram", 2)
    ['la', 'la#banda', 'banda', 'banda#toca', 'toca']
    >>> text_terms(["la", "banda", "toca"], "fgram", 2)
    ['la#banda', 'banda#toca']
    >>> text_terms(["la", "banda", "toca"], "sgram", 3)[:4]
    ['la', 'la#banda', 'la#banda#toca', 'la#*#toca']
    """
    if window == 1 or len(words) == 1:  # as in icsiboost, a lone word is a term even for fgram
        return words
    shortest = window if ngrams == "fgram" else 1
    terms: list[str] = []
    for start in range(len(words)):
        for end in range(start + shortest, min(start + window, len(words)) + 1):
            if ngrams == "sgram" and end - start > 2:
                inner = ((word, "*") for word in words[start + 1 : end - 1])
                terms += map("#".join, product([words[start]], *inner, [words[end - 1]]))
            else:
                terms.append("#".join(words[start:end]))
    return terms


@dataclass(slots=True)
class Fields:
    """One featureset, sorted by type of field."""

    #: Discrete values and text terms, each once.
    terms: Collection[Key]
    #: Continuous fields and the words of scored text.
    numbers: dict[Key, Any] = field(default_factory=dict)
    arrays: dict[Hashable, NDArray[Any]] = field(default_factory=dict)
    #: The features that hold text.
    texts: list[Hashable] = field(default_factory=list)


def read_fields(featureset: Featureset, ngrams: str = "ngram", window: int = 1) -> Fields:
    """Sort the features of `featureset` by type, in an order that no hash seed changes.

    >>> fields = read_fields({"tag": "N", "words": {"rock", "de"}, "length": 5, "next": None})
    >>> fields.terms, fields.numbers
    ([('tag', 'N'), ('words', 'de'), ('words', 'rock')], {('length', None): 5})
    """
    try:
        items = featureset.items()
    except AttributeError:
        raise InputError(
            f"a featureset must be a dict of features, got a {type(featureset).__name__}; "
            "labeled_featuresets turns instances into featuresets"
        ) from None
    if _DISCRETE.issuperset(map(type, featureset.values())):
        return Fields(items, {}, {}, [])
    terms: list[Key] = []
    fields = Fields(terms, {}, {}, [])
    for item in items:
        name, value = item
        if type(value) in _DISCRETE:
            terms.append(item)
        elif value is None:
            continue
        elif isinstance(value, (set, frozenset, list)) and _STRINGS.issuperset(map(type, value)):
            ordered = isinstance(value, list)
            words = dict.fromkeys(text_terms(value, ngrams, window)) if ordered else sorted(value)  # type: ignore[arg-type]
            terms += zip(repeat(name), words)
            fields.texts.append(name)
        elif isinstance(value, (np.ndarray, list)):
            fields.arrays[name] = _array(name, value)
        elif isinstance(value, (float, int, Real)):
            _check_numbers(name, [value])
            fields.numbers[name, None] = value
        elif isinstance(value, Mapping):
            _check_numbers(name, value.values())
            fields.numbers.update(zip(zip(repeat(name), value), value.values(), strict=True))
        else:
            terms.append((name, _discrete(name, value)))
    return fields


def check_width(name: Hashable, array: NDArray[Any], width: int) -> None:
    """Refuse an array whose length is not that of its feature's others."""
    if len(array) != width:
        raise InputError(
            f"feature {name!r} holds {len(array)} numbers in one example and {width} in "
            "another; its arrays must all have one length"
        )


def _check_numbers(name: Hashable, values: Iterable[Any]) -> None:
    try:
        finite = all(map(math.isfinite, values))
    except (TypeError, OverflowError) as error:
        raise InputError(f"feature {name!r} must hold numbers: {error}") from error
    if not finite:
        raise InputError(f"feature {name!r} holds NaN or infinity; use None for an unknown value")


def _array(name: Hashable, value: Any) -> NDArray[Any]:
    try:
        array = np.asarray(value)
    except ValueError:  # ragged
        array = np.asarray(None)
    if array.dtype.kind not in "biuf":
        raise InputError(f"feature {name!r}: a list or array must be all strings or all numbers")
    _check_numbers(name, array[~np.isfinite(array)].tolist())
    return array.ravel()


def _discrete(name: Hashable, value: Any) -> Hashable:
    if isinstance(value, np.generic):
        value = value.item()
    elif isinstance(value, set):
        value = frozenset(value)
    if not isinstance(value, Hashable):
        raise InputError(f"feature {name!r}: cannot use a {type(value).__name__} as a value")
    return value

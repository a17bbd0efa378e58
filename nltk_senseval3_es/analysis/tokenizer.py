"""Finding the tokens of a text.

Saved models were trained on these tokens, so a change here changes their answers.
"""

import unicodedata
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from operator import sub
from typing import Any, NamedTuple

import regex

#: How many distinct forms each cache of the analysis holds.
CACHE_SIZE = 2**17

#: Return a form in NFC. Being cached, it also makes equal forms share one string.
normal_form = lru_cache(CACHE_SIZE)(partial(unicodedata.normalize, "NFC"))

# In scripts that put no spaces between words, each character is a token.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTERS = rf"[\w--[{_UNSPACED}]]++"
_LONGEST_KEPT = 40
_ELIDING = frozenset({"ca", "fr", "it", "oc"})


class Spans(NamedTuple):
    """The forms of a text's tokens, and where each starts and ends."""

    forms: Sequence[str]
    starts: Sequence[int]
    ends: Sequence[int]


def tokenize(text: str, lang: str = "es") -> Spans:
    """Split `text` into words and marks, whose forms are in NFC.

    >>> tokenize("¿Pagó 1.200,5 a_cambio_de «arte»?").forms
    ['¿', 'Pagó', '1.200,5', 'a_cambio_de', '«', 'arte', '»', '?']
    """
    return located(split_forms(text, lang), text)


def split_forms(text: str, lang: str) -> list[str]:
    """Return the words and marks of `text` as they are written."""
    return list(chain.from_iterable(map(_splitter(lang).__getitem__, text.split())))


def located(forms: Sequence[str], text: str) -> Spans:
    """Return the spans of forms that follow one another in `text`."""
    find, end = text.index, 0
    ends = [end := find(form, end) + len(form) for form in forms]
    starts = list(map(sub, ends, map(len, forms)))
    if not unicodedata.is_normalized("NFC", text):
        forms = list(map(normal_form, forms))
    return Spans(forms, array("q", starts), array("q", ends))


def joined(forms: Sequence[str]) -> Spans:
    """Return the spans that `forms` have in ``" ".join(forms)``, once they are in NFC."""
    forms = list(map(normal_form, forms))
    return located(forms, " ".join(forms))


class _Splitter(dict[str, tuple[str, ...]]):
    """The tokens of each stretch of text between blanks. Most recur, and are split only once."""

    def __init__(self, lang: str) -> None:
        self._find = _pattern(lang).findall

    def __missing__(self, stretch: str) -> tuple[str, ...]:
        forms = tuple(self._find(stretch))
        if len(self) >= CACHE_SIZE:
            self.clear()
        if len(stretch) <= _LONGEST_KEPT:
            self[stretch] = forms
        return forms


_splitter = cache(_Splitter)


def _pattern(lang: str) -> Any:
    word = rf"{_LETTERS}(?:[-'’·\xad]{_LETTERS})*"
    if lang in _ELIDING:  # l'art
        word = rf"{_LETTERS}(?:[-·\xad]{_LETTERS})*(?:['’](?=\w))?"
    elif lang == "en":  # the bank's
        clitic = r"['’](?:s|d|m|re|ve|ll)\b"
        word = rf"{_LETTERS}(?:(?!{clitic})[-'’\xad]{_LETTERS})*|{clitic}"
    kinds = [
        r"https?://[^\s<>\"]*[\w/]",
        r"(?:\p{Lu}{1,2}\.){2,}",  # EE.UU.
        r"\d++(?:[.,:]\d++)+",
        word,
        r"\.\.\.",
        r"[^\s\p{Cc}\p{Cf}]\p{M}*",
    ]
    return regex.compile("|".join(kinds), regex.VERSION1)

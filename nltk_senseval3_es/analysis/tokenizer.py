"""Finding the tokens and the sentences of a text."""

import unicodedata
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate
from operator import add
from typing import Any, NamedTuple

import regex

#: How many distinct forms each cache of the analysis holds.
CACHE_SIZE = 2**17

#: Return a form in NFC. Being cached, it also makes equal forms share one string.
normal_form = lru_cache(CACHE_SIZE)(partial(unicodedata.normalize, "NFC"))

# In scripts that put no spaces between words, each character is a token.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTERS = rf"[\w--[{_UNSPACED}]]++"
_ELIDING = frozenset({"ca", "fr", "it", "oc"})
_STOPS = frozenset([*".!?…。！？؟।", "..."])
_CLOSERS = frozenset(")]»”’」』")
_TITLES = frozenset({"Dr", "Dra", "Mr", "Mrs", "Ms", "Prof", "Sr", "Sra", "Srta", "St", "Ud", "Vd"})


class Spans(NamedTuple):
    """The forms of a text's tokens, and where each starts and ends."""

    forms: Sequence[str]
    starts: Sequence[int]
    ends: Sequence[int]


def tokenize(text: str, lang: str = "es", head: tuple[int, int] | None = None) -> Spans:
    """Split `text` into words and marks. The span `head` is one token, whatever it holds.

    >>> tokenize("¿Pagó 1.200,5 a_cambio_de «arte»?").forms
    ['¿', 'Pagó', '1.200,5', 'a_cambio_de', '«', 'arte', '»', '?']
    """
    split = _pattern(lang).split
    if head is None:
        pieces = split(text)
    else:
        start, end = head
        pieces = [*split(text[:start]), text[start:end], *split(text[end:])]
    # The pieces are gaps and tokens in turn, so their lengths add up to the offsets.
    offsets = array("q", list(accumulate(map(len, pieces))))
    return Spans(list(map(normal_form, pieces[1::2])), offsets[:-1:2], offsets[1::2])


def joined(forms: Sequence[str]) -> Spans:
    """Return the spans that `forms` have in ``" ".join(forms)``."""
    lengths = list(map(len, forms))
    starts = array("q", list(accumulate([length + 1 for length in lengths], initial=0))[:-1])
    return Spans(list(map(normal_form, forms)), starts, array("q", list(map(add, starts, lengths))))


def sentence_starts(forms: Sequence[str]) -> list[int]:
    """Return the index of the first token of each sentence.

    >>> sentence_starts(tokenize("Vino el Sr. Gil. ¿Tocó?, dijo.").forms)
    [0, 6]
    """
    starts = [0] if forms else []
    for stop in [index for index, form in enumerate(forms) if form in _STOPS]:
        before = forms[stop - 1] if stop else ""
        if forms[stop] == "." and (before in _TITLES or (len(before) == 1 and before.isupper())):
            continue
        after = stop + 1
        while after < len(forms) and forms[after] in _CLOSERS:
            after += 1
        if after < len(forms):
            following = forms[after]
            if not (following in _STOPS or following[:1].islower() or following in ",;:"):
                starts.append(after)
    return starts


@cache
def _pattern(lang: str) -> Any:
    word = rf"{_LETTERS}(?:[-'’·\xad]{_LETTERS})*"
    if lang in _ELIDING:  # l'art
        word = rf"{_LETTERS}(?:[-·\xad]{_LETTERS})*(?:['’](?=\w))?"
    elif lang == "en":  # the bank's
        clitic = r"['’](?:s|d|m|re|ve|ll)\b"
        word = rf"{_LETTERS}(?:(?!{clitic})[-'’\xad]{_LETTERS})*|{clitic}"
    kinds = [
        r"[a-zA-ZáéíóúñÁÉÍÓÚÑ]++(?=[ ,])",  # most tokens end here, which saves trying the rest
        r"https?://[^\s<>\"]*[\w/]",
        r"(?:\p{Lu}{1,2}\.){2,}",  # EE.UU.
        r"\d++(?:[.,:]\d++)+",
        word,
        r"\.\.\.",
        r"[^\s\p{Cc}\p{Cf}]\p{M}*",
    ]
    return regex.compile(f"({'|'.join(kinds)})", regex.VERSION1)

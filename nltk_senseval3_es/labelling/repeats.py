"""Telling when two uses of a word are the same use."""

import hashlib
import re
import unicodedata

_WORDS = re.compile(r"[^\W\d_]+")


def use_key(text: str, span: tuple[int, int]) -> bytes:
    """Return a digest of the words on each side of a use.

    News repeats a sentence with other capitals, marks or figures, so those do not count.

    >>> use_key("El banco sube un 3%.", (3, 8)) == use_key("EL BANCO sube un 12,5 %", (3, 8))
    True
    """
    start, _ = span
    sides = (_words(text[:start]), _words(text[start:]))
    return hashlib.blake2b("|".join(sides).encode(), digest_size=16).digest()


def _words(text: str) -> str:
    return " ".join(_WORDS.findall(unicodedata.normalize("NFC", text).casefold()))

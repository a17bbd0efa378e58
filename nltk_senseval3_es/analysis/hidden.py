"""Splitting the tokens that hide a word: *¿Banco*, *CiU-PP*, *tipo_de_interés*."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import Protocol

import regex

from .source import Mention
from .tokenizer import CACHE_SIZE, Spans, joined, normal_form

# An underscore stands for a space, so it is no part.
_PART = regex.compile(r"[\p{L}\p{M}\p{N}\xad]+|[^\s_]")


class Finder(Protocol):
    """Finds the words of a source of senses in analysed text."""

    def knows(self, form: str) -> bool:
        """Tell whether a form may be one of a word."""

    def find(self, tokens: Spans, tags: Sequence[str | None] | None = None) -> list[Mention]:
        """Return each use of a word, given the tags that came with the tokens."""


class Splitter:
    """Splits a token into its parts if the finder knows one of them, and not the whole."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._hides_word = lru_cache(CACHE_SIZE)(self._find_hidden)

    def split(self, text: str, spans: Spans) -> tuple[Spans, Sequence[int]]:
        """Return the new tokens of a text, and for each the index of the token that it was in."""
        hiding = set(filter(self._hides_word, filterfalse(str.isalnum, spans.forms)))
        if not hiding:
            return spans, range(len(spans.forms))
        parts: list[tuple[str, int, int, int]] = []
        for index, (form, start, end) in enumerate(zip(*spans, strict=True)):
            if form in hiding:
                found = _PART.finditer(text, start, end)
                parts += [(normal_form(part[0]), part.start(), part.end(), index) for part in found]
            else:
                parts.append((form, start, end, index))
        forms, starts, ends, owners = zip(*parts, strict=True)
        return Spans(forms, starts, ends), owners

    def _find_hidden(self, form: str) -> bool:
        parts = _PART.findall(form)
        if len(parts) < 2 or "://" in form or self._finder.knows(form):
            return False
        if form[0] in "¿¡":
            return True
        if "_" in form or " " in form:  # somebody has made it one term, so only all of it counts
            found = self._finder.find(joined(parts))
            return any((mention.first, mention.stop) == (0, len(parts)) for mention in found)
        return any(self._finder.knows(part) for part in parts if len(part) > 2 or part.isupper())

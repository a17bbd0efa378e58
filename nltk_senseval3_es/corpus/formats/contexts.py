"""Turning a ``<context>`` element, raw or tagged, into a passage."""

import unicodedata
from functools import lru_cache
from itertools import accumulate, compress
from operator import itemgetter

from ...analysis.tokenizer import CACHE_SIZE, normal_form, split_forms
from ...errors import InputError
from ..passage import FROM_FILE, Given, Passage, Span
from .markup import Element

PARTS = ("previous", "target", "following")
_MARKS = ("head", "sat")
_BREAKS = ("s", "p", "br")
_YES = ("yes", "Yes", "YES", "true", "1")

Mark = tuple[str, int, int]
#: A token's form, lemma and tag, and whether it is a head.
_Row = tuple[str | None, str | None, str | None, bool]


def read_context(context: Element, lang: str, analysis: str) -> Passage:
    """Return a context's passage. Of several heads, the first is the word to disambiguate."""
    token = next(context.iter("w", "wf"), None)
    reader = _Raw(context) if token is None else _Tagged(context, token, lang)
    marks = sorted(dict.fromkeys(reader.marks), key=itemgetter(1))
    head = next((mark for mark in marks if mark[0] == "head"), None)
    if head is None:
        raise InputError("has no <head>, or an empty one; put <head>...</head> around its word")
    marks.remove(head)
    analysis = FROM_FILE if reader.given else analysis
    return Passage(reader.text, head[1:], lang, analysis, reader.target, tuple(marks), reader.given)


class _Raw:
    """A context's text, without the blanks around its parts, and where its marks lie."""

    given = None

    def __init__(self, context: Element) -> None:
        self.marks: list[Mark] = []
        self.target: Span | None = None
        self._pieces: list[str] = []  # a gap and a stretch of text, in turn
        self._length = 0
        self._gap: str | None = None  # None at the edge of a part, where blanks are dropped
        self._read(context)
        self.text = "".join(self._pieces)

    def _read(self, element: Element) -> None:
        self._write(element.text)
        for child in element:
            tag, count, start = child.tag, len(self._pieces), self._length
            if tag in PARTS:
                self._gap = None
            elif tag in _BREAKS and self._gap == "":
                self._gap = " "
            self._read(child)
            if len(self._pieces) > count:
                start += len(self._pieces[count])
                if tag in _MARKS:
                    self.marks.append((tag, start, self._length))
            if tag in PARTS:
                self._gap = None
                if tag == "target":
                    self.target = start, self._length
            self._write(child.tail)

    def _write(self, text: str | None) -> None:
        if not text:
            return
        text = unicodedata.normalize("NFC", text)  # an accent may have been a reference
        body = text.strip()
        if body:
            gap = "\n" if self._gap is None else self._gap + text[: text.index(body[0])]
            gap = gap if self._pieces else ""
            self._pieces += gap, body
            self._length += len(gap) + len(body)
            self._gap = text[len(text.rstrip()) :]
        elif self._gap is not None:
            self._gap += text


class _Tagged:
    """A context's tokens. Its text is their forms, between single spaces.

    Text beside ``<w frm>`` tokens is a copy of them, unless it is in a part that has none. Text
    beside tokens that enclose their form, as NLTK's ``<wf>`` do, is more tokens, without a tag.
    """

    def __init__(self, context: Element, first: Element, lang: str) -> None:
        self._token = first.tag
        self._lang = lang
        self._rows: list[_Row] = []
        self._marked: list[tuple[str, int]] = []
        self._target: Span | None = None
        self._in_parts = any(part.find(".//w") is not None for part in context.iterchildren(*PARTS))
        self._read(context, is_copy="frm" in first.attrib)
        forms, lemmas, tags, heads = zip(*self._rows, strict=True)
        if None in forms:
            raise InputError('has a token without a form; add frm="..." to it')
        self._marked += [("head", at) for at in compress(range(len(heads)), heads)]
        position = min((at for kind, at in self._marked if kind == "head"), default=0)
        self.given = Given(forms, lemmas, tags, position)
        self.text = " ".join(forms)
        # A token starts after the letters of those before it, and a space for each of them.
        letters = list(accumulate(map(len, forms), initial=0))
        self.marks = [(kind, letters[at] + at, letters[at + 1] + at) for kind, at in self._marked]
        self.target = None
        if self._target:
            start, stop = self._target
            self.target = letters[start] + start, letters[stop] + stop - 1

    def _read(self, element: Element, is_copy: bool) -> None:
        rows, token = self._rows, self._token
        if not is_copy:
            self._write(element.text)
        for child in element:
            if child.tag != token:
                self._read_group(child, is_copy)
            elif is_copy or not len(child):
                rows.append(_row(child.text, *child.items()))
            else:  # the marks are inside the token
                self._marked += [(mark.tag, len(rows)) for mark in child.iter(*_MARKS)]
                rows.append(_row("".join(child.itertext()), *child.items()))
            if not is_copy and (tail := child.tail) and not tail.isspace():
                self._write(tail)

    def _read_group(self, group: Element, is_copy: bool) -> None:
        first = len(self._rows)
        is_untagged_part = self._in_parts and group.tag in PARTS and group.find(".//w") is None
        self._read(group, is_copy and not is_untagged_part)
        if group.tag in _MARKS:  # the mark stands on each token, so that the head is one token
            self._marked += [(group.tag, at) for at in range(first, len(self._rows))]
        elif group.tag == "target" and first < len(self._rows):
            self._target = first, len(self._rows)

    def _write(self, text: str | None) -> None:
        if text and not text.isspace():
            forms = text.split() if self._token == "wf" else split_forms(text, self._lang)
            self._rows += map(_row, forms)


@lru_cache(CACHE_SIZE)
def _row(text: str | None, *attributes: tuple[str, str]) -> _Row:
    """Read a token. Being cached, equal tokens are read once and share their strings."""
    get = {name: normal_form(value.strip()) or None for name, value in attributes}.get
    form = get("frm") or normal_form((text or "").strip()) or None
    return form, get("lem") or get("lemma"), get("pos"), get("head") in _YES

"""Finding the word to disambiguate in a sentence that someone typed."""

import re
import unicodedata
from textwrap import shorten

from ..analysis import get_analyzer
from ..analysis.targets import find_word
from ..errors import InputError
from .names import split_word
from .passage import Passage

_MARK = re.compile(r"<(/?)head>", re.IGNORECASE)


def marked_passage(word: str, sentence: str, lang: str) -> Passage:
    """Return a sentence whose head is marked with ``<head>``, or else is its one form of `word`."""
    sentence = unicodedata.normalize("NFC", sentence).strip()
    if _MARK.search(sentence):
        before, head, after = _around_mark(sentence)
        text = f"{before}{head}{after}".strip()
        start = len(f"{before}{head}".lstrip()) - len(head.lstrip())
        return Passage(text, (start, start + len(head.strip())), lang)
    analyzer = get_analyzer("default", lang)
    tokens = analyzer.analyse(sentence)
    found = find_word(tokens, *split_word(word), analyzer)
    if len(found) != 1:
        count = f"occurs {len(found)} times" if found else "was not found"
        raise InputError(
            f"{word!r} {count} in {shorten(sentence, 90, placeholder=' ...')!r}; "
            "put <head>...</head> around the word that is meant"
        )
    return Passage(sentence, tokens[found[0]].span, lang)


def _around_mark(sentence: str) -> list[str]:
    pieces = _MARK.split(sentence)
    if pieces[1::2] != ["", "/"] or not pieces[2].strip():
        raise InputError(
            f"{shorten(sentence, 90, placeholder=' ...')!r} must have one <head>, then the word, "
            "then </head>; correct its marks"
        )
    return pieces[::2]

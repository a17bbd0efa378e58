"""Finding the word to disambiguate in a sentence that someone typed."""

import re
import unicodedata
from textwrap import shorten

from ..analysis.uses import spans_of
from ..errors import InputError
from .names import split_word
from .passage import Passage, Span

HEAD_MARK = re.compile(r"<(/?)head>", re.IGNORECASE)


def passages_in(
    word: str, sentence: str, lang: str, span: Span | None = None, *, every_use: bool = False
) -> list[Passage]:
    """Return a passage for the use of a word that is marked, is at `span`, or is the only one.

    :param every_use: Return a passage for each use of an unmarked word that has several.
    """
    if HEAD_MARK.search(sentence):
        return [_passage(*_around_mark(sentence), lang)]
    if span is not None:
        return [_at_span(word, sentence, span, lang)]
    sentence = _tidy(sentence).strip()
    found = spans_of(sentence, *split_word(word), lang)
    if not found or (len(found) > 1 and not every_use):
        count = f"occurs {len(found)} times" if found else "was not found"
        raise InputError(
            f"{word!r} {count} in {_quoted(sentence)}; "
            "put <head>...</head> around the word that is meant"
        )
    return [Passage(sentence, head, lang) for head in found]


def _passage(before: str, head: str, after: str, lang: str) -> Passage:
    before, head, after = map(_tidy, (before, head, after))
    start = len(f"{before}{head}".lstrip()) - len(head.lstrip())
    return Passage(f"{before}{head}{after}".strip(), (start, start + len(head.strip())), lang)


def _around_mark(sentence: str) -> tuple[str, str, str]:
    pieces = HEAD_MARK.split(sentence)
    if pieces[1::2] != ["", "/"] or not pieces[2].strip():
        raise InputError(
            f"{_quoted(sentence)} must have one <head>, then the word, then </head>; "
            "correct its marks"
        )
    return pieces[0], pieces[2], pieces[4]


def _at_span(word: str, sentence: str, span: Span, lang: str) -> Passage:
    start, end = span
    head = sentence[start:end]
    # Offsets that count bytes, tokens or another text seldom fall on both edges of a word.
    cuts_a_word = any(0 < at < len(sentence) and sentence[at - 1 : at + 1].isalnum() for at in span)
    if not 0 <= start < end <= len(sentence) or cuts_a_word or head != head.strip():
        problem = "no whole word of"
    elif _misses(word, passage := _passage(sentence[:start], head, sentence[end:], lang)):
        problem = f"not the {word!r} of"
    else:
        return passage
    raise InputError(
        f"the offsets {start} and {end} give {head!r:.40}, which is {problem} "
        f"{_quoted(sentence)}; count characters from 0, and end just after the word"
    )


def _misses(word: str, passage: Passage) -> bool:
    """Tell whether the head is some other word, in a passage that does hold this one."""
    (lemma, pos), (start, end) = split_word(word), passage.head
    head = passage.text[start:end]
    if head.lower() == lemma.lower() or spans_of(head, lemma, pos, passage.lang):
        return False
    uses = spans_of(passage.text, lemma, pos, passage.lang)
    return bool(uses) and not any(first < end and start < last for first, last in uses)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _quoted(sentence: str) -> str:
    return repr(shorten(sentence, 90, placeholder=" ..."))

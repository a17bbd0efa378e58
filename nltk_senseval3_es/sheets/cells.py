"""The value of one cell as text, and the guard that keeps Excel from running it."""

import datetime
import math
import re
import unicodedata
from collections.abc import Sequence
from numbers import Integral, Real

#: The values of one row.
Cells = Sequence[object]

# Apostrophes before the sign count too, so that removing one always gives the text back.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)*")
# How None, NaN and pandas's own missing values print.
_MISSING = ("None", "nan", "<NA>", "NaT")


class Formula(str):
    """The text of a workbook's formula, which stands in for a result that was never stored."""


def cell_text(value: object) -> str:
    """Return a value as a person would have typed it. A missing one is empty.

    >>> [cell_text(value) for value in (1.0, 0, 2.5, float("nan"), None, "nan")]
    ['1', '0', '2.5', '', '', 'nan']
    """
    if isinstance(value, str):
        return str(value)
    text = str(value)
    if isinstance(value, datetime.datetime):
        text = text.removesuffix(" 00:00:00")
    return "" if text in _MISSING else text.removesuffix(".0")


def plain_value(value: object) -> object:
    """Return NumPy's numbers as Python's, and None for one that neither JSON nor Excel has."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return value
    if isinstance(value, Integral):
        return int(value)
    return float(value) if math.isfinite(value) else None


def plain_name(heading: str) -> str:
    """Return a column's heading without its capitals, accents, blanks and punctuation.

    >>> plain_name(" Acepción: "), plain_name("Sense_ID")
    ('acepcion', 'senseid')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", heading))).lower()


def guarded(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula.

    >>> guarded("=1+1"), guarded("-Hola"), guarded("-5,2")
    ("'=1+1", "'-Hola", '-5,2')
    """
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    """Undo `guarded`."""
    return text[1:] if text.startswith("'") and guarded(text[1:]) == text else text

"""How one number or one piece of text is shown."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

Cell = str | int | float | None

# With the overrides of direction, which would reverse the figures in the rest of a row.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Column(NamedTuple):
    """A column's name in JSON, its heading, and how a number in it is shown (None for text)."""

    key: str
    heading: str
    show: Callable[[float], str] | None = None


def percent(value: float) -> str:
    """Show a fraction as a percentage."""
    return f"{100 * value:.2f}"


def amount(value: float) -> str:
    """Show a count, which partial credit can make fractional."""
    return f"{value:.2f}".removesuffix(".00")


def thousands(value: float) -> str:
    """Show a whole number with its thousands marked."""
    return f"{value:,}"


def visible(text: str) -> str:
    """Spell out control characters, which would otherwise act on a terminal or break a row."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def json_line(value: object) -> str:
    """Return JSON on one line, with accents as they are and every control character escaped."""
    line = json.dumps(value, ensure_ascii=False, default=str)
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line)

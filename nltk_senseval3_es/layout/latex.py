"""LaTeX tables that fit the text of an `article`, with only `booktabs` and `longtable`.

LaTeX lets a wide table run into the margin. So its width is estimated here, and the table is
set in smaller type, then with its text on several lines, then in two parts, until it fits.
"""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

#: A table's headings and then its rows, as plain text.
Grid = Sequence[Sequence[str]]

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r'\string"',  # babel makes it a command in Spanish
        "∅": r"$\emptyset$",  # in rules, what lies beyond the context
    }
)
_LIGATURE = re.compile(r"([-',])(?=\1)")
# A float cannot break across pages, so a table of more lines is a `longtable`.
_MOST_FLOAT_LINES = 40

# Widths are in ems. Those of characters are Computer Modern's, rounded up.
_GAP = 0.8
_WIDTHS = {
    character: width
    for characters, width in [
        ("fijlí.,:;!|[]'", 0.31),
        ("rstI ()-", 0.4),
        ("0123456789acegozáéó/?", 0.5),
        ("bdhknpquvxyñúü", 0.56),
        ("mMW%#…—", 1.2),
    ]
    for character in characters
}
_OTHER_WIDTH = 0.8
#: The text's width in each size of type: the least of an article at 10, 11 and 12 points.
_TEXT_WIDTH = {"normalsize": 32.8, "small": 35.6, "footnotesize": 38.9, "scriptsize": 42.3}


class _Fit(NamedTuple):
    """A size of type, the most characters on a line of a cell, and whether headings are stacked."""

    size: str
    line: int
    stacked: bool


_FITS = (
    *(_Fit(size, 60, stacked=False) for size in ("normalsize", "small", "footnotesize")),
    *(_Fit(size, 60, stacked=True) for size in ("footnotesize", "scriptsize")),
    *(_Fit("footnotesize", line, stacked=True) for line in (48, 40, 34, 28, 24, 20)),
    *(_Fit("scriptsize", line, stacked=True) for line in (24, 20, 16)),
)
# A stacked heading has about a word on each line.
_HEADING_LINE = 7


def table(grid: Grid, sides: str, caption: str, label: str) -> str:
    """Return a table, or several if its columns cannot fit side by side.

    :param sides: "l" or "r" for each column.
    """
    fit = next((fit for fit in _FITS if _width(grid, fit) <= _TEXT_WIDTH[fit.size]), None)
    if fit or len(sides) <= 2:
        return _environment(grid, sides, caption, label, fit or _FITS[-1])
    # Both halves keep the first column, which names the rows.
    middle = len(sides) // 2 + 1
    left, right = [row[:middle] for row in grid], [[row[0], *row[middle:]] for row in grid]
    continued = caption.removesuffix(" (continued)") + " (continued)"
    first = table(left, sides[:middle], caption, label)
    second = table(right, sides[0] + sides[middle:], continued, f"{label}:from-{middle + 1}")
    return f"{first}\n\n{second}"


def _lines(grid: Grid, fit: _Fit) -> list[list[list[str]]]:
    """Return each cell as its lines."""

    def wrap(text: str) -> list[str]:
        return [text] if len(text) <= fit.line else textwrap.wrap(text, fit.line) or [""]

    def stack(heading: str) -> list[str]:
        words = textwrap.wrap(heading, _HEADING_LINE, break_long_words=False) or [""]
        return [line for word in words for line in wrap(word)]

    headings, *rows = grid
    wrapped = [list(map(wrap, row)) for row in rows]
    return [list(map(stack if fit.stacked else wrap, headings)), *wrapped]


def _width(grid: Grid, fit: _Fit) -> float:
    def of_line(line: str) -> float:
        return sum(_WIDTHS.get(character, _OTHER_WIDTH) for character in line)

    columns = [
        {line for cell in column for line in cell}
        for column in zip(*_lines(grid, fit), strict=True)
    ]
    return sum(max(map(of_line, lines)) for lines in columns) + _GAP * (len(columns) - 1)


def _environment(grid: Grid, sides: str, caption: str, label: str, fit: _Fit) -> str:
    headings, *rows = _lines(grid, fit)
    head = [r"\toprule", _row(headings, sides, "b"), r"\midrule"]
    heights = [max(map(len, row)) for row in rows]
    # Where cells have several lines, a little space shows where each row ends.
    space = r" \addlinespace[0.25em]" if sum(heights) > len(rows) else ""
    body = [*(_row(row, sides, "t") + space for row in rows), r"\bottomrule"]
    size = rf"\{fit.size}\setlength{{\tabcolsep}}{{{_GAP / 2}em}}"
    columns = f"{{@{{}}{sides}@{{}}}}"
    title = rf"\caption{{{_escape(caption)}}}\label{{{label}}}"
    if sum(heights) <= _MOST_FLOAT_LINES:
        top = [r"\begin{table}[!htbp]", rf"\centering{size}", rf"\begin{{tabular}}{columns}", *head]
        return "\n".join([*top, *body, r"\end{tabular}", title, r"\end{table}"])
    top = ["{" + size, rf"\begin{{longtable}}{columns}", *head, r"\endhead"]
    return "\n".join([*top, *body, title, r"\end{longtable}}"])


def _row(cells: Sequence[Sequence[str]], sides: str, anchor: str) -> str:
    """Return a row. A cell of several lines is a small table, lined up by its top or bottom."""
    written = []
    for lines, side in zip(cells, sides, strict=True):
        text = r"\\".join(map(_escape, lines))
        stacked = rf"\begin{{tabular}}[{anchor}]{{@{{}}{side}@{{}}}}{text}\end{{tabular}}"
        written.append(stacked if len(lines) > 1 else text)
    return " & ".join(written) + r" \\"


def _escape(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", text.translate(_ESCAPES))

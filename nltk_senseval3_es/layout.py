"""Tables, and how they are written as text, Markdown, LaTeX, CSV and HTML."""

import csv
import html
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .errors import InputError

Cell = str | int | float | None

# With the overrides of direction, which would reverse the figures in the rest of a row.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# A dot or a colon could turn a word into a link; elsewhere they are plain text.
_MARKDOWN_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~$#@]|:(?=//)|(?<=www)\.")
_LATEX = str.maketrans(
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
# A float cannot break across pages, nor a plain cell across lines: the rest would be cut off.
_MOST_FLOAT_ROWS = 40
_MOST_CELL_WIDTH = 40
# LaTeX stops with an error when too many floats wait for a page.
_MOST_FLOATS = 16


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


@dataclass(frozen=True)
class Table:
    """A table that prints as text, and shows as HTML in a notebook.

    >>> columns = [Column("word", "word"), Column("recall", "recall", percent)]
    >>> print(Table("Words", columns, [("a|b", 0.5)]).format("markdown"))
    **Words**
    <BLANKLINE>
    | word | recall |
    | :--- | -----: |
    | a\\|b |  50.00 |
    """

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]

    def records(self) -> list[dict[str, Cell]]:
        """Return the rows as dicts, for JSON or pandas. Rates are fractions of 1, unrounded."""
        keys = [column.key for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]

    def format(self, style: str = "text") -> str:
        """Return the table as "text", "markdown", "latex", "csv" or "html"."""
        return document([self], [], style)

    def __str__(self) -> str:
        return self.format()

    def _repr_html_(self) -> str:
        return self.format("html")


def document(tables: Sequence[Table], remarks: Sequence[str], style: str) -> str:
    """Return tables followed by remarks. CSV has no place for titles or remarks."""
    if style not in _STYLES:
        raise InputError(f"the format must be one of {', '.join(_STYLES)}, got {style!r}")
    write_table, write_remark = _STYLES[style]
    parts = [write_table(table) for table in tables]
    if style == "latex":
        for place in range(_MOST_FLOATS, len(parts), _MOST_FLOATS):
            parts[place] = f"\\clearpage\n{parts[place]}"
    if write_remark and remarks:
        parts.append("\n".join(write_remark(visible(remark)) for remark in remarks))
    return "\n\n".join(parts)


def _cells(table: Table, escape: Callable[[str], str]) -> list[list[str]]:
    """Return the headings and the rows as they are shown."""

    def show(cell: Cell, column: Column) -> str:
        if cell is None:
            return ""
        if isinstance(cell, str) or column.show is None:
            return escape(visible(str(cell)))
        return column.show(cell)

    headings = [escape(visible(column.heading)) for column in table.columns]
    return [headings, *(list(map(show, row, table.columns)) for row in table.rows)]


def _aligned(table: Table, escape: Callable[[str], str]) -> list[list[str]]:
    rows = _cells(table, escape)
    widths = [max(3, *map(len, cells)) for cells in zip(*rows, strict=True)]
    pads = [str.rjust if column.show else str.ljust for column in table.columns]
    return [[pad(c, w) for pad, c, w in zip(pads, row, widths, strict=True)] for row in rows]


def _text(table: Table) -> str:
    lines = ("  ".join(row).rstrip() for row in _aligned(table, str))
    return "\n".join([visible(table.title), *lines] if table.title else lines)


def _escape_markdown(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", text)


def _markdown(table: Table) -> str:
    headings, *rows = _aligned(table, _escape_markdown)
    rule = [
        ":".rjust(len(heading), "-") if column.show else ":".ljust(len(heading), "-")
        for heading, column in zip(headings, table.columns, strict=True)
    ]
    lines = (f"| {' | '.join(row)} |" for row in [headings, rule, *rows])
    return "\n".join([f"**{_escape_markdown(visible(table.title))}**", "", *lines])


def _escape_latex(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", text.translate(_LATEX))


def _latex(table: Table) -> str:
    headings, *rows = (" & ".join(row) + r" \\" for row in _aligned(table, _escape_latex))
    wide = [max(map(len, c)) > _MOST_CELL_WIDTH for c in zip(*_cells(table, str), strict=True)]
    alignment = "".join(
        rf"p{{{0.5 / sum(wide):.2f}\linewidth}}" if wraps else "r" if column.show else "l"
        for column, wraps in zip(table.columns, wide, strict=True)
    )
    caption = rf"\caption{{{_escape_latex(visible(table.title))}}}"
    head = [r"\toprule", headings, r"\midrule"]
    if len(rows) <= _MOST_FLOAT_ROWS and not any(wide):
        top = [r"\begin{table}[!htbp]", r"\centering", rf"\begin{{tabular}}{{{alignment}}}", *head]
        bottom = [r"\end{tabular}", caption, r"\end{table}"]
    else:
        size = r"\scriptsize\setlength{\tabcolsep}{3pt}" if any(wide) else r"\small"
        top = [f"{{{size}", rf"\begin{{longtable}}{{{alignment}}}", *head, r"\endhead"]
        bottom = [caption, r"\end{longtable}}"]
    return "\n".join([*top, *rows, r"\bottomrule", *bottom])


def _escape_formula(text: str) -> str:
    # A spreadsheet would run these as formulas; an apostrophe makes them text.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _csv(table: Table) -> str:
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(_cells(table, _escape_formula))
    return stream.getvalue().removesuffix("\n")


def _escape_html(text: str) -> str:
    # Notebooks read what stands between two dollar signs as mathematics.
    return html.escape(text).replace("$", "<span>$</span>")


def _html(table: Table) -> str:
    sides = ["right" if column.show else "left" for column in table.columns]

    def row(tag: str, cells: list[str]) -> str:
        pairs = zip(sides, cells, strict=True)
        inner = "".join(f'<{tag} style="text-align:{s}">{cell}</{tag}>' for s, cell in pairs)
        return f"<tr>{inner}</tr>"

    headings, *rows = _cells(table, _escape_html)
    caption = f"<caption>{_escape_html(visible(table.title))}</caption>"
    head = f"<table>{caption}<thead>{row('th', headings)}</thead><tbody>"
    return "\n".join([head, *(row("td", cells) for cells in rows), "</tbody></table>"])


_STYLES: dict[str, tuple[Callable[[Table], str], Callable[[str], str] | None]] = {
    "text": (_text, str),
    "markdown": (_markdown, lambda remark: f"- {_escape_markdown(remark)}"),
    "latex": (_latex, lambda remark: f"% {remark}"),
    "csv": (_csv, None),
    "html": (_html, lambda remark: f"<p><small>{_escape_html(remark)}</small></p>"),
}

"""A table, and its formats. In each of them, what a cell says stays text."""

import csv
import html
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..errors import InputError
from . import latex
from .cells import Cell, Column, visible

# A dot or a colon could turn a word into a link; elsewhere they are plain text.
_MARKDOWN_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~$#@]|:(?=//)|(?<=www)\.")
# LaTeX stops with an error when too many floats wait for a page.
_MOST_FLOATS = 16


@dataclass(frozen=True)
class Table:
    """A table that prints as text, and shows as HTML in a notebook.

    :param title: The line above the table, or its caption. It may be empty.
    :param label: What LaTeX's ``\\label{tab:...}`` is made of; by default, the title.

    >>> from nltk_senseval3_es.layout import percent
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
    label: str = ""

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
    parts = [write_table(table) for table in (_labelled(tables) if style == "latex" else tables)]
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
    title = [f"**{_escape_markdown(visible(table.title))}**", ""] if table.title else []
    return "\n".join([*title, *lines])


def _labelled(tables: Sequence[Table]) -> list[Table]:
    """Give each table a label of its own, in the characters that are safe in LaTeX's."""
    used: Counter[str] = Counter()
    labelled = []
    for table in tables:
        plain = unicodedata.normalize("NFD", table.label or table.title).encode("ascii", "ignore")
        label = "-".join(re.findall("[a-z0-9]+", plain.decode().lower())) or "table"
        used[label] += 1
        labelled.append(
            replace(table, label=f"{label}:{used[label]}" if used[label] > 1 else label)
        )
    return labelled


def _latex(table: Table) -> str:
    sides = "".join("r" if column.show else "l" for column in table.columns)
    return latex.table(_cells(table, str), sides, visible(table.title), f"tab:{table.label}")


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

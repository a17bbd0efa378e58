"""Reading the rows of a CSV or TSV file, an Excel workbook or a pandas DataFrame."""

import csv
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from ..errors import InputError
from ..files import ZIP, StrPath, decode, open_bytes, printable_name, read_all
from .cells import cell_text, plain_name, unguarded
from .workbook import open_workbook, worksheet_rows

#: A pandas DataFrame. It is known by its methods, so pandas is never imported.
DataFrame = Any
#: Tells whether the cells of a row are the header.
HeaderTest = Callable[[list[str]], bool]

# How the name of a table's file ends. The last three are known only so as to be refused clearly.
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

_DELIMITERS = "\t;,|"
_ROWS_ABOVE_HEADER = 30
_WIDEST_HEADER = 10_000
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    """A row below the header.

    :param place: Where it is, for messages: "news.csv, line 7".
    :param number: The line or the row in which it starts, from 1.
    :param cells: A value for each column. Those of a workbook or a DataFrame keep their types.
    """

    place: str
    number: int
    cells: list[Any]

    def text(self, column: int) -> str:
        """Return a cell as text, which is empty if the cell is."""
        return cell_text(self.cells[column])


@dataclass(frozen=True)
class Sheet:
    """A header, and the rows below it, which can be read once. Empty rows are left out.

    :param place: Where the header is, for messages.
    :param delimiter: What separates the cells, if the sheet is a text file.
    """

    place: str
    header: list[str]
    rows: Iterator[Row]
    delimiter: str | None = None

    def column(self, name: str) -> int:
        """Return the index of a column, whose capitals and accents may be left out."""
        found = [index for index, heading in enumerate(self.header) if heading == name]
        found = found or [
            index
            for index, heading in enumerate(self.header)
            if plain_name(heading) == plain_name(name)
        ]
        if len(found) > 1:
            raise InputError(f"{self.place}: {len(found)} columns are named {name!r}; rename one")
        if not found:
            headings = ", ".join(repr(heading[:40]) for heading in self.header[:20] if heading)
            raise InputError(f"{self.place}: no column is named {name!r}; there are {headings}")
        return found[0]


def is_frame(table: object) -> bool:
    """Tell whether something is a pandas DataFrame."""
    return hasattr(type(table), "itertuples")


def is_sheet(table: object) -> bool:
    """Tell whether something is a DataFrame, or a path that is named as a table is."""
    if isinstance(table, str | os.PathLike):
        return os.fspath(table).lower().removesuffix(".gz").endswith(_SUFFIXES)
    return is_frame(table)


def read_sheet(table: StrPath | DataFrame, *columns: str) -> Sheet:
    """Open a table whose header has these columns, or else starts at its first row.

    Titles above the header are passed over. The worksheets of a workbook that have the columns
    are read one after another.

    >>> from nltk_senseval3_es.sheets import write_sheet
    >>> _ = write_sheet("news.csv", ["día", "texto"], [[1, "=Sube el banco"]])
    >>> sheet = read_sheet("news.csv", "Texto")
    >>> [row.text(sheet.column("Texto")) for row in sheet.rows]
    ['=Sube el banco']
    """
    first, *others = read_sheets(table, *columns)
    for sheet in others:
        if sheet.header != first.header:
            raise InputError(
                f"{sheet.place}: the columns are not those of the worksheet before it; "
                "save each worksheet as a file of its own"
            )
    return replace(first, rows=chain(first.rows, *(sheet.rows for sheet in others)))


def read_sheets(table: StrPath | DataFrame, *columns: str) -> list[Sheet]:
    """Open a table as `read_sheet` does, but keep its worksheets apart."""
    content, source = table_content(table)
    wanted = set(map(plain_name, columns))
    if sheets := sheets_in(content, source, lambda cells: wanted <= set(map(plain_name, cells))):
        return sheets
    below_a_title = sheets_in(content, source, lambda cells: len(cells) > 1)
    for sheet in below_a_title or sheets_in(content, source, any):
        for name in columns:
            sheet.column(name)  # raises, and lists the columns that there are
    raise InputError(f"{source}: the table is empty")


def table_content(table: StrPath | DataFrame) -> tuple[bytes | DataFrame, str]:
    """Return what `sheets_in` takes: a file's bytes or a DataFrame, and its name in messages."""
    if is_frame(table):
        return table, "DataFrame"
    with open_bytes(table) as stream:
        return read_all(stream, printable_name(table)), printable_name(table)


def is_text(content: bytes | DataFrame) -> bool:
    """Tell the bytes of a text file from a workbook's, and from a DataFrame."""
    return isinstance(content, bytes) and not content.startswith((ZIP, _OLD_WORKBOOK))


def sheets_in(
    content: bytes | DataFrame, source: str, is_header: HeaderTest, notes: list[str] | None = None
) -> list[Sheet]:
    """Return the sheets that have a header, of a file's bytes or of a DataFrame.

    :param notes: Is told of each worksheet that holds a table and is passed over.
    """
    if is_frame(content):
        sheet = _frame_sheet(content, source, is_header)
    elif is_text(content):
        sheet = _text_sheet(decode(content, source).rstrip("\x1a"), source, is_header)
    else:
        return list(_worksheets(content, source, is_header, [] if notes is None else notes))
    return [sheet] if sheet else []


def _headings(cells: Iterable[object]) -> list[str]:
    headings = [cell_text(cell).strip() for cell in cells]
    while headings and not headings[-1]:
        headings.pop()
    return headings


def _body(
    rows: Iterable[tuple[int, Sequence[object]]], header: list[str], where: str, remedy: str
) -> Iterator[Row]:
    """Yield numbered rows at the header's width, without the empty ones and repeated headers."""
    width = len(header)
    for number, cells in rows:
        texts = _headings(cells)
        if len(texts) > width:
            raise InputError(f"{where} {number}: more cells than the header has; {remedy}")
        if texts:
            texts[0] = texts[0].lstrip("\ufeff")  # files that were joined keep their marks
        if texts and texts != header:
            yield Row(f"{where} {number}", number, [*cells[:width], *[None] * (width - len(cells))])


def _frame_sheet(frame: DataFrame, source: str, is_header: HeaderTest) -> Sheet | None:
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    header = [cell_text(name).strip() for name in frame.columns]
    if not is_header(header):
        return None
    values = frame.astype(object).where(frame.notna(), None)
    rows = enumerate(values.itertuples(index=False, name=None), 1)
    return Sheet(source, header, _body(rows, header, f"{source}, row", ""))


def _text_sheet(text: str, source: str, is_header: HeaderTest) -> Sheet | None:
    for number, line in enumerate(islice(_LINE.finditer(text), _ROWS_ABOVE_HEADER), 1):
        start = line[0][:_WIDEST_HEADER].replace("\0", "")
        read_line = partial(csv.reader, [start], skipinitialspace=True)
        splits = {
            delimiter: _headings(map(unguarded, next(read_line(delimiter=delimiter))))
            for delimiter in _DELIMITERS
        }
        for delimiter, header in sorted(splits.items(), key=lambda split: -len(split[1])):
            if header and is_header(header):
                rows = _text_rows(text, line.end(), number, delimiter, source)
                remedy = f"put double quotes around a text that holds {delimiter!r}"
                body = _body(rows, header, f"{source}, line", remedy)
                return Sheet(f"{source}, line {number}", header, body, delimiter)
    return None


def _text_rows(
    text: str, start: int, lines_above: int, delimiter: str, source: str
) -> Iterator[tuple[int, list[str]]]:
    """Yield the line on which each row starts, and its cells."""

    def lines() -> Iterator[str]:
        return (line[0] for line in _LINE.finditer(text, start))

    line_end = "\r\n" if text.endswith("\r\n", 0, start) else "\n"
    # Programs write tab-separated text without quoting, so a quote there may be the sentence's.
    quote = None if delimiter == "\t" and not _is_quoted(lines(), line_end) else '"'
    # A blank after a delimiter is text, unless the file puts blanks before its opening quotes.
    padded = re.search(rf'{re.escape(delimiter)} +"[^"\r\n{delimiter}]', text) is not None
    reader = csv.reader(
        lines(), delimiter=delimiter, skipinitialspace=padded, quotechar=quote, strict=True
    )
    number = lines_above + 1
    try:
        for cells in reader:
            yield number, list(map(unguarded, cells))
            number = lines_above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{source}, line {number}: malformed row ({error}); put double quotes around a cell "
            "that holds any, and write those inside it twice"
        ) from error


def _is_quoted(lines: Iterable[str], line_end: str) -> bool:
    """Tell whether the quotes of tab-separated lines are well formed, and swallow no row."""
    try:
        rows = csv.reader(lines, delimiter="\t", strict=True)
        return not any("\t" in cell and line_end in cell for row in rows for cell in row)
    except csv.Error:
        return False


def _worksheets(
    content: bytes, source: str, is_header: HeaderTest, notes: list[str]
) -> Iterator[Sheet]:
    workbook = open_workbook(content, source)
    n_visible = sum(each.sheet_state == "visible" for each in workbook.worksheets)
    for worksheet in workbook.worksheets:
        name = f"{source}, sheet {worksheet.title!r}"
        if worksheet.sheet_state != "visible":
            if _worksheet(worksheet, name, is_header):
                notes.append(f"{name} was not read: it is hidden")
        elif sheet := _worksheet(worksheet, name if n_visible > 1 else source, is_header):
            yield sheet
        elif _worksheet(worksheet, name, lambda cells: len(cells) > 1):
            notes.append(f"{name} was not read: it lacks the columns")


def _worksheet(worksheet: Any, source: str, is_header: HeaderTest) -> Sheet | None:
    rows = enumerate(worksheet_rows(worksheet, source), 1)
    for number, cells in islice(rows, _ROWS_ABOVE_HEADER):
        header = _headings(cells)
        if header and is_header(header):
            body = _body(rows, header, f"{source}, row", "give every column a heading")
            return Sheet(f"{source}, row {number}", header, body)
    return None

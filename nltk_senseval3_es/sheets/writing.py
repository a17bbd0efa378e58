"""Writing rows as CSV, TSV, an Excel workbook or JSON lines."""

import codecs
import csv
import datetime
import json
import math
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count
from numbers import Integral, Real
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError
from ..files import StrPath
from ..outputs import FileKind, check_output, replacing
from .cells import cell_text, guarded
from .reading import sheets_in

Cells = Sequence[object]

# A table's kind is in its header, which `check_sheet_output` reads.
_TABLE = FileKind("a table", b"")
_MOST_ROWS = 1_048_576
_LONGEST_CELL = 32_767
# A workbook writes what XML cannot hold as _x001B_, and so must escape text of that shape too.
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_COLUMN_WIDTH, _SENTENCE_WIDTH = 16, 100


def write_sheet(
    path: StrPath, header: Sequence[str], rows: Iterable[Cells], *, to_fill: str | None = None
) -> int:
    """Write rows as they come, in the format that the name's ending says, and count them.

    A ``.csv`` file is as Excel in Spain expects it: UTF-8 with a byte order mark, semicolons and
    decimal commas. No cell runs as a formula, and `read_sheet` gives its text back.

    :param path: A name that ends in ``.csv``, ``.tsv``, ``.xlsx`` or ``.jsonl``.
    :param to_fill: The column that is left for a person to fill in; see `check_sheet_output`.
    """
    check_sheet_output(path, header, to_fill=to_fill)
    counter = count()
    with replacing(path, _TABLE) as stream:
        counted = (row for row, _ in zip(rows, counter, strict=False))
        _WRITERS[Path(path).suffix.lower()](stream, header, counted)
    return next(counter)


def check_sheet_output(path: StrPath, header: Sequence[str], to_fill: str | None = None) -> None:
    """Refuse a path where this table cannot be written, or would replace someone's work.

    A table replaces only one with the same header, whose column `to_fill` is still empty.
    """
    file = Path(path)
    if file.suffix.lower() not in _WRITERS:
        raise InputError(f"{path}: end the name in {', '.join(_WRITERS)}, to say which format")
    check_output(path, _TABLE)
    if not file.is_file() or not file.stat().st_size:
        return
    filled = _filled_cells(file, list(header), to_fill)
    if filled is None:
        problem = f"exists and is not a table with the columns {', '.join(header)}"
    elif filled:
        problem = f"has {filled:,} rows whose {to_fill} is filled in"
    else:
        return
    raise InputError(f"{path} {problem}, so it would be lost; choose another name, or delete it")


def _filled_cells(file: Path, header: list[str], column: str | None) -> int | None:
    """Count the values in a column of an earlier output. Return None if the file is not one."""
    with suppress(ValueError, TypeError, KeyError):
        if file.suffix.lower() == ".jsonl":
            with file.open("rb") as lines:
                records = map(json.loads, filter(bytes.strip, lines))
                first = next(records, None)
                if first is None or list(first) != _keys(header):
                    return None
                return sum(bool(row[column]) for row in chain([first], records)) if column else 0
        # A second worksheet, or a title above the header, is somebody's addition.
        (sheet,) = sheets_in(file.read_bytes(), str(file), any)
        if sheet.header == [heading.strip() for heading in header]:
            at = sheet.column(column) if column else None
            return 0 if at is None else sum(bool(row.text(at).strip()) for row in sheet.rows)
    return None


def _write_text(
    stream: BinaryIO, header: Sequence[str], rows: Iterable[Cells], delimiter: str
) -> None:
    writer = csv.writer(codecs.getwriter("utf-8-sig")(stream), delimiter=delimiter)
    writer.writerows(map(_text_cell, row) for row in chain([header], rows))


def _text_cell(value: object) -> str:
    text = cell_text(value)
    # To Excel in Spain, 0.987 is nine hundred and eighty-seven.
    return text.replace(".", ",") if isinstance(value, Real) else guarded(text)


def _write_json_lines(stream: BinaryIO, header: Sequence[str], rows: Iterable[Cells]) -> None:
    keys = _keys(header)
    for row in rows:
        record = dict(zip(keys, map(_plain_value, row), strict=True))
        stream.write(f"{json.dumps(record, ensure_ascii=False, default=cell_text)}\n".encode())


def _keys(header: Sequence[str]) -> list[str]:
    """Number the headings that repeat, since an object holds each key once."""
    keys: dict[str, None] = {}
    for number, heading in enumerate(header, 1):
        keys[f"{heading}_{number}" if heading in keys else heading] = None
    return list(keys)


def _plain_value(value: object) -> object:
    """Return NumPy's numbers as Python's, and None for one that neither JSON nor Excel has."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return value
    if isinstance(value, Integral):
        return int(value)
    return float(value) if math.isfinite(value) else None


def _write_workbook(stream: BinaryIO, header: Sequence[str], rows: Iterable[Cells]) -> None:
    import openpyxl  # it takes longer to import than most tables take to write
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    workbook = openpyxl.Workbook(write_only=True)
    worksheet = workbook.create_sheet()
    worksheet.freeze_panes = "A2"
    for number, heading in enumerate(header, 1):
        width = _SENTENCE_WIDTH if heading == "sentence" else _COLUMN_WIDTH
        worksheet.column_dimensions[get_column_letter(number)].width = width

    def cell_of(value: object) -> object:
        value = _plain_value(value)
        is_date = isinstance(value, datetime.date) and not getattr(value, "tzinfo", None)
        if is_date or isinstance(value, int | float):
            return value
        text = _NOT_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", cell_text(value))
        if len(text) > _LONGEST_CELL:
            raise InputError(
                f"a workbook's cell holds {_LONGEST_CELL:,} characters, and the text that starts "
                f"{text[:40]!r} has more; write .csv or .jsonl"
            )
        cell = WriteOnlyCell(worksheet, text or None)
        if text:
            cell.data_type = "s"  # or "=..." would be stored as a formula
        else:
            cell.number_format = "@"  # or a sense typed here as 1/2 would become a date
        return cell

    try:
        for number, row in enumerate(chain([header], rows), 1):
            if number > _MOST_ROWS:
                raise InputError(f"a worksheet holds {_MOST_ROWS:,} rows; write .csv or .jsonl")
            worksheet.append([cell_of(value) for value in row])
    finally:
        workbook.save(stream)  # this also removes openpyxl's temporary copy of the rows


_WRITERS: dict[str, Callable[[BinaryIO, Sequence[str], Iterable[Cells]], None]] = {
    ".csv": partial(_write_text, delimiter=";"),
    ".tsv": partial(_write_text, delimiter="\t"),
    ".xlsx": _write_workbook,
    ".jsonl": _write_json_lines,
}

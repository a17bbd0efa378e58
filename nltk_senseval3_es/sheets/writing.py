"""Writing rows as CSV, TSV, an Excel workbook or JSON lines."""

import codecs
import csv
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count
from numbers import Real
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError
from ..files import StrPath
from ..outputs import FileKind, check_output, replacing
from .cells import Cells, cell_text, guarded, plain_value
from .reading import sheets_in
from .workbook import write_workbook

# A table's kind is in its header, which `check_sheet_output` reads.
_TABLE = FileKind("a table", b"")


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
        record = dict(zip(keys, map(plain_value, row), strict=True))
        stream.write(f"{json.dumps(record, ensure_ascii=False, default=cell_text)}\n".encode())


def _keys(header: Sequence[str]) -> list[str]:
    """Number the headings that repeat, since an object holds each key once."""
    keys: dict[str, None] = {}
    for number, heading in enumerate(header, 1):
        keys[f"{heading}_{number}" if heading in keys else heading] = None
    return list(keys)


_WRITERS: dict[str, Callable[[BinaryIO, Sequence[str], Iterable[Cells]], None]] = {
    ".csv": partial(_write_text, delimiter=";"),
    ".tsv": partial(_write_text, delimiter="\t"),
    ".xlsx": write_workbook,
    ".jsonl": _write_json_lines,
}

"""Excel workbooks, through openpyxl, which is slow to import and so is imported late."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import chain
from typing import Any, BinaryIO

from ..errors import InputError
from ..files import check_size
from .cells import Cells, Formula, cell_text, plain_value

# A formula with no result beside it. One whose result is an empty text has t="str".
_UNCALCULATED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f>[^<]*</f>(?:<v ?/>|<v></v>|</c>)')
_MOST_ROWS = 1_048_576
_LONGEST_CELL = 32_767
# A workbook writes what XML cannot hold as _x001B_, and so must escape text of that shape too.
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_COLUMN_WIDTH, _SENTENCE_WIDTH = 16, 100


def open_workbook(content: bytes, source: str) -> Any:
    """Return openpyxl's workbook, whose worksheets are read a row at a time."""
    import openpyxl

    with _reading_workbook(source), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        with zipfile.ZipFile(BytesIO(content)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()), source)
            # pandas saves any text that starts with "=" as a formula, and calculates none.
            calculated = not any(map(_UNCALCULATED.search, map(archive.read, archive.namelist())))
        return openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=calculated)


def worksheet_rows(worksheet: Any, source: str) -> Iterator[list[object]]:
    """Yield the values of each row. Numbers and dates keep their types."""
    from openpyxl.utils.escape import unescape

    def value_of(cell: Any) -> object:
        value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
        return Formula(value) if cell.data_type == "f" else value

    worksheet.reset_dimensions()  # some programs state a size that leaves rows out
    with _reading_workbook(source):
        for cells in worksheet.iter_rows():
            yield list(map(value_of, cells))


@contextmanager
def _reading_workbook(source: str) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise InputError(
            f"{source}: neither text nor a sound .xlsx workbook. If a spreadsheet, save it as "
            "CSV or .xlsx, without a password; if a saved model, check the order of the arguments; "
            "if an archive, end its name in .zip"
        ) from error


def write_workbook(stream: BinaryIO, header: Sequence[str], rows: Iterable[Cells]) -> None:
    """Write one worksheet, in which text stays text."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    workbook = openpyxl.Workbook(write_only=True)
    worksheet = workbook.create_sheet()
    worksheet.freeze_panes = "A2"
    for number, heading in enumerate(header, 1):
        width = _SENTENCE_WIDTH if heading == "sentence" else _COLUMN_WIDTH
        worksheet.column_dimensions[get_column_letter(number)].width = width

    def cell_of(value: object) -> object:
        value = plain_value(value)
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

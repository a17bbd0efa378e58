"""Tables of rows, in from CSV, TSV, Excel and pandas, and out to CSV, Excel and JSON lines."""

from .cells import Formula, cell_text, plain_name
from .reading import (
    DataFrame,
    Row,
    Sheet,
    is_frame,
    is_sheet,
    is_text,
    read_sheet,
    read_sheets,
    sheets_in,
    table_content,
)
from .writing import check_sheet_output, write_sheet

__all__ = [
    "DataFrame",
    "Formula",
    "Row",
    "Sheet",
    "cell_text",
    "check_sheet_output",
    "is_frame",
    "is_sheet",
    "is_text",
    "plain_name",
    "read_sheet",
    "read_sheets",
    "sheets_in",
    "table_content",
    "write_sheet",
]

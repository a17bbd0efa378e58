"""Tables, and how they are written as text, Markdown, LaTeX, CSV and HTML."""

from .cells import Cell, Column, amount, json_line, percent, thousands, visible
from .table import Table, document

__all__ = [
    "Cell",
    "Column",
    "Table",
    "amount",
    "document",
    "json_line",
    "percent",
    "thousands",
    "visible",
]

"""The columns of the tables that people type, under all the headings that they give them."""

import re
import unicodedata

from ...errors import InputError
from ...sheets import Formula, Row, Sheet, plain_name
from .markup import without_controls

_HEADINGS = {
    "word": "word words lemma lexelt item palabra palabras lema termino",
    "sense": "sense senses senseid label meaning sentido sentidos acepcion significado etiqueta",
    "gold": "goldsense goldsenseid goldlabel",
    "sentence": "sentence sentences context text example frase frases oracion oraciones contexto "
    "texto ejemplo",
    "id": "id",
    "start": "start inicio",
    "end": "end fin",
    "definition": "definition definitions gloss definicion definiciones glosa",
}
_COLUMNS = {name: column for column, names in _HEADINGS.items() for name in names.split()}
_SPREADSHEET_ERROR = re.compile(r"#[¡¿]?[A-Z/0]+[!?]")
# Soft hyphens and marks of no width, which come along with text that is pasted.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060]")
_SENTENCE_END = re.compile(r"[.!?…]\W*$")


def column_of(heading: str) -> str | None:
    """Return the column that a heading names, if it is one of ours.

    >>> column_of("Acepción"), column_of("gold_sense_id"), column_of("notes")
    ('sense', 'gold', None)
    """
    return _COLUMNS.get(plain_name(heading))


def has_sentences(header: list[str]) -> bool:
    """Tell whether a row is the header of a table of sentences."""
    return {"word", "sentence"} <= set(map(column_of, header))


def has_definitions(header: list[str]) -> bool:
    """Tell whether a row is the header of a table of definitions."""
    return {"word", "sense", "definition"} <= set(map(column_of, header))


def defines_senses(sheet: Sheet) -> bool:
    """Tell whether a sheet is one of definitions, or has some beside its sentences."""
    if not has_definitions(sheet.header):
        return False
    column = list(map(column_of, sheet.header)).index("definition")
    return not has_sentences(sheet.header) or any(row.text(column).strip() for row in sheet.rows)


def find_columns(sheet: Sheet, *wanted: str) -> dict[str, int]:
    """Return the index of each wanted column that a sheet has."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(sheet.header):
        column = column_of(heading)
        if column in wanted and (first := columns.setdefault(column, index)) != index:
            raise InputError(
                f"{sheet.place}: two columns could be the {column}, {sheet.header[first]!r} and "
                f"{heading!r}; rename one"
            )
    return columns


def tidy_cell(row: Row, column: int | None) -> str:
    """Return a short cell, such as a word, with single blanks and its accents composed."""
    if column is None:
        return ""
    text = _INVISIBLE.sub("", without_controls(row.text(column)))
    return " ".join(unicodedata.normalize("NFC", text).split())


def sense_cell(row: Row, column: int | None) -> str:
    """Return a row's sense, refusing what a spreadsheet has made of one."""
    value = None if column is None else row.cells[column]
    if hasattr(value, "isoformat"):
        raise InputError(
            f"{row.place}: the sense is a date or a time, {value}, as Excel makes of 1/2; "
            "format the column as text, and type the sense again"
        )
    if isinstance(value, list | tuple | set):
        raise InputError(f"{row.place}: the sense is {value!r:.40}; put one sense in each cell")
    if isinstance(value, Formula):
        raise InputError(
            f"{row.place}: the sense is a formula that was never calculated, {value:.40}; "
            "open the workbook in a spreadsheet program, and save it"
        )
    sense = tidy_cell(row, column)
    if _SPREADSHEET_ERROR.fullmatch(sense):
        raise InputError(f"{row.place}: the sense is a spreadsheet's error, {sense}; type it again")
    return sense


def check_not_cut(sheet: Sheet, rows: list[Row], column: int) -> None:
    """Refuse a text that an unquoted comma seems to have cut, its end falling in the next cell."""
    if sheet.delimiter not in (",", ";") or column + 1 == len(sheet.header):
        return
    usual = {"", *(row.text(column + 1).rstrip() for row in rows)}
    for row in rows:
        text, following = row.text(column), row.text(column + 1)
        # Prose has a blank after its commas. A row with blanks in earlier cells is just padded.
        is_doubtful = following.startswith(" ") and following.strip() not in usual
        is_padded = any(cell != cell.strip() for cell in map(row.text, range(column + 1)))
        if is_doubtful and not is_padded and not _SENTENCE_END.search(text):
            raise InputError(
                f"{row.place}: {following.strip()!r:.40} may be the end of {text[-40:]!r} or the "
                f"{sheet.header[column + 1]!r}; put double quotes around a text that holds "
                f"{sheet.delimiter!r}, or remove the blank after it"
            )

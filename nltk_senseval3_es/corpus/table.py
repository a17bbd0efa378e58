"""Reading a spreadsheet of words, senses and sentences, saved as CSV or TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from ..errors import InputError
from .instance import Instance
from .lexical_sample import check_length
from .markup import without_controls
from .names import fold
from .sentence import marked_passage

_HEADERS = {
    "word": "word words lemma lexelt item palabra palabras lema termino",
    "sense": "sense senses senseid label meaning sentido sentidos acepcion significado etiqueta",
    "sentence": "sentence sentences context text example frase frases oracion oraciones contexto "
    "texto ejemplo",
    "id": "id",
}
_COLUMNS = {header: column for column, headers in _HEADERS.items() for header in headers.split()}
_LINES_ABOVE_HEADER = 30
_PROBLEMS_SHOWN = 10


def parse_table(text: str, source: str, *, lang: str, analysis: str, split: str) -> list[Instance]:
    """Return an instance for each row, or name every row that cannot be used.

    The columns are word, sentence and, if the rows are labelled, sense. An id column is
    optional: by default an instance is named after its word, its file and its place there.
    """
    instances, problems = [], []
    counts: Counter[str] = Counter()
    lines: dict[tuple[str, str], int] = {}
    stem = re.sub(r"\s", "_", PurePath(source).name.partition(".")[0])
    for line, cells in _rows(without_controls(text), source):
        word, sense = cells["word"], cells.get("sense")
        counts[word] += 1
        id = cells.get("id") or f"{word}.{stem}.{counts[word]}"
        try:
            if not word or not cells["sentence"]:
                raise InputError(f"the {'sentence' if word else 'word'} is empty; fill it in")
            if lines.setdefault((word, id), line) != line:
                raise InputError(f"the id {id!r} was used on line {lines[word, id]}; change one")
            passage = replace(marked_passage(word, cells["sentence"], lang), analysis=analysis)
            check_length(passage)
        except InputError as error:
            problems.append(f"{source}, line {line}: {error}")
            continue
        senses = (sense,) if sense else ()
        instances.append(Instance(word, id, passage, senses, split=split, source=source))
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        rest = [f"and {more} more rows"] if more > 0 else []
        raise InputError("\n".join(problems[:_PROBLEMS_SHOWN] + rest))
    return instances


def _rows(text: str, source: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the first line and the cells of each row below the header, empty ones aside."""
    lines = io.StringIO(text, newline=None).readlines()
    above, delimiter, header = _header(lines, source)
    columns = {column: header.index(column) for column in _HEADERS if column in header}
    width = max(index for index, name in enumerate(header) if name) + 1
    reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row] + [""] * width
            if any(cells[width:]):
                raise InputError(
                    f"{source}, line {line}: more cells than the header has; put double quotes "
                    f"around a sentence that holds {delimiter!r}"
                )
            if any(cells) and _names(cells[: len(header)]) != header:
                yield line, {column: cells[index] for column, index in columns.items()}
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{source}, line {line}: malformed row ({error}); put double quotes around a cell "
            "that holds any, and write those inside it twice"
        ) from error


def _header(lines: list[str], source: str) -> tuple[int, str, list[str]]:
    """Return the header's line number, the delimiter, and the name of each column."""
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER], 1):
        for delimiter in "\t;,|":
            header = _names(
                next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            )
            if "word" in header and "sentence" in header:
                return number, delimiter, header
    raise InputError(
        f"{source}, line 1: neither lexical-sample XML nor a table with a header; save it as "
        "CSV with the columns word, sense and sentence (or palabra, sentido and frase)"
    )


def _names(cells: list[str]) -> list[str]:
    names = [fold(cell).strip().lower() for cell in cells]
    return [_COLUMNS.get(re.sub(r"[\W_]", "", name), name) for name in names]

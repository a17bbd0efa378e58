"""Reading a spreadsheet of words, senses and sentences, saved as CSV or TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import PurePath

from ...errors import InputError
from ..instance import Instance
from ..names import fold, split_word
from ..sentence import marked_passage
from .markup import without_controls

_HEADERS = {
    "word": "word words lemma lexelt item palabra palabras lema termino",
    "sense": "sense senses senseid label meaning sentido sentidos acepcion significado etiqueta",
    "sentence": "sentence sentences context text example frase frases oracion oraciones contexto "
    "texto ejemplo",
    "id": "id",
}
_COLUMNS = {header: column for column, headers in _HEADERS.items() for header in headers.split()}
_LINES_ABOVE_HEADER, _WIDEST_HEADER = 30, 10_000
_PROBLEMS_SHOWN = 10

#: The line on which a row starts, and its cells by column.
_Row = tuple[int, dict[str, str]]


def parse_table(text: str, source: str, *, lang: str, analysis: str, split: str) -> list[Instance]:
    """Return an instance for each row, or name every row that cannot be used.

    The columns are word, sentence and, if the rows are labelled, sense. An id column is
    optional: by default an instance is named after its word, its file and its place there.
    """
    instances, problems = [], []
    counts: Counter[str] = Counter()
    lines: dict[tuple[str, str], int] = {}
    stem = re.sub(r"\s", "_", PurePath(source).name.partition(".")[0])
    for line, cells in _unified(list(_rows(text, source))):
        word, sense = cells["word"], cells["sense"]
        counts[word] += 1
        id = cells.get("id") or f"{word}.{stem}.{counts[word]}"
        try:
            if not word or not cells["sentence"]:
                raise InputError(f"the {'sentence' if word else 'word'} is empty; fill it in")
            if lines.setdefault((word, id), line) != line:
                raise InputError(f"the id {id!r} was used on line {lines[word, id]}; change one")
            passage = replace(marked_passage(word, cells["sentence"], lang), analysis=analysis)
            passage.check_length()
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


def table_sentences(text: str, source: str) -> str:
    """Return the sentences of a table's first rows."""
    return "\n".join(cells["sentence"] for _, cells in islice(_rows(text, source), 200))


def is_table(text: str) -> bool:
    """Tell whether a text has the header of a table of sentences."""
    return _header(text[:100_000].splitlines()) is not None


def _unified(rows: list[_Row]) -> list[_Row]:
    """Spell each word and sense one way, whatever its capitals, blanks and missing suffix."""
    for _, cells in rows:
        cells["word"] = cells["word"].lower()
        cells["sense"] = " ".join(cells.get("sense", "").split())
    words: dict[str, list[str]] = {}
    for word in dict.fromkeys(cells["word"] for _, cells in rows):
        lemma, pos = split_word(word)
        if pos:
            words.setdefault(lemma, []).append(word)
    senses: dict[str, str] = {}
    for sense, _ in Counter(cells["sense"] for _, cells in rows).most_common():
        senses.setdefault(sense.lower(), sense)
    for _, cells in rows:
        suffixed = words.get(cells["word"], [])
        cells["word"] = suffixed[0] if len(suffixed) == 1 else cells["word"]
        cells["sense"] = senses[cells["sense"].lower()]
    return rows


def _rows(text: str, source: str) -> Iterator[_Row]:
    """Yield the first line and the cells of each row below the header, empty ones aside."""
    lines = io.StringIO(without_controls(text), newline=None).readlines()
    if (found := _header(lines)) is None:
        raise InputError(
            f"{source}, line 1: neither lexical-sample XML nor a table with a header; save it as "
            "CSV with the columns word, sense and sentence (or palabra, sentido and frase)"
        )
    above, delimiter, header = found
    if twice := [column for column in _HEADERS if header.count(column) > 1]:
        raise InputError(f"{source}, line {above}: two columns could be the {twice[0]}; rename one")
    columns = {column: header.index(column) for column in _HEADERS if column in header}
    width = max(index for index, name in enumerate(header) if name) + 1
    body = lines[above:]
    # Programs write tab-separated text without quoting, so a quote there may be the sentence's.
    quotes = None if delimiter == "\t" and not _is_quoted(body) else '"'
    reader = csv.reader(
        body, delimiter=delimiter, quotechar=quotes, skipinitialspace=True, strict=True
    )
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


def _is_quoted(lines: list[str]) -> bool:
    """Tell whether the quotes of tab-separated lines are well formed, and swallow no row."""
    try:
        rows = csv.reader(lines, delimiter="\t", strict=True)
        return not any("\t" in cell and "\n" in cell for row in rows for cell in row)
    except csv.Error:
        return False


def _header(lines: list[str]) -> tuple[int, str, list[str]] | None:
    """Return the header's line number, the delimiter, and the name of each column."""
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER], 1):
        for delimiter in "\t;,|":
            header = _names(next(csv.reader([line[:_WIDEST_HEADER]], delimiter=delimiter), []))
            if "word" in header and "sentence" in header:
                return number, delimiter, header
    return None


def _names(cells: list[str]) -> list[str]:
    names = [fold(cell).strip().lower() for cell in cells]
    return [_COLUMNS.get(re.sub(r"[\W_]", "", name), name) for name in names]

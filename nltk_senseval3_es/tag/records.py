"""Occurrences as the command shows them: lines, JSON objects and the rows of a table."""

from collections.abc import Iterator, Sequence
from itertools import tee

from ..layout import visible
from ..sheets import Row, Sheet, plain_name
from .occurrence import Occurrence
from .tagger import SenseTagger


def line(found: Occurrence) -> str:
    """Return the offsets, form, sense, probability, definition, synonyms and note, with tabs."""
    cells = [
        f"{found.start}-{found.end}",
        _on_one_line(found.form),
        found.sense or f"({found.note})",
        f"{found.probability:.2f}" if found.sense else "",
        _on_one_line(found.definition or ""),
        ", ".join(found.synonyms),
        f"({found.note})" if found.sense and found.note else "",
    ]
    return "\t".join(map(visible, cells)).rstrip()


def json_object(found: Occurrence, with_synset: bool) -> dict[str, object]:
    """Return an occurrence for JSON. It has the key "note" only if it has a note."""
    keys = "start", "end", "word", "sense", "probability", "form", "definition"
    record = {key: getattr(found, key) for key in keys}
    if with_synset:
        record |= {"synset": found.synset_id, "synonyms": found.synonyms}
    return record | {"note": found.note} if found.note else record


def table_header(with_synset: bool, others: Sequence[str] = ()) -> list[str]:
    """Return a table's headings, after those of the input's `others` columns."""
    ours = ["form", "word", "sense", "probability", "note", "definition"]
    ours += ["synset", "synonyms"] if with_synset else []
    ours += ["offset", "sentence"]
    return [*(f"{name} (input)" if plain_name(name) in ours else name for name in others), *ours]


def table_row(found: Occurrence, with_synset: bool) -> list[object]:
    """Return the cells under `table_header`."""
    probability = round(found.probability, 4) if found.sense else None
    cells = [found.form, found.word, found.sense, probability, found.note, found.definition]
    synset = [found.synset_id, ", ".join(found.synonyms)] if with_synset else []
    return [*cells, *synset, found.start, _on_one_line(found.sentence)]


def tagged_rows(
    tagger: SenseTagger, sheet: Sheet, column: int
) -> Iterator[tuple[Row, list[Occurrence]]]:
    """Yield each row of a table with the occurrences in one of its cells."""
    rows, again = tee(sheet.rows)
    return zip(rows, tagger.annotate_each(row.text(column) for row in again), strict=True)


def _on_one_line(text: str) -> str:
    return " ".join(text.split())

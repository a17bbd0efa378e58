"""Reading a table of words, senses and sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...errors import InputError
from ...sheets import DataFrame, Row, Sheet, plain_name, sheets_in
from ..instance import Instance
from ..names import file_stem, fold, respelling_notes, sense_spellings, split_word, word_spellings
from ..passage import Passage, Span
from ..senses import UNKNOWN_SENSE
from ..sentence import HEAD_MARK, passages_in
from .columns import (
    check_not_cut,
    column_of,
    find_columns,
    has_definitions,
    has_sentences,
    sense_cell,
    tidy_cell,
)
from .markup import without_controls

_LIKE_A_SENSE = re.compile("sense|sentido|acepcion|significado|label|etiqueta")
# What R, pandas, databases and Excel write in a cell that has no value.
_MISSING = {"NA", "N/A", "n/a", "NaN", "nan", "<NA>", "NULL", "#N/A", "#N/D"}
# How Excel saves in a CSV file what was typed as 1/2 or 1-2.
_LIKE_A_DATE = re.compile(
    r"\d\d-(ene|feb|mar|abr|may|jun|jul|ago|sept?|oct|nov|dic)|\d\d/\d\d/\d{4}"
)
_OFFSET = re.compile(r"(\d{1,9})(?:[.,]0)?")
_PROBLEMS_SHOWN = 10
_ROWS_TO_JUDGE = 100


class Example(NamedTuple):
    """What one row says. Its sentence is as typed, since `span` counts its characters."""

    place: str
    id: str
    word: str
    sense: str
    sentence: str
    span: Span | None


def read_examples(content: bytes | DataFrame, source: str, notes: list[str]) -> list[Example]:
    """Return the rows of a table, and add to `notes` what was not read as it stands."""
    sheets = sheets_in(
        content, source, lambda row: has_sentences(row) or has_definitions(row), notes
    )
    examples = [
        example
        for sheet in sheets
        if has_sentences(sheet.header)
        for example in _examples(sheet, notes)
    ]
    no_sense = _marks_of_no_sense(examples, notes)
    return [each._replace(sense="") if each.sense in no_sense else each for each in examples]


def table_instances(
    examples: Sequence[Example],
    source: str,
    *,
    lang: str,
    analysis: str,
    split: str,
    notes: list[str],
) -> list[Instance]:
    """Return the instances of some rows, or name every row that cannot be used.

    An instance without an id is named after its word, its file and its place there.
    """
    instances, problems = [], []
    counts: Counter[str] = Counter()
    places: dict[tuple[str, str], str] = {}
    stem = file_stem(source)
    if _has_other_numbers(examples, lang):
        notes.append(f"{source}: start and end do not give the words' places, and were not read")
        examples = [example._replace(span=None) for example in examples]
    for example in _spelt_alike(examples, lang, notes):
        word, senses = example.word, (example.sense,) if example.sense else ()
        try:
            passages = _passages(example, lang, analysis)
            for number, passage in enumerate(passages, 1):
                counts[word] += 1
                own_id = f"{example.id}.{number}" if len(passages) > 1 else example.id
                id = own_id if example.id else f"{word}.{stem}.{counts[word]}"
                if (earlier := places.setdefault((word, id), example.place)) != example.place:
                    where = earlier.removeprefix(f"{source}, ")
                    raise InputError(f"the id {id!r} was used on {where}; change one")
                instances.append(Instance(word, id, passage, senses, split=split, source=source))
        except InputError as error:
            problems.append(f"{example.place}: {error}")
    if len(problems) > _PROBLEMS_SHOWN:
        problems[_PROBLEMS_SHOWN:] = [f"and {len(problems) - _PROBLEMS_SHOWN} more rows"]
    if problems:
        raise InputError("\n".join(problems))
    return instances


def _passages(example: Example, lang: str, analysis: str) -> list[Passage]:
    if not example.word or not example.sentence.strip():
        raise InputError(f"the {'sentence' if example.word else 'word'} is empty; fill it in")
    # A sense belongs to one use of the word, so only an unlabelled row may have several.
    found = passages_in(
        example.word, example.sentence, lang, example.span, every_use=not example.sense
    )
    found[0].check_length()
    return [replace(passage, analysis=analysis) for passage in found]


def _examples(sheet: Sheet, notes: list[str]) -> Iterator[Example]:
    columns = find_columns(sheet, "id", "word", "sense", "gold", "sentence", "start", "end")
    senses_at = columns.get("sense", columns.get("gold"))
    if senses_at is None:
        _check_unlabelled(sheet, notes)
    defines = "definition" in map(column_of, sheet.header)
    rows = list(sheet.rows)
    check_not_cut(sheet, rows, columns["sentence"])
    for row in rows:
        sentence = without_controls(row.text(columns["sentence"]))
        if defines and not sentence.strip():  # a sense that has a definition and no example
            continue
        id, word = tidy_cell(row, columns.get("id")), tidy_cell(row, columns["word"])
        if (column_of(word), column_of(sentence)) == ("word", "sentence"):
            continue  # the header of another table that was pasted below
        yield Example(
            row.place, id, word, sense_cell(row, senses_at), sentence, _span(row, columns)
        )


def _check_unlabelled(sheet: Sheet, notes: list[str]) -> None:
    """Make sure that the senses are not in a column whose heading we do not know."""
    others = [heading for heading in sheet.header if heading and not column_of(heading)]
    for heading in others:
        if _LIKE_A_SENSE.search(plain_name(heading)):
            raise InputError(
                f"{sheet.place}: the column {heading!r} is not recognised; name it 'sense' if it "
                "holds the senses, or else add an empty column of that name"
            )
    if others:
        notes.append(
            f"{sheet.place}: no column is named 'sense', so the rows are unlabelled; "
            f"not read: {', '.join(map(repr, others))}"
        )


def _marks_of_no_sense(examples: Sequence[Example], notes: list[str]) -> set[str]:
    """Return what stands in the sense column for an empty cell, and note each doubtful value."""
    places = {example.sense: example.place for example in reversed(examples) if example.sense}
    marks = {sense for sense in places if sense in _MISSING or UNKNOWN_SENSE.fullmatch(sense)}
    if "NA" in marks and any(sense.isupper() for sense in places.keys() - marks):
        marks.remove("NA")  # one code among others, such as EU
        notes.append(
            f"{places['NA']}: 'NA' is taken for a sense; if it means none, empty its cells"
        )
    for mark in sorted(marks):
        notes.append(f"{places[mark]}: {mark!r} is taken for no sense; if it is one, rename it")
    if date := next(filter(_LIKE_A_DATE.fullmatch, places), None):
        notes.append(f"{places[date]}: the sense {date!r} may be a date that Excel made of 1/2")
    return marks


def _span(row: Row, columns: dict[str, int]) -> Span | None:
    start, end = (_OFFSET.fullmatch(tidy_cell(row, columns.get(at))) for at in ("start", "end"))
    return (int(start[1]), int(end[1])) if start and end else None


def _has_other_numbers(examples: Sequence[Example], lang: str) -> bool:
    """Tell whether start and end hold, say, years: most miss the word, and no row needs them."""

    def is_found(example: Example, span: Span | None) -> bool:
        with suppress(InputError):
            return bool(passages_in(example.word, example.sentence, lang, span))
        return False

    rows = [each for each in examples if each.span and not HEAD_MARK.search(each.sentence)]
    misses = [not is_found(row, row.span) for row in rows[:_ROWS_TO_JUDGE]]
    return sum(misses) > len(misses) / 2 and all(is_found(row, None) for row in rows)


def _spelt_alike(examples: Sequence[Example], lang: str, notes: list[str]) -> Iterator[Example]:
    """Yield the rows with each word and each sense spelt in one way."""
    cased = _cased_as_used(examples)
    words = word_spellings((cased[example.word] for example in examples), lang)
    senses = sense_spellings((example.sense for example in examples), lang)
    notes += respelling_notes("words", words) + respelling_notes("senses", senses)
    for example in examples:
        yield example._replace(word=words[cased[example.word]], sense=senses[example.sense])


def _cased_as_used(examples: Sequence[Example]) -> dict[str, str]:
    """Put each word in lower case, unless its sentences mostly write it with its capitals."""
    balance: Counter[str] = Counter()
    for example in examples:
        lemma = fold(split_word(example.word)[0]).replace("_", " ")
        if lemma != lemma.lower():
            sentence = fold(example.sentence).replace("_", " ")
            if re.search(rf"(?<!\w){re.escape(lemma)}", sentence):
                balance[example.word] += 1
            elif lemma.lower() in sentence.lower():
                balance[example.word] -= 1
    words = {example.word for example in examples}
    return {word: word if balance[word] > 0 else word.lower() for word in words}

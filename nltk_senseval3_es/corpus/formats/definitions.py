"""Definitions that users write themselves, in a table or as a Python mapping."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...errors import InputError
from ...sheets import Sheet, cell_text, plain_name
from ..names import is_acronym, sense_spellings, split_word, word_spellings
from ..senses import Dictionary, Sense
from ..sentence import HEAD_MARK
from .columns import check_not_cut, column_of, find_columns, sense_cell, tidy_cell

_EXAMPLES = re.compile(r"(?:examples?|ejemplos?)\d*")
_BETWEEN_EXAMPLES = re.compile(r"[\r\n|;]")
_LONGEST_ACRONYM = 4

#: Where a sense was typed, its word, and the sense.
_Typed = tuple[str, str, Sense]


def table_definitions(sheets: Sequence[Sheet]) -> Dictionary:
    """Read rows of word, sense, definition and examples. The rows of one sense are joined."""
    typed = [each for sheet in sheets for each in _rows(sheet)]
    if not typed:
        raise InputError(f"{sheets[0].place}: no definition follows the header; add some")
    words = word_spellings(word for _, word, _ in typed)
    ids = sense_spellings(sense.id for _, _, sense in typed)
    entries: dict[str, dict[str, Sense]] = {}
    for place, spelt, sense in typed:
        word, id = words[spelt], ids[sense.id]
        senses = entries.setdefault(word, {})
        earlier = senses.get(id, Sense(id))
        if len({earlier.definition, sense.definition} - {""}) > 1:
            raise InputError(f"{place}: the sense {id!r} of {word!r} has two definitions; keep one")
        definition = earlier.definition or sense.definition
        examples = tuple(dict.fromkeys([*earlier.examples, *sense.examples]))
        senses[id] = Sense(id, definition, examples, pos=split_word(word)[1])
    for place, spelt, sense in typed:
        joined = entries[words[spelt]][ids[sense.id]]
        if not joined.definition and not joined.examples:
            raise InputError(f"{place}: {sense.id!r} has no definition and no example; add one")
    return {word: tuple(senses.values()) for word, senses in entries.items()}


def _rows(sheet: Sheet) -> Iterator[_Typed]:
    columns = find_columns(sheet, "word", "sense", "definition")
    with_examples = [
        index
        for index, heading in enumerate(sheet.header)
        if _EXAMPLES.fullmatch(plain_name(heading))
    ]
    has_sentences = "sentence" in map(column_of, sheet.header)
    rows = list(sheet.rows)
    check_not_cut(sheet, rows, columns["definition"])
    for row in rows:
        word, id = tidy_cell(row, columns["word"]), sense_cell(row, columns["sense"])
        definition = tidy_cell(row, columns["definition"])
        if has_sentences and not definition:  # just a sentence, labelled or not
            continue
        if not word or not id:
            raise InputError(f"{row.place}: the {'sense' if word else 'word'} is empty; fill it in")
        texts = [text for at in with_examples for text in _BETWEEN_EXAMPLES.split(row.text(at))]
        yield row.place, _cased(word), Sense(id, definition, _examples(texts))


def _cased(word: str) -> str:
    """Keep a word's capitals, unless it is too long for an acronym and has nothing else."""
    lemma = split_word(word)[0]
    is_shouted = is_acronym(lemma) and lemma.isupper() and len(lemma) > _LONGEST_ACRONYM
    return word.lower() if is_shouted else word


def mapping_definitions(mapping: Mapping[str, Any]) -> Dictionary:
    """Return a dictionary for ``{word: {sense: definition}}``. `Sense` objects pass as they are.

    In place of a definition may stand a mapping with "definition" and "examples".

    >>> mapping_definitions({"gato.n": {"animal": "Felino doméstico"}})["gato.n"][0].definition
    'Felino doméstico'
    """
    dictionary = {}
    for word, senses in mapping.items():
        if isinstance(senses, Mapping):
            senses = [_sense(word, cell_text(id), given) for id, given in senses.items()]
        is_listed = isinstance(senses, Sequence) and all(isinstance(s, Sense) for s in senses)
        if not isinstance(word, str) or not is_listed:
            raise InputError(
                f"a dictionary is {{word: {{sense: definition}}}}, but {word!r} has {senses!r:.60}"
            )
        dictionary[unicodedata.normalize("NFC", word)] = tuple(senses)
    return dictionary


def _sense(word: str, id: str, given: object) -> Sense:
    if isinstance(given, Sense):
        return replace(given, id=id)
    fields: dict[str, Any] = dict(given) if isinstance(given, Mapping) else {"definition": given}
    definition, examples = fields.pop("definition", ""), fields.pop("examples", ())
    if isinstance(examples, str) or not isinstance(examples, Iterable):
        examples = [examples]
    examples = _examples(map(cell_text, examples))
    if fields or not isinstance(definition, str) or not (definition.strip() or examples):
        raise InputError(
            f"the sense {id!r} of {word!r} is {given!r:.60}; give its definition, or a mapping "
            "with 'definition' and 'examples'"
        )
    definition = unicodedata.normalize("NFC", definition).strip()
    return Sense(id, definition, examples, pos=split_word(str(word))[1])


def _examples(texts: Iterable[str]) -> tuple[str, ...]:
    tidy = (unicodedata.normalize("NFC", HEAD_MARK.sub("", text)).strip() for text in texts)
    return tuple(filter(None, tidy))

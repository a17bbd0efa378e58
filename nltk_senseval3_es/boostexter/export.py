"""Featuresets as BoosTexter's files.

A discrete feature becomes a text field of one word: the same tests, but a value that training
never saw is no error. The features that are simply `True` share one text field.
"""

import re
from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path

from ..classify.base import Featureset
from ..classify.fields import read_fields
from ..errors import InputError
from ..outputs import BOOSTEXTER_DATA, check_output, replacing

#: Featuresets, each with its senses, of which an unlabelled one has none.
Rows = Sequence[tuple[Featureset, Sequence[str]]]
# A field: its name, escaped, and its type. Escaping keeps any feature from being called this:
_FLAGS = ("#flags", "text")
_Cells = dict[tuple[str, str], list[str]]

_SYNTAX = re.compile(r"[\x00-\x20,.#:|?*%\s]")
_LABEL_SYNTAX = re.compile(r"[\x00-\x20,|\s]|\.$")
_PATH_SYNTAX = re.compile(r'[\x00-\x1f\x7f-\x9f/\\:*?"<>|%]|^[-.]')


def escape(value: Hashable, syntax: re.Pattern[str] = _SYNTAX) -> str:
    """Write the characters that the files give a meaning as in a URL, so no two values merge.

    >>> escape("sin embargo,"), escape("año")
    ('sin%20embargo%2C', 'año')
    """
    return syntax.sub(lambda match: _percent(match[0]), str(value)) or "%"


@lru_cache(maxsize=2**17)  # the same few names and words fill millions of cells
def _term(text: str) -> str:
    return escape(text)


def _percent(character: str) -> str:
    return "".join(f"%{byte:02X}" for byte in character.encode())


def export(folder: Path, word: str, train: Rows, test: Rows = ()) -> Path:
    """Write a word's `.names`, `.data` and `.test`, and return their stem.

    Test rows with no sense go to `.unlabelled`, since icsiboost refuses them in `.test`.
    Either file is removed if this export has no rows for it, so that an earlier one is not scored.
    """
    splits = {
        "data": [(_cells(featureset), senses) for featureset, senses in train],
        "test": [(_cells(featureset), senses) for featureset, senses in test if senses],
        "unlabelled": [(_cells(featureset), senses) for featureset, senses in test if not senses],
    }
    fields = list(dict.fromkeys(field for cells, _ in splits["data"] for field in cells))
    if not fields:
        raise InputError(f"{word} has no features to export; choose another system")
    names = [name for name, _ in fields]
    if len(set(names)) < len(names):
        mixed = next(name for name in names if names.count(name) > 1)
        raise InputError(f"{word}: feature {mixed} holds values of several types; give it one")
    senses = sorted({sense for _, senses in [*train, *test] for sense in senses})
    header = ", ".join(escape(sense, _LABEL_SYNTAX) for sense in senses)
    files = {"names": [header, *(f"{name}: {kind}" for name, kind in fields)]}
    files |= {name: [_record(fields, *row) for row in rows] for name, rows in splits.items()}
    stem = folder / escape(word, _PATH_SYNTAX)
    folder.mkdir(parents=True, exist_ok=True)
    for suffix in files:
        check_output(f"{stem}.{suffix}", BOOSTEXTER_DATA)
    for suffix, lines in files.items():
        if not lines:
            Path(f"{stem}.{suffix}").unlink(missing_ok=True)
            continue
        with replacing(f"{stem}.{suffix}", BOOSTEXTER_DATA) as stream:
            stream.write("".join(f"{line}.\n" for line in lines).encode())
    return stem


def _cells(featureset: Featureset) -> _Cells:
    fields = read_fields(featureset)
    cells: _Cells = {}
    for name, value in fields.terms:
        field, word = (_FLAGS, name) if value is True else ((_term(str(name)), "text"), value)
        cells.setdefault(field, []).append(_term(str(word)))
    for (name, word), number in fields.numbers.items():
        if word is None:
            cells[escape(name), "continuous"] = [repr(float(number))]
        else:
            scored = cells.setdefault((escape(name), "scored text"), [])
            scored += escape(word), repr(float(number))
    for name, array in fields.arrays.items():
        prefix = escape(name)
        for index, number in enumerate(array.astype(float).tolist()):
            cells[f"{prefix}#{index}", "continuous"] = [repr(number)]
    return cells


def _record(fields: Sequence[tuple[str, str]], cells: _Cells, senses: Sequence[str]) -> str:
    labels = " ".join(escape(sense, _LABEL_SYNTAX) for sense in senses)
    return ", ".join([*(" ".join(cells.get(field, "?")) for field in fields), labels])

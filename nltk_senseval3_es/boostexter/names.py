"""A `.names` file, and the records that it describes."""

import math
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..boosting.options import NGRAM_TYPES
from ..classify.fields import text_terms
from ..errors import InputError

Record = tuple[dict[str, Any], frozenset[str]]
_TYPES = ("text", "continuous", "scored text", "ignore")


@dataclass(frozen=True)
class Column:
    """A field: its type, "discrete" or as declared, and how it is read."""

    type: str
    #: The index of each declared value of a discrete field.
    values: Mapping[str, int] = field(default_factory=dict)
    ngrams: str = "ngram"
    window: int = 1

    def read(self, text: str) -> Any:
        """Return a record's text for this field as the value of a feature."""
        if text == "?" or self.type == "ignore":
            return None
        if self.type == "text":
            return text_terms(_words(text), self.ngrams, self.window)
        if self.type == "continuous":
            return _number(text)
        if self.type == "scored text":
            words = _words(text)
            scores = dict(zip(words[::2], map(_number, words[1::2]), strict=False))
            if 2 * len(scores) != len(words):
                raise ValueError("scored text lists each word once, followed by its score")
            return scores
        if text not in self.values:
            raise ValueError(f"{text!r} is not among its declared values; add it, or write ?")
        return text


@dataclass(frozen=True)
class Names:
    """The labels and the fields of a problem.

    >>> names = Names.parse("music, gang.\\nwords: text.\\nsize: continuous.", "x.names")
    >>> names.records("tocar rock, ?, music.", "x.data")
    [({'words': ['tocar', 'rock'], 'size': None}, frozenset({'music'}))]
    """

    labels: list[str]
    columns: dict[str, Column]

    @classmethod
    def parse(cls, text: str, source: str, ngrams: str = "ngram", window: int = 1) -> "Names":
        """Read a `.names` file. Text fields get these n-grams unless they name their own."""
        labels: list[str] = []
        columns: dict[str, Column] = {}
        for number, line in _lines(text):
            name, _, declaration = (part.strip(" \t") for part in line.partition(":"))
            try:
                if not labels:
                    labels = list(_listed(line))
                    if any(" " in label for label in labels):
                        raise ValueError("the first line lists the labels, as in `yes, no.`")
                elif not name or not declaration or name in columns:
                    raise ValueError("each field is declared once, as in `words: text.`")
                else:
                    columns[name] = _column(declaration, ngrams, window)
            except ValueError as error:
                raise InputError(f"{source}, line {number}: {error}") from error
        if not columns:
            raise InputError(
                f"{source}: no fields; list the labels, then lines like `words: text.`"
            )
        return cls(labels, columns)

    def records(self, text: str, source: str, labelled: bool = False) -> list[Record]:
        """Read a `.data` or `.test` file. With `labelled`, each record must have a label."""
        records = []
        known, width = frozenset(self.labels), len(self.columns)
        for number, line in _lines(text):
            cells = [cell.strip(" \t") for cell in line.split(",")]
            where = f"{source}, line {number}"
            if len(cells) - width not in (0, 1):
                raise InputError(
                    f"{where}: {len(cells)} columns, where the .names file has {width} fields and "
                    "then the labels; a field cannot hold a comma"
                )
            labels = frozenset(_words(cells.pop()) if len(cells) > width else ())
            if not labels <= known:
                raise InputError(
                    f"{where}: label {min(labels - known)!r} is not in the .names file"
                )
            if labelled and not labels:
                raise InputError(f"{where}: no label after the {width} fields")
            featureset = {}
            for (name, column), cell in zip(self.columns.items(), cells, strict=True):
                try:
                    featureset[name] = column.read(cell)
                except ValueError as error:
                    raise InputError(f"{where}, field {name}: {error}") from error
            records.append((featureset, labels))
        return records


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is no comment, with its number and without its final period."""
    for number, line in enumerate(text.split("\n"), 1):
        if (line := line.strip(" \t\r")) and not line.startswith("|"):
            yield number, line.removesuffix(".")


def _words(text: str) -> list[str]:
    return list(filter(None, text.split(" ")))


def _listed(text: str) -> dict[str, int]:
    items = [item.strip(" \t") for item in text.split(",")]
    if "" in items or len(set(items)) < len(items):
        raise ValueError("a list has an empty or a repeated item; remove it")
    return {item: index for index, item in enumerate(items)}


def _column(declaration: str, ngrams: str, window: int) -> Column:
    kind, _, options = (part.strip(" \t") for part in declaration.partition(":"))
    if kind not in _TYPES:
        if "," not in declaration:
            raise ValueError(f"{kind!r} is no type; write {', '.join(_TYPES)} or a list of values")
        return Column("discrete", _listed(declaration))
    for option in options.split():
        name, _, value = option.partition("=")
        if name == "expert_type" and value in NGRAM_TYPES:
            ngrams = value
        elif name == "expert_length" and value.isdecimal() and int(value) > 0:
            window = int(value)
        else:
            raise ValueError(
                f"cannot apply {option}; the options are expert_type and expert_length"
            )
    return Column(kind, {}, ngrams, window)


def _number(text: str) -> float:
    """Return a number in single precision, on which icsiboost's thresholds rely."""
    try:
        value: float = struct.unpack("f", struct.pack("f", float(text)))[0]
    except (ValueError, OverflowError):
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{text!r} is not a finite number; write ? for an unknown value")
    return value

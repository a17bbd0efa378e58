"""Several results on the same instances: ranked, tested against the best, and printed."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ..corpus.formats.keys import match_ids
from ..corpus.names import fold
from ..errors import InputError
from ..files import StrPath
from ..layout import Cell, Column, Table, document, percent
from .reporting import tables as catalogue
from .signature import Signature
from .statistics import Difference, Floats, paired_test

if TYPE_CHECKING:
    from .result import Result


def compare(*results: "Result | Iterable[Result]", seed: int = 0) -> "Comparison":
    """Rank results of the same instances, and test each against the best.

    >>> from nltk_senseval3_es import cross_validate, sample
    >>> result = cross_validate(sample.instances(), "mfs")
    >>> compare(result, result).p_value
    1.0
    """
    from .result import Result

    found: list[Result] = []
    for item in results:
        group = list(item) if isinstance(item, Iterable) else [item]
        if not all(isinstance(result, Result) for result in group):
            raise InputError(
                f"expected results, got {item!r:.60}; evaluate, cross_validate and score give them"
            )
        found += group
    return Comparison(found, seed)


@dataclass(frozen=True, eq=False)
class Comparison:
    """Results side by side. It prints as a ranking, and shows as HTML in a notebook.

    :param seed: Of the significance test.
    :param preface: What a reader must know about the data, shown with every table.
    """

    results: Sequence["Result"]
    seed: int = 0
    preface: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not self.results:
            raise InputError("there are no results to compare")
        for result in self.results[1:]:
            _credits_in_order(result, self.results[0])

    @cached_property
    def ranking(self) -> list["Result"]:
        """The results by recall, then by precision, best first."""
        return sorted(self.results, key=lambda result: (-result.recall, -result.precision))

    @property
    def baseline(self) -> "Result | None":
        """The baseline of the best result that has one."""
        return next((result.baseline for result in self.ranking if result.baseline), None)

    def difference(self, first: "Result", second: "Result") -> Difference:
        """Return how far `first` lies above `second`, with its interval and p-value."""
        return paired_test(first.credits, _credits_in_order(second, first), self.seed)

    @property
    def p_value(self) -> float:
        """The p-value of the best result against the runner-up."""
        if len(self.results) < 2:
            raise InputError("a p-value needs two results; try compare(result, result.baseline)")
        return self.difference(*self.ranking[:2]).p_value

    def summary(self) -> Table:
        """Return the ranking, with the baseline below it."""
        best = self.ranking[0]
        rows: list[list[Cell]] = []
        for place, result in enumerate([*self.ranking, *filter(None, [self.baseline])]):
            rates = [getattr(result, column.key) for column in catalogue.RATES]
            p_value = self.difference(best, result).p_value if place else None
            rows.append([result.name, *rates, *result.interval, p_value])
        columns = [Column("name", "system"), *catalogue.RATES]
        columns += [Column("low", "95% low", percent), Column("high", "95% high", percent)]
        if len(rows) == 1:
            return Table(self.title, columns, [rows[0][:-1]])
        return Table(self.title, [*columns, Column("p_value", "p vs best", "{:.4f}".format)], rows)

    @property
    def title(self) -> str:
        """What was scored, and how."""
        first = self.results[0]
        splits = [str(result.signature.get("split")) for result in self.results]
        protocol = next((f", {s} cross-validation" for s in splits if s.endswith("-fold")), "")
        words = sum(map(bool, first.rows_by_word))
        of_words = f" of {words} word{'s' * (words != 1)}" if words else ""
        instances = f"{first.total:,} instance{'s' * (first.total != 1)}"
        return f"{instances}{of_words}{protocol}, {first.scoring}"

    @property
    def notes(self) -> list[str]:
        """What the user should know about the results."""
        return list(dict.fromkeys(note for result in self.results for note in result.notes))

    @property
    def signatures(self) -> list[str]:
        """What all the signatures share, then the rest of each."""
        first, *others = (result.signature for result in self.results)
        shared = Signature(
            (name, value)
            for name, value in first.items()
            if all(other.get(name) == value for other in others)
        )
        rests = [
            Signature(item for item in result.signature.items() if item[0] not in shared)
            for result in self.ranking
        ]
        return [f"signature: {shared}", *(f"  + {rest}" for rest in rests if rest)]

    def tables(self, names: Sequence[str]) -> list[Table]:
        """Return the named tables: "summary" and "words" once, the others for each result."""
        found = []
        for name in names:
            if name == catalogue.SUMMARY:
                found.append(self.summary())
            else:
                results = self.ranking[:1] if name == "words" else self.ranking
                found += [result.table(name) for result in results]
        return found

    def records(self, tables: Sequence[str] = ()) -> list[dict[str, Any]]:
        """Return each result's figures and named tables, in the order given, ready for JSON."""
        records = []
        for result in self.results:
            record = result.to_dict()
            record["notes"] = [*self.preface, *result.notes]
            record["rank"] = self.ranking.index(result) + 1
            record["p_value"] = self.difference(self.ranking[0], result).p_value
            if result.baseline:
                record["baseline"]["p_value"] = self.difference(result, result.baseline).p_value
            if names := [name for name in tables if name != catalogue.SUMMARY]:
                record["tables"] = {name: result.table(name).records() for name in names}
            records.append(record)
        return records

    def format(self, style: str = "text", tables: Sequence[str] = (), notes: bool = True) -> str:
        """Return the summary, or the named tables, as text, markdown, latex, csv, html or json."""
        if style == "json":
            records = self.records(tables)
            return "\n".join(json.dumps(r, ensure_ascii=False, default=str) for r in records)
        remarks = [*self.preface, *(f"note: {n}" for n in self.notes if notes), *self.signatures]
        return document(self.tables(tables or [catalogue.SUMMARY]), remarks, style)

    def write_report(self, path: StrPath) -> None:
        """Write one self-contained HTML page. This needs the `report` extra."""
        from .reporting.report import write_report

        write_report(self, path)

    def __str__(self) -> str:
        return self.format()

    def __repr__(self) -> str:
        return f"<Comparison: {', '.join(result.name for result in self.ranking)}>"

    def _repr_html_(self) -> str:
        return self.format("html")


def _credits_in_order(result: "Result", other: "Result") -> Floats:
    """Return the credits of `result` in the order of `other`, which must share its instances."""
    if result.scoring.grain != other.scoring.grain:
        raise InputError(f"{result.name} and {other.name} were scored at different grains")
    if result.key is other.key or result.key == other.key:
        return result.credits
    rows = match_ids([entry[:2] for entry in other.key], [entry[:2] for entry in result.key])
    pairs = zip(other.key, rows, strict=True)
    # Ids recur across splits, so the senses must agree too.
    same = {
        row
        for entry, row in pairs
        if row is not None
        and set(map(fold, entry.senses)) == set(map(fold, result.key[row].senses))
    }
    if not len(same) == result.total == other.total:
        raise InputError(
            f"{result.name} and {other.name} were scored on different instances ({result.total} "
            f"and {other.total}, of which {len(same)} agree); score both against the same key"
        )
    return np.array([result.credits[row] for row in rows])

"""`Result` and `Comparison`: the numbers, with the ways to print and save them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from ...errors import InputError
from ...files import StrPath
from ...layout import Table, document, json_line, visible
from ..results import curves, mistakes
from ..results.ranking import Ranking
from ..results.scores import Scores
from . import catalogue, report, tables
from .catalogue import SUMMARY

if TYPE_CHECKING:
    from nltk.metrics import ConfusionMatrix


@dataclass(frozen=True, eq=False, repr=False)
class Result(Scores):
    """A system's scores. It prints as tables, and shows as HTML in a notebook."""

    baseline: "Result | None" = None
    retrain: "Callable[..., Result] | None" = None

    def table(self, name: str = "overall") -> Table:
        """Return a table: words, overall, pos, bands, by-word, extremes, confusions or errors."""
        return Comparison([self]).table(name)

    def learning_curve(self, shares: Iterable[float] = curves.SHARES) -> Table:
        """Train again on each share of every word's examples, and return the scores."""
        return tables.learning_curve(self, shares) or catalogue.refuse("learning-curve")

    def rounds_curve(self, rounds: Iterable[int] = curves.ROUNDS) -> Table:
        """Train again with each value of the `rounds` setting, and return the scores."""
        return tables.rounds_curve(self, rounds) or catalogue.refuse("rounds")

    def confusion_matrix(self, word: str) -> "ConfusionMatrix":
        """Return a word's senses against the answers, as NLTK's `ConfusionMatrix`."""
        from nltk.metrics import ConfusionMatrix

        pairs = mistakes.sense_pairs(self, word)
        return ConfusionMatrix([gold for gold, _ in pairs], [given for _, given in pairs])

    def errors(self, word: str | None = None, limit: int | None = None) -> list[mistakes.Mistake]:
        """Return the wrong answers of a word or of all, a word's `limit` most confident first."""
        return mistakes.find(self, word, limit)

    def error_analysis(self, word: str) -> str:
        """Return a word's confusion matrix, then its errors as concordance lines."""
        matrix = map(visible, str(self.confusion_matrix(word)).strip("\n").split("\n"))
        heading = visible(f"{self.name}: {self.word_named(word)}")
        return "\n".join([heading, *matrix, "", *map(str, self.errors(word))])

    def format(self, style: str = "text", tables: Sequence[str] = ()) -> str:
        """Return the summary, or the named tables, as text, markdown, latex, csv, html or json."""
        return Comparison([self]).format(style, tables)

    def write_report(self, path: StrPath) -> None:
        """Write one self-contained HTML page. This needs the `report` extra."""
        Comparison([self]).write_report(path)

    def __str__(self) -> str:
        return self.format("text", catalogue.overview(self))

    def _repr_html_(self) -> str:
        return self.format("html", catalogue.overview(self))


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Ranking[Result]):
    """Results side by side. It prints as a ranking, and shows as HTML in a notebook.

    :param shown: The tables that it prints when none is named.
    """

    shown: Sequence[str] = (SUMMARY,)

    def table(self, name: str = SUMMARY) -> Table:
        """Return summary, words-by-system, ablation or papers; or the best result's own table."""
        return next(catalogue.build(name, self))

    def tables(self, names: Sequence[str]) -> list[Table]:
        """Return the named tables. One that tells of a single result is given for each."""
        return [table for name in names for table in catalogue.build(name, self)]

    def records(self, tables: Sequence[str] = ()) -> list[dict[str, Any]]:
        """Return each result's figures and named tables, in the order given, ready for JSON."""
        names = [name for name in tables or self.shown if name != SUMMARY]
        joint = {name: self.table(name) for name in names if name not in catalogue.OF_ONE}
        records = []
        for result in self.results:
            record = result.to_dict()
            record["notes"] = [*self.preface, *result.notes]
            record["rank"] = self.ranking.index(result) + 1
            from_best = self.difference_if_paired(self.ranking[0], result)
            record["p_value"] = from_best and from_best.p_value
            if result.baseline:
                record["baseline"]["p_value"] = self.difference(result, result.baseline).p_value
            found = {name: joint.get(name) or catalogue.OF_ONE[name](result) for name in names}
            if found:
                record["tables"] = {name: t.records() if t else [] for name, t in found.items()}
            records.append(record)
        return records

    def format(self, style: str = "text", tables: Sequence[str] = (), notes: bool = True) -> str:
        """Return the summary, or the named tables, as text, markdown, latex, csv, html or json."""
        names = [tables] if isinstance(tables, str) else tables
        if style == "json":
            return "\n".join(map(json_line, self.records(names)))
        noted = [f"note: {note}" for note in self.notes] if notes else []
        remarks = [*self.preface, *noted, *self.signatures]
        return document(self.tables(names or self.shown), remarks, style)

    def write_report(self, path: StrPath) -> None:
        """Write one self-contained HTML page. This needs the `report` extra."""
        report.write_report(self, self.tables(self.shown), path)

    def __str__(self) -> str:
        return self.format()

    def __repr__(self) -> str:
        return visible(f"<Comparison: {', '.join(result.name for result in self.ranking)}>")

    def _repr_html_(self) -> str:
        return self.format("html")


def compare(
    *results: Result | Iterable[Result] | Mapping[str, Result], seed: int = 0
) -> Comparison:
    """Rank results of the same instances, and test each against the best.

    :param results: Results, lists of them, or a dict from your own names to results.
    :param seed: The seed of the significance test.

    >>> from nltk_senseval3_es import cross_validate, sample
    >>> result = cross_validate(sample.instances(), "mfs")
    >>> comparison = compare({"once": result, "again": result})
    >>> comparison, comparison.p_value
    (<Comparison: once, again>, 1.0)
    """
    found: list[Result] = []
    for item in results:
        if isinstance(item, Mapping):
            found += [replace(_checked(result), name=str(name)) for name, result in item.items()]
        else:
            found += map(_checked, item if isinstance(item, Iterable) else [item])
    return Comparison(found, seed)


def _checked(result: object) -> Result:
    if not isinstance(result, Result):
        raise InputError(
            f"expected results, got {result!r:.60}; evaluate, cross_validate and score give them"
        )
    return result

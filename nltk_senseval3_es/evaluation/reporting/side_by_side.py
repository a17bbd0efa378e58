"""The tables that set several results side by side."""

from ...layout import Cell, Column, Table, amount, percent
from ..results.ranking import Ranking
from ..results.scores import Scores
from .tables import INTERVAL, RATES, WORD, rates

_SYSTEM = Column("name", "system")


def summary(ranking: Ranking[Scores]) -> Table:
    """Return the results from the best down, with the baseline below them."""
    best, *others = ranking.ranking
    if ranking.baseline and ranking.baseline not in ranking.results:
        others.append(ranking.baseline)
    columns = [_SYSTEM, *RATES, *INTERVAL]
    rows: list[list[Cell]] = [[r.name, *rates(r), *r.interval] for r in [best, *others]]
    if others:
        columns.append(Column("p_value", "p vs best", "{:.4f}".format))
        differences = [None, *(ranking.difference_if_paired(best, other) for other in others)]
        for row, difference in zip(rows, differences, strict=True):
            row.append(difference.p_value if difference else None)
    return Table(ranking.title, columns, rows, "summary")


def words_by_system(ranking: Ranking[Scores]) -> Table:
    """Return each word's recall, with a column for each system."""
    results = list(ranking.results)
    if ranking.baseline and ranking.baseline.name not in {result.name for result in results}:
        results.append(ranking.baseline)
    columns = [WORD, Column("total", "total", amount)]
    columns += [Column(result.name, result.name, percent) for result in results]
    rows: list[list[Cell]] = [
        [word, len(group), *(result.of_words([word]).recall for result in results)]
        for word, group in sorted(results[0].rows_by_word.items())
    ]
    rows.append(["all", results[0].total, *(result.recall for result in results)])
    return Table("Recall by word and system", columns, rows, "words-by-system")


def ablation(ranking: Ranking[Scores]) -> Table | None:
    """Return what each run loses without each group of features that was left out of it."""
    rows: list[list[Cell]] = []
    for full in ranking.results:
        ablated = [(_left_out(full, other), other) for other in ranking.results]
        if any(group for group, _ in ablated):
            rows.append([full.name, "nothing", full.recall, None, None, None, None])
        for group, other in ablated:
            if group:
                change, interval, p_value = ranking.difference(other, full)
                rows.append([full.name, group, other.recall, change, *interval, p_value])
    columns = [_SYSTEM, Column("without", "left out"), Column("recall", "recall", percent)]
    columns += [c._replace(show=_points) for c in (Column("change", "change"), *INTERVAL)]
    columns.append(Column("p_value", "p", "{:.4f}".format))
    title = "The change in recall without each group of features"
    return Table(title, columns, rows, "ablation") if rows else None


def _left_out(full: Scores, other: Scores) -> str | None:
    """Return the one group of features that `other` lacks, if it is otherwise `full`'s run."""
    (run, before), (other_run, after) = _run_and_groups(full), _run_and_groups(other)
    if run == other_run and before < after and len(after - before) == 1:
        return (after - before).pop()
    return None


def _run_and_groups(result: Scores) -> tuple[dict[str, object], set[str]]:
    """Split a result's signature into the groups that were left out, and all the rest."""
    settings = dict(result.signature.get("settings", {}))
    groups = set(settings.pop("without", ()))
    settings.pop("published", None)  # leaving features out is itself a departure from a paper
    return result.signature | {"settings": settings}, groups


def _points(change: float) -> str:
    return f"{100 * change:+.2f}"

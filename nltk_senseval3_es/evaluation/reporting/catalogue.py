"""Every table, by the name that `--table` takes."""

from collections.abc import Callable, Iterator
from typing import NoReturn

from ...errors import InputError
from ...layout import Table
from ..results.ranking import Ranking
from ..results.scores import Scores
from . import papers, side_by_side, tables

SUMMARY = "summary"

#: The tables that tell of several results together.
OF_ALL: dict[str, Callable[[Ranking[Scores]], Table | None]] = {
    SUMMARY: side_by_side.summary,
    "words-by-system": side_by_side.words_by_system,
    "ablation": side_by_side.ablation,
    "papers": papers.beside_published,
}
#: The tables that tell of one result. A function gives None if the result has no such table.
OF_ONE: dict[str, Callable[[Scores], Table | None]] = {
    "words": tables.words,
    "overall": tables.overall,
    "pos": tables.by_pos,
    "bands": tables.by_band,
    "by-word": tables.by_word,
    "extremes": tables.extremes,
    "confusions": tables.confusions,
    "errors": tables.errors,
    "learning-curve": tables.learning_curve,
    "rounds": tables.rounds_curve,
}
_NEEDS = {
    "ablation": "a run with all its features and one without a group; use --ablate (ablate)",
    "papers": "a system of one of the two papers, as published or improved; use --papers",
    "learning-curve": "a system that learns from labels, run by cross_validate or an Experiment",
    "rounds": "a system that has the setting rounds, run by cross_validate or an Experiment",
}


def build(name: str, ranking: Ranking[Scores]) -> Iterator[Table]:
    """Yield the table called `name`: once for all the results, or for each that has it."""
    if name not in OF_ALL | OF_ONE:
        raise InputError(f"there is no table {name!r}; choose from {', '.join(OF_ALL | OF_ONE)}")
    # The words and their senses are the same for every system.
    results = ranking.ranking[:1] if name == "words" else ranking.ranking
    found = filter(None, [OF_ALL[name](ranking)] if name in OF_ALL else map(OF_ONE[name], results))
    yield next(found, None) or refuse(name)
    yield from found


def refuse(name: str) -> NoReturn:
    """Say what a table needs that the results lack."""
    raise InputError(f"the table {name!r} needs {_NEEDS[name]}")


def overview(result: Scores) -> list[str]:
    """Name the tables that have something to say about a result."""
    names = [SUMMARY, "pos"] if len(set(result.pos.values())) > 1 else [SUMMARY]
    if len(result.rows_by_word) > 2 * tables.EXTREMES:
        return [*names, "bands", "extremes"]
    return [*names, "by-word"]

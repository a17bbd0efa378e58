"""The figures published for SENSEVAL-3 Spanish, and ours beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...corpus import Instance
from ...layout import Cell, Column, Table, percent
from ..results.ranking import Ranking
from ..results.scores import Scores

SPANISH_SYSTEMS = (
    *("mfs", "sensefinder", "talp", "maxent", "retraining", "specification-marks"),
    *("pattern-nica", "lesk", "ls-spa-su", "ls-spa-nosu", "ls-spa-pattern"),
)
#: What a paper's system read. To run without one of these is no improvement on it.
INPUTS = ("tags", "domains")
_OFFICIAL_SIZES = 46, 8_430, 4_195


class Published(NamedTuple):
    """A published precision and recall, in percent, on all the words or on one part of speech."""

    system: str
    pos: str | None
    precision: float
    recall: float
    source: str


_GUILLEN, _TASK, _ALICANTE = "Guillén", "Màrquez et al. 2004", "Vázquez et al. 2004"
PUBLISHED = (
    Published("mfs", None, 67.72, 67.72, _TASK),
    Published("sensefinder", None, 74.09, 74.09, _GUILLEN),
    Published("sensefinder", None, 67.83, 67.83, f"{_TASK}, as CSUSMCS"),
    Published("sensefinder", "a", 77.46, 77.46, _GUILLEN),
    Published("sensefinder", "n", 73.88, 73.88, _GUILLEN),
    Published("sensefinder", "v", 73.47, 73.47, _GUILLEN),
    Published("maxent", None, 85.6, 85.6, f"{_ALICANTE}, unofficial"),
    Published("specification-marks", "n", 36.38, 36.38, f"{_TASK}, in LS-SPA-NOSU"),
    Published("pattern-nica", "n", 88.68, 4.82, f"{_TASK}, in LS-SPA-PATTERN"),
    Published("ls-spa-su", None, 84.00, 84.00, _TASK),
    Published("ls-spa-nosu", None, 61.93, 61.93, _TASK),
    Published("ls-spa-pattern", None, 84.31, 47.27, _TASK),
)
_COLUMNS = (
    Column("system", "system"),
    Column("pos", "POS"),
    Column("measure", "measure"),
    Column("paper", "paper", percent),
    Column("as_published", "as published", percent),
    Column("improved", "improved", percent),
    Column("source", "source"),
)


def beside_published(ranking: Ranking[Scores]) -> Table | None:
    """Return each paper's figure, ours for the system as published, and ours with improvements."""
    runs: dict[str, dict[bool, Scores]] = {}
    for result in ranking.results:
        if result.cases and result.signature["system"] in SPANISH_SYSTEMS:
            departures = result.cases[0].model.departures
            # A run that only lacks an input of the paper's is neither as published nor improved.
            if not departures or any(map(_is_a_choice, departures)):
                runs.setdefault(result.signature["system"], {}).setdefault(bool(departures), result)

    rows: list[list[Cell]] = []
    for system, ours in runs.items():
        for pos, measure, figure, source in _figures(system):
            cells = [_measured(ours.get(departs), pos, measure) for departs in (False, True)]
            rows.append([system, pos or "all", measure, figure, *cells, source])
    title = "Ours beside the figures published for SENSEVAL-3 Spanish"
    return Table(title, _COLUMNS, rows, "papers") if rows else None


def _is_a_choice(departure: str) -> bool:
    return departure not in [f"{name}=false" for name in INPUTS]


def _figures(system: str) -> list[tuple[str | None, str, float | None, str]]:
    """Return a system's published figures as (part of speech, measure, figure, source)."""
    figures: list[tuple[str | None, str, float | None, str]] = []
    for name, pos, precision, recall, source in PUBLISHED:
        if name == system:
            if precision != recall:
                figures.append((pos, "precision", round(precision / 100, 4), source))
            figures.append((pos, "recall", round(recall / 100, 4), source))
    return figures or [(None, "recall", None, "none published")]


def _measured(result: Scores | None, pos: str | None, measure: str) -> float | None:
    words = [word for word, its in result.pos.items() if pos in (None, its)] if result else []
    return getattr(result.of_words(words), measure) if result and words else None


def about_the_split(training: Sequence[Instance], test: Sequence[Instance]) -> str:
    """Say whether figures on these instances can be compared with the published ones."""
    layout = "{:,} words, {:,} training and {:,} test instances"
    words = len({instance.word for instance in training})
    sizes = words, *(sum(1 for i in split if i.senses) for split in (training, test))
    if sizes == _OFFICIAL_SIZES:
        return f"This corpus has the size of the official split: {layout.format(*sizes)}."
    return (
        f"This is not the official split ({layout.format(*_OFFICIAL_SIZES)}): it has "
        f"{layout.format(*sizes)}. The published figures are not comparable."
    )

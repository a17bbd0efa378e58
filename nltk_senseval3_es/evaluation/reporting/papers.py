"""The Spanish systems of both papers, and their published figures on SENSEVAL-3 Spanish."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...errors import WSDWarning
from ...layout import Cell, Column, Table, percent
from ...model import train
from ..comparison import Comparison
from ..experiment import Experiment
from ..result import Result
from .tables import SUMMARY

SPANISH_SYSTEMS = (
    *("mfs", "sensefinder", "talp", "maxent", "retraining", "specification-marks"),
    *("pattern-nica", "lesk", "ls-spa-su", "ls-spa-nosu", "ls-spa-pattern"),
)
_OFFICIAL_SIZES = 46, 8_430, 4_195
_REHEARSED = 10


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
    Column("precision", "precision", percent),
    Column("recall", "recall", percent),
    Column("published_precision", "published P", percent),
    Column("published_recall", "published R", percent),
    Column("source", "source"),
)


@dataclass(frozen=True, eq=False, repr=False)
class Reproduction(Comparison):
    """A comparison whose summary is followed by the published figures."""

    def tables(self, names: Sequence[str]) -> list[Table]:
        return super().tables(names) + [beside_published(self.results)] * (SUMMARY in names)

    def records(self, tables: Sequence[str] = ()) -> list[dict[str, Any]]:
        return [
            record | {"published": beside_published([result]).records()}
            for result, record in zip(self.results, super().records(tables), strict=True)
        ]


def beside_published(results: Sequence[Result]) -> Table:
    """Return each published figure with ours on the same part of speech."""
    rows: list[list[Cell]] = []
    for result in results:
        for system, pos, precision, recall, source in PUBLISHED:
            if system == result.name:
                words = [word for word, its in result.pos.items() if pos in (None, its)]
                ours = result.of_words(words)
                rates = [ours.precision, ours.recall] if words else [None, None]
                published = round(precision / 100, 4), round(recall / 100, 4)
                rows.append([system, pos or "all", *rates, *published, source])
    return Table("Ours beside the figures published for SENSEVAL-3 Spanish", _COLUMNS, rows)


def about_the_split(experiment: Experiment) -> str:
    """Say whether the figures can be compared with the published ones."""
    layout = "{:,} words, {:,} training and {:,} test instances"
    words = len({instance.word for instance in experiment.training})
    training, test = (
        sum(bool(instance.senses) for instance in split)
        for split in (experiment.training, experiment.test or ())
    )
    if (words, training, test) == _OFFICIAL_SIZES:
        return f"This corpus has the size of the official split: {layout.format(*_OFFICIAL_SIZES)}."
    return (
        f"This is not the official split ({layout.format(*_OFFICIAL_SIZES)}): it has "
        f"{layout.format(words, training, test)}. The published figures are not comparable."
    )


def rehearse(experiment: Experiment, system: str, options: Mapping[str, Any]) -> None:
    """Train on a few nouns, so that a missing resource is found before the long work."""
    nouns = [
        instance for instance in experiment.training if instance.pos == "n" and instance.senses
    ]
    few = (nouns or experiment.training)[:_REHEARSED]
    brief = {"unlabelled": options.get("unlabelled", ())[:_REHEARSED], "progress": False}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", WSDWarning)  # the real run gives them
        train(few, system, **{**options, **brief})

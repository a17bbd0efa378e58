"""One self-contained HTML page about some results: no script, and nothing fetched."""

import warnings
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib import resources
from typing import Any, NamedTuple

from ...errors import WSDWarning
from ...files import StrPath
from ...layout import Table, percent, visible
from ...outputs import REPORT, replacing
from .. import plots
from ..results import mistakes
from ..results.ranking import Ranking
from ..results.scores import Scores
from . import side_by_side, tables

_MOST_ERRORS_A_WORD = 25
_MOST_WORDS = 100
_MOST_SENSES = 30


class Plot(NamedTuple):
    """A figure as the page holds it."""

    name: str
    title: str
    caption: str
    svg: str
    pdf: str


def write_report(comparison: Ranking[Scores], summary: Sequence[Table], path: StrPath) -> None:
    """Write the page, with `summary` at its top. It replaces `path` only once it is whole."""
    plots.require_extra()
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(percent=percent, visible=visible)
    template = resources.files(__package__) / "templates" / "report.html"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", WSDWarning)  # training again would repeat them
        figures = list(_plots(comparison.ranking))
    page = environment.from_string(template.read_text("utf-8")).render(
        comparison=comparison,
        summary=summary,
        tables=tables,
        words_by_system=side_by_side.words_by_system,
        plots=figures,
        analyse=_analyse,
        most_systems=plots.MOST_SYSTEMS,
        most_errors=_MOST_ERRORS_A_WORD,
        most_words=_MOST_WORDS,
        most_senses=_MOST_SENSES,
    )
    with replacing(path, REPORT) as stream:
        stream.write(page.encode())


def _plots(results: Sequence[Scores]) -> Iterator[Plot]:
    errors = ", ".join(
        f"{result.name} {result.calibration_error:.3f}"
        for result in results[: plots.MOST_SYSTEMS]
        if result.calibration_error is not None
    )
    for draw, title, caption in (
        (
            plots.words_against_baseline,
            "Each word against its baseline",
            f"Words are in order of their baseline's recall ({results[0].baseline_meaning}).",
        ),
        (
            plots.accuracy_by_round,
            "Accuracy by round",
            "Each point is trained with that setting of rounds. Choose it by cross-validation.",
        ),
        (
            plots.accuracy_by_training_size,
            "Accuracy by training size",
            "One random draw of each word's examples; a larger share holds the smaller ones.",
        ),
        (
            plots.precision_against_coverage,
            "Precision against coverage",
            "The least sure answers are withheld first.",
        ),
        (
            plots.calibration,
            "Calibration",
            f"Bins of under {plots.FEWEST_IN_A_BIN} answers are not drawn. "
            f"Expected calibration error: {errors}.",
        ),
    ):
        if figure := draw(results):
            svg, pdf = (b64encode(plots.image(figure, kind)).decode() for kind in ("svg", "pdf"))
            yield Plot(draw.__name__.replace("_", "-"), title, caption, svg, pdf)


def _analyse(result: Scores) -> Iterator[dict[str, Any]]:
    """Give each word's confusions and errors, the word with most lost credit first."""
    totals = {word: result.of_words([word]) for word in result.rows_by_word}
    words = sorted(totals, key=lambda word: totals[word].correct - totals[word].total)
    definitions = result.cases[0].model.definitions if result.cases else {}
    for word in words[:_MOST_WORDS]:
        pairs = Counter(mistakes.sense_pairs(result, word))
        sizes = Counter(gold for gold, _ in pairs.elements())
        golds = [gold for gold, _ in sizes.most_common()]
        yield {
            "word": word or "all words",
            "totals": totals[word],
            "baseline": result.word_baseline(word),
            "pairs": pairs,
            "sizes": sizes,
            "golds": golds[:_MOST_SENSES],
            "answers": list(dict.fromkeys([*golds, *(a for _, a in pairs)]))[:_MOST_SENSES],
            "definitions": definitions.get(word, {}),
            "errors": mistakes.find(result, word, _MOST_ERRORS_A_WORD),
        }

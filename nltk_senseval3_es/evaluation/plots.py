"""Figures sized for a paper. Each function takes results and returns a matplotlib `Figure`."""

import io
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ..errors import InputError, MissingResourceError
from ..files import StrPath
from ..layout import visible
from ..outputs import IMAGE, replacing
from .results import curves
from .results.scores import Scores

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which most colour-blind readers tell apart; the markers survive print.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_MARKERS = "osD^vP"
_GREY = "#666666"
MOST_SYSTEMS = len(_COLOURS)
FEWEST_IN_A_BIN = 10
_MOST_WORD_LABELS = 80
_LEGEND_LETTERS_AN_INCH = 19
_ONE_COLUMN = (3.4, 2.6)  # inches
_TWO_COLUMNS = (7.0, 3.1)
_UNDATED: dict[str, dict[str, None]] = {
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None},
    "png": {},
}


def require_extra() -> None:
    """Say how to install what plots and reports need, if it is missing."""
    if not (find_spec("matplotlib") and find_spec("jinja2")):
        raise MissingResourceError(
            "plots and reports need matplotlib and Jinja2; install the report extra with: "
            'pip install "nltk-senseval3-es[report]"'
        )


def words_against_baseline(results: Sequence[Scores]) -> "Figure":
    """Draw each word's recall above or below its baseline."""
    best = results[0]
    baselines = {word: 100 * best.word_baseline(word) for word in best.rows_by_word}
    words = sorted(baselines, key=baselines.__getitem__)
    places, floor = range(len(words)), [baselines[word] for word in words]
    axes = _axes(_TWO_COLUMNS, "", "recall (%)")
    for place, result in enumerate(results[:MOST_SYSTEMS]):
        recalls = [100 * result.of_words([word]).recall for word in words]
        if result is best:
            axes.vlines(places, floor, recalls, color=_COLOURS[0], alpha=0.3, linewidth=2.2)
        axes.plot(places, recalls, linestyle="", zorder=9 - place, **_look(result, place, 4))
    meaning = best.baseline_meaning
    axes.plot(places, floor, "_", color="#333333", markersize=7, markeredgewidth=1.4, label=meaning)
    if len(words) <= _MOST_WORD_LABELS:
        labels = [visible(word) for word in words]
        size = min(7.5, 400 / len(words))
        slant: dict[str, Any] = {"rotation": 60, "ha": "right", "rotation_mode": "anchor"}
        axes.set_xticks(places, labels, fontsize=size, parse_math=False, **slant)
    else:
        axes.set_xlabel("words, in order of their baseline")
    axes.set(xlim=(-0.8, len(words) - 0.2), ylim=(-2, 103))
    return _with_legend(axes)


def accuracy_by_round(results: Sequence[Scores]) -> "Figure | None":
    """Draw recall against the rounds of boosting. This trains each system several times."""
    axes = _axes(_ONE_COLUMN, "rounds of boosting", "recall (%)")
    axes.set_xscale("log")
    axes.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1,000"])
    if not _draw(axes, results, lambda result: _recalls(curves.by_round(result)), x_scale=1):
        return None
    if baseline := results[0].baseline:
        axes.axhline(100 * baseline.recall, color=_GREY, ls="--", lw=0.8, label=baseline.name)
    return _with_legend(axes)


def accuracy_by_training_size(results: Sequence[Scores]) -> "Figure | None":
    """Draw recall against the share of the training examples. This also trains again."""
    axes = _axes(_ONE_COLUMN, "training examples used (%)", "recall (%)")
    axes.set_xlim(0, 103)
    drawn = _draw(axes, results, lambda result: _recalls(curves.by_training_size(result)))
    return _with_legend(axes) if drawn else None


def precision_against_coverage(results: Sequence[Scores]) -> "Figure | None":
    """Draw what abstaining on the least sure answers buys."""
    axes = _axes(_ONE_COLUMN, "coverage (%)", "precision (%)")
    axes.set_xlim(0, 103)

    def steady_part(result: Scores) -> curves.Curve | None:
        # The precision of the first few answers is noise that would set the scale.
        curve = curves.precision_by_coverage(result)
        if curve is None:
            return None
        enough = curve[0] >= min(0.05, curve[0][-1])
        return curve[0][enough], curve[1][enough]

    return _with_legend(axes) if _draw(axes, results, steady_part, markevery=[-1]) else None


def calibration(results: Sequence[Scores]) -> "Figure | None":
    """Draw how often answers are right against the probability that they were given."""
    axes = _axes(_ONE_COLUMN, "probability of the answer (%)", "right (%)")
    axes.plot([0, 100], [0, 100], color=_GREY, linestyle="--", linewidth=0.8)
    axes.set(xlim=(0, 103), ylim=(0, 103))
    drawn = _draw(axes, results, lambda result: curves.reliability(result, FEWEST_IN_A_BIN))
    return _with_legend(axes) if drawn else None


def image_format(path: StrPath) -> str:
    """Return the format that a plot's file name asks for."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in _UNDATED:
        raise InputError(f"{path}: a plot's name must end in .svg, .pdf or .png")
    return kind


def image(figure: "Figure", kind: str) -> bytes:
    """Return a figure as "svg", "pdf" or "png": the same bytes every time."""
    from matplotlib import rc_context

    stream = io.BytesIO()
    # Publishers refuse matplotlib's default Type 3 fonts.
    with rc_context({"svg.hashsalt": "senseval", "pdf.fonttype": 42}):
        figure.savefig(stream, format=kind, dpi=200, metadata=_UNDATED[kind])
    return stream.getvalue()


def save(figure: "Figure", path: StrPath) -> None:
    """Write a figure in the format that its name asks for."""
    data = image(figure, image_format(path))
    with replacing(path, IMAGE) as stream:
        stream.write(data)


def _axes(size: tuple[float, float], x_label: str, y_label: str) -> "Axes":
    require_extra()
    from matplotlib.figure import Figure

    axes = Figure(figsize=size, layout="constrained").add_subplot()
    axes.set_xlabel(x_label, fontsize=8.5)
    axes.set_ylabel(y_label, fontsize=8.5)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set(color=_GREY, linewidth=0.6)
    axes.tick_params(which="both", labelsize=8, color=_GREY, width=0.6)
    axes.grid(axis="y", color="#e6e6e6", linewidth=0.6)
    axes.set_axisbelow(True)
    axes.locator_params(axis="y", steps=[1, 2, 5, 10])
    return axes


def _recalls(points: Sequence[curves.Point]) -> curves.Curve:
    return np.array([p.setting for p in points]), np.array([p.totals.recall for p in points])


def _look(result: Scores, place: int, size: float) -> dict[str, Any]:
    # A legend leaves out a label that starts with "_".
    label = visible(f" {result.name}" if result.name.startswith("_") else result.name)
    return {"color": _COLOURS[place], "marker": _MARKERS[place], "ms": size, "label": label}


def _draw(
    axes: "Axes",
    results: Sequence[Scores],
    curve_of: Callable[[Scores], curves.Curve | None],
    x_scale: float = 100,
    **style: Any,
) -> bool:
    """Draw the curve of each result that has one, and tell whether any had."""
    drawn = False
    for place, result in enumerate(results[:MOST_SYSTEMS]):
        curve = curve_of(result)
        if curve is not None and len(curve[0]):
            look = _look(result, place, 3.2) | style
            axes.plot(x_scale * curve[0], 100 * curve[1], linewidth=1.3, **look)
            drawn = True
    return drawn


def _with_legend(axes: "Axes") -> "Figure":
    figure: Any = axes.figure
    longest = max(map(len, axes.get_legend_handles_labels()[1]))
    columns = max(1, int(figure.get_figwidth() * _LEGEND_LETTERS_AN_INCH) // (longest + 8))
    legend = figure.legend(
        loc="outside upper center", ncols=columns, frameon=False, fontsize=7.5, columnspacing=1.2
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    return figure  # type: ignore[no-any-return]

"""The options and the output that `evaluate` and `score` share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..outputs import IMAGE, REPORT, check_output
from . import options

if TYPE_CHECKING:
    from ..evaluation import Comparison

_PAPER_TABLES = ("words", "overall", "pos", "bands", "extremes")
_TABLES = ("summary", "words-by-system", *_PAPER_TABLES, "by-word", "confusions", "errors")
#: The tables for which systems are trained again.
CURVES = ("learning-curve", "rounds")


def add_scoring(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that say how to score."""
    group = parser.add_argument_group("scoring")
    group.add_argument(
        "-g", "--grain", choices=("fine", "coarse", "mixed"), default="fine", help="default: fine"
    )
    group.add_argument("--sensemap", metavar="FILE", help="needed for coarse and mixed grain")
    group.add_argument(
        "-m", "--minimal", action="store_true", help="skip instances with several right senses"
    )


def add_output(parser: argparse.ArgumentParser, row: str, tables: Sequence[str] = ()) -> None:
    """Add the arguments that say what to show.

    :param row: What the command ranks.
    :param tables: Those that only this command can print.
    """
    group = parser.add_argument_group("output")
    group.add_argument(
        "--name", action="append", default=[], help=f"your name for each {row}, in their order"
    )
    group.add_argument("--tables", action="store_true", help="add the SenseFinder paper's tables")
    group.add_argument(
        "--table",
        action="append",
        default=[],
        choices=(*_TABLES, *tables),
        metavar="NAME",
        help="print this in place of the summary; repeatable: %(choices)s",
    )
    group.add_argument("--word", help="add a word's confusion matrix and errors")
    group.add_argument(
        "--format",
        choices=("text", "markdown", "latex", "csv", "html", "json"),
        default="text",
        help="default: text",
    )
    group.add_argument("--report", metavar="FILE.html", help="write a page with tables and plots")
    group.add_argument(
        "--plot", metavar="FILE", help="draw each word against its baseline: .svg, .pdf or .png"
    )
    options.add_json(parser)


def row_names(args: argparse.Namespace, rows: int, row: str) -> list[str | None]:
    """Return the name that the user gave each row, or None."""
    if args.name and len(args.name) != rows:
        raise InputError(f"give one --name for each {row}: expected {rows}, got {len(args.name)}")
    return args.name or [None] * rows


def trains_again(args: argparse.Namespace) -> bool:
    """Tell whether what is to be shown includes curves."""
    return bool(args.report) or any(name in CURVES for name in args.table)


def check_outputs(args: argparse.Namespace) -> None:
    """Refuse, before the work, what could not be shown after it."""
    from ..evaluation import plots

    if args.word and (args.json or args.format != "text"):
        raise InputError("--word prints text; use --table confusions or --table errors instead")
    if args.report and Path(args.report).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{args.report}: a report's name must end in .html")
    if args.report:
        check_output(args.report, REPORT)
    if args.plot:
        plots.image_format(args.plot)
        check_output(args.plot, IMAGE)
    if args.report or args.plot:
        plots.require_extra()


def show(comparison: "Comparison", args: argparse.Namespace) -> None:
    """Print results, and write the files that were asked for."""
    try:
        _print(comparison, args)
    finally:  # even if a reader such as `head` has closed the output
        _write(comparison, args)


def _print(comparison: "Comparison", args: argparse.Namespace) -> None:
    style = "json" if args.json else args.format
    names = [*comparison.shown, *_PAPER_TABLES, *args.table] if args.tables else args.table
    for line in comparison.notes:
        options.note(line)
    print(comparison.format(style, list(dict.fromkeys(names)), notes=False), flush=True)
    if style == "csv":
        for line in [*comparison.preface, *comparison.signatures]:
            options.note(line)
    if args.word:
        for result in comparison.ranking:
            print(f"\n{result.error_analysis(args.word)}")


def _write(comparison: "Comparison", args: argparse.Namespace) -> None:
    if args.plot:
        from ..evaluation.plots import save, words_against_baseline

        save(words_against_baseline(comparison.ranking), args.plot)
    if args.report:
        if any(result.retrain for result in comparison.results):
            options.note("training again for the report's curves")
        comparison.write_report(args.report)
        options.note(f"wrote {args.report}")

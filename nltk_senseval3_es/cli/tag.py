"""Find a model's words in raw text, and give each its sense.

Prints a line for each: its offsets in characters, the form, the sense, its probability and its
definition. Standard input is read as UTF-8, as it arrives and in constant memory.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from typing import cast

from .options import add_json, add_min_confidence, print_json

_JSON_KEYS = "start", "end", "word", "sense", "probability", "form", "definition"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a file that train wrote")
    parser.add_argument(
        "text", nargs="?", default="-", metavar="TEXT_FILE", help="default: standard input"
    )
    parser.add_argument(
        "--lines", action="store_true", help="each line is a text of its own, answered at once"
    )
    add_min_confidence(parser)
    parser.add_argument(
        "--analysis",
        metavar="NAME",
        help="for a model trained on a tagged corpus: eagles or spacy:PIPELINE",
    )
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..layout import visible
    from ..model import load
    from ..tag import SenseTagger
    from ..tag.stream import read_file, read_pipe

    model = load(args.model)
    tagger = SenseTagger(model, analysis=args.analysis, min_confidence=args.min_confidence)
    piped = args.text == "-"
    if piped:
        parts = read_pipe(cast(BufferedIOBase, sys.stdin.buffer), "standard input")
    else:
        parts = read_file(args.text)
    by_line = args.lines or (piped and sys.stdin.isatty())
    for found in tagger.annotate(_flushing(parts), by_line=by_line):
        if args.json:
            print_json({key: getattr(found, key) for key in _JSON_KEYS})
        else:
            columns = f"{found.start}-{found.end}", visible(found.form), visible(found.sense)
            about = visible(" ".join((found.definition or "").split()))
            print(*columns, f"{found.probability:.2f}\t{about}".rstrip(), sep="\t")


def _flushing(parts: Iterable[str]) -> Iterator[str]:
    """Show the answers so far before each wait for more text."""
    for part in parts:
        yield part
        sys.stdout.flush()

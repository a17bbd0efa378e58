"""Give the words of a text or a table their senses, from a model or from WordNet.

Prints a line for each word: its offsets in characters, the form, the sense, its probability, its
definition and its synonyms. Standard input is read as UTF-8, as it arrives and in constant memory.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from io import BufferedIOBase
from typing import TYPE_CHECKING, TypeVar, cast

from ..errors import InputError
from .options import add_device, add_json, add_min_confidence, note, print_json

if TYPE_CHECKING:
    from ..sheets import Row
    from ..tag import Occurrence, SenseTagger

_T = TypeVar("_T")
#: The number of an occurrence's row and that row's other cells, if it comes from a table.
Found = tuple[int | None, list[object], "Occurrence"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a file that train wrote, or wordnet")
    parser.add_argument(
        "text",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a text, or with --column a table (default: standard input)",
    )
    parser.add_argument("--column", metavar="NAME", help="the table's column that holds the text")
    parser.add_argument(
        "--lines", action="store_true", help="each line is a text of its own, answered at once"
    )
    parser.add_argument("--lang", help="the language of the text, for wordnet (default: es)")
    parser.add_argument(
        "--backoff",
        metavar="MODEL",
        help="wordnet or another model, for the words that MODEL lacks",
    )
    add_min_confidence(parser)
    parser.add_argument(
        "--min-familiarity",
        type=float,
        default=0.05,
        metavar="P",
        help='with an encoder, answer "none of these" for a use that is stranger than all but '
        "this share of true uses; 0 answers every use (default: 0.05)",
    )
    parser.add_argument(
        "--analysis",
        metavar="NAME",
        help="for a model trained on a tagged corpus: eagles or spacy:PIPELINE",
    )
    add_device(parser)
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="write a table: .csv, .tsv, .xlsx or .jsonl"
    )
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..sheets import read_sheet, write_sheet
    from ..tag import records
    from ..tag.tagger import open_tagger

    _check_arguments(args)
    sheet = None if args.column is None else read_sheet(args.text, args.column)
    names = "lang", "device", "analysis", "min_confidence", "min_familiarity"
    tagger = open_tagger(args.model, args.backoff, **{name: getattr(args, name) for name in names})
    synsets = tagger.gives_synsets

    if sheet is None:
        others: list[str] = []
        results: Iterable[Found] = ((None, [], found) for found in _in_text(tagger, args))
    else:
        column = sheet.column(args.column)
        others = _without(sheet.header, column)
        results = _in_rows(records.tagged_rows(tagger, sheet, column), column)

    if args.output:
        rows = ([*cells, *records.table_row(found, synsets)] for _, cells, found in results)
        count = write_sheet(args.output, records.table_header(synsets, others), rows)
        note(f"wrote {count:,} row{'s' * (count != 1)} to {args.output}")
        return
    for number, _, found in results:
        if args.json:
            print_json(({"row": number} if number else {}) | records.json_object(found, synsets))
        else:
            print(f"{number}\t{records.line(found)}" if number else records.line(found))


def _check_arguments(args: argparse.Namespace) -> None:
    from ..sheets import is_sheet

    if args.json and args.output:
        raise InputError("--json is for the screen; for JSON in a file, end its name in .jsonl")
    if args.column is not None and args.text == "-":
        raise InputError("--column needs a table; name its file after the model")
    if args.column is None and args.text.lower().endswith(".xlsx"):
        raise InputError(f"{args.text} is a table; say which column to tag with --column NAME")
    if args.column is None and is_sheet(args.text):
        note(f"{args.text} is read as running text; to tag it row by row, add --column NAME")


def _in_text(tagger: "SenseTagger", args: argparse.Namespace) -> Iterator["Occurrence"]:
    from ..tag.stream import read_file, read_pipe

    if args.text != "-":
        return tagger.annotate(read_file(args.text), by_line=args.lines)
    parts = read_pipe(cast(BufferedIOBase, sys.stdin.buffer), "standard input")
    return tagger.annotate(_flushing(parts), by_line=args.lines or sys.stdin.isatty())


def _in_rows(rows: Iterable[tuple["Row", list["Occurrence"]]], column: int) -> Iterator[Found]:
    """Yield each occurrence with its row, and at the end count the rows that had none."""
    total = empty = 0
    for row, occurrences in rows:
        total += 1
        empty += not occurrences
        yield from ((row.number, _without(row.cells, column), found) for found in occurrences)
    if empty:
        note(f"{empty:,} of {total:,} rows had no word to tag, and are left out")


def _without(cells: Sequence[_T], column: int) -> list[_T]:
    return [*cells[:column], *cells[column + 1 :]]


def _flushing(parts: Iterable[str]) -> Iterator[str]:
    """Show the answers so far before each wait for more text."""
    for part in parts:
        yield part
        sys.stdout.flush()

"""Find the uses of words in text, and write a sheet of those most worth labelling.

Fill in the sheet's column "sense", and give it to train. Then run suggest again with the model:
it offers the uses that the model is least sure of, and none that it was trained on.
"""

import argparse
import sys
from pathlib import Path

from ..errors import InputError
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="text files, folders of .txt files, or tables"
    )
    parser.add_argument(
        "--word",
        nargs="+",
        action="extend",
        required=True,
        help='words such as banco.n, quedarse.v, PP or "tipo de interés"',
    )
    parser.add_argument(
        "-o", "--output", required=True, metavar="SHEET", help="the .csv or .xlsx file to write"
    )
    parser.add_argument("-n", type=int, default=20, help="rows for each word (default: 20)")
    parser.add_argument("--model", help="a model of the labels so far")
    parser.add_argument(
        "--exclude",
        nargs="+",
        action="extend",
        default=[],
        metavar="SHEET",
        help="earlier sheets, whose sentences are not offered again",
    )
    parser.add_argument("--column", metavar="NAME", help="the tables' column that holds the text")
    parser.add_argument("--lines", action="store_true", help="each line is a text of its own")
    parser.add_argument("--lang", help="the language of the text (default: the model's, or es)")
    parser.add_argument(
        "--no-encoder", action="store_true", help="do without the encoder, though it is installed"
    )
    options.add_device(parser)
    parser.add_argument("--seed", type=int, default=0, help="of every random draw (default: 0)")


def run(args: argparse.Namespace) -> None:
    from ..labelling import suggest, write_suggestions
    from ..labelling.sheet import check_suggestions_output
    from ..model import load

    check_suggestions_output(args.output)
    model = load(args.model, device=args.device) if args.model else None
    uses = suggest(
        list(map(Path, args.files)),
        args.word,
        args.n,
        model,
        exclude=args.exclude,
        column=args.column,
        by_line=args.lines,
        encoder=False if args.no_encoder else None,
        device=args.device or "auto",
        lang=args.lang,
        seed=args.seed,
        progress=sys.stderr.isatty(),
    )
    if not uses:
        raise InputError("there is nothing to label, so no sheet was written; check the words")
    write_suggestions(args.output, uses, model)
    rows = "1 row" if len(uses) == 1 else f"{len(uses):,} rows"
    options.note(f'wrote {rows} to {args.output}; fill in its column "sense", then train on it')

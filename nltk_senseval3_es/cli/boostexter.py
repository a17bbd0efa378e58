"""Train or classify on BoosTexter's files, with icsiboost's flags.

Training reads STEM.names and STEM.data, writes STEM.shyp, and reports each round's error, also on
STEM.dev and STEM.test if they exist. With -C, records on standard input are classified.
"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from . import options

if TYPE_CHECKING:
    from ..boostexter.names import Names
    from ..boosting import Options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-S", dest="stem", required=True, metavar="STEM", help="the files' path, less the ending")
    add("-n", dest="rounds", type=int, help="default: 10 to train, and all to classify")
    add("-W", dest="window", type=int, help="the most words in a term (default: 1)")
    add("-N", dest="ngrams", metavar="TYPE", help="ngram (the default), fgram or sgram")
    add("-E", dest="smoothing", type=float, default=0.5, help="epsilon times m k (default: 0.5)")
    add("-C", dest="classify", action="store_true", help="print each record's labels and scores")
    add("--posteriors", action="store_true", help="with -C, print 1 / (1 + exp(-2 f))")
    add("--model", metavar="FILE", help="default: STEM.shyp")
    add("--algorithm", metavar="NAME", help="real (the default), abstaining, discrete or mr")
    add(
        "--abstaining-stump",
        dest="algorithm",
        action="store_const",
        const="abstaining",
        help="the same as --algorithm abstaining",
    )
    add("--sample", type=float, metavar="SHARE", help="of the tests drawn a round (default: 1)")
    add("--shrinkage", type=float, metavar="FACTOR", help="of each stump's votes (default: 1)")
    add("--seed", type=int, help="of the draws (default: 0)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..boostexter.names import Names
    from ..boosting import Options
    from ..files import read_text

    given = "window", "ngrams", "smoothing", "sample", "shrinkage", "seed"
    settings = Options.of(
        "boostexter",
        version=args.algorithm,
        rounds=10 if args.rounds is None else args.rounds,
        **{name: getattr(args, name) for name in given},
    )
    source = f"{args.stem}.names"
    names = Names.parse(read_text(source), source, settings.ngrams, settings.window)
    model = args.model or f"{args.stem}.shyp"
    if args.classify:
        _classify(args, names, model)
    else:
        _train(args, names, model, settings)


def _train(args: argparse.Namespace, names: "Names", model: str, settings: "Options") -> None:
    from ..boostexter.shyp import format_shyp
    from ..boostexter.training import train_records
    from ..files import read_text
    from ..layout import visible
    from ..outputs import BOOSTEXTER_MODEL, check_output, replacing

    check_output(model, BOOSTEXTER_MODEL)
    source = f"{args.stem}.data"
    records = names.records(read_text(source), source, labelled=True)
    if not records:
        raise InputError(f"{source}: there are no records to train on")
    held_out = {
        split: [record for record in names.records(read_text(path), path) if record[1]]
        for split in ("dev", "test")
        if Path(path := f"{args.stem}.{split}").exists()
    }
    trace = train_records(names, records, settings, progress=sys.stderr.isatty())
    if not len(trace.z):
        raise InputError(f"{source}: nothing to learn; it needs two labels and a known value")
    with replacing(model, BOOSTEXTER_MODEL) as stream:
        stream.write(format_shyp(names, trace.named, trace.stumps).encode())

    errors = {split: trace.errors(pairs) for split, pairs in held_out.items() if pairs}
    columns = {"z": trace.z, "bound": trace.bound, **errors, "train": trace.errors()}
    for index, test in enumerate(trace.tests):
        row = {name: float(column[index]) for name, column in columns.items()}
        if args.json:
            options.print_json({"round": index + 1, "stump": test, **row})
        else:
            figures = " ".join(f"{name}= {figure:f}" for name, figure in row.items())
            print(f"round {index + 1}: {figures} ({visible(test)})")


def _classify(args: argparse.Namespace, names: "Names", model: str) -> None:
    from scipy.special import expit

    from ..boostexter.shyp import Shyp
    from ..files import decode, read_text

    shyp = Shyp.parse(read_text(model), model, names, args.rounds)
    source = "standard input"
    records = shyp.with_its_ngrams(names).records(decode(sys.stdin.buffer.read(), source), source)
    scores = shyp.scores(records)
    scores = expit(2 * scores) if args.posteriors else scores / (shyp.stumps.alphas.sum() or 1)
    for (_, gold), row in zip(records, scores.tolist(), strict=True):
        if args.json:
            by_label = dict(zip(names.labels, row, strict=True))
            options.print_json({"labels": sorted(gold), "scores": by_label})
        else:
            flags = (str(int(label in gold)) for label in names.labels)
            print(" ".join([*flags, *(f"{score:.12f}" for score in row)]))

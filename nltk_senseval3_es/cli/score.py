"""Score answer files against a key, as the official scorer does, and rank them."""

import argparse
from pathlib import Path

from . import options, results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answers", nargs="+", metavar="ANSWERS", help="lines of: word id sense")
    parser.add_argument("key", metavar="KEY", help="the right senses")
    parser.add_argument(
        "--train",
        action="append",
        metavar="CORPUS",
        help="the training corpus, for the baseline and the parts of speech; repeatable",
    )
    results.add_scoring(parser)
    results.add_output(parser, "answer file")


def run(args: argparse.Namespace) -> None:
    from ..evaluation import Comparison, Key, Scoring, score
    from ..evaluation.results.scores import find_word

    results.check_outputs(args)
    names = results.row_names(args, len(args.answers), "answer file")
    # Both kinds of file have one format, so only their names can show that they were swapped.
    if not _named_key(args.key) and (swapped := next(filter(_named_key, args.answers), None)):
        options.note(f"{swapped} is scored as answers, against {args.key}; the key goes last")
    scoring = Scoring.of(args.grain, args.sensemap, args.minimal)
    key = Key.read(args.key)
    if args.word:
        find_word(args.word, dict.fromkeys(entry.word for entry in key.entries))
    training = None
    if args.train:
        from ..corpus import open_corpus

        corpus = open_corpus(*args.train)
        for line in corpus.notes:
            options.note(line)
        training = corpus.instances(split="train" if len(corpus.splits()) > 1 else None)
    files = [Path(path).name for path in args.answers]
    rules = {"grain": args.grain, "sensemap": scoring.sensemap, "minimal": args.minimal}
    found = []
    for path, file, name in zip(args.answers, files, names, strict=True):
        name = name or (file if files.count(file) == 1 else path)
        found.append(score(path, key, **rules, training=training, name=name))
    results.show(Comparison(found), args)


def _named_key(path: str) -> bool:
    return "key" in Path(path).name.lower()

"""Show a word's strongest rules, or why one sentence got its sense."""

import argparse

from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a file written by `train`, or wordnet")
    parser.add_argument("word", metavar="WORD", help="such as banda.n")
    parser.add_argument(
        "sentence",
        nargs="?",
        metavar="SENTENCE",
        help="if it has the word twice, mark one as <head>banda</head>",
    )
    parser.add_argument("-n", "--rules", type=int, default=10, metavar="N", help="default: 10")
    parser.add_argument(
        "--analysis", metavar="NAME", help="the tagger, for a model of a tagged corpus"
    )
    parser.add_argument("--lang", help="the language, for wordnet (default: es)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..evaluation import explain
    from ..model import load

    model = load(args.model, lang=args.lang)
    explanation = explain(model, args.word, args.sentence, n=args.rules, analysis=args.analysis)
    if args.json:
        options.print_json(explanation.to_dict())
    else:
        print(explanation)

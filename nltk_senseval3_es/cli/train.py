"""Train a system and save its model."""

import argparse

from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("--system", default="boosting", metavar="NAME", help="default: boosting")
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help="the file to write")
    options.add_training(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..model import train

    corpus = options.corpus_from(args)
    instances = corpus.instances(split="train" if "train" in corpus.splits() else None)
    model = train(instances, args.system, **options.training_options(args, corpus, args.system))
    model.save(args.output)
    if args.json:
        summary = {"system": args.system, "words": len(model), "data": model.training_data}
        options.print_json({"model": args.output, **summary})
    else:
        words = f"{len(model)} word{'s' * (len(model) != 1)}"
        options.note(f"saved {args.system} for {words} to {args.output}")

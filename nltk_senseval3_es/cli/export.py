"""Write a system's features as BoosTexter's .names, .data and .test files, word by word."""

import argparse
import sys
from pathlib import Path

from ..errors import InputError
from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser, required=False)
    parser.add_argument("--system", default="boosting", metavar="NAME", help="default: boosting")
    parser.add_argument("-o", "--output", required=True, metavar="FOLDER", help="where they go")
    options.add_training(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..boostexter.export import export
    from ..corpus import sample
    from ..model.preparation import prepare
    from ..model.registry import build_system, setting_names
    from ..systems.base import by_word

    corpus = options.corpus_from(args) if args.corpus else sample
    given = options.training_options(args, corpus, args.system)
    system = build_system(
        args.system, {n: given[n] for n in setting_names(args.system) if n in given}
    )
    split = "train" in corpus.splits()
    labelled = [i for i in corpus.instances(split="train" if split else None) if i.senses]
    if not labelled:
        raise InputError("no training instance has a sense; give their key with --key")
    progress = sys.stderr.isatty()
    preparation, examples = prepare(labelled, system, args.analysis, progress)
    tested = corpus.instances(split="test") if split and "test" in corpus.splits() else []
    train, test = by_word(examples), by_word(preparation.examples(tested, progress))
    for word in train:
        rows = [[(e.featureset, e.instance.senses) for e in s.get(word, [])] for s in (train, test)]
        stem = export(Path(args.output), word, *rows)
        if args.json:
            counts = {"train": len(rows[0]), "test": len(rows[1])}
            options.print_json({"word": word, "stem": str(stem), **counts})
        else:
            print(stem)
    if missing := sorted(test.keys() - train.keys()):
        options.note(f"not exported, for lack of training instances: {', '.join(missing)}")

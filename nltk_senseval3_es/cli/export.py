"""Write a system's features as BoosTexter's .names, .data and .test files, word by word."""

import argparse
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
    from ..layout import visible
    from ..model import Trainer
    from ..systems.base import by_word

    corpus = options.corpus_from(args) if args.corpus else sample
    splits = corpus.splits()
    training = corpus.instances(split="train" if "train" in splits else None)
    labelled = [instance for instance in training if instance.senses]
    if not labelled:
        raise InputError("no training instance has a sense; give their key with --key")
    given = options.training_options(args, corpus, args.system)
    given["unlabelled"] = ()  # nothing is fitted
    trainer = Trainer(labelled, args.system, **given)
    tested = corpus.instances(split="test") if {"train", "test"} <= set(splits) else []
    train = by_word(trainer.examples)
    test = by_word(trainer.preparation.examples(tested, given["progress"]))

    for word in train:
        train_rows = [(each.featureset, each.instance.senses) for each in train[word]]
        test_rows = [(each.featureset, each.instance.senses) for each in test.get(word, [])]
        stem = export(Path(args.output), word, train_rows, test_rows)
        if args.json:
            counts = {"train": len(train_rows), "test": len(test_rows)}
            options.print_json({"word": word, "stem": str(stem), **counts})
        else:
            print(visible(str(stem)))
        if Path(f"{stem}.shyp").exists():
            options.note(f"{stem}.shyp was trained before this export; train it again")
    if missing := sorted(test.keys() - train.keys()):
        options.note(f"not exported, for lack of training instances: {', '.join(missing)}")

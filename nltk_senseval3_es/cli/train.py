"""Train a system and save its model.

On a small corpus, it also estimates how accurate the model is for each word, and says what would
help most. A system that learns from definitions needs no corpus: give it --dictionary.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from ..errors import InputError
from ..outputs import MODEL, check_output
from . import options

if TYPE_CHECKING:
    from ..corpus import BaseCorpus, Instance
    from ..model import Model

# Cross-validation trains five more models, so it is left out beyond these.
_MOST_EXAMPLES, _MOST_WORDS = 1000, 25
_MOST_SLIPS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser, required=False)
    parser.add_argument(
        "--system",
        metavar="NAME",
        help="default: boosting, or dictionary if there are only definitions",
    )
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help="the file to write")
    parser.add_argument(
        "--no-estimate", action="store_true", help="do not cross-validate, however small the corpus"
    )
    options.add_training(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..labelling import assess, check_labels
    from ..model import train

    if not args.corpus:
        if not args.dictionary:
            raise InputError("name a corpus to train on, or give definitions with --dictionary")
        args.corpus, args.dictionary = [args.dictionary], None
    check_output(args.output, MODEL)
    corpus = options.corpus_from(args)
    instances = corpus.instances(split="train" if "train" in corpus.splits() else None)
    labelled = [instance for instance in instances if instance.senses]
    if args.system is None:
        only_definitions = corpus.dictionary and set(corpus.splits()) <= {"unlabelled"}
        args.system = "dictionary" if only_definitions else "boosting"
    training = options.training_options(args, corpus, args.system)
    model = train(instances, args.system, **training)
    model.save(args.output)

    slips, assessment = [], None
    if model.system.needs.labels:
        slips = check_labels(labelled, corpus.dictionary)
        if not args.no_estimate and _is_small(labelled):
            assessment = assess(instances, args.system, **training)
    if args.json:
        summary = {"system": args.system, "words": len(model), "data": model.training_data}
        estimate = asdict(assessment) if assessment else None
        options.print_json({"model": args.output, **summary, "estimate": estimate, "slips": slips})
        return
    words = "1 word" if len(model) == 1 else f"{len(model)} words"
    options.note(f"saved {args.system} for {words} to {args.output}")
    _note_what_is_left_out(corpus, instances, model)
    for slip in slips[:_MOST_SLIPS_SHOWN]:
        options.note(slip)
    if len(slips) > _MOST_SLIPS_SHOWN:
        options.note(f"and {len(slips) - _MOST_SLIPS_SHOWN} more like these; --json lists them all")
    if assessment:
        print(f"\n{assessment}", file=sys.stderr)


def _note_what_is_left_out(
    corpus: "BaseCorpus", instances: Sequence["Instance"], model: "Model"
) -> None:
    from ..sheets import is_sheet

    if {"train", "test"} <= set(corpus.splits()):
        for source in filter(is_sheet, sorted({i.source for i in corpus.instances(split="test")})):
            options.note(f"{source} is the test split, so it was not trained on")
    words = dict.fromkeys([*(instance.word for instance in instances), *corpus.dictionary])
    if lacking := [word for word in words if word not in model]:
        options.note(f"words that the model lacks: {len(lacking)}, such as {lacking[0]!r}")
    unanswered = [
        f"{sense.id!r} of {word}"
        for word in model
        for sense in corpus.dictionary.get(word, ())
        if sense.used and sense.id not in model[word].labels()
    ]
    if unanswered and model.system.needs.labels:
        options.note(
            f"defined senses that have no example, and are never answered: {len(unanswered)}, "
            f"such as {unanswered[0]}"
        )


def _is_small(labelled: Sequence["Instance"]) -> bool:
    words = {instance.word for instance in labelled}
    return len(labelled) <= _MOST_EXAMPLES and len(words) <= _MOST_WORDS

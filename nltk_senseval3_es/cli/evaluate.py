"""Train systems and score them beside the baseline.

A corpus with a labelled test split is scored on it; any other is cross-validated. With no corpus,
the bundled sample is used.
"""

import argparse
from dataclasses import replace

from ..errors import InputError
from . import options, results

_ABOUT_THE_SAMPLE = (
    "The bundled sample is model-written and model-labelled: "
    "its scores are no evidence of accuracy."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser, required=False)
    group = parser.add_argument_group("experiment")
    group.add_argument(
        "--system",
        action="append",
        default=[],
        metavar="NAME",
        help="such as mfs, sensefinder, linear or ensemble; repeatable (default: boosting)",
    )
    group.add_argument(
        "--papers",
        action="store_true",
        help="run the Spanish systems of both papers, and print the published figures",
    )
    group.add_argument(
        "--folds",
        type=int,
        metavar="N",
        help="cross-validate the training split (default without a test split: 5)",
    )
    group.add_argument(
        "--shuffle", type=int, metavar="SEED", help="cross-validate, with shuffled folds"
    )
    options.add_min_confidence(parser)
    options.add_training(parser)
    results.add_scoring(parser)
    results.add_output(parser)


def run(args: argparse.Namespace) -> None:
    from ..corpus import sample
    from ..evaluation import Comparison, Experiment
    from ..evaluation.reporting import papers
    from ..evaluation.result import find_word
    from ..evaluation.scorer import scoring_for

    results.check_output(args)
    named = [*papers.SPANISH_SYSTEMS, *args.system] if args.papers else args.system
    args.system = list(dict.fromkeys(named or ["boosting"]))
    if not args.corpus and (
        args.test or args.key or args.dictionary or args.unlabelled or args.lang
    ):
        raise InputError("name the corpus first, as in: evaluate train.xml --test test.xml")
    corpus = options.corpus_from(args) if args.corpus else sample
    if args.word:
        find_word(args.word, corpus.lexelts())
    scoring = scoring_for(args.grain, args.sensemap or corpus.sensemap, args.minimal)
    experiment = Experiment.on(
        corpus, args.folds, args.shuffle, scoring=scoring, min_confidence=args.min_confidence
    )
    keywords = {name: options.training_options(args, corpus, name) for name in args.system}
    preface = [] if args.corpus else [_ABOUT_THE_SAMPLE]
    if args.papers:
        preface.append(papers.about_the_split(experiment))
        for name in args.system:
            papers.rehearse(experiment, name, keywords[name])
    runs = (experiment.run(name, **keywords[name]) for name in args.system)
    # Only the report trains again, and to do so a result holds on to all its training features.
    found = [result if args.report else replace(result, retrain=None) for result in runs]
    results.show(
        (papers.Reproduction if args.papers else Comparison)(found, args.seed, preface), args
    )

"""Train systems and score them beside the baseline.

A corpus with a labelled test split is scored on it; any other is cross-validated. With no corpus,
the bundled sample is used.
"""

import argparse
import re
import warnings
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import InputError, WSDWarning
from . import options, results

if TYPE_CHECKING:
    from ..corpus import Corpus
    from ..evaluation import Experiment, Result

_ABOUT_THE_SAMPLE = (
    "The bundled sample is model-written and model-labelled: "
    "its scores are no evidence of accuracy."
)
# A comma inside a value, such as a list, is followed by no setting's name.
_BETWEEN_SETTINGS = re.compile(r",(?=[\w-]+=)")
_REHEARSED = 10


class _Run(NamedTuple):
    """A system, with the settings that only this run of it has."""

    system: str
    settings: tuple[tuple[str, str], ...] = ()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_corpus(parser, required=False)
    group = parser.add_argument_group("experiment")
    group.add_argument(
        "--system",
        action="append",
        default=[],
        type=_parse_run,
        metavar="NAME[:SETTING=VALUE,...]",
        help="such as mfs, linear, wordnet or boosting:rounds=100; repeatable (default: boosting)",
    )
    group.add_argument(
        "--ablate", action="store_true", help="also run without each group of features in turn"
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
        "--shuffle", type=int, metavar="SEED", help="cross-validate, with this seed of the folds"
    )
    options.add_min_confidence(parser)
    options.add_training(parser)
    results.add_scoring(parser)
    results.add_output(parser, "--system", [*results.CURVES, "ablation", "papers"])


def run(args: argparse.Namespace) -> None:
    from ..corpus import sample
    from ..evaluation import Comparison, Experiment, Scoring
    from ..evaluation.reporting.papers import about_the_split
    from ..evaluation.results.scores import find_word

    results.check_outputs(args)
    names = _named_runs(args)
    if not args.corpus and (
        args.test or args.key or args.dictionary or args.unlabelled or args.lang
    ):
        raise InputError("name the corpus first, as in: evaluate train.xml --test test.xml")
    corpus = options.corpus_from(args) if args.corpus else sample
    if args.word:
        find_word(args.word, corpus.lexelts())
    scoring = Scoring.of(args.grain, args.sensemap or corpus.sensemap, args.minimal)
    experiment = Experiment.on(
        corpus, args.folds, args.shuffle, scoring=scoring, min_confidence=args.min_confidence
    )
    keywords = {each: _keywords(each, list(names), args, corpus) for each in names}
    _check_tables(args, list(names))

    preface = [] if args.corpus else [_ABOUT_THE_SAMPLE]
    shown = ["summary"]
    if args.papers:
        preface.append(about_the_split(experiment.training_instances, experiment.test_instances))
        shown.append("papers")
        for each in names:
            _rehearse(experiment, each.system, keywords[each])
    if args.ablate:
        shown.append("ablation")

    found: list[Result] = []
    for each, name in names.items():
        if args.ablate:
            found += experiment.ablate(each.system, name=name, **keywords[each]).results
        else:
            result = experiment.run(each.system, name=name, **keywords[each])
            # To train again, a result holds on to all its training features.
            found.append(result if results.trains_again(args) else replace(result, retrain=None))
    results.show(Comparison(found, args.seed, preface, shown), args)


def _parse_run(text: str) -> _Run:
    system, _, rest = text.partition(":")
    pairs = [setting.partition("=") for setting in _BETWEEN_SETTINGS.split(rest) if setting]
    if not all(equals for _, equals, _ in pairs):
        raise argparse.ArgumentTypeError(f"expected NAME or NAME:SETTING=VALUE, got {text!r}")
    return _Run(system, tuple((name.replace("-", "_"), value) for name, _, value in pairs))


def _named_runs(args: argparse.Namespace) -> dict[_Run, str | None]:
    """Return the runs that were asked for, each with the name that the user gave it, if any."""
    if args.ablate and args.papers:
        raise InputError("--ablate and --papers are two experiments; run them one at a time")
    runs = args.system or ([] if args.papers else [_Run("boosting")])
    if len(set(runs)) < len(runs) and (args.set or args.name):
        raise InputError(
            "one system is named twice, but --set applies to both runs; give each its own "
            "settings, as in: --system boosting:rounds=100 --system boosting:rounds=500"
        )
    named = dict(zip(runs, results.row_names(args, len(runs), "--system"), strict=True))
    return dict.fromkeys(_runs_of_the_papers()) | named if args.papers else named


def _check_tables(args: argparse.Namespace, runs: list[_Run]) -> None:
    """Refuse, before the work, a table that none of these runs can give."""
    from ..evaluation.reporting.catalogue import refuse
    from ..evaluation.reporting.papers import SPANISH_SYSTEMS
    from ..model.registry import setting_names

    possible = {
        "rounds": any("rounds" in setting_names(each.system) for each in runs),
        "ablation": args.ablate or any("without" in dict(each.settings) for each in runs),
        "papers": any(each.system in SPANISH_SYSTEMS for each in runs),
    }
    for name in args.table:
        if not possible.get(name, True):
            refuse(name)


def _runs_of_the_papers() -> list[_Run]:
    """Return each system as published and, where we have improved it, as it runs by default."""
    from ..evaluation.reporting.papers import INPUTS, SPANISH_SYSTEMS
    from ..model.registry import build_system

    runs = []
    for name in SPANISH_SYSTEMS:
        system = build_system(name, {})
        if system.paper:
            runs.append(_Run(name, (("published", "true"),)))
        chosen = [setting for setting in system.paper if setting not in INPUTS]
        if not system.paper or any(system.settings[s] != system.paper[s] for s in chosen):
            runs.append(_Run(name))
    return runs


def _keywords(
    own: _Run, runs: list[_Run], args: argparse.Namespace, corpus: "Corpus"
) -> dict[str, Any]:
    """Return the keywords of `train` for one run: the shared options, and its own over them."""
    from ..model.registry import parse_setting

    shared = argparse.Namespace(**vars(args) | {"system": [each.system for each in runs]})
    keywords = options.training_options(shared, corpus, own.system)
    for name, text in own.settings:
        if name == "without":
            keywords[name] = text.split("+")
        elif name in ("features", "analysis"):
            keywords[name] = text
        elif name == "seed":
            keywords[name] = int(text) if text.isdecimal() else text
        else:
            keywords[name] = parse_setting(own.system, name, text)
    return keywords


def _rehearse(experiment: "Experiment", system: str, keywords: dict[str, Any]) -> None:
    """Train on a few nouns, so that a missing resource is found before the long work."""
    from ..model import train

    training = experiment.training_instances
    nouns = [instance for instance in training if instance.pos == "n" and instance.senses]
    brief = {"unlabelled": keywords["unlabelled"][:_REHEARSED], "progress": False}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", WSDWarning)  # the real run gives them
        train((nouns or training)[:_REHEARSED], system, **keywords | brief)

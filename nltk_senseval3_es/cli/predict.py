"""Answer a corpus's test split, or its only split, in the official answer format."""

import argparse
import json
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from ..errors import InputError
from . import options

if TYPE_CHECKING:
    from ..model import Answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a file written by `train`")
    options.add_corpus(parser)
    parser.add_argument("-o", "--output", metavar="ANSWERS", help="default: standard output")
    parser.add_argument(
        "--probabilities", action="store_true", help="give every sense, with its probability"
    )
    options.add_min_confidence(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..model import load
    from ..outputs import ANSWERS, replacing

    model = load(args.model)
    if args.analysis:
        model.analyzer(args.analysis)  # refuses another analysis than the model's
    corpus = options.corpus_from(args)
    splits = corpus.splits()
    if len(splits) > 1 and "test" not in splits:
        raise InputError("the corpus has several splits and no test split; name it with --test")
    instances = corpus.instances(split="test" if len(splits) > 1 else None)
    answers = model.predict(
        instances, min_confidence=args.min_confidence, progress=sys.stderr.isatty()
    )
    if unknown := [answer.word for answer in answers if answer.word not in model]:
        words = list(dict.fromkeys(unknown))
        listed = ", ".join(words[:5]) + ", ..." * (len(words) > 5)
        if len(unknown) == len(answers):
            raise InputError(
                f"{args.model} has none of the corpus's words ({listed}); "
                "give a model trained on the same task"
            )
        options.note(f"{len(unknown)} instances are of words that the model lacks: {listed}")
    given = [answer for answer in answers if answer.sense is not None]
    text = "".join(f"{_line(answer, args)}\n" for answer in given)
    if args.output:
        with replacing(args.output, ANSWERS) as stream:
            stream.write(text.encode())
    else:
        sys.stdout.write(text)
    options.note(f"answered {len(given)} of {len(answers)} instances")


def _line(answer: "Answer", args: argparse.Namespace) -> str:
    from ..corpus.formats.keys import format_entry

    if args.json:
        return json.dumps({**asdict(answer), "probability": answer.probability}, ensure_ascii=False)
    ranked = sorted(answer.probabilities, key=answer.probabilities.__getitem__, reverse=True)
    if not args.probabilities:
        return format_entry(answer.word, answer.id, ranked[:1])
    return format_entry(answer.word, answer.id, ranked, [answer.probabilities[s] for s in ranked])

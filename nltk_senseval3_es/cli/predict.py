"""Answer a corpus's test split, or its only split, in the official answer format."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..layout import json_line, visible
from ..outputs import ANSWERS, check_output, replacing
from . import options

if TYPE_CHECKING:
    from ..model import Answer, Model

_WORDNET = "wordnet"
_WORDS_LISTED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a file written by `train`, or wordnet")
    options.add_corpus(parser)
    parser.add_argument("-o", "--output", metavar="ANSWERS", help="default: standard output")
    parser.add_argument(
        "--probabilities", action="store_true", help="give every sense, with its probability"
    )
    options.add_min_confidence(parser)
    options.add_device(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..model import load, train

    progress = sys.stderr.isatty()
    built_in = args.model == _WORDNET and not Path(args.model).is_file()
    model = None if built_in else load(args.model, device=args.device)
    if model is not None and args.analysis:
        model.analyzer(args.analysis)  # refuses another analysis than the model's
    corpus = options.corpus_from(args)
    if args.output:
        _check_output(args.output)
    splits = corpus.splits()
    if len(splits) > 1 and "test" not in splits:
        raise InputError("the corpus has several splits and no test split; name it with --test")
    instances = corpus.instances(split="test" if len(splits) > 1 else None)
    if not instances:
        raise InputError("the corpus has no instances to answer; give the test file")
    if model is None:
        # It learns nothing from the instances, but takes their language and their candidates.
        device = {"device": args.device} if args.device else {}
        model = train(instances, _WORDNET, dictionary=corpus.dictionary, **device)
    answers = model.predict(instances, min_confidence=args.min_confidence, progress=progress)
    _check_words(answers, model, args.model)

    given = [answer for answer in answers if answer.sense is not None]
    if args.json:
        lines = [_json(answer, model) for answer in given]
    else:
        # The official scorer asks for sorted files.
        lines = sorted(_entry(answer, model, args.probabilities) for answer in given)
    _write(lines, args.output)
    options.note(f"answered {len(given)} of {len(answers)} instances")


def _check_output(path: str) -> None:
    from ..corpus import is_named_like_key

    check_output(path, ANSWERS)
    # A key has the format of answers, so only its name can tell it apart.
    if Path(path).is_file() and is_named_like_key(Path(path).resolve().name):
        raise InputError(
            f"{path} exists and is named like a key, which would be lost; "
            "choose another name, or delete it first"
        )


def _check_words(answers: Sequence["Answer"], model: "Model", name: str) -> None:
    """Tell of the words that the model lacks, and refuse a corpus that has no others."""
    unknown = [a.word for a in answers if not a.probabilities and a.word not in model]
    if not unknown:
        return
    words = list(dict.fromkeys(unknown))
    listed = ", ".join(words[:_WORDS_LISTED]) + (", ..." if len(words) > _WORDS_LISTED else "")
    if len(unknown) == len(answers):
        raise InputError(
            f"{name} has none of the corpus's words ({listed}); "
            "give a model trained on the same task"
        )
    options.note(f"{len(unknown)} instances are of words that the model lacks: {listed}")


def _offset_form(sense: str) -> str:
    from ..wordnet.names import find_synset, offset_id

    synset = find_synset(sense)
    return offset_id(synset) if synset else sense


def _json(answer: "Answer", model: "Model") -> str:
    record = {**asdict(answer), "probability": answer.probability}
    if model.system_name == _WORDNET and answer.sense:
        record["synset"] = _offset_form(answer.sense)
    return json_line(record)


def _entry(answer: "Answer", model: "Model", every_sense: bool) -> str:
    from ..corpus import format_entry

    ranked = sorted(answer.probabilities, key=answer.probabilities.__getitem__, reverse=True)
    weights = [answer.probabilities[sense] for sense in ranked] if every_sense else None
    written = ranked if every_sense else ranked[:1]
    if model.system_name == _WORDNET:
        written = list(map(_offset_form, written))
    return format_entry(answer.word, answer.id, written, weights, among=ranked)


def _write(lines: Sequence[str], path: str | None) -> None:
    if path:
        with replacing(path, ANSWERS) as stream:
            shown = map(visible, lines) if stream.isatty() else lines
            stream.write("".join(f"{line}\n" for line in shown).encode())
        return
    sys.stdout.write("".join(f"{visible(line)}\n" for line in lines))
    if any(visible(line) != line for line in lines):
        options.note("control characters are spelt out here; -o FILE keeps them as they are")

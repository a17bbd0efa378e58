"""The options and the output that several commands share."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError

if TYPE_CHECKING:
    from ..corpus import Corpus

_INPUT_ARGUMENTS = [
    *("corpus", "test", "key", "dictionary", "unlabelled", "sensemap"),
    *("model", "answers", "train", "text", "files"),
]
_OUTPUT_ARGUMENTS = ["output", "report", "plot"]


def add_corpus(parser: argparse.ArgumentParser, required: bool = True) -> None:
    """Add the arguments that name a corpus and say how to read it."""
    parser.add_argument(
        "corpus",
        nargs="+" if required else "*",
        metavar="CORPUS",
        help="SENSEVAL files, a sheet of word, sense and sentence, a folder or an archive",
    )
    group = parser.add_argument_group("corpus")
    group.add_argument("--test", metavar="FILE", help="the test split, whatever its name")
    group.add_argument(
        "--key", metavar="FILE", help="the senses of the test split, or the only one"
    )
    group.add_argument("--dictionary", metavar="FILE", help="the senses and their definitions")
    group.add_argument("--unlabelled", metavar="FILE", help="more contexts or text, without senses")
    group.add_argument("--lang", help="the language, where the corpus does not give it")
    group.add_argument(
        "--analysis", metavar="NAME", help="for raw text: default, eagles or spacy:PIPELINE"
    )


def corpus_from(args: argparse.Namespace) -> "Corpus":
    """Open the corpus that `add_corpus`'s arguments name, and tell the user its notes."""
    from ..corpus import open_corpus

    names = "test", "key", "dictionary", "unlabelled", "lang", "analysis"
    corpus = open_corpus(*args.corpus, **{name: getattr(args, name) for name in names})
    for line in corpus.notes:
        note(line)
    return corpus


def add_training(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that say how to train."""
    group = parser.add_argument_group("training")
    group.add_argument("--resources", metavar="FOLDER", help="WordNet Domains and the offset maps")
    group.add_argument("--encoder", metavar="NAME", help="a transformer: a hub name or a folder")
    add_device(group)
    group.add_argument(
        "--features",
        metavar="NAME",
        help="a feature function that another package offers, in place of the system's own",
    )
    group.add_argument(
        "--set",
        action="append",
        default=[],
        type=_setting,
        metavar="NAME=VALUE",
        help="a setting of the system, such as rounds=500; repeatable",
    )
    group.add_argument("--seed", type=int, default=0, help="of every random draw (default: 0)")
    group.add_argument(
        "--jobs", type=int, default=1, metavar="N", help="cores to use, -1 for all (default: 1)"
    )


def add_device(parser: argparse._ActionsContainer) -> None:
    """Add `--device`."""
    parser.add_argument(
        "--device",
        metavar="NAME",
        help="where an encoder runs: auto (the default: a GPU if one works), cpu, cuda[:N] or mps",
    )


def training_options(args: argparse.Namespace, corpus: "Corpus", system: str) -> dict[str, Any]:
    """Return the keywords of `train` for one of the systems named on the command line."""
    from ..model.registry import parse_setting, setting_names, takes_unlabelled

    settings = dict(args.set) | ({"encoder": args.encoder} if args.encoder else {})
    # Of several systems, each takes the settings that it has.
    named = args.system if isinstance(args.system, list) and system in args.system else [system]
    for setting in settings:
        if not any(setting in setting_names(name) for name in named):
            offer = ", ".join(known for name in named for known in setting_names(name)) or "none"
            raise InputError(f"{setting!r} is no setting of {', '.join(named)}; there are: {offer}")
    if args.device:  # a system with no encoder passes over it
        settings["device"] = args.device
    splits = corpus.splits()
    pooled = takes_unlabelled(system) and len(splits) > 1 and "unlabelled" in splits
    return {
        "features": args.features,
        "dictionary": corpus.dictionary,
        "resources": args.resources,
        "unlabelled": corpus.instances(split="unlabelled") if pooled else (),
        "analysis": args.analysis,
        "lang": args.lang,
        "seed": args.seed,
        "n_jobs": args.jobs,
        "progress": sys.stderr.isatty(),
        **{
            name: parse_setting(system, name, text)
            for name, text in settings.items()
            if name in setting_names(system)
        },
    }


def check_outputs(args: argparse.Namespace) -> None:
    """Refuse, before any work, an output file that has no folder or is one of the inputs."""
    inputs = [path for path in _paths(args, _INPUT_ARGUMENTS) if path.is_file()]
    for output in _paths(args, _OUTPUT_ARGUMENTS):
        if not output.parent.is_dir():
            raise InputError(f"{output}: there is no folder {output.parent}; create it first")
        if output.is_file() and any(path.samefile(output) for path in inputs):
            raise InputError(f"{output} is also an input, and would be lost; choose another name")


def _paths(args: argparse.Namespace, names: Iterable[str]) -> list[Path]:
    paths: list[Path] = []
    for name in names:
        value = getattr(args, name, None) or []
        paths += map(Path, value) if isinstance(value, list) else [Path(value)]
    return paths


def add_min_confidence(parser: argparse.ArgumentParser) -> None:
    """Add `--min-confidence`."""
    parser.add_argument(
        "--min-confidence",
        type=float,
        default=0.0,
        metavar="P",
        help="give no answer whose probability is lower",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    """Add `--json`."""
    parser.add_argument("--json", action="store_true", help="print JSON, an object a line")


def print_json(result: object) -> None:
    """Print one line of JSON."""
    from ..layout import json_line

    print(json_line(result))


def note(text: str) -> None:
    """Tell the user something that is not a result."""
    tell(f"note: {text}")


def tell(message: str) -> None:
    """Print to standard error. A message may quote a file, so escape codes are shown as text."""
    from ..layout import visible

    print(*map(visible, message.split("\n")), sep="\n", file=sys.stderr)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, got {text!r}")
    return name.replace("-", "_"), value

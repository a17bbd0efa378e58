"""Word sense disambiguation for Spanish text, and for any SENSEVAL task."""

import argparse
import atexit
import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..errors import WSDError, WSDWarning
from ..files import noting_reads
from .options import check_outputs, note, tell

COMMANDS = [
    "download",
    "tag",
    "suggest",
    "train",
    "evaluate",
    "predict",
    "score",
    "explain",
    "info",
    "install",
    "boostexter",
    "export",
]


def build_parser() -> argparse.ArgumentParser:
    """Return the parser of every command. A command's module imports its work only to run."""
    parser = argparse.ArgumentParser(
        prog="senseval3-es", description=__doc__, epilog="To start, try: senseval3-es evaluate"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        about = module.__doc__ or ""
        command = commands.add_parser(name, help=about.partition("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    args = build_parser().parse_args(argv)
    if argv is None:  # the process is ours, and not that of a program that calls us
        _collect_garbage_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name may hold bytes that are not UTF-8.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    with warnings.catch_warnings(), noting_reads():
        warnings.simplefilter("default", WSDWarning)
        warnings.showwarning = lambda message, *_: note(str(message))
        try:
            check_outputs(args)
            args.run(args)
            sys.stdout.flush()
        except BrokenPipeError:
            # The reader, such as `head`, has enough. Python would complain again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        except KeyboardInterrupt:
            return 130
        except (WSDError, OSError, MemoryError) as error:
            tell(f"senseval3-es: error: {_cause(error)}")
            return 1
    return 0


def _collect_garbage_seldom() -> None:
    """Lexicons and corpora are millions of lasting objects, which each collection walks in vain."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "out of memory; split the input into smaller parts, or use fewer --jobs"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)

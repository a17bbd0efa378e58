"""Writing the files that users name, without losing what they have.

An output replaces an earlier output of its own kind and nothing else: no file of another kind,
no read-only file and, in a command, no file that the command has read.
"""

import os
import re
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .errors import InputError
from .files import StrPath, was_read

# How much of a file is enough to tell its kind.
_START = 4096
# These name a stream that is already open, even where the shell has sent it to a file.
_OPEN_STREAM = re.compile(r"/dev/std(out|err)|/dev/fd/\d+|/proc/[^/]+/fd/\d+")


class FileKind(NamedTuple):
    """A kind of output: what messages call it, and a pattern for how its files start."""

    name: str
    start: bytes


MODEL = FileKind("a model", rb"PK\x03\x04.{26}model\.json")
CORPUS = FileKind("a corpus in XML", rb"(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<(corpus|lexelt)\b")
#: A line starts with an id that has a digit or a dot, perhaps after a word; or it is JSON.
ANSWERS = FileKind("a file of answers", rb'(\S+[ \t]+)?[^\s,;]*(\d|\.\w)[^\s,;]*[ \t]+\S|\{"word"')
REPORT = FileKind("a web page", rb"\s*<!DOCTYPE html")
IMAGE = FileKind("an image", rb"\x89PNG|%PDF|<\?xml.*<svg")
BOOSTEXTER_MODEL = FileKind("a BoosTexter model", rb"\s*\d+\s+\S+ Text:")
BOOSTEXTER_DATA = FileKind("a BoosTexter file", rb"\||[^\n]*(\.\s*\n|$)")


def check_output(path: StrPath, kind: FileKind) -> None:
    """Refuse a path where a file of this kind cannot be written, or would destroy something."""
    file = Path(path)
    if not file.parent.is_dir():
        raise InputError(f"{path}: there is no folder {file.parent}; create it first")
    if file.is_dir():
        raise InputError(f"{path} is a folder; name a file in it")
    if _is_stream(file) or not file.exists():
        return
    if was_read(file):
        raise InputError(f"{path} is also an input, and would be lost; choose another name")
    # The mode is asked as well, because root may write to any file.
    if not (file.stat().st_mode & stat.S_IWUSR and os.access(file, os.W_OK)):
        raise InputError(f"{path} is read-only; choose another name, or make it writable")
    if not _is_of_kind(file, kind):
        raise InputError(
            f"{path} exists and is not {kind.name}, so it would be lost; "
            "choose another name, or delete it first"
        )


@contextmanager
def replacing(path: StrPath, kind: FileKind) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole."""
    check_output(path, kind)
    if _is_stream(Path(path)):
        with Path(path).open("ab") as stream:
            yield stream
        return
    target = Path(path).resolve()
    draft = target.with_name(f".draft-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)  # a private file stays private
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        error.filename = os.fspath(path)  # the user knows nothing of the draft
        raise
    finally:
        draft.unlink(missing_ok=True)


def _is_stream(file: Path) -> bool:
    """Tell a pipe, a terminal or a redirected standard output from an ordinary file."""
    if _OPEN_STREAM.fullmatch(os.path.abspath(file)):  # noqa: PTH100, as links must not be followed
        return True
    if file.is_symlink() and file.exists():
        return _is_stream(file.parent / file.readlink())
    return file.exists() and not file.is_file()


def _is_of_kind(file: Path, kind: FileKind) -> bool:
    with file.open("rb") as stream:
        start = stream.read(_START)
    return not start.strip() or re.match(kind.start, start, re.DOTALL) is not None

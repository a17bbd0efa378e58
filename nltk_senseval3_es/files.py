"""Reading and writing the files that users name."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from .errors import InputError

StrPath = str | os.PathLike[str]


def decode(raw: bytes, source: str) -> str:
    """Return the text of a file saved as UTF-8, UTF-16 or Windows-1252."""
    match = charset_normalizer.from_bytes(
        raw, cp_isolation=["utf_8", "cp1252", "utf_16"], preemptive_behaviour=False, threshold=1.0
    ).best()
    if match is None:
        raise InputError(f"{source}: not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return str(match)


def read_text(path: StrPath) -> str:
    """Return the text of the file at `path`."""
    return decode(Path(path).read_bytes(), str(path))


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only once it is whole."""
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def cache_dir() -> Path:
    """Return the folder for what can be computed again: taggers, vectors, resources."""
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    folder = Path(base) / "nltk_senseval3_es"
    folder.mkdir(parents=True, exist_ok=True)
    return folder

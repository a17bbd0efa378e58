"""Reading and writing the files that users name."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO
from pathlib import Path
from typing import IO

import charset_normalizer

from .errors import InputError

StrPath = str | os.PathLike[str]

#: The most bytes that one file may hold, after decompression.
MAX_BYTES = 2 * 1024**3
#: How a gzipped file starts.
GZIP = b"\x1f\x8b"
_ZIP = b"PK\x03\x04"
_BLOCK = 1024**2
_OPENED: ContextVar[set[tuple[int, int]] | None] = ContextVar("opened", default=None)


def decode(raw: bytes, source: str, legacy: str | None = None) -> str:
    """Return the text of a file saved as UTF-8, UTF-16 or `legacy`, by default Windows-1252."""
    if raw.startswith(_ZIP):
        raise InputError(
            f"{source}: not text but a saved model, a workbook or an archive; check the order of "
            "the arguments, or end an archive's name in .zip"
        )
    legacy = legacy or "windows-1252"
    match = charset_normalizer.from_bytes(
        raw, cp_isolation=["utf_8", legacy, "utf_16"], preemptive_behaviour=False, threshold=1.0
    ).best()
    if match is None:
        raise InputError(f"{source}: not text in UTF-8, UTF-16 or {legacy}; save it as UTF-8")
    return str(match)


def read_text(path: StrPath) -> str:
    """Return the text of the file at `path`, which may be gzipped or a pipe."""
    with open_bytes(path) as stream:
        return decode(read_all(stream, str(path)), str(path))


def open_bytes(path: StrPath) -> IO[bytes]:
    """Open a file so that it can be read more than once, even if it is a pipe."""
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check the path") from error
    note_read(path)
    if stream.seekable():
        return stream
    with stream:
        return BytesIO(b"".join(_limited(stream, str(path))))


def read_all(stream: IO[bytes], source: str) -> bytes:
    """Return the bytes of a file, decompressed if it is gzipped."""
    for _ in blocks(stream, source):  # a first pass keeps nothing, so a refusal costs no memory
        pass
    return b"".join(blocks(stream, source))


def blocks(stream: IO[bytes], source: str) -> Iterator[bytes]:
    """Yield a file from its start, a block at a time, decompressed if it is gzipped."""
    check_size(stream.seek(0, os.SEEK_END), source)
    stream.seek(0)
    gzipped = stream.read(2) == GZIP
    stream.seek(0)
    try:
        yield from _limited(gzip.GzipFile(fileobj=stream, mode="rb") if gzipped else stream, source)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{source}: damaged or cut short ({error}); copy it again") from error


def check_size(size: int, source: str) -> None:
    """Refuse a file of more than `MAX_BYTES`."""
    if size > MAX_BYTES:
        raise InputError(f"{source}: over 2 GiB uncompressed, which is the limit; split it up")


def _limited(stream: IO[bytes] | gzip.GzipFile, source: str) -> Iterator[bytes]:
    size = 0
    while block := stream.read(_BLOCK):
        size += len(block)
        check_size(size, source)
        yield block


@contextmanager
def noting_reads() -> Iterator[None]:
    """Remember which files are opened, so that a command's output can be kept off them."""
    token = _OPENED.set(set())
    try:
        yield
    finally:
        _OPENED.reset(token)


def note_read(path: StrPath) -> None:
    """Count an existing file as read, if reads are being noted."""
    if (opened := _OPENED.get()) is not None:
        opened.add(_identity(path))


def was_read(path: StrPath) -> bool:
    """Tell whether an existing file has been read within `noting_reads`, by whatever name."""
    return _identity(path) in (_OPENED.get() or ())


def _identity(path: StrPath) -> tuple[int, int]:
    status = Path(path).stat()
    return status.st_dev, status.st_ino


def cache_dir() -> Path:
    """Return the folder for what can be computed again: taggers, vectors, resources."""
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    folder = Path(base) / "nltk_senseval3_es"
    folder.mkdir(parents=True, exist_ok=True)
    return folder

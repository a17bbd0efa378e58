"""Reading the files that users name, as bytes and as text."""

import codecs
import gzip
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO
from pathlib import Path
from typing import IO

from .errors import InputError

StrPath = str | os.PathLike[str]

#: The most bytes that one file may hold, after decompression.
MAX_BYTES = 2 * 1024**3
#: How a gzipped file starts.
GZIP = b"\x1f\x8b"
#: How a zip archive starts, and so a workbook or a saved model.
ZIP = b"PK\x03\x04"
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_WESTERN = ("cp1252", "mac-roman", "cp850")
# UTF-8 that Western text in another encoding does not hold by chance, as it may hold "É»".
_UTF8_LETTER = re.compile(
    rb"""[\xc2-\xef] (?:  # a set comes first, which makes the search quick
        (?<=\xc3) [\x80-\xbf]                                      # an accented letter
      | (?<=\xc2) [\xa1\xaa\xab\xba\xbb\xbf]                       # a Spanish mark
      | (?<=\xe2) (?: \x80[\x90-\xa6] | \x82\xac )                 # a quote, a dash, the euro
      | [\x80-\xbf]{1,2} (?: [\xc4-\xef][\x80-\xbf]{1,2} ){2}      # a word in another script
    )""",
    re.VERBOSE,
)
_PLAIN_ASCII = bytes(range(1, 128))
_LEAD_IN = 1000
_BLOCK = 1024**2
_OPENED: ContextVar[set[tuple[int, int]] | None] = ContextVar("opened", default=None)


def decode(raw: bytes, source: str, legacy: str | None = None) -> str:
    """Return the text of a file saved in UTF-8, UTF-16, Windows-1252, Mac Roman or code page 850.

    :param legacy: An encoding that is known to apply, in place of the last three.

    >>> decode("Levantó el camión.".encode("mac_roman"), "a.txt")
    'Levantó el camión.'
    """
    import chardet  # only now, so that --help does not wait for it

    if raw.startswith(ZIP):
        raise InputError(
            f"{source}: not text but a saved model, a workbook or an archive; check the order of "
            "the arguments, or end an archive's name in .zip"
        )
    candidates = [*_UNICODE, *([legacy] if legacy else _WESTERN)]
    # chardet weighs only the start of what it is given, and plain ASCII tells it nothing.
    start = max(len(raw) - len(raw.lstrip(_PLAIN_ASCII)) - _LEAD_IN, 0)
    # It would also take bare carriage returns for proof of Mac Roman, whatever the letters say.
    found = chardet.detect(
        raw[start:].replace(b"\r", b"\n"),
        max_bytes=len(raw) + 1,
        include_encodings=candidates,
        no_match_encoding="utf-8",
    )
    # chardet names no encoding for text with many control characters.
    encoding = codecs.lookup(found["encoding"] or "utf-8").name
    if encoding in _WESTERN and not raw.isascii() and (letter := _UTF8_LETTER.search(raw)):
        _refuse_mixed(raw, letter.start(), source)
    try:
        return raw.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{source}, line {line}: not text in {encoding.removesuffix('-sig').upper()} or "
            "another known encoding; retype what looks wrong there, and save the file as UTF-8"
        ) from error


def _refuse_mixed(raw: bytes, letter: int, source: str) -> None:
    """Refuse a file that has a UTF-8 letter at `letter` and other bytes that are not UTF-8."""
    try:
        raw.decode()
    except UnicodeDecodeError as error:
        foreign, native = (len(raw[: at + 1].splitlines()) for at in (error.start, letter))
        raise InputError(
            f"{source}, line {foreign}: the byte 0x{raw[error.start]:02X} is not UTF-8, though "
            f"line {native} has UTF-8 letters, so no one encoding fits the file; retype what "
            "looks wrong on those lines, and save it as UTF-8"
        ) from error


def printable_name(path: StrPath) -> str:
    """Return a file's name as text. Bytes that are not UTF-8 are shown as escapes."""
    return os.fspath(path).encode(errors="surrogateescape").decode(errors="backslashreplace")


def read_text(path: StrPath) -> str:
    """Return the text of the file at `path`, which may be gzipped or a pipe."""
    with open_bytes(path) as stream:
        return decode(read_all(stream, printable_name(path)), printable_name(path))


def open_bytes(path: StrPath, *, noted: bool = True) -> IO[bytes]:
    """Open a file so that it can be read more than once, even if it is a pipe.

    :param noted: Count it as read. A file that is only looked at and passed over is not.
    """
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"{printable_name(path)}: {error.strerror}; check the path") from error
    if noted:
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

"""The files of a corpus, found in folders and archives, and what each of them is."""

import lzma
import re
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from ..errors import InputError
from ..files import StrPath, blocks, check_size, decode, open_bytes
from .passage import MAX_TOKENS

#: The kinds of file that hold instances.
CORPUS_KINDS = ("lexical sample", "all words", "table")

_SPLITS = {
    "unlabelled": re.compile(r"(?<![a-z])unlab"),
    "test": re.compile(r"(?<![a-z])(?:test(?:s|ing|set|data)?|eval(?:uation)?)(?![a-z])"),
    "train": re.compile(r"(?<![a-z])train"),
}
#: Hidden files, and the answers of systems.
SKIPPED = re.compile(r"(?:^|/)(?:\.[^/.]|~\$|__MACOSX/|answers/)")
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError)
_HEAD = 1 << 16
# No context within the limit on tokens takes this many bytes, even tagged and in UTF-16.
_LONGEST_INSTANCE = 320 * MAX_TOKENS


@dataclass(frozen=True)
class Document:
    """A file, wherever it is kept.

    :param name: Its name within the corpus: its path below the folder or archive searched.
    :param source: Its name in messages.
    :param kind: One of `CORPUS_KINDS`, "key", "dictionary", "sensemap", "readme", "terms" or None.
    :param found: True if a search found it, False if the user named it.
    """

    name: str
    source: str
    open: Callable[[], IO[bytes]]
    kind: str | None
    found: bool

    @classmethod
    def of(cls, name: str, source: str, open: Callable[[], IO[bytes]], found: bool) -> "Document":
        """Return the document, having looked at its name and its start to tell its kind."""
        with open() as stream:
            head = next(blocks(stream, source), b"")
        return cls(name, source, open, _kind(name, head), found)

    @property
    def split(self) -> str | None:
        """The split that the file's name states, or else the nearest folder's."""
        for part in reversed(PurePosixPath(self.name).parts):
            words = re.sub(r"(?i)sen[sm]eval|semeval|(?-i:(?<=[a-z])(?=[A-Z]))", " ", part).lower()
            for split, pattern in _SPLITS.items():
                if pattern.search(words):
                    return split
        return None

    def bytes(self) -> bytes:
        """Return the contents, decompressed. A first pass checks the limits and keeps nothing."""
        with self.open() as stream:
            line = start = 1
            run = 0
            for block in blocks(stream, self.source):
                if self.kind != "lexical sample":
                    continue
                line += block.count(b"\n")
                run += len(block)
                if b"instance" in block or b"i\0n\0s\0t\0a\0n\0c\0e" in block:
                    start, run = line, 0
                if run > _LONGEST_INSTANCE:
                    raise InputError(
                        f"{self.source}, line {start}: a context of over {MAX_TOKENS:,} tokens, "
                        "which is the limit; shorten it"
                    )
            return b"".join(blocks(stream, self.source))

    def text(self) -> str:
        """Return the contents as text, with accents composed."""
        return unicodedata.normalize("NFC", decode(self.bytes(), self.source))


def find_documents(path: StrPath) -> list[Document]:
    """Return the file at `path`, or the files inside it if it is a folder or an archive."""
    path = Path(path)
    if not path.is_dir():
        return list(_file(path, path.name, found=False))
    names = sorted(each.relative_to(path).as_posix() for each in path.rglob("*") if each.is_file())
    wanted = [name for name in names if not SKIPPED.search(name)]
    documents = [
        each for name in wanted if not _is_archive(name) for each in _file(path / name, name)
    ]
    if any(document.kind in CORPUS_KINDS for document in documents):
        # An archive beside its unpacked files would repeat them.
        archives = [name for name in wanted if _is_archive(name)]
        return documents + [Document(n, str(path / n), BytesIO, None, True) for n in archives]
    return documents + [
        each for name in wanted if _is_archive(name) for each in _file(path / name, name)
    ]


def _file(path: Path, name: str, found: bool = True) -> Iterator[Document]:
    if _is_archive(name):
        yield from _archive(path)
    elif path.is_file():
        yield Document.of(name, str(path), partial(open_bytes, path.absolute()), found)
    else:  # a pipe gives its bytes only once
        with open_bytes(path) as stream:
            yield Document.of(name, str(path), partial(BytesIO, stream.read(_HEAD**2)), found)


def _is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".tgz", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz"))


def _archive(path: Path) -> list[Document]:
    """Read an archive's members into memory: nothing is ever extracted."""
    documents = []
    with open_bytes(path) as stream:
        try:
            members = _zip_members if path.suffix.lower() == ".zip" else _tar_members
            for stored, size, member in members(stream, path):
                name = unicodedata.normalize("NFC", PurePosixPath(stored).as_posix())
                source = f"{path}/{name}"
                check_size(size, source)
                if SKIPPED.search(name):
                    continue
                data = member.read(_HEAD)
                if data.startswith(b"\x1f\x8b") or _kind(name, data):
                    data += member.read()
                documents.append(Document.of(name, source, partial(BytesIO, data), found=True))
        except (*_DAMAGE, RuntimeError) as error:
            raise InputError(
                f"{path}: not a readable archive ({error}); copy it again, or unpack it yourself"
            ) from error
    return sorted(documents, key=lambda document: document.name)


def _zip_members(stream: IO[bytes], path: Path) -> Iterator[tuple[str, int, IO[bytes]]]:
    with zipfile.ZipFile(stream) as archive:
        for info in archive.infolist():
            _check_inside(info.filename, path)
            if not info.is_dir():
                with archive.open(info) as member:
                    yield info.filename.replace("\\", "/"), info.file_size, member


def _tar_members(stream: IO[bytes], path: Path) -> Iterator[tuple[str, int, IO[bytes]]]:
    with tarfile.open(fileobj=stream) as archive:
        for info in archive:
            _check_inside(info.name, path)
            if info.issym() or info.islnk():
                _check_inside(info.linkname, path)
            if not info.isdir() and not info.issym() and (member := archive.extractfile(info)):
                yield info.name, info.size, member


def _check_inside(name: str, archive: Path) -> None:
    windows = PureWindowsPath(name)  # knows both kinds of slash, and drives
    if windows.anchor or ".." in windows.parts:
        raise InputError(
            f"{archive}: the member {name!r} points outside the archive's folder; "
            "get a sound copy, or unpack the files that you trust"
        )


def _kind(name: str, head: bytes) -> str | None:
    """Tell a file's kind from its name and from the ASCII markup at its start."""
    name = PurePosixPath(name).name.lower().removesuffix(".gz")
    head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if "readme" in name or "leeme" in name:
        return "readme"
    if (
        name.startswith(("licen", "copying", "citation"))
        and b"<" not in head[:1]
        and not name.endswith("sv")
    ):
        return "terms"
    if name.endswith((".csv", ".tsv")) and not re.search(r"(?<![a-z])keys?(?![a-z])", name):
        return "table"
    if head.startswith(b"<") and not name.endswith((".dtd", ".htm", ".html")):
        if re.search(rb"<text\b.*?<sentence\b", head, re.DOTALL) and b"<lexelt" not in head:
            return "all words"
        if re.search(rb"<(?:instance|context)\b", head):
            return "lexical sample"
        if re.search(rb"<sense\b", head):
            return "dictionary"
        return "lexical sample" if re.search(rb"<(?:corpus|lexelt)\b", head) else None
    if "sensemap" in name:
        return "sensemap"
    if re.search(r"(?<![a-z])keys?(?![a-z])", name):
        return "key"
    return "dictionary" if re.search(rb"(?m)^[^#\s]+#[A-Z]+#+[^#\s]+#", head[:_HEAD]) else None

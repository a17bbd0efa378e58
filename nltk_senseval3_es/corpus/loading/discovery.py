"""The files of a corpus, found in folders and archives, and what each of them is."""

import codecs
import lzma
import re
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from ...errors import InputError
from ...files import GZIP, StrPath, blocks, check_size, decode, open_bytes
from ..formats.table import is_table
from ..passage import MAX_TOKENS

#: The kinds of file that hold instances.
CORPUS_KINDS = ("lexical sample", "all words", "table")

_SPLITS = {
    "unlabelled": re.compile(r"(?<![a-z])unlab"),
    "test": re.compile(r"(?<![a-z])(?:test(?:s|ing|set|data)?|eval(?:uation)?)(?![a-z])"),
    "train": re.compile(r"(?<![a-z])train|train(?:ing)?(?![a-z])"),
}
_NAMED_AFTER_A_WORD = re.compile(r"(?<![^/])[a-z]+\.[nv](?![a-z])")
_DECLARED = re.compile(rb"""\s*<\?xml[^<>]*?encoding\s*=\s*["']([\w-]+)""")
# Files that declare one of these often hold characters that only its superset has.
_SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252", "gb2312": "gb18030", "euc_kr": "cp949"}
#: Hidden files, and the answers of systems.
SKIPPED = re.compile(r"(?:^|/)(?:\.[^/.]|~\$|__MACOSX/|answers/)")
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError)
_ARCHIVES = (".zip", ".tgz", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz")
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
    :param encoding: The one that it declares, which counts if it is not in UTF-8 or UTF-16.
    """

    name: str
    source: str
    open: Callable[[], IO[bytes]]
    kind: str | None
    found: bool
    encoding: str | None = None

    @classmethod
    def of(cls, name: str, source: str, open: Callable[[], IO[bytes]], found: bool) -> "Document":
        """Return the document, having looked at its name and its start to tell its kind."""
        with open() as stream:
            head = b"" if name.lower().endswith(_ARCHIVES) else next(blocks(stream, source), b"")
        document = cls(name, source, open, _kind(name, head), found, _encoding(head))
        if found and document.kind == "table" and not is_table(document.text()):
            return replace(document, kind=None)
        return document

    @property
    def split(self) -> str | None:
        """The split that the file's name states, or else the nearest folder's."""
        # In test/train.v.xml, "train" is the word to disambiguate.
        return _split(_NAMED_AFTER_A_WORD.sub("_", self.name)) or _split(self.name)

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
        return unicodedata.normalize("NFC", decode(self.bytes(), self.source, self.encoding))


def find_documents(path: StrPath) -> list[Document]:
    """Return the file at `path`, or the files inside it if it is a folder or an archive."""
    path = Path(path)
    if path.is_dir():
        files = {each.relative_to(path).as_posix(): each for each in path.rglob("*")}
        return unpacked(
            [
                Document.of(name, str(file), partial(open_bytes, file.absolute()), found=True)
                for name, file in sorted(files.items())
                if file.is_file() and not SKIPPED.search(name)
            ]
        )
    opener: Callable[[], IO[bytes]] = partial(open_bytes, path.absolute())
    if not path.is_file():  # a pipe gives its bytes only once
        with open_bytes(path) as stream:
            opener = partial(BytesIO, stream.read())
    return unpacked([Document.of(path.name, str(path), opener, found=False)])


def unpacked(documents: list[Document], depth: int = 2) -> list[Document]:
    """Replace archives by their members. Beside a corpus's files, they would only repeat them."""
    others = [document for document in documents if document.kind != "archive"]
    archives = [document for document in documents if document.kind == "archive"]
    if not depth or any(document.kind in CORPUS_KINDS for document in others):
        return others + [replace(archive, kind=None) for archive in archives]
    for archive in archives:
        members = unpacked(_members(archive), depth - 1)
        if len(archives) > 1 or _split(archive.name):  # its name may give the split
            members = [replace(each, name=f"{archive.name}/{each.name}") for each in members]
        others += members
    return others


def _members(archive: Document) -> list[Document]:
    """Read an archive's members into memory: nothing is ever extracted."""
    documents = []
    members = _zip_members if archive.name.lower().endswith(".zip") else _tar_members
    with archive.open() as stream:
        try:
            for stored, size, member in members(stream, archive.source):
                name = unicodedata.normalize("NFC", PurePosixPath(stored).as_posix())
                source = f"{archive.source}/{name}"
                check_size(size, source)
                if SKIPPED.search(name):
                    continue
                data = member.read(_HEAD)
                if data.startswith(GZIP) or _kind(name, data):
                    data += member.read()
                documents.append(Document.of(name, source, partial(BytesIO, data), found=True))
        except (*_DAMAGE, RuntimeError) as error:
            raise InputError(
                f"{archive.source}: not a readable archive ({str(error).splitlines()[0]}); "
                "copy it again, or unpack it yourself"
            ) from error
    return sorted(documents, key=lambda document: document.name)


def _zip_members(stream: IO[bytes], path: str) -> Iterator[tuple[str, int, IO[bytes]]]:
    with zipfile.ZipFile(stream) as archive:
        for info in archive.infolist():
            _check_inside(info.filename, path)
            if not info.is_dir():
                with archive.open(info) as member:
                    yield info.filename.replace("\\", "/"), info.file_size, member


def _tar_members(stream: IO[bytes], path: str) -> Iterator[tuple[str, int, IO[bytes]]]:
    with tarfile.open(fileobj=stream) as archive:
        for info in archive:
            _check_inside(info.name, path)
            if info.issym() or info.islnk():
                _check_inside(info.linkname, path)
            if not info.isdir() and not info.issym() and (member := archive.extractfile(info)):
                yield info.name, info.size, member


def _check_inside(name: str, archive: str) -> None:
    windows = PureWindowsPath(name)  # knows both kinds of slash, and drives
    if windows.anchor or ".." in windows.parts:
        raise InputError(
            f"{archive}: the member {name!r} points outside the archive's folder; "
            "get a sound copy, or unpack the files that you trust"
        )


def _split(name: str) -> str | None:
    for part in reversed(PurePosixPath(name).parts):
        words = re.sub(r"(?i:senseval|semeval)|(?<=[a-z])(?=[A-Z])", " ", part).lower()
        for split, pattern in _SPLITS.items():
            if pattern.search(words):
                return split
    return None


def _encoding(head: bytes) -> str | None:
    """Return the encoding other than Unicode's that an XML file declares."""
    with suppress(LookupError):
        if declared := _DECLARED.match(head):
            name = codecs.lookup(declared[1].decode()).name
            return None if name.startswith("utf") else _SUPERSETS.get(name, name)
    return None


def _kind(name: str, head: bytes) -> str | None:
    """Tell a file's kind from its name and from the ASCII markup at its start."""
    if name.lower().endswith(_ARCHIVES):
        return "archive"
    name = PurePosixPath(name).name.lower().removesuffix(".gz")
    head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if "readme" in name or "leeme" in name:
        return "readme"
    if head.startswith(b"<") and not name.endswith((".dtd", ".htm", ".html")):
        return _xml_kind(head)
    if "sensemap" in name:
        return "sensemap"
    if name.endswith((".csv", ".tsv")):
        return "table"
    if re.search(r"(?<![a-z])(?:test|train)?keys?(?![a-z])|\.gold$", name):
        return "key"
    if name.startswith(("licen", "copying", "citation")):
        return "terms"
    return "dictionary" if re.search(rb"(?m)^[^#\s]+#[A-Z]+#+[^#\s]+#", head[:_HEAD]) else None


def _xml_kind(head: bytes) -> str | None:
    tags = set(re.findall(rb"<(\w+)", head))
    if {b"text", b"sentence"} <= tags and b"lexelt" not in tags:
        return "all words"
    if b"sense" in tags and b"instance" not in tags:
        return "dictionary"
    return "lexical sample" if tags & {b"corpus", b"instance", b"context"} else None

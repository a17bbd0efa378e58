"""Finding the files of a corpus in folders and archives. Nothing is ever extracted to disk."""

import lzma
import re
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from ...errors import InputError
from ...files import GZIP, StrPath, check_size, note_read, open_bytes, printable_name
from .corpus_file import CORPUS_KINDS, CorpusFile, kind_of, split_of

#: Hidden files, and the answers of systems.
SKIPPED = re.compile(r"(?:^|/)(?:\.[^/.]|~\$|__MACOSX/|answers/)")
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError)
# How much of a member is read to tell its kind.
_HEAD = 1 << 20


def find_files(path: StrPath) -> list[CorpusFile]:
    """Return the file at `path`, or the files inside it if it is a folder or an archive."""
    path = Path(path)
    if path.is_dir():
        return unpacked(list(_search(path)))
    opener: Callable[[], IO[bytes]] = partial(open_bytes, path.absolute())
    if not path.is_file():  # a pipe gives its bytes only once
        with open_bytes(path) as stream:
            opener = partial(BytesIO, stream.read())
    name, source = printable_name(path.name), printable_name(path)
    return unpacked([CorpusFile.of(name, source, opener, found=False)])


def _search(folder: Path) -> Iterator[CorpusFile]:
    paths = {
        printable_name(each.relative_to(folder).as_posix()): each for each in folder.rglob("*")
    }
    for name, path in sorted(paths.items()):
        if path.is_file() and not SKIPPED.search(name):
            opener = partial(open_bytes, path.absolute(), noted=False)
            file = CorpusFile.of(name, printable_name(path), opener, found=True)
            if file.kind:
                note_read(path)
            yield file


def unpacked(files: list[CorpusFile], depth: int = 2) -> list[CorpusFile]:
    """Replace archives by their members. Beside a corpus's files, they would only repeat them."""
    others = [file for file in files if file.kind != "archive"]
    archives = [file for file in files if file.kind == "archive"]
    if not depth or any(file.kind in CORPUS_KINDS for file in others):
        return others + [replace(archive, kind=None) for archive in archives]
    for archive in archives:
        members = unpacked(_members(archive), depth - 1)
        if len(archives) > 1 or split_of(archive.name):  # its name may give the split
            members = [replace(each, name=f"{archive.name}/{each.name}") for each in members]
        others += members
    return others


def _members(archive: CorpusFile) -> list[CorpusFile]:
    """Read an archive's members into memory."""
    files = []
    members = _zip_members if archive.name.lower().endswith(".zip") else _tar_members
    with archive.open() as stream:
        try:
            for stored, size, member in members(stream, archive.source):
                name = unicodedata.normalize("NFC", printable_name(PurePosixPath(stored)))
                source = f"{archive.source}/{name}"
                check_size(size, source)
                if SKIPPED.search(name):
                    continue
                data = member.read(_HEAD)
                if data.startswith(GZIP) or kind_of(name, data):
                    data += member.read()
                files.append(CorpusFile.of(name, source, partial(BytesIO, data), found=True))
        except (*_DAMAGE, RuntimeError) as error:
            raise InputError(
                f"{archive.source}: not a readable archive ({str(error).splitlines()[0]}); "
                "copy it again, or unpack it yourself"
            ) from error
    return sorted(files, key=lambda file: file.name)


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

"""The corpus reader for data under ``nltk_data``, where all of NLTK's checks on paths apply."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO, Any

import nltk
from nltk.corpus.reader import CorpusReader
from nltk.corpus.reader.util import find_corpus_fileids
from nltk.corpus.util import LazyCorpusLoader
from nltk.data import FileSystemPathPointer, PathPointer

from ...errors import MissingResourceError, WSDError
from ..loading.corpus_file import CorpusFile, Kind
from ..loading.discovery import SKIPPED, unpacked
from .base import BaseCorpus

#: The corpus's folder in ``nltk_data/corpora``.
NAME = "senseval3_es"


class AccessError(WSDError, PermissionError):
    """A folder or a file that NLTK refuses to read."""


class Senseval3CorpusReader(BaseCorpus, CorpusReader):
    """Reads any SENSEVAL lexical sample from a folder that NLTK trusts.

    For files anywhere else, use `open_corpus`, which answers the same queries.

    :param root: A folder, or a zip file, under one of ``nltk.data.path``.
    :param fileids: The files to read, as a list or a regular expression. Splits, keys, a
        dictionary and a sense map are told apart among them, as `open_corpus` does in a folder.
    :param encoding: Accepted as NLTK's readers accept it. Each file's own is detected.
    :param key: The name of a key that is not among `fileids`.
    :param dictionary: The name of a dictionary that is not among `fileids`.
    """

    def __init__(
        self,
        root: Any,
        fileids: str | Iterable[str] = r".*",
        encoding: str | None = None,
        *,
        key: str | None = None,
        dictionary: str | None = None,
        lang: str | None = None,
        analysis: str | None = None,
    ) -> None:
        with _explaining(root):
            if not isinstance(root, PathPointer):
                # NLTK cuts a plain string at ".zip", even inside a folder's name.
                root = os.fspath(root)
                root = FileSystemPathPointer(root) if Path(root).is_dir() else root
            names = fileids if isinstance(fileids, str) else list(fileids)
            CorpusReader.__init__(self, root, names, encoding=None)
        self._searched = isinstance(fileids, str)
        self._named: dict[str | None, Kind] = {key: "key", dictionary: "dictionary"}
        self._options = {"lang": lang, "analysis": analysis}

    def license(self) -> str:
        """Return the text of the corpus's LICENSE."""
        return self._file("LICENSE").text()

    def citation(self) -> str:
        """Return the text of the corpus's citation.bib."""
        return self._file("citation.bib").text()

    def _find_files(self) -> list[CorpusFile]:
        names = [name for name in self._fileids if not (self._searched and SKIPPED.search(name))]
        with _explaining(self.root):
            names += find_corpus_fileids(self.root, r"[^/]*README[^/]*")
        files = unpacked([self._file(name) for name in dict.fromkeys(names)])
        for name, kind in self._named.items():
            if name is not None:
                files = [file for file in files if file.name != name]
                files.append(replace(self._file(name), kind=kind, found=False))
        return files

    def _file(self, name: str) -> CorpusFile:
        return CorpusFile.of(name, name, partial(self._open_bytes, name), found=self._searched)

    def _open_bytes(self, name: str) -> IO[bytes]:
        with _explaining(f"{self.root}/{name}"):
            stream: IO[bytes] = self.open(name)
        return stream


@contextmanager
def _explaining(path: object) -> Iterator[None]:
    try:
        yield
    except (PermissionError, ValueError) as error:
        raise AccessError(
            f"NLTK refuses to read {path} ({error}). Set NLTK_DATA to a folder above it; or run "
            "chmod -R go-w on it; or copy it with 'senseval3-es install PATH'; or read it where "
            "it is with open_corpus(PATH)"
        ) from error


@BaseCorpus.register
class _Lazy(LazyCorpusLoader):
    """NLTK's loader, whose own advice to call ``nltk.download`` cannot supply this corpus."""

    def __init__(self) -> None:
        super().__init__(NAME, Senseval3CorpusReader)

    __iter__ = BaseCorpus.__iter__

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # tools look for such names, and must not cause a load
            raise AttributeError(name)
        try:
            super().__getattr__("ensure_loaded")
        except LookupError:
            raise MissingResourceError(_why_not_found()) from None
        return getattr(self, name)


def _why_not_found() -> str:
    folders = (Path(folder, "corpora", NAME) for folder in nltk.data.path)
    if installed := next((folder for folder in folders if folder.is_dir()), None):
        return (
            f"the corpus is in {installed}, but NLTK distrusts files that other users own or can "
            f"write to; run: chmod -R go-w {installed.parents[1]}"
        )
    return (
        f"the {NAME} corpus is not in nltk_data, and cannot be downloaded. Install your copy "
        "with: senseval3-es install PATH. To start without it, use `sample`"
    )


#: The corpus that `install` put in ``nltk_data``. It is looked for on first use.
senseval3_es: Any = _Lazy()


def forget_installed() -> None:
    """Make `senseval3_es` look for its files again on next use."""
    senseval3_es.__class__ = _Lazy
    senseval3_es.__dict__.clear()
    senseval3_es.__init__()

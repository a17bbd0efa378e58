"""Corpora read with ordinary file access: those that users name, and the bundled sample."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import resources
from io import BytesIO
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...files import StrPath
from ..loading.discovery import CORPUS_KINDS, Document, find_documents
from .base import BaseCorpus


class Corpus(BaseCorpus):
    """A corpus in memory. It answers a corpus reader's queries, but is not one of NLTK's."""

    def __init__(self, name: str, find: Callable[[], list[Document]], **options: Any) -> None:
        self._name, self._find, self._options = name, find, options

    def _find_documents(self) -> list[Document]:
        return self._find()

    def __repr__(self) -> str:
        return f"<Corpus {self._name}>"


def open_corpus(
    *paths: StrPath,
    test: StrPath | None = None,
    key: StrPath | None = None,
    unlabelled: StrPath | None = None,
    dictionary: StrPath | None = None,
    lang: str | None = None,
    analysis: str | None = None,
) -> Corpus:
    """Read a corpus from files, folders or archives.

    A folder or an archive is searched for splits, keys, a dictionary and a sense map. A file's
    name gives its split: "test" or "eval", "unlab", and otherwise train. This is ordinary file
    access, outside NLTK's checks on paths.

    :param test: The test split, whatever its name, in place of any that a search finds.
    :param key: The senses of the test split if there is one, and otherwise of the only split.
    :param unlabelled: The unlabelled split, whatever its name.
    :param dictionary: MiniDir, senseval.dict or the English task's dictionary.
    :param lang: The language's code or name, in place of the one that the files state.
    :param analysis: The name of the analyzer for raw text. A file's own tags always win.
    :raises InputError: If a file cannot be read exactly. The message names the file and line.
    """
    documents = [document for path in paths for document in _corpus_files(path)]
    splits: dict[Document, str] = {}
    for split, path in ("test", test), ("unlabelled", unlabelled):
        if path is not None:
            named = [each for each in _corpus_files(path) if each.kind in (*CORPUS_KINDS, "key")]
            named = [each for each in named if each.split == split] or named
            documents = _making_way(documents, named, split)
            rest = [each for each in documents if each.split == split and not each.found]
            splits.update(dict.fromkeys(rest if split == "test" else (), "train"))
            splits.update(dict.fromkeys(named, split))
            documents += named
    for kind, path in ("key", key), ("dictionary", dictionary):
        if path is not None:
            named = _files_of_kind(path, kind)
            # A training key found beside the test key still applies.
            kept = (kind, "train") if all(each.split != "train" for each in named) else None
            documents = [
                each for each in documents if each.kind != kind or (kind, each.split) == kept
            ] + named
    name = ", ".join(str(path) for path in (*paths, test) if path is not None)
    corpus = Corpus(name, documents.copy, splits=splits, lang=lang, analysis=analysis)
    corpus.splits()  # read it now, so that a bad file fails here
    return corpus


def _corpus_files(path: StrPath) -> list[Document]:
    if isinstance(path, list | tuple):
        raise InputError("give each path as its own argument: open_corpus(*paths)")
    if Path(path).suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: a workbook cannot be read; save it as CSV")
    documents = find_documents(path)
    if not any(each.kind in CORPUS_KINDS or not each.found for each in documents):
        raise InputError(
            f"{path}: holds no lexical-sample XML, and no CSV file with the columns word, sense "
            "and sentence; check the path"
        )
    if len(documents) == 1 and documents[0].kind in (None, "readme") and not documents[0].found:
        # A table may have any name, and its reader says what is wrong with anything else.
        return [replace(documents[0], kind="table")]
    return documents


def _making_way(documents: list[Document], named: Sequence[Document], split: str) -> list[Document]:
    """Drop the files that were named again, and those found for a split that another fills."""
    paths = {Path(document.source).resolve() for document in named}
    again = [each for each in documents if Path(each.source).resolve() in paths]
    found = [] if again else [each for each in documents if each.found]
    replaced = [each for each in found if each.split == split]
    if replaced and split == "test":  # ids repeat, so its key could mislabel the new test split
        replaced += [each for each in found if each.kind == "key" and each.split is None]
    return [each for each in documents if each not in again and each not in replaced]


def _files_of_kind(path: StrPath, kind: str) -> list[Document]:
    documents = [
        replace(each, kind=kind)
        for each in find_documents(path)
        if each.kind == kind or not each.found
    ]
    if not documents:
        raise InputError(f"{path}: holds no {kind}; name the file itself")
    return documents


def _sample_files() -> list[Document]:
    files = sorted(
        (resources.files("nltk_senseval3_es.corpus") / "sample_data").iterdir(),
        key=lambda f: f.name,
    )
    return [
        Document.of(f.name, f.name, partial(BytesIO, f.read_bytes()), found=True) for f in files
    ]


#: A small Spanish corpus with a dictionary, model-written and model-labelled, for first runs.
sample = Corpus("sample", _sample_files)

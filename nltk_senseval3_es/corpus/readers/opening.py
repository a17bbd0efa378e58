"""Corpora read with ordinary file access: those that users name, and the bundled sample."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import resources
from io import BytesIO
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...files import StrPath, printable_name
from ...sheets import DataFrame, is_frame, is_sheet, sheets_in
from ..loading.corpus_file import CORPUS_KINDS, CorpusFile, Kind
from ..loading.discovery import find_files
from .base import BaseCorpus


class Corpus(BaseCorpus):
    """A corpus in memory. It answers a corpus reader's queries, but is not one of NLTK's."""

    def __init__(self, name: str, find: Callable[[], list[CorpusFile]], **options: Any) -> None:
        self._name, self._find, self._options = name, find, options

    def _find_files(self) -> list[CorpusFile]:
        return self._find()

    def __repr__(self) -> str:
        return f"<Corpus {self._name}>"


def open_corpus(
    *paths: StrPath | DataFrame,
    test: StrPath | DataFrame | None = None,
    key: StrPath | None = None,
    unlabelled: StrPath | DataFrame | None = None,
    dictionary: StrPath | DataFrame | None = None,
    lang: str | None = None,
    analysis: str | None = None,
) -> Corpus:
    """Read a corpus from files, folders, archives or pandas DataFrames.

    A folder or an archive is searched for splits, keys, a dictionary and a sense map. A file's
    name gives its split: "test" or "eval", "unlab", and otherwise train. This is ordinary file
    access, outside NLTK's checks on paths.

    :param paths: SENSEVAL's XML, or tables of word, sense and sentence (CSV, TSV or Excel).
    :param test: The test split, whatever its name, in place of any that a search finds.
    :param key: The senses of the test split if there is one, and otherwise of the only split.
    :param unlabelled: The unlabelled split, whatever its name. It may be a file of plain text,
        in which the uses of the corpus's words are found.
    :param dictionary: A task's dictionary, or a table of word, sense and definition.
    :param lang: The language's code or name, in place of the one that the files state.
    :param analysis: The name of the analyzer for raw text. A file's own tags always win.
    :raises InputError: If a file cannot be read exactly. The message names the file and line.
    """
    files = [file for path in paths for file in corpus_files(path)]
    splits: dict[CorpusFile, str] = {}
    for split, path in ("test", test), ("unlabelled", unlabelled):
        if path is not None:
            named = _files_of_split(path, split)
            files = _making_way(files, named, split)
            if split == "test":  # another file that is named like a test file is trained on
                splits |= {
                    file: "train" for file in files if file.split == split and not file.found
                }
            splits |= dict.fromkeys(named, split)
            files += named
    if key is not None:
        files = _with_named(files, key, "key")
    if dictionary is not None:
        files = _with_named(files, dictionary, "dictionary")
    given = [path for path in (*paths, test) if path is not None]
    name = ", ".join("DataFrame" if is_frame(path) else printable_name(path) for path in given)
    corpus = Corpus(name, files.copy, splits=splits, lang=lang, analysis=analysis)
    corpus.splits()  # read it now, so that a bad file fails here
    return corpus


def corpus_files(path: StrPath | DataFrame, *, may_be_text: bool = False) -> list[CorpusFile]:
    """Return the files at a path that the user named, refusing one that holds no corpus."""
    files = _found_at(path)
    if any(file.found for file in files) or not files:
        if not any(file.kind in CORPUS_KINDS or file.defines for file in files):
            raise InputError(
                f"{printable_name(path)}: holds no lexical-sample XML, and no table with the "
                "columns word, sense and sentence; check the path"
            )
        return files
    (file,) = files
    if file.kind in (None, "readme"):
        file = file.as_table()  # a table may have any name
    if may_be_text and file.kind not in CORPUS_KINDS and not is_sheet(path):
        return [replace(file, kind="text")]
    if file.kind is not None:
        return [file]
    if file.frame is None and not file.content().strip():
        raise InputError(f"{file.source}, line 1: the file is empty; copy it again")
    headers = [sheet.header for sheet in sheets_in(file.content(), file.source, any)]
    start = f", but starts with {', '.join(headers[0])!r:.80}" if headers else ""
    raise InputError(
        f"{file.source}, line 1: neither lexical-sample XML nor a table with a header{start}; "
        "give it the columns word, sense and sentence (or palabra, sentido and frase)"
    )


def _found_at(path: StrPath | DataFrame) -> list[CorpusFile]:
    if is_frame(path):
        return [CorpusFile.of_frame(path)]
    if isinstance(path, list | tuple):
        raise InputError("give each path as its own argument: open_corpus(*paths)")
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected a path or a DataFrame, got {path!r:.60}")
    return find_files(path)


def _files_of_split(path: StrPath | DataFrame, split: str) -> list[CorpusFile]:
    files = corpus_files(path, may_be_text=split == "unlabelled")
    usable = [file for file in files if file.kind in (*CORPUS_KINDS, "key")]
    if not usable:
        raise InputError(f"{files[0].source}: holds no instances for the {split} split")
    return [file for file in usable if file.split == split] or usable


def _making_way(
    files: list[CorpusFile], named: Sequence[CorpusFile], split: str
) -> list[CorpusFile]:
    """Drop the files that were named again, and those found for a split that another fills."""
    paths = {Path(file.source).resolve() for file in named if file.frame is None}
    again = [file for file in files if Path(file.source).resolve() in paths]
    if again:
        rest = [file for file in files if file not in again]
        # Whoever names the only corpus file as the test set too wants to test on the training data.
        is_both = split == "test" and not any(file.kind in CORPUS_KINDS for file in rest)
        return files if is_both and not any(file.found for file in again) else rest
    replaced = [file for file in files if file.found and file.split == split]
    if replaced and split == "test":  # ids repeat, so its key could mislabel the new test split
        replaced += [file for file in files if file.found and file.kind == "key" and not file.split]
    return [file for file in files if file not in replaced]


def _with_named(files: list[CorpusFile], path: StrPath | DataFrame, kind: Kind) -> list[CorpusFile]:
    """Put the key or the dictionary that the user named in place of those that were found."""
    named = [replace(f, kind=kind) for f in _found_at(path) if f.kind == kind or not f.found]
    if not named:
        raise InputError(f"{printable_name(path)}: holds no {kind}; name the file itself")
    # A training key found beside the test key still applies.
    keeps_training = all(file.split != "train" for file in named)
    kept = [f for f in files if f.kind != kind or (keeps_training and f.split == "train")]
    return kept + named


def _sample_files() -> list[CorpusFile]:
    files = sorted(
        (resources.files("nltk_senseval3_es.corpus") / "sample_data").iterdir(),
        key=lambda f: f.name,
    )
    return [
        CorpusFile.of(f.name, f.name, partial(BytesIO, f.read_bytes()), found=True) for f in files
    ]


#: A small Spanish corpus with a dictionary, model-written and model-labelled, for first runs.
sample = Corpus("sample", _sample_files)

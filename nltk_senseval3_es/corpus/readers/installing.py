"""Copying a user's distribution into ``nltk_data``, with the permissions that NLTK asks for."""

import filecmp
import os
import shutil
import stat
import warnings
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import nltk

from ...errors import InputError, WSDWarning
from ...files import StrPath
from ...sheets import is_sheet
from ..loading.corpus_file import CorpusFile
from .nltk_reader import NAME, forget_installed
from .opening import open_corpus


def install(*paths: StrPath, nltk_data: StrPath | None = None, force: bool = False) -> Path:
    """Copy a corpus to ``nltk_data/corpora/senseval3_es``, and return that folder.

    The corpus is read first, so one that has a fault is never installed.

    :param paths: Its folder, its archive, or its files.
    :param nltk_data: By default the first folder of ``NLTK_DATA``, else where NLTK downloads to.
    :param force: Replace an installed corpus even if that removes or changes some of its files.
    """
    corpus = open_corpus(*paths)
    corpus.instances()
    base = Path(nltk_data or _default_folder()).expanduser().absolute()
    target = base / "corpora" / NAME
    _make_folder(target.parent)
    with TemporaryDirectory(dir=target.parent, prefix=f".{NAME}.") as scratch:
        draft = Path(scratch, "new")
        _copy([file for file in corpus.files if file.kind], draft)
        if target.exists():
            if not force and (lost := _lost(target, draft)):
                raise InputError(
                    f"{target} holds another corpus, and {lost!r} would be lost; "
                    "replace it with --force (in Python, force=True)"
                )
            target.rename(Path(scratch, "old"))
        draft.rename(target)
    forget_installed()
    _warn_if_hidden(base)
    return target


def _default_folder() -> str:
    named = [folder for folder in os.environ.get("NLTK_DATA", "").split(os.pathsep) if folder]
    return named[0] if named else str(nltk.downloader.Downloader().default_download_dir())


def _make_folder(folder: Path) -> None:
    """Make a folder and its missing parents, writable by their owner alone whatever the umask."""
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        folder.chmod(0o755)


def _copy(files: Sequence[CorpusFile], folder: Path) -> None:
    for file in files:
        copy = folder / file.name
        # Once installed, a table is known only by the ending of its name.
        if (file.kind == "table" or file.defines) and not is_sheet(copy):
            copy = copy.with_name(f"{copy.name}.csv")
        if copy.exists():
            raise InputError(f"two files are named {file.name!r}; rename one")
        _make_folder(copy.parent)
        with file.open() as original, copy.open("xb") as stream:
            shutil.copyfileobj(original, stream)
        copy.chmod(0o644)


def _lost(installed: Path, draft: Path) -> str | None:
    """Return the name of an installed file that the new copy lacks or changes."""
    for old in sorted(path for path in installed.rglob("*") if path.is_file()):
        new = draft / old.relative_to(installed)
        if not (new.is_file() and filecmp.cmp(old, new, shallow=False)):
            return old.name
    return None


def _warn_if_hidden(base: Path) -> None:
    problems = [
        f"others can write to {folder}, so NLTK may refuse it; run: chmod go-w {folder}"
        for folder in (base, base / "corpora")
        if os.name == "posix" and folder.stat().st_mode & (stat.S_IWGRP | stat.S_IWOTH)
    ]
    searched = [Path(folder).expanduser().resolve() for folder in nltk.data.path]
    first = next((each for each in searched if (each / "corpora" / NAME).exists()), None)
    if first != base.resolve():
        cause = f"finds the copy in {first} first" if first else f"does not look in {base}"
        problems.append(f"NLTK {cause}; set NLTK_DATA={base}")
    for problem in problems:
        warnings.warn(problem, WSDWarning, stacklevel=3)

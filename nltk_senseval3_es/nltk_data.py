"""Opening NLTK's data, which is never downloaded unasked."""

import os
import warnings
from pathlib import Path
from typing import Any

from .errors import MissingResourceError


def open_data(name: str, purpose: str, fileids: str = ".*", encoding: str | None = "utf8") -> Any:
    """Return a plain ``CorpusReader`` over one of NLTK's corpora, be it a folder or a zip file.

    :param purpose: What needs the corpus, for the error that says how to install it.
    :param encoding: With None, the reader gives bytes.
    """
    reader = open_if_installed(name, fileids, encoding)
    if reader is None:
        raise MissingResourceError(
            f"{purpose} needs NLTK's {name}; install it with: python -m nltk.downloader {name}"
        )
    return reader


def open_if_installed(name: str, fileids: str = ".*", encoding: str | None = "utf8") -> Any:
    """As `open_data`, but return None for a corpus that is not installed.

    A corpus that is there and cannot be read is still an error, which names the cause.
    """
    from zipfile import BadZipFile

    from nltk.corpus.reader import CorpusReader
    from nltk.corpus.util import LazyCorpusLoader

    reader = LazyCorpusLoader(name, CorpusReader, fileids, encoding=encoding)
    try:
        with warnings.catch_warnings():
            # NLTK warns of each folder that it passes over, whether or not the corpus is in it.
            warnings.filterwarnings("ignore", "NLTK will not read data", RuntimeWarning)
            reader.ensure_loaded()
    except (LookupError, OSError, BadZipFile) as error:
        if copy := _installed_copy(name):
            raise MissingResourceError(_why_unreadable(name, copy)) from error
        return None
    return reader


def _installed_copy(name: str) -> Path | None:
    import nltk.data

    folders = [Path(folder, "corpora") for folder in nltk.data.path]
    copies = [folder / entry for folder in folders for entry in (name, f"{name}.zip")]
    return next(filter(os.path.exists, copies), None)


def _why_unreadable(name: str, copy: Path) -> str:
    """Explain a refusal: NLTK trusts no data that another account could have changed."""
    top = copy.parent.parent
    for path in (top, copy.parent, copy, *copy.rglob("*")) if os.name == "posix" else ():
        status = path.stat()
        if status.st_mode & 0o022:
            return (
                f"NLTK's {name} is installed, but NLTK will not read it, since {path} is writable "
                f"by a group or by everyone; run: chmod -R go-w {top}"
            )
        if status.st_uid not in (0, os.geteuid()):
            return (
                f"NLTK's {name} is installed, but NLTK will not read it, since {path} belongs to "
                "another account; set NLTK_DATA to a copy of your own"
            )
    if not os.access(copy, os.R_OK):
        return f"NLTK's {name} is installed, but this account may not read {copy}"
    return f"{copy} is damaged; install it again with: python -m nltk.downloader --force {name}"

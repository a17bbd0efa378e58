"""Opening NLTK's data, which is never downloaded unasked."""

from typing import Any

from .errors import MissingResourceError


def open_data(name: str, purpose: str, fileids: str = ".*", encoding: str = "utf8") -> Any:
    """Return a plain ``CorpusReader`` over one of NLTK's corpora, be it a folder or a zip file."""
    from nltk.corpus.reader import CorpusReader
    from nltk.corpus.util import LazyCorpusLoader

    reader = LazyCorpusLoader(name, CorpusReader, fileids, encoding=encoding)
    try:
        reader.ensure_loaded()
    except LookupError as error:
        raise MissingResourceError(
            f"{purpose} needs NLTK's {name}; install it with: python -m nltk.downloader {name}"
        ) from error
    return reader

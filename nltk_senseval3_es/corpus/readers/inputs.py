"""Whatever users give `train` and its kin, as instances or as a dictionary."""

import os
from collections.abc import Iterable
from typing import Any

from ...files import StrPath
from ...sheets import is_frame
from ..formats.dictionary import read_dictionary
from ..instance import as_instance
from .base import BaseCorpus
from .opening import open_corpus

#: Instances, a corpus, a path, a pandas DataFrame, or a list of paths and DataFrames.
InstanceSource = Iterable[Any] | BaseCorpus | StrPath


def as_corpus(data: InstanceSource, *, lang: str | None = None) -> BaseCorpus | None:
    """Return the corpus that `data` is or names, or None if it is just instances."""
    if isinstance(data, BaseCorpus):
        return data
    tables: Any = data if isinstance(data, list | tuple) else [data]
    if tables and all(isinstance(each, str | os.PathLike) or is_frame(each) for each in tables):
        return open_corpus(*tables, lang=lang)
    return None


def as_instances(data, split=None, *, words=(), lang=None):
    corpus = as_corpus(data, lang=lang)
    if corpus is None:
        return list(map(as_instance, data))
    return corpus.instances(split=split if split in corpus.splits() else None)


def as_dictionary(dictionary):
    return (
        read_dictionary(dictionary)
        if isinstance(dictionary, str | os.PathLike)
        else dictionary or {}
    )

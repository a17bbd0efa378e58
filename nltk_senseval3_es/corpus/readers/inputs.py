"""Whatever users give `train` and its kin, as instances or as a dictionary."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...analysis import language_code
from ...errors import InputError
from ...files import StrPath
from ...sheets import is_frame
from ..formats.definitions import mapping_definitions
from ..formats.dictionary import read_dictionary
from ..formats.plain_text import parse_plain_text
from ..instance import Instance, as_instance
from ..loading.joining import named_as, senses_named_as, with_one_spelling
from ..senses import Dictionary
from .base import BaseCorpus
from .opening import corpus_files, open_corpus

#: Instances, a corpus, a path, a pandas DataFrame, or a list of paths and DataFrames.
InstanceSource = Iterable[Any] | BaseCorpus | StrPath


def as_corpus(data: InstanceSource, *, lang: str | None = None) -> BaseCorpus | None:
    """Return the corpus that `data` is or names, or None if it is just instances."""
    if isinstance(data, BaseCorpus):
        return data
    files = _files(data)
    return open_corpus(*files, lang=lang) if files else None


def as_instances(
    data: InstanceSource,
    split: str | None = None,
    *,
    words: Iterable[str] | Mapping[str, str | None] = (),
    lang: str | None = None,
) -> list[Instance]:
    """Return the instances that `data` is, holds or names, with one spelling for each word.

    :param split: The split to take from a corpus that has it. Otherwise all are taken.
    :param words: The words to look for in a file of plain text, with their parts of speech if
        it is a mapping. Without any, such a file is refused.
    :param lang: The language of the files, in place of the one that they state.
    """
    pos = dict(words) if isinstance(words, Mapping) else dict.fromkeys(words)
    if pos and (files := _files(data)):
        return [instance for file in files for instance in _uses(file, split, pos, lang)]
    if (corpus := as_corpus(data, lang=lang)) is not None:
        return corpus.instances(split=split if split in corpus.splits() else None)
    if not isinstance(data, Iterable):
        raise InputError(
            f"expected a list of instances, a corpus, a path or a DataFrame, got {data!r:.60}"
        )
    return with_one_spelling(list(map(as_instance, data)), notes=[], senses=False)


def as_dictionary(dictionary: Any, instances: Sequence[Instance] = ()) -> Dictionary:
    """Return the senses of each word, from a path, a DataFrame, a mapping or None.

    :param instances: Those whose spelling of the words and the senses is to be followed.

    >>> as_dictionary({"gato": {"animal": "Felino", "útil": {"examples": ["gato hidráulico"]}}})
    {'gato': (Sense(id='animal', definition='Felino', ...), Sense(id='útil', ...))}
    """
    if dictionary is None:
        return {}
    if isinstance(dictionary, Mapping):
        entries = mapping_definitions(dictionary)
    elif _is_file(dictionary):
        entries = read_dictionary(dictionary)
    else:
        raise InputError(
            "dictionary must be a path, a DataFrame or {word: {sense: definition}}, "
            f"got {dictionary!r:.60}"
        )
    return senses_named_as(named_as(entries, (each.word for each in instances)), instances)


def _is_file(data: object) -> bool:
    return isinstance(data, str | os.PathLike) or is_frame(data)


def _files(data: object) -> Sequence[Any]:
    """Return the paths and DataFrames that `data` is made of, or none if it is anything else."""
    items = data if isinstance(data, list | tuple) else [data]
    return items if all(map(_is_file, items)) else []


def _uses(
    path: Any, split: str | None, words: Mapping[str, str | None], lang: str | None
) -> list[Instance]:
    file = corpus_files(path, may_be_text=True)[0]
    if file.kind != "text":
        return as_instances(path, split, lang=lang)
    lang = language_code(lang or "es")
    return list(parse_plain_text(file.text(), file.source, words, lang=lang, analysis="default"))

"""Files into instances, keys and dictionaries."""

from typing import TYPE_CHECKING

from ..lazy import exports
from .formats.dictionary import Sense, read_dictionary
from .formats.writing import write_corpus, write_key
from .instance import Instance, as_instance
from .loading.opening import Corpus, open_corpus, sample
from .queries import BaseCorpus

if TYPE_CHECKING:
    from .loading.installing import install
    from .reader import Senseval3CorpusReader, senseval3_es

__all__ = [
    "BaseCorpus",
    "Corpus",
    "Instance",
    "Sense",
    "Senseval3CorpusReader",
    "as_instance",
    "install",
    "open_corpus",
    "read_dictionary",
    "sample",
    "senseval3_es",
    "write_corpus",
    "write_key",
]

# These import NLTK, which takes longer than reading most corpora.
__getattr__ = exports(
    __name__, {"loading.installing": "install", "reader": "Senseval3CorpusReader senseval3_es"}
)

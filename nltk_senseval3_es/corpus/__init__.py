"""Files into instances, keys and dictionaries."""

from typing import TYPE_CHECKING

from ..lazy import exports
from .dictionary import Sense, read_dictionary
from .instance import Instance, as_instance
from .opening import Corpus, open_corpus, sample
from .queries import Queries
from .writing import write_corpus, write_key

if TYPE_CHECKING:
    from .installing import install
    from .reader import Senseval3CorpusReader, senseval3_es

__all__ = [
    "Corpus",
    "Instance",
    "Queries",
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
    __name__, {"installing": "install", "reader": "Senseval3CorpusReader senseval3_es"}
)

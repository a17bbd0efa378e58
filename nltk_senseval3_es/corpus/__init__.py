"""Files into instances, keys and dictionaries."""

from .dictionary import Sense, read_dictionary
from .instance import Instance, as_instance
from .opening import Corpus, open_corpus, sample
from .queries import Queries

__all__ = [
    "Corpus",
    "Instance",
    "Queries",
    "Sense",
    "as_instance",
    "open_corpus",
    "read_dictionary",
    "sample",
]

"""Vectors kept on disk, so that folds and reruns do not encode again."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..files import cache_dir
from .windows import Excerpt

Packed = NDArray[np.float16]


class VectorCache:
    """One encoder's vectors by excerpt. The file holds digests of excerpts, not their text."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, excerpts: Iterable[Excerpt]) -> dict[Excerpt, Packed]:
        """Return the vectors of those excerpts that have one."""
        query = "SELECT vector FROM vectors WHERE excerpt = ?"
        return {
            excerpt: np.frombuffer(vector, "<f2")
            for excerpt in excerpts
            for (vector,) in self._database.execute(query, [_digest(excerpt)])
        }

    def put(self, vectors: Mapping[Excerpt, Packed]) -> None:
        """Keep all of `vectors`, or none if the process dies."""
        rows = [(_digest(key), vector.astype("<f2").tobytes()) for key, vector in vectors.items()]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)


@contextmanager
def open_cache(*identity: str | int) -> Iterator[VectorCache]:
    """Open the cache named by `identity`: everything but the excerpt that decides a vector."""
    path = cache_dir() / f"vectors-{_digest(identity).hex()[:32]}.sqlite"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS vectors (excerpt BLOB PRIMARY KEY, vector BLOB)"
            )
            yield VectorCache(database)
    except sqlite3.Error as error:
        raise InputError(
            f"{path}: cannot use this cache of vectors ({error}); delete it, or point "
            "XDG_CACHE_HOME at a writable folder"
        ) from error


def _digest(parts: tuple[str | int, ...]) -> bytes:
    # JSON keeps the parts apart: the same text with another target is another key.
    return hashlib.sha256(json.dumps(parts).encode()).digest()

"""The disk cache, for whatever is slow to compute and can be computed again.

Anything in it may be missing at any time. So a cache that is damaged, full or read-only is never
an error: the work is simply done again. It holds no pickles, and no text of the user's.
"""

import hashlib
import json
import os
import secrets
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
import platformdirs
from numpy.typing import NDArray

from . import storage
from .errors import WSDError

#: The most bytes that the folder holds. Past this, the files unused for longest are deleted.
SIZE_LIMIT = 4 * 1024**3
#: The most bytes that one `Arrays` holds, so that a busy one cannot crowd out everything else.
ARRAYS_LIMIT = 1024**3

_T = TypeVar("_T")
_Key = TypeVar("_Key")


def folder() -> Path:
    """Return the cache's folder, which may not exist yet."""
    return platformdirs.user_cache_path("nltk_senseval3_es", appauthor=False)


def built(name: str, build: Callable[[], _T]) -> _T:
    """Return what `build` returns, calling it only if the cache has nothing under `name`.

    :param name: A file name, which must change whenever the result would.
    :param build: Returns something that `storage.write` can save.
    """
    path = folder() / name
    with suppress(OSError, WSDError):
        found = storage.read(path)
        _mark_used(path)
        return cast(_T, found)
    value = build()
    with suppress(OSError, WSDError), _replacing(path) as draft:
        storage.write(draft, value)
    return value


def built_bytes(name: str, build: Callable[[], bytes]) -> bytes:
    """As `built`, for a large block of bytes, which is kept uncompressed to be read quickly."""
    path = folder() / name
    with suppress(OSError), path.open("rb", buffering=0) as stream:
        checksum, content = stream.read(4), stream.read()
        if checksum == _checksum(content):
            _mark_used(path)
            return content
    content = build()
    with suppress(OSError), _replacing(path) as draft, draft.open("wb") as output:
        output.writelines([_checksum(content), content])
    return content


class Arrays:
    """Many small arrays, each under a key, in one SQLite file that processes can share.

    A key is a string, or a tuple of strings, numbers and tuples. Only its digest is kept.

    :param name: The start of the file's name.
    :param identity: Everything but the key that decides an array, such as a model's revision.

    >>> squares = Arrays("squares", "version 1")
    >>> squares.put({"to three": np.array([1, 4, 9])})
    >>> squares.get(["to three", "to four"])
    {'to three': array([1, 4, 9])}
    """

    def __init__(self, name: str, *identity: object) -> None:
        self._file_name = f"{name}-{digest(identity)}.sqlite"

    def get(self, keys: Iterable[_Key]) -> dict[_Key, NDArray[Any]]:
        """Return the arrays of those keys that have one."""
        query = "SELECT layout, content, checksum FROM arrays WHERE key = ?"
        found = {}
        with suppress(OSError, sqlite3.Error), self._database() as database:
            for key in keys:
                for layout, content, checksum in database.execute(query, [digest(key)]).fetchall():
                    if checksum == _checksum(layout, content):
                        dtype, shape = json.loads(layout)
                        found[key] = np.frombuffer(content, dtype).reshape(shape)
        return found

    def put(self, arrays: Mapping[_Key, NDArray[Any]]) -> None:
        """Keep all of `arrays`, or none if the process dies. The oldest arrays make room."""
        rows = []
        for key, array in arrays.items():
            layout, content = json.dumps([array.dtype.str, array.shape]).encode(), array.tobytes()
            rows.append((digest(key), layout, content, _checksum(layout, content)))
        with suppress(OSError, sqlite3.Error), self._database() as database:
            with database:
                database.executemany("INSERT OR REPLACE INTO arrays VALUES (?, ?, ?, ?)", rows)
                _drop_oldest_rows(database)
            _drop_unused_files()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        path = folder() / self._file_name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(path, timeout=30)) as database:
                # Waiting for the disk would slow a tagger, and checksums catch a lost write.
                database.execute("PRAGMA synchronous = OFF")
                database.execute(
                    "CREATE TABLE IF NOT EXISTS arrays (key UNIQUE, layout, content, checksum)"
                )
                _mark_used(path)
                yield database
        except sqlite3.OperationalError:  # busy, full or read-only, but whole
            raise
        except sqlite3.DatabaseError:
            path.unlink(missing_ok=True)
            raise


def digest(value: object) -> str:
    """Return a short name for a string, a number or nested tuples of them."""
    # JSON keeps the parts apart: ("ab", "c") and ("a", "bc") get different names.
    return hashlib.sha256(json.dumps(value, default=int).encode()).hexdigest()[:32]


def _checksum(*parts: bytes) -> bytes:
    total = 0
    for part in parts:
        total = zlib.crc32(part, total)
    return total.to_bytes(4, "big")


def _mark_used(path: Path) -> None:
    with suppress(OSError):  # a read-only cache can still be read
        os.utime(path, ns=(time.time_ns(), time.time_ns()))


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Yield a new path, whose file takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"draft-{secrets.token_hex(8)}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _mark_used(path)
    _drop_unused_files()


def _drop_unused_files() -> None:
    """Delete files, from the one unused for longest, until the folder is within its limit."""
    files = {path: path.stat() for path in folder().iterdir() if path.is_file()}
    total = sum(status.st_size for status in files.values())
    for path in sorted(files, key=lambda path: files[path].st_mtime_ns):
        if total <= SIZE_LIMIT:
            break
        path.unlink(missing_ok=True)
        total -= files[path].st_size


def _drop_oldest_rows(database: sqlite3.Connection) -> None:
    """Delete a tenth of the rows at a time until the rest fit. SQLite reuses their space."""
    size = """SELECT (page_count - freelist_count) * page_size
              FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    oldest = """DELETE FROM arrays WHERE rowid IN (SELECT rowid FROM arrays ORDER BY rowid
                LIMIT (SELECT count(*) / 10 + 1 FROM arrays))"""
    while database.execute(size).fetchone()[0] > ARRAYS_LIMIT:
        if not database.execute(oldest).rowcount:
            break

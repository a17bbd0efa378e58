"""One file of JSON and arrays, for models and caches. Opening it never runs its contents.

The file is a zip archive. `model.json` holds the format version and the data, in which
`{"tuple": [...]}` and the like keep Python's types; each array is a `.npy` member.
"""

import json
import math
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar

import numpy as np
from scipy import sparse

from .errors import MissingResourceError, ModelError
from .files import StrPath
from .outputs import MODEL, replacing

FORMAT_VERSION = 2
_INDEX = "model.json"
_PLAIN = frozenset({str, int, float, bool, type(None)})
_S = TypeVar("_S", bound="Storable")
_KINDS: dict[str, type["Storable"]] = {}
# What reading a damaged archive, or rebuilding objects from wrong values, may raise.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, TypeError, ValueError, AttributeError, ArithmeticError),
)


class Storable(ABC):
    """An object that can be saved, under the name given by its class's `kind`.

    `state` returns the constructor's keyword arguments: scalars, lists, tuples, sets, dicts,
    arrays, CSR matrices and other `Storable` objects. An object that several others hold is
    saved once. The kind and the names in the state are part of the file format.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            known = _KINDS.get(cls.kind, cls)
            if known.__module__ != cls.__module__ and known.__module__.startswith(__package__):
                raise ModelError(f"the kind {cls.kind!r} is {known.__name__}'s; choose another")
            _KINDS[cls.kind] = cls

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """Return what `from_state` needs."""

    @classmethod
    def from_state(cls: type[_S], state: dict[str, Any]) -> _S:
        """Rebuild the object that gave `state`."""
        return cls(**state)

    @classmethod
    def upgraded_state(cls, state: dict[str, Any], format: int) -> dict[str, Any]:
        """Return the state in a file of an older format, as it is written today."""
        return state


def write(path: StrPath, data: Any) -> None:
    """Save `data` atomically. The same data gives the same bytes."""
    packer = _Packer()
    packed = packer.pack(data)
    index = {"format": FORMAT_VERSION, "objects": packer.objects, "data": packed}
    with replacing(path, MODEL) as stream, zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(_member(_INDEX), json.dumps(index, separators=(",", ":")))
        for number, array in enumerate(packer.arrays):
            with archive.open(_member(f"{number}.npy"), "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)


def read(path: StrPath) -> Any:
    """Return the data saved at `path`. The classes of its objects must have been imported."""
    with opened(path) as saved:
        return saved.data()


@contextmanager
def opened(path: StrPath) -> Iterator["SavedFile"]:
    """Open a file for reading. Within the block, a sign of damage becomes a `ModelError`."""
    with open(path, "rb") as stream:  # noqa: PTH123
        try:
            with zipfile.ZipFile(stream) as archive:
                yield SavedFile(archive)
        except ModelError as error:
            raise ModelError(f"{path}: {error}") from error
        except MissingResourceError:
            raise
        except _DAMAGE as error:
            raise ModelError(
                f"{path}: damaged, or not a model file ({error}); give one that `train` wrote"
            ) from error


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)  # dated 1980, so that saving twice gives the same bytes
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


class _Packer:
    def __init__(self) -> None:
        self.arrays: list[Any] = []
        self.objects: list[Any] = []
        # Holding each object keeps its id from being reused.
        self._seen: dict[int, tuple[int, Storable]] = {}

    def pack(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        if isinstance(value, Storable):
            if "kind" not in vars(type(value)):  # it would open as its base class
                raise ModelError(f"cannot save a {type(value).__name__}: give its class a `kind`")
            if id(value) not in self._seen:
                state = self.pack(value.state())
                self._seen[id(value)] = len(self.objects), value
                self.objects.append([value.kind, state])
            return {"object": self._seen[id(value)][0]}
        if isinstance(value, list):
            return self._pack_all(value)
        if isinstance(value, tuple):
            return {"tuple": self._pack_all(value)}
        if isinstance(value, set | frozenset):
            return {"set": sorted(self._pack_all(value), key=repr)}
        if isinstance(value, Mapping):
            return {"dict": [self._pack_all(value.keys()), self._pack_all(value.values())]}
        if isinstance(value, np.generic):
            return self.pack(value.item())
        if isinstance(value, bytes):
            return {"bytes": value.hex()}
        if isinstance(value, np.ndarray):
            self.arrays.append(value)
            return {"array": len(self.arrays) - 1}
        if sparse.issparse(value):
            csr = value.tocsr()
            return {"csr": self._pack_all([csr.data, csr.indices, csr.indptr, csr.shape])}
        raise ModelError(
            f"cannot save a {type(value).__name__}: a model file holds subclasses of "
            "SenseClassifier, NLTK's naive Bayes, decision tree and maximum entropy classifiers, "
            "and settings and features made of strings, numbers, tuples and sets"
        )

    def _pack_all(self, values: Any) -> list[Any]:
        return [value if type(value) in _PLAIN else self.pack(value) for value in values]


class SavedFile:
    """An open file, whose objects are rebuilt as they are asked for.

    :ivar format: The version of the format that it was written in.
    """

    def __init__(self, archive: zipfile.ZipFile) -> None:
        index = json.loads(archive.read(_INDEX))
        self.format: int = index["format"]
        if self.format > FORMAT_VERSION:
            raise ModelError(
                f"saved in format {self.format}, newer than this release's {FORMAT_VERSION}; "
                "upgrade nltk-senseval3-es"
            )
        self._archive = archive
        self._data, self._packed_objects = index["data"], index["objects"]
        self._objects: dict[int, Storable] = {}

    def data(self) -> Any:
        """Return all that was saved."""
        return self._unpack(self._data)

    def entry(self, name: str) -> Any:
        """Return one value of the dict that was saved, or None, and rebuild nothing else."""
        names, values = self._data["dict"]
        return self._unpack(values[names.index(name)]) if name in names else None

    def _unpack(self, value: Any) -> Any:
        if isinstance(value, list):
            return [item if type(item) in _PLAIN else self._unpack(item) for item in value]
        if not isinstance(value, dict):
            return value
        ((tag, body),) = value.items()
        body = self._unpack(body)
        match tag:
            case "object":
                return self._object(body)
            case "tuple":
                return tuple(body)
            case "set":
                return frozenset(body)
            case "dict":
                return dict(zip(*body, strict=True))
            case "bytes":
                return bytes.fromhex(body)
            case "array":
                return self._array(f"{body}.npy")
            case "csr":
                matrix = sparse.csr_array(tuple(body[:3]), shape=body[3])
                matrix.check_format()  # SciPy's kernels trust the indices
                return matrix
        raise ValueError(f"unknown type {tag!r}")

    def _object(self, number: int) -> Storable:
        if number not in self._objects:
            kind, packed = self._packed_objects[number]
            if kind not in _KINDS:
                raise ModelError(
                    f"holds an object of the kind {kind!r}, which no imported class has; "
                    "import the module that defines it first"
                )
            cls, state = _KINDS[kind], self._unpack(packed)
            if self.format < FORMAT_VERSION:
                state = cls.upgraded_state(state, self.format)
            self._objects[number] = cls.from_state(state)
        return self._objects[number]

    def _array(self, name: str) -> Any:
        # np.load would set aside all the memory that the header claims before reading any.
        with self._archive.open(name) as member:
            np.lib.format.read_magic(member)
            shape, fortran, dtype = np.lib.format.read_array_header_1_0(member)
            values = np.frombuffer(member.read(), dtype)
        if values.size != math.prod(shape):
            raise ValueError(f"{name} claims {math.prod(shape):,} values, and has {values.size:,}")
        return values.reshape(shape, order="F" if fortran else "C").copy(order="K")

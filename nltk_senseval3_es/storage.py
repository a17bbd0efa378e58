"""One file of JSON and arrays, for models and caches. Opening it never runs its contents.

The file is a zip archive. `model.json` holds the format version and the data, in which
`{"tuple": [...]}` and the like keep Python's types; each array is a `.npy` member.
"""

import json
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

import numpy as np
from scipy import sparse

from .errors import ModelError
from .files import StrPath
from .outputs import MODEL, replacing

FORMAT_VERSION = 1
_INDEX = "model.json"
_PLAIN = frozenset({str, int, float, bool, type(None)})
_S = TypeVar("_S", bound="Storable")
_KINDS: dict[str, type["Storable"]] = {}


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
            _KINDS[cls.kind] = cls

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """Return what `from_state` needs."""

    @classmethod
    def from_state(cls: type[_S], state: dict[str, Any]) -> _S:
        """Rebuild the object that gave `state`."""
        return cls(**state)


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
    with open(path, "rb") as stream:  # noqa: PTH123
        try:
            with zipfile.ZipFile(stream) as archive:
                index = json.loads(archive.read(_INDEX))
                if index["format"] > FORMAT_VERSION:
                    raise ModelError(
                        f"{path}: saved in format {index['format']}, newer than this release's "
                        f"{FORMAT_VERSION}; upgrade nltk-senseval3-es"
                    )
                return _Unpacker(archive, index["objects"]).unpack(index["data"])
        except _DAMAGE as error:
            raise ModelError(
                f"{path}: damaged, or not a model file ({error}); give one that `train` wrote"
            ) from error


_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, TypeError, ValueError, AttributeError),
)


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
            f"cannot save a {type(value).__name__}: a model file holds only this package's "
            "classifiers, over features made of strings, numbers, tuples and sets"
        )

    def _pack_all(self, values: Any) -> list[Any]:
        return [value if type(value) in _PLAIN else self.pack(value) for value in values]


class _Unpacker:
    def __init__(self, archive: zipfile.ZipFile, objects: list[Any]) -> None:
        self._archive = archive
        self._objects: list[Storable] = []
        for kind, state in objects:  # each comes after those it holds
            self._objects.append(_KINDS[kind].from_state(self.unpack(state)))

    def unpack(self, value: Any) -> Any:
        if isinstance(value, list):
            return [item if type(item) in _PLAIN else self.unpack(item) for item in value]
        if not isinstance(value, dict):
            return value
        ((tag, body),) = value.items()
        body = self.unpack(body)
        match tag:
            case "object":
                return self._objects[body]
            case "tuple":
                return tuple(body)
            case "set":
                return frozenset(body)
            case "dict":
                return dict(zip(*body, strict=True))
            case "bytes":
                return bytes.fromhex(body)
            case "array":
                with self._archive.open(f"{body}.npy") as member:
                    return np.load(member, allow_pickle=False)
            case "csr":
                matrix = sparse.csr_array(tuple(body[:3]), shape=body[3])
                matrix.check_format()  # SciPy's kernels trust the indices
                return matrix
        raise ValueError(f"unknown type {tag!r}")

"""The space in which a word of any language is compared with WordNet's English synsets."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ..cache import Arrays
from ..encoder import Encoder, MarkedText, Pool

Floats = NDArray[np.float32]
#: Unit vectors in 8 bits. Their sums are exact, so they do not depend on the order of the terms.
Packed = NDArray[np.int8]

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
POOLS = Pool((8, 9, 10, 11)), Pool((12,))
#: What a unit vector is multiplied by, to be `Packed`.
PACKING = 127

# Part of the name of every cache. Raise it whenever a synset or a word would get another vector.
_RECIPE = 1
# The texts encoded at a time, which bounds the memory that their vectors take.
_BATCH = 1000

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Space:
    """An encoder, and the fitted map from its vectors to short ones of unit length.

    :param projection: (encoder's size, size). It scales each dimension, and keeps the principal
        components.
    :param means: The mean vector of each kind of span, such as "english word" or "gloss". Taking
        it away leaves what a span means, rather than what kind of text it is.
    """

    encoder: Encoder
    projection: Floats
    means: dict[str, Floats]

    @property
    def size(self) -> int:
        """The length of a vector."""
        return int(self.projection.shape[1])

    def vectors(self, texts: Sequence[MarkedText], *kinds: str) -> Iterator[Floats]:
        """Yield the vectors of each text's spans.

        :param kinds: The kinds of a text's spans, in order. They start again if there are more.
        """
        for raw in raw_vectors(self.encoder, texts):
            centred = [row - self.means[kind] for row, kind in zip(raw, cycle(kinds))]
            # Span by span, since the rounding of a product depends on how many rows it has.
            yield unit(np.array([row @ self.projection for row in centred]))

    def store(self, name: str) -> Arrays:
        """Return a disk cache for vectors of this space."""
        fitted = [zlib.crc32(array.tobytes()) for array in (self.projection, *self.means.values())]
        return Arrays(name, _RECIPE, self.encoder.identity, fitted)


def open_encoder(device: str = "auto") -> Encoder:
    """Return the encoder that the weights were fitted for."""
    return Encoder(ENCODER, REVISION, device)


@cache
def open_space(device: str = "auto") -> Space:
    """Return the space that the package ships."""
    means = read_weights("space")
    return Space(open_encoder(device), means.pop("projection"), means)


def read_weights(name: str) -> dict[str, Floats]:
    """Return the arrays of a file that one of the repository's `scripts` fitted."""
    with (files(__package__) / f"{name}.npz").open("rb") as stream, np.load(stream) as arrays:
        return {key: array.astype(np.float32) for key, array in arrays.items()}


def raw_vectors(encoder: Encoder, texts: Sequence[MarkedText]) -> Iterator[Floats]:
    """Yield the encoder's vectors of each text's spans, with the `POOLS` side by side."""
    for start in range(0, len(texts), _BATCH):
        for vectors in encoder.vectors(texts[start : start + _BATCH], POOLS):
            yield vectors.reshape(len(vectors), -1)


def in_steps(items: Sequence[_T], title: str, progress: bool) -> Iterator[Sequence[_T]]:
    """Yield the items a batch at a time, so that an interrupt loses little, and show a bar."""
    shown = progress and len(items) > _BATCH
    with tqdm(desc=f"encoding {title}", total=len(items), disable=not shown) as bar:
        for start in range(0, len(items), _BATCH):
            yield items[start : start + _BATCH]
            bar.update(min(_BATCH, len(items) - start))


def whole(text: str) -> MarkedText:
    """Return a text with one span, which covers it."""
    return MarkedText(text, [(0, len(text))])


def unit(vectors: NDArray[Any]) -> Floats:
    """Scale vectors to unit length. A vector of zeros stays as it is."""
    floats = vectors.astype(np.float32, copy=False)
    lengths = np.sqrt((floats * floats).sum(axis=-1, keepdims=True))
    scaled: Floats = floats / np.maximum(lengths, np.float32(1e-9))
    return scaled


def packed(vectors: NDArray[Any]) -> Packed:
    """Return vectors at unit length and in 8 bits, as the cache keeps them.

    >>> packed(np.array([3.0, -4.0]))
    array([  76, -102], dtype=int8)
    """
    rounded: Packed = np.rint(unit(vectors) * PACKING).astype(np.int8)
    return rounded

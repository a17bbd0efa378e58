"""`Encoder`: from texts with marked spans to the spans' vectors."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ..cache import Arrays
from ..errors import InputError, ModelError
from . import hub, runtimes
from .pooling import Floats, Pool, pooled
from .runtimes.base import DeviceError, Hardware, Runtime
from .windows import Cutter, Span, Subwords, tiled

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"
PRECISIONS = "int8", "bfloat16", "float32"

# Part of an encoder's identity. Raise it whenever a span would get another vector.
_RECIPE = "3"
# Texts are tokenised, encoded and cached in chunks of about this many characters.
_CHUNK = 50_000
_DEVICE = re.compile(r"auto|cpu|mps|(cuda|xpu)(:\d+)?")
_REVISION = re.compile(r"[0-9a-f]{40}|sha256:[0-9a-f]{64}")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LARGEST = float(np.finfo(np.float16).max)

# A text and one of its spans.
_Place = tuple[str, Span]


class MarkedText(NamedTuple):
    """A text, and the spans of it whose vectors are wanted, as (start, end) in characters."""

    text: str
    spans: Sequence[Span]


@dataclass(frozen=True)
class Encoder:
    """One revision of a pretrained transformer. `Encoder.open` finds the revision for you.

    :param name: A name on the Hugging Face hub, or a folder.
    :param revision: The hub's commit, or the digest of the folder.
    :param device: "auto", "cpu", "cuda", "cuda:1" and so on, "mps" or "xpu". One that fails gives
        way to the processor, with a warning.
    :param precision: The coarsest arithmetic allowed: "int8", "bfloat16" or "float32". Where the
        hardware or the libraries lack it, the next is used.
    """

    name: str
    revision: str
    device: str = "auto"
    precision: str = "int8"

    def __post_init__(self) -> None:
        if not _REVISION.fullmatch(self.revision):
            # A branch moves, and would be served the vectors that were cached under its name.
            raise InputError(f"revision must be a commit's 40 hex digits, got {self.revision!r}")
        if not _DEVICE.fullmatch(self.device):
            raise InputError(
                f"device must be auto, cpu, cuda, cuda:N, mps or xpu, got {self.device!r}"
            )
        if self.precision not in PRECISIONS:
            raise InputError(
                f"precision must be one of {', '.join(PRECISIONS)}, got {self.precision!r}"
            )

    @classmethod
    def open(
        cls, name: str = DEFAULT_ENCODER, device: str = "auto", precision: str = "int8"
    ) -> "Encoder":
        """Find the encoder in the folder `name`, or else by that name on the Hugging Face hub."""
        runtimes.require()
        return cls(*hub.locate(name), device, precision)

    @property
    def depth(self) -> int:
        """The number of the last layer."""
        return self._configured(
            "num_hidden_layers", "encoder_layers", "num_layers", "n_layers", "n_layer"
        )

    @property
    def size(self) -> int:
        """The length of a vector."""
        return self._configured("hidden_size", "d_model", "dim", "n_embd", "emb_dim")

    @property
    def hardware(self) -> Hardware:
        """The library, device and precision that run the encoder on this machine."""
        return runtimes.choose(*self._checked(), self.device, self.precision)

    @property
    def identity(self) -> tuple[str, ...]:
        """All that decides a span's vectors on this machine, for naming a cache of them."""
        hardware = self.hardware
        return _RECIPE, self.revision, *hardware, _release(hardware.library)

    def download(self) -> None:
        """Fetch the encoder and prepare it for this machine now, rather than at its first use."""
        self.vectors([MarkedText("hola", [(0, 4)])], [Pool((0,))])

    def vectors(
        self,
        texts: Sequence[MarkedText],
        pools: Sequence[Pool],
        *,
        cut: Cutter = tiled,
        cached: bool = False,
        progress: bool = False,
    ) -> list[Floats]:
        """Return the vectors of each text's spans: (n_spans, n_pools, size).

        A span's vectors depend on its text, but on no other span or text. They are rounded to
        16 bits, as the cache keeps them. A span with no subword gets zeros.

        :param cut: Chooses the windows in which a span is read.
        :param cached: Look for the vectors in the disk cache, and keep new ones there. This is
            for short texts, since each span is filed under a digest of its whole text.
        """
        depth = self.depth
        if not all(0 <= layer <= depth for pool in pools for layer in pool.layers):
            raise InputError(f"{self.name} has the layers 0 to {depth}, got {list(pools)}")
        hardware = self.hardware
        store = Arrays("vectors", self.identity, list(pools), cut.__name__) if cached else None
        places = dict.fromkeys((text, span) for text, spans in texts for span in spans)
        found = store.get(places) if store else {}
        missing = defaultdict(list)
        for text, span in places:
            if (text, span) not in found:
                missing[text].append(span)
        try:
            for chunk in _chunks(list(map(MarkedText._make, missing.items())), progress):
                runtime = runtimes.load(self.name, self.revision, hardware)
                encoded = self._packed(_encode(runtime, chunk, pools, cut))
                if store:
                    store.put(encoded)
                found |= encoded
        except DeviceError as error:
            runtimes.give_up(hardware.device, error)
            return self.vectors(texts, pools, cut=cut, cached=cached, progress=progress)
        blank = np.zeros((len(pools), self.size))
        rows = ([found.get((text, span), blank) for span in spans] for text, spans in texts)
        return [np.array(each, np.float32).reshape(len(each), *blank.shape) for each in rows]

    def _packed(self, vectors: Mapping[_Place, Floats]) -> dict[_Place, NDArray[np.float16]]:
        if not all(np.isfinite(each).all() for each in vectors.values()):
            raise ModelError(f"{self.name}: the encoder gives NaN or infinity; use another")
        return {key: v.clip(-_LARGEST, _LARGEST).astype(np.float16) for key, v in vectors.items()}

    def _configured(self, *keys: str) -> int:
        """Return a number from `config.json`, where each architecture has its own key for it."""
        config = runtimes.configuration(*self._checked())
        for key in keys:
            if key in config:
                return int(config[key])
        raise ModelError(f"{self.name}: its config.json has no {keys[0]}; use another encoder")

    def _checked(self) -> tuple[str, str]:
        runtimes.require()
        hub.check_revision(self.name, self.revision)
        return self.name, self.revision


def _encode(
    runtime: Runtime, texts: Sequence[MarkedText], pools: Sequence[Pool], cut: Cutter
) -> dict[_Place, Floats]:
    """Run each window that some span needs, once, and pool the states for all of its spans."""
    # For each window's ids: the spans that are read in it, their rows there, and which share of
    # each span those rows are. The share is 1 unless the span lies in several windows.
    readers: dict[tuple[int, ...], list[tuple[_Place, range, float]]] = defaultdict(list)
    for text, spans in texts:
        # A lone surrogate, as from an undecodable byte, is no character that a tokenizer takes.
        subwords = Subwords(runtime.tokenizer.encode(_SURROGATE.sub("\ufffd", text)))
        for span in spans:
            pieces = subwords.pieces(span, cut)
            length = sum(len(piece.subwords) for piece in pieces)
            for piece in pieces:
                reader = (text, span), subwords.rows(piece), len(piece.subwords) / length
                readers[subwords.ids(piece.window)].append(reader)
    windows = list(readers)
    layers = sorted({layer for pool in pools for layer in pool.layers})
    parts = defaultdict(list)
    for index, states in runtime.states(windows, layers):
        places, rows, shares = zip(*readers[windows[index]], strict=True)
        for place, share, vectors in zip(places, shares, pooled(states, rows, pools), strict=True):
            parts[place].append(share * vectors)
    # Added in 64 bits, so that the order in which the windows came leaves no trace.
    return {
        place: found[0] if len(found) == 1 else np.sum(found, axis=0, dtype=np.float64)
        for place, found in parts.items()
    }


def _chunks(texts: Sequence[MarkedText], progress: bool) -> Iterator[list[MarkedText]]:
    """Yield the texts in chunks, by length: PyTorch then has few batches to fill up."""
    shown = progress and bool(texts)
    with tqdm(
        desc="encoding", total=len(texts), unit="text", leave=False, disable=not shown
    ) as bar:
        chunk, characters = [], 0
        for number, marked in enumerate(sorted(texts, key=lambda each: len(each.text)), 1):
            chunk.append(marked)
            characters += len(marked.text)
            if characters >= _CHUNK or number == len(texts):
                yield chunk
                bar.update(len(chunk))
                chunk, characters = [], 0


@cache
def _release(library: str) -> str:
    return " ".join(map(version, ["torch", "transformers"] if library == "torch" else [library]))

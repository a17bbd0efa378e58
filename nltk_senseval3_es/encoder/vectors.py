"""A transformer's vector of a word in its context. Needs the `contextual` extra.

In 16 bits, rounding depends on the kernel that a library picks, and that depends on the shape
of the batch. So a window's length alone decides the shape in which it is encoded, and a batch
that is not full is filled up: a vector is the same whatever else is encoded with it.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ..corpus import Instance
from ..errors import ModelError
from . import hub as encoder_files
from .cache import Packed, open_cache
from .windows import Excerpt, Window, windows

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"

# Part of the cache's name: raise it whenever an excerpt would get another vector.
_RECIPE = 1
# Excerpts that are tokenised, sorted by length and then cached together.
_CHUNK = 2048
_WIDTH_STEP = 8
_LARGEST = float(np.finfo(np.float16).max)


class Vectors(NamedTuple):
    """What an encoder makes of an excerpt.

    :param word: The mean of the target's subwords in the last layer, after their mean in the
        rest of the upper third. These stand apart because the last layer has its own scale.
    :param context: The mean of the other subwords in the middle layer, each weighted by
        ``1 / (1 + distance)``.
    """

    word: NDArray[np.float32]
    context: NDArray[np.float32]


class Hardware(NamedTuple):
    """Where an encoder runs, in which precision, and how many subwords make a batch."""

    device: str
    precision: str
    batch: int


def hardware() -> Hardware:
    """Choose a GPU if there is one, and 16 bits where they are computed natively."""
    import torch

    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return Hardware("cuda", "bfloat16" if native else "float32", 8192)
    if torch.backends.mps.is_available():
        return Hardware("mps", "float32", 2048)
    # A processor gains little from more than 256, and a lone window pays for a whole batch.
    return Hardware("cpu", "bfloat16" if torch.cpu._is_avx512_bf16_supported() else "float32", 256)


def excerpt_of(instance: Instance) -> Excerpt:
    """Return the text around an instance's head."""
    return Excerpt.around(instance.text, *instance.passage.head)


@dataclass(frozen=True)
class Encoder:
    """One revision of a pretrained transformer. `Encoder.open` finds the current one."""

    name: str
    revision: str

    @classmethod
    def open(cls, name: str = DEFAULT_ENCODER) -> "Encoder":
        """Find the encoder in the folder `name`, or else by that name on the Hugging Face hub."""
        return cls(*encoder_files.locate(name))

    def vectors(self, excerpts: Sequence[Excerpt], progress: bool = False) -> list[Vectors]:
        """Return each excerpt's vectors, encoding those that are not in the cache."""
        encoder_files.require_extra()
        encoder_files.check_revision(self.name, self.revision)
        libraries = version("torch"), version("transformers")
        with open_cache(_RECIPE, self.revision, *hardware(), *libraries) as cache:
            known = cache.get(excerpts)
            missing = [excerpt for excerpt in dict.fromkeys(excerpts) if excerpt not in known]
            # Excerpts of a length go together, so that few batches need filling up.
            missing.sort(key=lambda excerpt: sum(map(len, excerpt)))
            shown = progress and bool(missing)
            with tqdm(total=len(missing), desc="encoding", disable=not shown, leave=False) as bar:
                for first in range(0, len(missing), _CHUNK):
                    chunk = {}
                    for excerpt, vector in self.encode(missing[first : first + _CHUNK]):
                        chunk[excerpt] = vector
                        bar.update()
                    cache.put(chunk)
                    known |= chunk
        return [_unpacked(known[excerpt]) for excerpt in excerpts]

    def encode(self, excerpts: Sequence[Excerpt]) -> Iterator[tuple[Excerpt, Packed]]:
        """Yield each excerpt with its vectors end to end, without the cache."""
        machine = hardware()
        tokenizer, network = _loaded(self, machine)
        by_width = defaultdict(list)
        for excerpt, window in zip(excerpts, windows(tokenizer, excerpts), strict=True):
            # Always some padding: with none in a batch, attention takes another kernel.
            by_width[(len(window.ids) // _WIDTH_STEP + 1) * _WIDTH_STEP].append((excerpt, window))
        for width, group in by_width.items():
            rows = math.ceil(machine.batch / width)
            for first in range(0, len(group), rows):
                batch, cut = zip(*group[first : first + rows], strict=True)
                vectors = _pooled(network, cut, (rows, width), tokenizer.pad_token_id or 0)
                if not np.isfinite(vectors).all():
                    raise ModelError(f"{self.name}: the encoder gives NaN or infinity; use another")
                packed = vectors.clip(-_LARGEST, _LARGEST).astype(np.float16)
                yield from zip(batch, packed, strict=True)


@lru_cache(maxsize=1)
def _loaded(encoder: Encoder, machine: Hardware) -> tuple[Any, Any]:
    import torch

    tokenizer, network = encoder_files.load(encoder.name, encoder.revision)
    return tokenizer, network.to(machine.device, getattr(torch, machine.precision)).eval()


def _pooled(
    network: Any, batch: Sequence[Window], shape: tuple[int, int], padding: int
) -> NDArray[np.float32]:
    """Run the network once. Return (n_windows, 3 * size): the parts of `Vectors`, end to end."""
    import torch

    ids = np.full(shape, padding)
    bounds = np.tile([2, 0, 1], (shape[0], 1))  # a filler row is a target and one more subword
    for row, window in enumerate(batch):
        ids[row, : len(window.ids)] = window.ids
        bounds[row] = len(window.ids), window.start, window.stop
    with torch.inference_mode():
        length, start, stop = torch.from_numpy(bounds).to(network.device).split(1, dim=1)
        place = torch.arange(shape[1], device=network.device)
        states = network(
            input_ids=torch.from_numpy(ids).to(network.device),
            attention_mask=(place < length).long(),
            output_hidden_states=True,
        ).hidden_states
        distance = torch.maximum(start - place, place - stop + 1).clamp(min=0)
        target = (distance == 0).float()
        nearness = ((distance > 0) & (place < length)) / (1 + distance)

        def mean(layer: Any, weights: Any) -> Any:
            # With no special tokens, a lone word has no context at all.
            total = weights.sum(dim=1, keepdim=True).clamp(min=1e-6)
            return (layer * weights[:, :, None]).sum(dim=1) / total

        depth = len(states) - 1  # the first state is the embeddings
        upper = states[min(2 * depth // 3 + 1, depth - 1) : depth]
        parts = [
            torch.stack([mean(layer, target) for layer in upper]).mean(dim=0),
            mean(states[depth], target),
            mean(states[depth // 2], nearness),
        ]
        vectors: NDArray[np.float32] = torch.cat(parts, dim=1)[: len(batch)].cpu().numpy()
    return vectors


def _unpacked(packed: Packed) -> Vectors:
    vector, cut = packed.astype(np.float32), 2 * len(packed) // 3
    return Vectors(vector[:cut], vector[cut:])

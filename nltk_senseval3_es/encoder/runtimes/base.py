"""What a runtime is: something that turns subword ids into hidden states."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

#: A window's hidden states by layer, each (n_subwords, size).
States = dict[int, NDArray[np.float32]]


class Hardware(NamedTuple):
    """What really runs an encoder: "onnxruntime" or "torch", on which device, in what precision."""

    library: str
    device: str
    precision: str


class Runtime(Protocol):
    """An encoder's network, loaded, with the `tokenizers.Tokenizer` whose ids it takes."""

    tokenizer: Any

    def states(
        self, windows: Sequence[Sequence[int]], layers: Sequence[int]
    ) -> Iterator[tuple[int, States]]:
        """Yield each window's index and states, in any order. No window affects another."""


class DeviceError(Exception):
    """A GPU has failed at something that the processor may yet do."""

"""Any encoder that transformers knows, on any device that PyTorch has.

In 16 bits, rounding depends on the kernel that a library picks, and that depends on the shape of
the batch. So a window's length alone decides the shape in which it is encoded, and a batch that
is not full is filled up: a window's states are the same whatever else is encoded with it.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from .. import hub
from .base import DeviceError, Hardware, States

# Subwords in a batch. A processor gains little from more, and a lone window pays for them all.
_BATCH = {"cpu": 256, "mps": 2048}
_GPU_BATCH = 8192
_WIDTH_STEP = 8


class TorchRuntime:
    """A `Runtime` on PyTorch and transformers."""

    def __init__(self, name: str, revision: str, hardware: Hardware) -> None:
        tokenizer, network = _load(name, revision)
        self.tokenizer = tokenizer.backend_tokenizer
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self._padding = tokenizer.pad_token_id or 0
        self._device = hardware.device
        with _on(self._device):
            self._network = network.to(self._device, getattr(torch, hardware.precision)).eval()

    def states(
        self, windows: Sequence[Sequence[int]], layers: Sequence[int]
    ) -> Iterator[tuple[int, States]]:
        """Yield each window's index and states, from batches of windows of like length."""
        by_width = defaultdict(list)
        for index, window in enumerate(windows):
            # Always some padding: with none in a batch, attention takes another kernel.
            by_width[(len(window) // _WIDTH_STEP + 1) * _WIDTH_STEP].append(index)
        for width, indexes in by_width.items():
            rows = math.ceil(_BATCH.get(self._device, _GPU_BATCH) / width)
            for first in range(0, len(indexes), rows):
                batch = indexes[first : first + rows]
                found = self._run([windows[index] for index in batch], (rows, width), layers)
                for index, states in zip(batch, found, strict=True):
                    yield index, dict(zip(layers, states[:, : len(windows[index])], strict=True))

    def _run(
        self, batch: Sequence[Sequence[int]], shape: tuple[int, int], layers: Sequence[int]
    ) -> NDArray[np.float32]:
        """Run the network once. Return (n_windows, n_layers, width, size)."""
        ids = np.full(shape, self._padding)
        mask = np.zeros(shape, dtype=np.int64)
        mask[len(batch) :, :2] = 1  # a filler row needs something to attend to
        for row, window in enumerate(batch):
            ids[row, : len(window)] = window
            mask[row, : len(window)] = 1
        with _on(self._device), torch.inference_mode():
            states = self._network(
                input_ids=torch.from_numpy(ids).to(self._device),
                attention_mask=torch.from_numpy(mask).to(self._device),
                output_hidden_states=True,
            ).hidden_states
            wanted = torch.stack([states[layer][: len(batch)] for layer in layers], dim=1)
            found: NDArray[np.float32] = wanted.cpu().float().numpy()
        return found


def best_device() -> str:
    """Return the GPU that PyTorch calls available, or else "cpu"."""
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


@cache
def try_out(device: str) -> None:
    """Compute something small. A GPU may be "available" and yet lack kernels, or any memory."""
    with _on(device):
        square = torch.ones(8, 8, device=device)
        (square @ square).softmax(dim=0).cpu()


def has_bfloat16(device: str) -> bool:
    """Tell whether a device computes in bfloat16 natively, and so faster than in float32."""
    if device == "cpu":
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    # NVIDIA's do from Ampere on, whose capability is 8.
    return device.startswith("cuda") and torch.cuda.get_device_capability(device)[0] >= 8


@contextmanager
def _on(device: str) -> Iterator[None]:
    """Turn a GPU's failure into a `DeviceError`."""
    try:
        yield
    except Exception as error:  # PyTorch raises anything from AssertionError to ImportError
        if device == "cpu":
            raise
        raise DeviceError(hub.first_line(error)) from error


def _load(name: str, revision: str) -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer

    # Fetched here for the progress bar. transformers fetches whatever else it needs.
    if not hub.find_file(name, revision, "model.safetensors"):
        hub.find_file(name, revision, "pytorch_model.bin")
    options: dict[str, Any] = {"trust_remote_code": False}
    if not hub.is_folder(revision):
        options["revision"] = revision
    with hub.opening(name), _quiet():
        tokenizer = AutoTokenizer.from_pretrained(name, **options)
        network, report = AutoModel.from_pretrained(name, output_loading_info=True, **options)
        # transformers makes up what is missing: random weights, and an empty vocabulary.
        if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
            raise ValueError(f"it has no weights for {missing[0]}")
        if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise ValueError("it has no tokenizer that gives offsets (tokenizer.json)")
    return tokenizer, network.get_encoder() if network.config.is_encoder_decoder else network


@contextmanager
def _quiet() -> Iterator[None]:
    """Hold back the report that the language-model head goes unused, and the bar of loading."""
    from transformers.utils import logging

    with ExitStack() as undo:
        undo.callback(logging.set_verbosity, logging.get_verbosity())
        logging.set_verbosity_error()
        if logging.is_progress_bar_enabled():
            undo.callback(logging.enable_progress_bar)
            logging.disable_progress_bar()
        yield

"""Choosing and loading the runtime of an encoder.

ONNX Runtime runs the BERT family on the processor. PyTorch runs everything else: GPUs, other
architectures, and bfloat16.
"""

import json
import platform
import shutil
import sys
import warnings
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

from ...errors import MissingResourceError, WSDWarning
from .. import hub
from .base import DeviceError, Hardware, Runtime

_MODULES = {
    "encoder": ("onnxruntime", "onnx", "tokenizers", "safetensors", "huggingface_hub"),
    "contextual": ("torch", "transformers"),
}
_BERT_FAMILY = {"bert", "roberta", "xlm-roberta", "camembert"}
# Devices that have failed in this process, and are not tried again.
_failed: set[str] = set()


def is_installed(extra: str = "encoder") -> bool:
    """Tell whether the libraries of the extra "encoder", or of "contextual", are installed."""
    return all(map(find_spec, _MODULES[extra]))


def require(extra: str = "encoder", reason: str = "an encoder needs libraries") -> None:
    """Raise an error with the install command unless an extra is installed."""
    if not is_installed(extra):
        raise MissingResourceError(
            f'{reason} that are not installed; run: pip install "nltk-senseval3-es[{extra}]"'
        )


@cache
def configuration(name: str, revision: str) -> dict[str, Any]:
    """Return an encoder's `config.json`."""
    with hub.opening(name):
        return dict(json.loads(hub.require_file(name, revision, "config.json").read_bytes()))


def choose(name: str, revision: str, device: str, precision: str) -> Hardware:
    """Return what will run an encoder, in `precision` or the next finer one that is at hand."""
    device = _working_device(device)
    wants_torch = device != "cpu" or (precision == "bfloat16" and is_installed("contextual"))
    if not wants_torch and _suits_onnx(name, revision):
        return Hardware("onnxruntime", "cpu", "int8" if precision == "int8" else "float32")
    require(
        "contextual",
        f"{name} is not a BERT, RoBERTa or XLM-R with model.safetensors and tokenizer.json, so it "
        "needs libraries",
    )
    from .pytorch import has_bfloat16

    short = precision != "float32" and has_bfloat16(device)
    return Hardware("torch", device, "bfloat16" if short else "float32")


@lru_cache(maxsize=2)  # a tagger of the user's own words and its backoff each have one
def load(name: str, revision: str, hardware: Hardware) -> Runtime:
    """Load an encoder, downloading it if need be. Code that comes with it is never run."""
    if hardware.library == "torch":
        from .pytorch import TorchRuntime

        return TorchRuntime(name, revision, hardware)
    from .onnx import OnnxRuntime

    return OnnxRuntime(name, revision, configuration(name, revision), hardware.precision)


def give_up(device: str, error: DeviceError) -> None:
    """Use the processor instead of `device` from now on, and say so."""
    _failed.add(device)
    message = f"the device {device} does not work ({error}), so the encoder runs on the processor"
    warnings.warn(message, WSDWarning, stacklevel=2)


def _suits_onnx(name: str, revision: str) -> bool:
    config = configuration(name, revision)
    return (
        config.get("model_type") in _BERT_FAMILY
        and config.get("hidden_act", "gelu") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and not config.get("is_decoder")
        and all(hub.find_file(name, revision, f) for f in ("tokenizer.json", "model.safetensors"))
    )


def _working_device(device: str) -> str:
    if device == "auto":
        device = _best_device()
    if device == "cpu" or device in _failed:
        return "cpu"
    try:
        if not is_installed("contextual"):
            raise DeviceError('it needs: pip install "nltk-senseval3-es[contextual]"')
        from .pytorch import try_out

        try_out(device)
    except DeviceError as error:
        give_up(device, error)
        return "cpu"
    return device


def _best_device() -> str:
    # Importing PyTorch takes seconds, so it is not imported just to hear that there is no GPU.
    if not (is_installed("contextual") and ("torch" in sys.modules or _shows_a_gpu())):
        return "cpu"
    from .pytorch import best_device

    return best_device()


@cache
def _shows_a_gpu() -> bool:
    apple = sys.platform == "darwin" and platform.machine() == "arm64"
    return apple or any(map(shutil.which, ["nvidia-smi", "rocm-smi", "amd-smi"]))

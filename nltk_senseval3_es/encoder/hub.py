"""Finding an encoder on the hub or in a folder, telling its versions apart, and loading it."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..errors import MissingResourceError, ModelError

_FOLDER = "sha256:"
_SUFFIXES = {".json", ".safetensors", ".bin", ".model", ".txt"}


def require_extra() -> None:
    """Raise an error with the install command unless PyTorch and transformers are there."""
    if not (find_spec("torch") and find_spec("transformers")):
        raise MissingResourceError(
            "an encoder needs PyTorch and transformers; install them with: "
            'pip install "nltk-senseval3-es[contextual]"'
        )


def locate(name: str) -> tuple[str, str]:
    """Return an encoder's lasting name and its revision: a hub commit, or a folder's digest."""
    require_extra()
    if (folder := Path(name).expanduser()).is_dir():
        return str(folder.absolute()), _folder_revision(folder)
    from huggingface_hub import hf_hub_download

    with _opening(name):
        return name, Path(hf_hub_download(name, "config.json")).parent.name


def check_revision(name: str, revision: str) -> None:
    """Refuse a folder that no longer holds the encoder that a model was trained with."""
    folder = Path(name)
    if not revision.startswith(_FOLDER):
        if folder.is_dir():  # transformers would prefer it to the hub, whatever the revision
            raise ModelError(
                f"the folder {folder.absolute()} hides the hub's encoder {name}, which this model "
                "was trained with; run from another folder"
            )
    elif not folder.is_dir():
        raise MissingResourceError(
            f"{name}: the encoder that this model was trained with is not there; put it back, or "
            "link that path to its new place"
        )
    elif _folder_revision(folder) != revision:
        raise ModelError(
            f"{name}: the encoder has changed since this model was trained; restore it, or train "
            "again"
        )


def load(name: str, revision: str) -> tuple[Any, Any]:
    """Return an encoder's tokenizer and network. Code that comes with it is never run."""
    from transformers import AutoModel, AutoTokenizer

    options: dict[str, Any] = {"trust_remote_code": False}
    if not revision.startswith(_FOLDER):
        options["revision"] = revision
    with _opening(name), _quiet():
        tokenizer = AutoTokenizer.from_pretrained(name, **options)
        network, report = AutoModel.from_pretrained(name, output_loading_info=True, **options)
        # transformers makes up what is missing: random weights, and an empty vocabulary.
        if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
            raise ValueError(f"it has no weights for {missing[0]}")
        if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
            raise ValueError("it has no tokenizer that gives offsets (tokenizer.json)")
    return tokenizer, network.get_encoder() if network.config.is_encoder_decoder else network


def _folder_revision(folder: Path) -> str:
    files = sorted(p for p in folder.resolve().iterdir() if p.suffix in _SUFFIXES and p.is_file())
    digest = hashlib.sha256()
    for path in files:
        stat = path.stat()
        content = _file_digest(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        digest.update(f"{path.name}\0{content}\0".encode())
    return _FOLDER + digest.hexdigest()


@cache
def _file_digest(path: Path, *stamp: int) -> str:
    """Read a file only when its `stamp` is new: weights take seconds to hash."""
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


@contextmanager
def _opening(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub, safetensors and tokenizers share no narrower class
        cause = str(error).strip().partition("\n")[0]
        raise MissingResourceError(
            f"cannot open the encoder {name!r}: {cause}\nName a model on the Hugging Face hub "
            "(its first use needs the network), or a folder written by save_pretrained"
        ) from error


@contextmanager
def _quiet() -> Iterator[None]:
    """Hold back the report that the language-model head goes unused, and keep bars out of logs."""
    from transformers.utils import logging

    with ExitStack() as undo:
        undo.callback(logging.set_verbosity, logging.get_verbosity())
        logging.set_verbosity_error()
        if logging.is_progress_bar_enabled() and not sys.stderr.isatty():
            undo.callback(logging.enable_progress_bar)
            logging.disable_progress_bar()
        yield

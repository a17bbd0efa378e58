"""An encoder's files, on the Hugging Face hub or in a folder, and telling its versions apart."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..errors import MissingResourceError, ModelError, WSDError

_FOLDER = "sha256:"
_SUFFIXES = {".json", ".safetensors", ".bin", ".model", ".txt"}
_WHAT_TO_NAME = "Name a model on the Hugging Face hub, or a folder written by save_pretrained"


def locate(name: str) -> tuple[str, str]:
    """Return an encoder's lasting name and its revision: a hub commit, or a folder's digest."""
    if (folder := Path(name).expanduser()).is_dir():
        return str(folder.absolute()), _folder_revision(folder)
    return name, require_file(name, "main", "config.json").parent.name


def is_folder(revision: str) -> bool:
    """Tell a folder's digest from a commit on the hub."""
    return revision.startswith(_FOLDER)


def check_revision(name: str, revision: str) -> None:
    """Refuse a folder that no longer holds the encoder that a model was trained with."""
    folder = Path(name)
    if not is_folder(revision):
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


def find_file(name: str, revision: str, file: str) -> Path | None:
    """Return one of an encoder's files, downloading it if need be, or None if there is none."""
    if is_folder(revision):
        return Path(name, file) if Path(name, file).is_file() else None
    from huggingface_hub import try_to_load_from_cache

    with opening(name):
        known = try_to_load_from_cache(name, file, revision=revision)
    if known is None:
        return _download(name, revision, file)
    return Path(known) if isinstance(known, str) else None  # the hub has said that there is none


def require_file(name: str, revision: str, file: str) -> Path:
    """As `find_file`, for a file that the encoder must have."""
    if path := find_file(name, revision, file):
        return path
    raise MissingResourceError(
        f"cannot open the encoder {name!r}: it has no {file}\n{_WHAT_TO_NAME}"
    )


@contextmanager
def opening(name: str) -> Iterator[None]:
    """Turn whatever a library raises over an encoder's files into one message."""
    try:
        yield
    except (WSDError, MemoryError):
        raise
    except Exception as error:  # the hub, safetensors and tokenizers share no narrower class
        how = "" if Path(name).is_absolute() else f": hf download {name} --force-download"
        raise MissingResourceError(
            f"cannot open the encoder {name!r}: {first_line(error)}\n{_WHAT_TO_NAME}. If its files "
            f"are damaged, get them again{how}"
        ) from error


def first_line(error: Exception) -> str:
    """Return the start of a library's message, which may run to a page."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _download(name: str, revision: str, file: str) -> Path | None:
    from huggingface_hub import errors, hf_hub_download

    class Progress(tqdm):
        """The hub's own bar hides when standard error is a file, and a long wait looks hung."""

        def __init__(self, **options: Any) -> None:
            options.pop("name", None)  # some releases of the hub pass what only its own bar takes
            pause = 0.1 if sys.stderr.isatty() else 5.0
            label = f"downloading {name}/{file}"
            super().__init__(**options | {"desc": label, "disable": False, "mininterval": pause})

    try:
        return Path(hf_hub_download(name, file, revision=revision, tqdm_class=Progress))
    except errors.RemoteEntryNotFoundError:
        return None
    except (errors.RepositoryNotFoundError, errors.RevisionNotFoundError) as error:
        raise MissingResourceError(
            f"cannot open the encoder {name!r}: the hub shows no such model or revision, or it "
            f"needs a login (hf auth login)\n{_WHAT_TO_NAME}"
        ) from error
    except Exception as error:  # a cut connection comes as any of the HTTP library's errors
        raise MissingResourceError(
            f"cannot download {file} of the encoder {name!r}: {first_line(error)}\nCheck the "
            "network, the free disk space and that HF_HUB_OFFLINE is not set, then run this again. "
            f"With no network, run `hf download {name}` elsewhere and copy that machine's "
            "~/.cache/huggingface here"
        ) from error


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

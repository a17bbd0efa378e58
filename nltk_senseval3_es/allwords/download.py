"""Fetching the NLTK data that the WordNet tagger reads. Nothing else in the package does so."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import nltk

from ..encoder import Encoder
from ..errors import MissingResourceError
from ..files import StrPath
from ..nltk_data import open_if_installed
from ..wordnet import omw

# For the packages whose licence NLTK's index leaves out.
_UNSTATED_LICENCE = "as its README or LICENSE files state"


def needed_packages(lang: str) -> list[str]:
    """Return the NLTK packages that a language needs."""
    packages = ["wordnet", "semcor", "stopwords"]
    if lang != "en":
        packages += [omw.release(), omw.EXTENDED]
    if lang == "es":
        packages.append("cess_esp")  # the tagger of word classes learns from it
    return packages


def fetch_packages(
    lang: str, say: Callable[[str], None], index: str | None = None, folder: StrPath | None = None
) -> None:
    """Download the packages that are missing, saying first what each is, its size and its licence.

    :param index: The address of an index of NLTK data, if not NLTK's own.
    :param folder: By default the first folder of ``NLTK_DATA``, else where NLTK downloads to.
    """
    missing = _missing(lang)
    if present := [name for name in needed_packages(lang) if name not in missing]:
        say(f"Already installed: {', '.join(present)}")
    if not missing:
        return
    downloader = nltk.downloader.Downloader(index)
    named = filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep))
    target = os.fspath(folder or next(named, None) or downloader.default_download_dir())
    for package in _look_up(missing, downloader):
        licence = _UNSTATED_LICENCE if package.license == "Unknown" else package.license
        say(f"{package.id}: fetching {package.name}, {package.size / 1e6:.1f} MB, into {target}")
        say(f"  licence: {licence}")
        _fetch(package, downloader, target)
        if not open_if_installed(package.id):
            raise MissingResourceError(f"NLTK does not look in {target}; set NLTK_DATA={target}")


def fetch_encoder(encoder: Encoder, say: Callable[[str], None]) -> None:
    """Download the encoder, unless it is already there, and prepare it for this machine."""
    say(f"encoder: {encoder.name}, 480 MB, into the cache of the Hugging Face hub")
    say("  licence: Apache 2.0")
    encoder.download()


def require_packages(lang: str) -> None:
    """Refuse to go on without the data, since with part of it the answers would be other ones."""
    if missing := _missing(lang):
        flag = "" if lang == "es" else f" --lang {lang}"
        raise MissingResourceError(
            f"WordNet's senses need NLTK's {', '.join(missing)}; fetch all that is needed with: "
            f"senseval3-es download{flag}"
        )


def _missing(lang: str) -> list[str]:
    return [name for name in needed_packages(lang) if not open_if_installed(name)]


def _look_up(names: list[str], downloader: Any) -> list[Any]:
    try:
        listed = {package.id: package for package in downloader.packages()}
    except (OSError, ValueError, SyntaxError) as error:  # XML's ParseError is a SyntaxError
        raise MissingResourceError(
            f"cannot read NLTK's index at {downloader.url} ({error}); check the network, or name "
            "a mirror with --index"
        ) from error
    if "omw-2.0" in listed:
        names = ["omw-2.0" if name == "omw-1.4" else name for name in names]
    if absent := [name for name in names if name not in listed]:
        raise MissingResourceError(f"the index at {downloader.url} lacks {', '.join(absent)}")
    return [listed[name] for name in names]


def _fetch(package: Any, downloader: Any, folder: str) -> None:
    # NLTK refuses data that a group may write, which is what the common umask 002 would make.
    umask = os.umask(0o022)
    try:
        for message in downloader.incr_download(package, folder):
            if isinstance(message, nltk.downloader.ErrorMessage):
                raise OSError(message.message)
        # NLTK 3.9 keeps a file that was cut short, and says nothing.
        archive = Path(folder, package.filename)
        if archive.stat().st_size != package.size:
            archive.unlink()
            raise OSError("the file was cut short")
    except OSError as error:
        raise MissingResourceError(
            f"cannot fetch {package.id} ({error}); run the command again to go on"
        ) from error
    finally:
        os.umask(umask)

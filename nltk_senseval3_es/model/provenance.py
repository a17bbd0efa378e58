"""What a model records of where it came from: its data, and the releases that it depends on."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

import simplemma

from ..corpus import Instance, fold

_WORDS = re.compile(r"\w+")


def describe(instances: Sequence[Instance]) -> str:
    """Name some instances by their files, their number and a digest of their text and senses."""
    digest = hashlib.sha256()
    for instance in instances:
        digest.update(repr((instance.word, instance.id, instance.senses, instance.text)).encode())
    sources = {instance.source for instance in instances if instance.source}
    files = "+".join(sorted({Path(source).name for source in sources})) or "instances"
    return f"{files}:{len(instances)}:{digest.hexdigest()[:8]}"


def plain_context(instance: Instance) -> str:
    """Return the words of a context, the same whatever their case, blanks and punctuation."""
    return " ".join(_WORDS.findall(unicodedata.normalize("NFC", instance.text).casefold()))


def fingerprint(instance: Instance) -> str:
    """Return a digest of a word and its `plain_context`, which copies of an instance share."""
    text = f"{fold(instance.lemma).casefold()} {plain_context(instance)}"
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def analysis_versions(analysis: str) -> dict[str, str]:
    """Return the installed release of each package that decides an analysis's lemmas and tags."""
    versions = {"simplemma": simplemma.__version__}
    family, _, pipeline = analysis.partition(":")
    if family == "spacy":
        # A pipeline in a folder is no package, and has no release.
        for package in metadata.distributions(name=pipeline):
            versions[pipeline] = package.version
    return versions

"""The files of the `--resources` folder: WordNet Domains and the maps between WordNet versions."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError, MissingResourceError
from ..files import read_text
from .reader import synset_name

DOMAINS = "wordnet-domains-3.2-wordnet-3.0.txt"

# The domains file has a few rows with no offset, for senses that WordNet 3.0 dropped.
_DOMAIN_ROW = re.compile(r"(\d{8})?-([nvasr])\s+\S+#[nvasr]#\d+\s+(\S.*)")
_MAP_ROW = re.compile(r"(\S+)\s+(\d{8})-([nvasr])(?:\s+(\d*\.?\d+(?:e-?\d+)?))?")


def find(resources: Path | None, name: str) -> Path:
    """Return the path of a resource, or say where to get it."""
    if resources is not None and (resources / name).is_file():
        return resources / name
    what, home = (
        ("WordNet Domains", "morungos/lifted-wordnet-domains")
        if name == DOMAINS
        else ("a map of WordNet offsets", "globalwordnet/cili")
    )
    problem = "is needed" if resources is None else f"is not in {resources}"
    raise MissingResourceError(
        f"{name} ({what}) {problem}; get it from https://github.com/{home} "
        "and name its folder with --resources"
    )


def read_domains(resources: Path | None) -> dict[str, tuple[str, ...]]:
    """Return the domain labels of each synset that has any but `factotum`."""
    labels: dict[str, set[str]] = {}
    example = "00006484-n cell#n#2 biology"
    for offset, pos, names in _rows(find(resources, DOMAINS), _DOMAIN_ROW, example):
        if offset and (found := set(names.split()) - {"factotum"}):
            labels.setdefault(synset_name(offset, pos), set()).update(found)
    return {name: tuple(sorted(found)) for name, found in labels.items()}


def read_offset_map(resources: Path | None, version: str) -> dict[str, str]:
    """Return the WordNet 3.0 synset of each synset of another version, by its heaviest link."""
    old, new = (
        _rows(find(resources, f"ili-map-pwn{number}.tab"), _MAP_ROW, "i1 00002403-a 1")
        for number in (version.replace(".", ""), "30")
    )
    current = {concept: synset_name(offset, pos) for concept, offset, pos, _ in new}
    mapping: dict[str, str] = {}
    for concept, offset, pos, _ in sorted(old, key=lambda row: -float(row[3] or 1)):
        if concept in current:
            mapping.setdefault(synset_name(offset, pos), current[concept])
    return mapping


def _rows(path: Path, row: re.Pattern[str], example: str) -> Iterator[tuple[str, ...]]:
    text = read_text(path)
    if not text.strip():
        raise InputError(f"{path}: is empty; download it again")
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if match := row.fullmatch(line):
            yield match.groups()
        elif line and not line.startswith("#"):
            raise InputError(
                f"{path}, line {number}: expected a row like {example!r}, got {line[:60]!r}; "
                "download the file again"
            )

"""Which files of a corpus make up each of its splits."""

import re
from collections.abc import Mapping, Sequence

from ...errors import InputError
from .corpus_file import CORPUS_KINDS, CorpusFile

SPLITS = ("train", "test", "unlabelled")
_TRIAL = re.compile(r"(?<![a-z])trial(?![a-z]|\.n\b)", re.IGNORECASE)


def without_trial(files: Sequence[CorpusFile], notes: list[str]) -> list[CorpusFile]:
    """Leave out trial data found beside the training split: the test split may repeat it."""
    labelled = [file for file in files if file.kind in (*CORPUS_KINDS, "key")]
    trial = [file for file in labelled if file.found and _TRIAL.search(file.name)]
    rest = [file for file in labelled if file not in trial and file.kind != "key"]
    if not any(file.split == "train" for file in rest):
        return list(files)
    notes.extend(f"{file.source} was not used: it is trial data" for file in trial)
    return [file for file in files if file not in trial]


def by_split(
    files: Sequence[CorpusFile], named: Mapping[CorpusFile, str]
) -> dict[str, list[CorpusFile]]:
    """Group the files that hold instances. Only a table of definitions can do without any.

    :param named: The split of each file that is not to go by its name.
    """
    names = {file.name.lower() for file in files}
    groups: dict[str, list[CorpusFile]] = {}
    for file in files:
        if file.kind in CORPUS_KINDS:
            split = named.get(file) or file.split or _by_twin(file.name.lower(), names)
            groups.setdefault(split, []).append(file)
    if groups or any(file.defines for file in files):
        return groups
    place = ", ".join(file.source for file in files[:3]) + ", line 1: " if files else ""
    kind = f" in a {files[0].kind}" if len(files) == 1 and files[0].kind else ""
    raise InputError(
        f"{place}no instances to read{kind}; "
        "give lexical-sample XML, a table, or a folder or archive that holds them"
    )


def _by_twin(name: str, names: set[str]) -> str:
    """Tell basquetest.xml, which stands beside basquetrain.xml, from contest.xml."""
    twins = {name.replace("test", word) for word in ("train", "training")} - {name}
    return "test" if twins & names else "train"

"""Scoring answers against a key, whether they come from files or from Python."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..corpus import Entry, SenseMap, match_ids, parse_entries
from ..errors import InputError
from ..files import StrPath, read_text
from . import baselines
from .key import Key, entry_of
from .reporting.display import Result
from .results.credit import Scoring
from .results.signature import digest
from .tally import tally

if TYPE_CHECKING:
    from ..corpus import InstanceSource
    from ..model import Answer


def score(
    answers: StrPath | Iterable["Answer"],
    key: "StrPath | Key | InstanceSource",
    *,
    grain: str = "fine",
    sensemap: StrPath | SenseMap | None = None,
    minimal: bool = False,
    training: "InstanceSource | None" = None,
    name: str | None = None,
) -> Result:
    """Score answers as SENSEVAL's official scorer does, in any order.

    :param answers: An answer file, or what `Model.predict` returns.
    :param key: A key file, or labelled instances.
    :param grain: "fine", or with a `sensemap`, "coarse" or "mixed".
    :param sensemap: A file of each sense's ancestors, or a corpus's `sensemap`.
    :param minimal: Leave out the instances that have several right senses.
    :param training: The training instances, for the baseline and the parts of speech.
    :param name: The result's name in tables; by default, the answer file's.

    >>> from nltk_senseval3_es import sample, train
    >>> instances = sample.instances()
    >>> score(train(instances, "mfs").predict(instances), instances).coverage
    1.0
    """
    scoring = Scoring.of(grain, sensemap, minimal)
    key = _as_key(key)
    if isinstance(answers, str | os.PathLike):
        text, source, file = read_text(answers), str(answers), Path(answers).name
        bare_ids = {entry.id for entry in key.entries if not entry.word}
        entries = parse_entries(text, source, bare_ids=bare_ids)
        origin = {"answers": f"{file}:{len(entries)}:{digest(text)}"}
    else:
        entries, origin = _as_entries(answers), {}
        source = file = "answers"
    aligned, counts, problems = _align(entries, key, source)
    result = tally(name or file, key, aligned, scoring)
    notes = [f"{result.name}: {problem}" for problem in problems]
    if key.repeated:
        notes.append(f"the key has repeated lines, counted once: {key.repeated}")
    result = replace(result, counts=counts, notes=[*notes, *result.notes])
    result.signature.update(origin)
    if baselines.is_all_words(key):
        return baselines.with_first_sense(result, key, {})
    return result if training is None else baselines.with_training(result, key, training)


def _as_key(key: "StrPath | Key | InstanceSource") -> Key:
    if isinstance(key, Key):
        return key
    if isinstance(key, str | os.PathLike):
        return Key.read(key)
    made = Key.of(key)
    (word, id), times = Counter(entry[:2] for entry in made.entries).most_common(1)[0]
    if times > 1:
        raise InputError(
            f"{times} instances of {word} have the id {id!r}; score one split at a time, "
            "or use evaluate, which needs no ids"
        )
    return made


def _as_entries(answers: Iterable["Answer"]) -> list[Entry]:
    try:
        return [entry_of(answer.word, answer.id, answer.sense) for answer in answers]
    except (AttributeError, TypeError) as error:
        raise InputError(
            f"expected an answer file or what Model.predict returns, got {answers!r:.60}"
        ) from error


def _align(
    answers: Sequence[Entry], key: Key, source: str
) -> tuple[list[Entry | None], dict[str, int], list[str]]:
    """Put each instance's first answer in its place, and count and describe the rest."""
    names = [entry[:2] for entry in key.entries]
    rows = match_ids([answer[:2] for answer in answers], names)
    aligned: list[Entry | None] = [None] * len(names)
    duplicate, unknown = [], []
    for answer, row in zip(answers, rows, strict=True):
        if row is None:
            unknown.append(answer)
        elif answer.senses and aligned[row]:
            duplicate.append(answer)
        elif answer.senses:
            aligned[row] = answer
    if answers and len(unknown) == len(answers):
        raise InputError(
            f"{source}: no answer matches {key.name}: the answers have ids like "
            f"{_name(answers[0])!r}, and the key like {_name(key.entries[0])!r}; "
            "give the key of the same test set"
        )
    missing = [entry for entry, answer in zip(key.entries, aligned, strict=True) if not answer]
    problems = {
        "duplicate": (duplicate, "repeated ids, whose first answer counts"),
        "unknown": (unknown, "ids that the key lacks, ignored"),
        "missing": (missing, "instances without an answer"),
    }
    notes = [
        f"{what}: {len(found)}, such as {_name(found[0])!r}"
        for found, what in problems.values()
        if found
    ]
    return aligned, {kind: len(found) for kind, (found, _) in problems.items()}, notes


def _name(entry: Entry) -> str:
    return f"{entry.word} {entry.id}".lstrip()

"""Scoring answers against a key, whether they come from files or from Python."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from .. import __version__
from ..corpus import Instance, as_instance
from ..corpus.formats.keys import (
    Entry,
    SenseMap,
    key_form,
    match_ids,
    parse_entries,
    parse_sensemap,
)
from ..corpus.names import fold, resolve, same_word, split_word
from ..errors import InputError
from ..files import StrPath, read_text
from .credit import Scoring
from .result import Result
from .signature import Signature, digest

# The systems import NLTK, which takes several times as long as scoring a file.
if TYPE_CHECKING:
    from ..model import Answer, Model
    from ..systems import Example

BASELINE = "baseline"
_NUMBERED = re.compile(r".+\.\d+")
_key_form = cache(key_form)


@dataclass(frozen=True)
class Key:
    """The right senses of some instances. Read it once to score many answer files."""

    entries: Sequence[Entry]
    name: str
    description: str
    pos: Mapping[str, str | None] = field(default_factory=dict)
    repeated: int = 0

    @classmethod
    def read(cls, path: StrPath) -> "Key":
        """Read a key file."""
        text = read_text(path)
        entries = parse_entries(text, str(path))
        first: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            earlier = first.setdefault(entry[:2], entry)
            if not entry.senses:
                problem = f"{entry.id!r} has no sense; write 'word id sense'"
            elif entry.weights:
                problem = "a key has no weights; name the answers first and the key last"
            elif earlier is not entry and set(earlier.senses) != set(entry.senses):
                problem = f"{entry.id!r} has another sense on line {earlier.line}; keep one line"
            else:
                continue
            raise InputError(f"{path}, line {entry.line}: {problem}")
        if not entries:
            raise InputError(f"{path}: the key is empty")
        description = f"{Path(path).name}:{len(first)}:{digest(text)}"
        return cls(list(first.values()), str(path), description, {}, len(entries) - len(first))

    @classmethod
    def of(cls, instances: Iterable[Instance]) -> "Key":
        """Take the senses of the labelled ones among some instances."""
        from ..model.training import describe

        labelled = [instance for instance in map(as_instance, instances) if instance.senses]
        if not labelled:
            raise InputError("there is nothing to score: no instance has a sense; give their --key")
        entries = [Entry(i.word, i.id, tuple(map(_key_form, i.senses)), None, 0) for i in labelled]
        return cls(entries, "the instances", describe(labelled), {i.word: i.pos for i in labelled})


def score(
    answers: StrPath | Iterable["Answer"],
    key: StrPath | Key | Iterable[Instance],
    *,
    grain: str = "fine",
    sensemap: StrPath | SenseMap | None = None,
    minimal: bool = False,
    training: Iterable[Instance] | None = None,
    name: str | None = None,
) -> Result:
    """Score answers as SENSEVAL's official scorer does, in any order.

    :param answers: An answer file, or what `Model.predict` returns.
    :param key: A key file, or labelled instances.
    :param grain: "fine", or with a `sensemap`, "coarse" or "mixed".
    :param minimal: Leave out the instances that have several right senses.
    :param training: The training instances, for the baseline and the parts of speech.

    >>> from nltk_senseval3_es import sample, train
    >>> instances = sample.instances()
    >>> score(train(instances, "mfs").predict(instances), instances).coverage
    1.0
    """
    scoring = scoring_for(grain, sensemap, minimal)
    if isinstance(key, str | os.PathLike):
        key = Key.read(key)
    elif not isinstance(key, Key):
        key = Key.of(key)
        (word, id), times = Counter(entry[:2] for entry in key.entries).most_common(1)[0]
        if times > 1:
            raise InputError(
                f"{times} instances of {word} have the id {id!r}; score one split at a time, "
                "or use evaluate, which needs no ids"
            )
    if isinstance(answers, str | os.PathLike):
        text, source = read_text(answers), str(answers)
        bare_ids = {entry.id for entry in key.entries if not entry.word}
        entries = parse_entries(text, source, bare_ids=bare_ids)
        file = Path(answers).name
        origin = {"answers": f"{file}:{len(entries)}:{digest(text)}"}
    else:
        try:
            entries = [entry_of(answer.word, answer.id, answer.sense) for answer in answers]
        except AttributeError as error:
            raise InputError(
                f"expected an answer file or what Model.predict returns, got {answers!r:.60}"
            ) from error
        source = file = "answers"
        origin = {}
    aligned, counts, problems = _align(entries, key, source)
    result = tally(name or file, key, aligned, scoring)
    notes = [f"{result.name}: {problem}" for problem in problems]
    if key.repeated:
        notes.append(f"the key has repeated lines, counted once: {key.repeated}")
    result = replace(result, counts=counts, notes=[*notes, *result.notes])
    result.signature.update(origin)
    return result if training is None else _with_training(result, key, training)


def scoring_for(grain: str, sensemap: StrPath | SenseMap | None, minimal: bool) -> Scoring:
    """Return the scoring rules, reading the sense map if it is a file."""
    if isinstance(sensemap, str | os.PathLike):
        sensemap = parse_sensemap(read_text(sensemap), str(sensemap))
    return Scoring(grain, sensemap, minimal)


def entry_of(word: str, id: str, sense: str | None) -> Entry:
    """Return a single answer, or the lack of one, as an answer file would give it."""
    return Entry(word, id, () if sense is None else (_key_form(sense),), None, 0)


def sense_counts(model: "Model", word: str) -> Mapping[str, int]:
    """Return a word's training examples by sense, most frequent first."""
    return model.sense_counts.get(resolve(word, model.sense_counts) or word, {})


def baseline_entry(model: "Model", word: str, id: str) -> Entry:
    """Return the answer of the most frequent sense in a model's training."""
    return entry_of(word, id, next(iter(sense_counts(model, word)), None))


def tally(name: str, key: Key, answers: Sequence[Entry | None], scoring: Scoring) -> Result:
    """Score answers that stand in the order of the key."""
    inventory = {sense for senses in {entry.senses for entry in key.entries} for sense in senses}
    if scoring.grain != "fine" and inventory.isdisjoint(scoring.sensemap or ()):
        raise InputError(
            f"the sense map has none of the senses of {key.name}, such as {min(inventory)!r}; "
            "give the sense map of this task"
        )
    answers = _respelled([a if a and a.senses else None for a in answers], inventory)
    entries = key.entries
    if scoring.minimal:
        rows = [row for row, entry in enumerate(entries) if scoring.counts(entry.senses)]
        entries, answers = [entries[row] for row in rows], [answers[row] for row in rows]
        if not rows:
            raise InputError(f"minimal scoring leaves nothing of {key.name}; score without it")
    earned = np.fromiter(
        (
            scoring.credit(entry.senses, answer.senses, answer.weights) if answer else (0.0, 0.0)
            for entry, answer in zip(entries, answers, strict=True)
        ),
        dtype=(np.float64, 2),
        count=len(entries),
    )
    credits, attempts = earned.T.copy()
    notes = []
    if not credits.any() and (given := next(filter(None, answers), None)):
        notes.append(
            f"no answer of {name} is right: it has senses like {given.senses[0]!r}, "
            f"and the key like {entries[0].senses[0]!r}"
        )
    words = dict.fromkeys(entry.word for entry in entries)
    totals = float(credits.sum()), float(attempts.sum()), len(entries)
    return Result(
        *(*totals, name, entries, answers, credits, attempts, scoring),
        signature=Signature(version=__version__, data=key.description, **_rules(scoring)),
        pos={word: key.pos.get(word) or split_word(word)[1] for word in words},
        notes=notes,
    )


def _rules(scoring: Scoring) -> dict[str, object]:
    rules: dict[str, object] = {"grain": scoring.grain}
    if scoring.grain != "fine" and scoring.sensemap:
        rules["sensemap"] = digest(repr(sorted(scoring.sensemap.items())))
    return rules | ({"minimal": True} if scoring.minimal else {})


def _respelled(answers: list[Entry | None], inventory: set[str]) -> list[Entry | None]:
    """Spell senses as the key does: one that writes corazon.n also writes corazon.1."""
    given = {sense for senses in {a.senses for a in answers if a} for sense in senses}
    plain = {fold(sense): sense for sense in sorted(inventory) if _NUMBERED.fullmatch(sense)}
    spelling = {s: plain[fold(s)] for s in given - inventory if fold(s) in plain}
    if not spelling:
        return answers
    return [a and a._replace(senses=tuple(spelling.get(s, s) for s in a.senses)) for a in answers]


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


def train_sizes(examples: Iterable["Example"], words: Iterable[str]) -> dict[str, int]:
    """Count the labelled training instances of each of `words`."""
    sizes = Counter(example.instance.word for example in examples if example.instance.senses)
    return {word: sizes[resolve(word, sizes) or word] for word in words}


def _with_training(result: Result, key: Key, training: Iterable[Instance]) -> Result:
    from ..model import Trainer

    trainer = Trainer(training, "mfs")
    model = trainer.fit()
    # A key may name a word without the suffix that the corpus gives it.
    names = {word: same_word(word, model.pos) or word for word in result.pos}
    counts = {word: sense_counts(model, name) for word, name in names.items()}
    if not any(counts.values()):
        raise InputError(
            f"the training instances have none of the words of {key.name}, such as "
            f"{key.entries[0].word!r}; give the training split of the same task"
        )
    frequent = {word: baseline_entry(model, name, "") for word, name in names.items()}
    answers = [frequent.get(entry.word) for entry in key.entries]
    sizes = train_sizes(trainer.examples, names.values())
    result.signature["train"] = model.training_data
    return replace(
        result,
        baseline=tally(BASELINE, key, answers, result.scoring),
        sense_counts=counts,
        train_sizes={word: sizes[name] for word, name in names.items()},
        pos={word: pos or model.pos.get(names[word]) for word, pos in result.pos.items()},
    )

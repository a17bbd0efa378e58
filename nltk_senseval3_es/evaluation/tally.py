"""From answers that stand beside their key, to a result."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from .. import __version__
from ..corpus import Entry, fold, key_form, match_senses, split_word
from ..errors import InputError
from ..wordnet.names import find_synset, looks_like_synset
from .key import Key
from .reporting.display import Result
from .results.credit import Scoring
from .results.signature import Signature

Answers = Sequence[Entry | None]


def tally(
    name: str,
    key: Key,
    answers: Answers,
    scoring: Scoring,
    known: Mapping[str, Iterable[str]] | None = None,
) -> Result:
    """Score answers that stand in the order of the key.

    :param known: Each word's senses as the system spells them, given as answers or not.
    """
    entries, instances = key.entries, key.instances
    answers = [answer if answer and answer.senses else None for answer in answers]
    answers = _spelt_as_in_key(answers, entries, known or {})
    if scoring.grain != "fine":
        entries, answers = _spelt_as_in_map(key, answers, scoring)
    if scoring.minimal:
        rows = [row for row, entry in enumerate(entries) if scoring.counts(entry.senses)]
        if not rows:
            raise InputError(f"minimal scoring leaves nothing of {key.name}; score without it")
        entries, answers = [entries[row] for row in rows], [answers[row] for row in rows]
        instances = [instances[row] for row in rows] if instances else ()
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
    pos = {instance.word: instance.pos for instance in instances}
    return Result(
        correct=float(credits.sum()),
        attempted=float(attempts.sum()),
        total=len(entries),
        name=name,
        key=entries,
        answers=answers,
        credits=credits,
        attempts=attempts,
        scoring=scoring,
        signature=Signature(version=__version__, data=key.description, **scoring.signature),
        pos={word: pos.get(word) or split_word(word)[1] for word in words},
        notes=notes,
        instances=instances,
    )


def _spelt_as_in_key(
    answers: Answers, entries: Sequence[Entry], known: Mapping[str, Iterable[str]]
) -> Answers:
    """Spell the answers' senses as the key does: one that writes corazon.n writes corazon.1."""
    lines = {entry.senses for entry in entries} | {answer.senses for answer in answers if answer}
    used = {sense for line in lines for sense in line}
    pairs = zip(entries, answers, strict=True)
    if _mixes_wordnet_forms(used):
        return [answer and _same_synsets(answer, entry) for entry, answer in pairs]
    if all(fold(key_form(sense)) == sense for sense in used):
        return answers  # with no accent and no blank, a sense has one spelling

    right = _by_word({(entry.word, entry.senses) for entry in entries})
    given = _by_word({(entry.word, answer.senses) for entry, answer in pairs if answer})
    spellings = {
        word: match_senses(senses.union(known.get(word, ())), right[word])
        for word, senses in given.items()
        if not senses <= right[word]
    }
    changes = {w: s for w, s in spellings.items() if any(old != new for old, new in s.items())}
    if not changes:
        return answers
    pairs = zip(entries, answers, strict=True)
    return [answer and _respelt(answer, changes.get(entry.word, {})) for entry, answer in pairs]


def _mixes_wordnet_forms(senses: set[str]) -> bool:
    """Tell whether senses are WordNet's, written in more ways than one. This opens no WordNet."""

    def form(sense: str) -> str:
        if "%" in sense:
            return "sense key"
        if sense.startswith("wn:"):
            return "offset of a satellite" if sense.endswith("s") else "offset"
        return "name"

    return len({form(sense) for sense in senses if looks_like_synset(sense)}) > 1


def _same_synsets(answer: Entry, entry: Entry) -> Entry:
    """Write each of an answer's senses as the key does, if the key has its synset there."""
    right = {find_synset(sense): sense for sense in entry.senses}
    right.pop(None, None)
    return _respelt(answer, {s: right.get(find_synset(s), s) for s in answer.senses})


def _spelt_as_in_map(key: Key, answers: Answers, scoring: Scoring) -> tuple[list[Entry], Answers]:
    """Spell senses as the sense map does, which like a key cannot hold a blank."""
    right = {sense for entry in key.entries for sense in entry.senses}
    given = {sense for answer in answers if answer for sense in answer.senses}
    spelling = match_senses(right | given, scoring.senses)
    if right.isdisjoint(spelling):
        raise InputError(
            f"the sense map has none of the senses of {key.name}, such as {min(right)!r}; "
            "give the sense map of this task"
        )
    entries = [_respelt(entry, spelling) for entry in key.entries]
    return entries, [answer and _respelt(answer, spelling) for answer in answers]


def _respelt(entry: Entry, spelling: Mapping[str, str]) -> Entry:
    senses = tuple(spelling.get(sense, sense) for sense in entry.senses)
    return entry if senses == entry.senses else entry._replace(senses=senses)


def _by_word(pairs: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, set[str]]:
    senses: dict[str, set[str]] = defaultdict(set)
    for word, some in pairs:
        senses[word].update(some)
    return senses

"""The tables of one result. The first six are those of the SenseFinder paper."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from ...corpus.formats.keys import key_form
from ...corpus.names import fold
from ...errors import InputError
from ...layout import Cell, Column, Table, amount, percent
from . import mistakes

if TYPE_CHECKING:
    from ..result import Result

SUMMARY = "summary"
_BAND_EDGES = (100, 95, 90, 80, 70, 60, 50, 40, 0)
_EXTREMES = 5

RATES = (
    Column("coverage", "coverage", percent),
    Column("precision", "precision", percent),
    Column("recall", "recall", percent),
    Column("f1", "F1", percent),
)
_SCORES = (
    Column("total", "total", amount),
    Column("attempted", "predicted", amount),
    Column("correct", "hit", amount),
    *RATES,
)
_WORD = Column("word", "word")


def build(name: str, result: "Result") -> Table:
    """Return the table called `name`."""
    if name not in _BUILDERS:
        raise InputError(f"there is no table {name!r}; choose from {', '.join(_BUILDERS)}")
    return _BUILDERS[name](result)


def overview(result: "Result") -> list[str]:
    """Name the tables that have something to say about a result."""
    many = len(result.rows_by_word) > 2 * _EXTREMES
    by_pos = len(set(result.pos.values())) > 1
    return [SUMMARY, *["pos"] * by_pos, *(["bands", "extremes"] if many else ["by-word"])]


def baseline_recall(result: "Result", word: str) -> float:
    """Return a word's baseline; without training, the share of its commonest sense in the key."""
    if result.baseline:
        return result.baseline.of_words([word]).recall
    rows, at_grain = result.rows_by_word[word], result.scoring.at_grain
    counts = Counter(s for row in rows for s in set(map(at_grain, result.key[row].senses)))
    return max(counts.values()) / len(rows)


def baseline_meaning(result: "Result") -> str:
    """Say what `baseline_recall` measures."""
    return f"most frequent sense in {'training' if result.baseline else 'the key'}"


def _words(result: "Result") -> Table:
    columns = [_WORD, Column("pos", "POS"), Column("senses", "senses", amount)]
    # A model knows its labels, of which an instance may have several, but not its instances.
    sizes = result.train_sizes or {w: sum(c.values()) for w, c in result.sense_counts.items()}
    heading = "train" if result.train_sizes else "train labels"
    columns += [Column("train", heading, amount)] * bool(sizes)
    rows = []
    for word, group in result.rows_by_word.items():
        senses = {sense for row in group for sense in result.key[row].senses}
        senses |= set(map(key_form, result.sense_counts.get(word, ())))
        trained = [sizes.get(word, 0)] * bool(sizes)
        rows.append([word, result.pos.get(word), len(set(map(fold, senses))), *trained, len(group)])
    return Table("Words, senses and instances", [*columns, Column("test", "test", amount)], rows)


def _grouped(
    result: "Result", title: str, label: Column, groups: Mapping[str, Iterable[str]]
) -> Table:
    baseline = result.baseline
    rows = []
    for name, words in groups.items():
        totals = result.of_words(words)
        row: list[Cell] = [name, *(getattr(totals, column.key) for column in _SCORES)]
        rows.append([*row, baseline.of_words(words).recall] if baseline else row)
    columns = [label, *_SCORES, *[Column("baseline", "baseline", percent)] * bool(baseline)]
    return Table(f"{result.name}: {title}", columns, rows)


def _overall(result: "Result") -> Table:
    return _grouped(result, "overall", Column("group", "words"), {"all": result.rows_by_word})


def _by_pos(result: "Result") -> Table:
    groups: dict[str, list[str]] = {}
    for word in result.rows_by_word:
        groups.setdefault(result.pos.get(word) or "unknown", []).append(word)
    return _grouped(result, "by part of speech", Column("pos", "POS"), dict(sorted(groups.items())))


def _by_band(result: "Result") -> Table:
    bands = {low: f"{low} to {high}" for high, low in pairwise(_BAND_EDGES)}
    groups: dict[str, list[str]] = {name: [] for name in bands.values()}
    for word in result.rows_by_word:
        # Rounded, so that a baseline exactly on an edge is not put below it.
        baseline = round(100 * baseline_recall(result, word), 9)
        groups[next(name for low, name in bands.items() if baseline >= low)].append(word)
    title = f"by the word's baseline ({baseline_meaning(result)})"
    return _grouped(result, title, Column("band", "band"), {n: g for n, g in groups.items() if g})


def _ranked_words(result: "Result") -> list[str]:
    return sorted(result.rows_by_word, key=lambda word: (-result.of_words([word]).recall, word))


def _by_word(result: "Result") -> Table:
    return _grouped(result, "by word", _WORD, {word: [word] for word in _ranked_words(result)})


def _extremes(result: "Result") -> Table:
    words = _ranked_words(result)
    groups = {word: [word] for word in words[:_EXTREMES] + words[-_EXTREMES:]}
    return _grouped(result, "the best and the worst five words", _WORD, groups)


def _confusions(result: "Result") -> Table:
    counts = Counter(
        (word, gold, given)
        for word in result.rows_by_word
        for gold, given in mistakes.sense_pairs(result, word)
        if given not in (gold, mistakes.NO_ANSWER)
    )
    columns = [_WORD, Column("gold", "sense"), Column("answer", "answered")]
    rows = [(*confusion, count) for confusion, count in counts.most_common()]
    return Table(f"{result.name}: confusions", [*columns, Column("count", "times", amount)], rows)


def _errors(result: "Result") -> Table:
    columns = [_WORD, Column("id", "id"), Column("gold", "sense"), Column("answer", "answered")]
    if result.cases:
        columns.append(Column("probability", "probability", "{:.2f}".format))
        columns += [Column(name, name) for name in ("left", "head", "right", "rules")]
    rows = [
        (
            *(m.word, m.id, " ".join(m.gold), m.answer, m.probability, m.left, m.head, m.right),
            "; ".join(rule.test for rule in m.rules),
        )[: len(columns)]
        for m in result.errors()
    ]
    return Table(f"{result.name}: errors", columns, rows)


_BUILDERS: dict[str, Callable[["Result"], Table]] = {
    "words": _words,
    "overall": _overall,
    "pos": _by_pos,
    "bands": _by_band,
    "by-word": _by_word,
    "extremes": _extremes,
    "confusions": _confusions,
    "errors": _errors,
}

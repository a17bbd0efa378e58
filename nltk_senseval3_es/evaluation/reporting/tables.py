"""The tables of one result. Five of them are those of the SenseFinder paper."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

from ...corpus import match_senses
from ...layout import Cell, Column, Table, amount, percent
from ..results import curves, mistakes
from ..results.scores import Scores, Totals

_BAND_EDGES = (100, 95, 90, 80, 70, 60, 50, 40, 0)
EXTREMES = 5

WORD = Column("word", "word")
RATES = (
    Column("coverage", "coverage", percent),
    Column("precision", "precision", percent),
    Column("recall", "recall", percent),
    Column("f1", "F1", percent),
)
INTERVAL = (Column("low", "95% low", percent), Column("high", "95% high", percent))
_COUNTS = (
    Column("total", "total", amount),
    Column("attempted", "predicted", amount),
    Column("correct", "hit", amount),
)
_RECALL = (Column("recall", "recall", percent), *INTERVAL)
_SENSES = (Column("gold", "sense"), Column("answer", "answered"))


def rates(totals: Totals) -> list[float]:
    """Return the cells under `RATES`."""
    return [totals.coverage, totals.precision, totals.recall, totals.f1]


def words(result: Scores) -> Table:
    """Return each word's part of speech, and its numbers of senses and of instances."""
    # A model knows its labels, of which an instance may have several, but not its instances.
    sizes = result.train_sizes or {w: sum(c.values()) for w, c in result.sense_counts.items()}
    columns = [WORD, Column("pos", "POS"), Column("senses", "senses", amount)]
    if sizes:
        columns.append(Column("train", "train" if result.train_sizes else "train labels", amount))
    rows = []
    for word, group in result.rows_by_word.items():
        tested = {sense for row in group for sense in result.key[row].senses}
        trained = list(result.sense_counts.get(word, ()))
        senses = len(tested) + len(trained) - len(match_senses(trained, tested))
        row: list[Cell] = [word, result.pos.get(word), senses]
        if sizes:
            row.append(sizes.get(word, 0))
        rows.append([*row, len(group)])
    columns.append(Column("test", "test", amount))
    return Table("Words, senses and instances", columns, rows, "words")


def overall(result: Scores) -> Table:
    """Return the scores of all the words together."""
    return _grouped(result, "overall", Column("group", "words"), {"all": result.rows_by_word})


def by_pos(result: Scores) -> Table:
    """Return the scores of each part of speech."""
    groups: dict[str, list[str]] = {}
    for word in result.rows_by_word:
        groups.setdefault(result.pos.get(word) or "unknown", []).append(word)
    column = Column("pos", "POS")
    return _grouped(result, "pos", column, dict(sorted(groups.items())), "by part of speech")


def by_band(result: Scores) -> Table:
    """Return the scores of the words, grouped by their baselines."""
    bands = {low: f"{low} to {high}" for high, low in pairwise(_BAND_EDGES)}
    groups: dict[str, list[str]] = {name: [] for name in bands.values()}
    for word in result.rows_by_word:
        # Rounded, so that a baseline exactly on an edge is not put below it.
        baseline = round(100 * result.word_baseline(word), 9)
        groups[next(name for low, name in bands.items() if baseline >= low)].append(word)
    filled = {name: group for name, group in groups.items() if group}
    title = f"by the word's baseline ({result.baseline_meaning})"
    return _grouped(result, "bands", Column("band", "band"), filled, title)


def by_word(result: Scores) -> Table:
    """Return the scores of each word, best first."""
    groups = {word: [word] for word in _ranked_words(result)}
    return _grouped(result, "by-word", WORD, groups, "by word")


def extremes(result: Scores) -> Table:
    """Return the scores of the best and the worst words."""
    ranked = _ranked_words(result)
    groups = {word: [word] for word in ranked[:EXTREMES] + ranked[-EXTREMES:]}
    return _grouped(result, "extremes", WORD, groups, "the best and the worst five words")


def confusions(result: Scores) -> Table:
    """Return the pairs of right sense and wrong answer, commonest first."""
    counts = Counter(
        (word, gold, given)
        for word in result.rows_by_word
        for gold, given in mistakes.sense_pairs(result, word)
        if given not in (gold, mistakes.NO_ANSWER)
    )
    rows = [(*confusion, count) for confusion, count in counts.most_common()]
    return Table(
        f"{result.name}: confusions", [WORD, *_SENSES, Column("count", "times", amount)], rows
    )


def errors(result: Scores) -> Table:
    """Return the wrong answers, with their contexts and rules if a model gave them."""
    columns = [WORD, Column("id", "id"), *_SENSES]
    if result.cases:
        columns.append(Column("probability", "probability", "{:.2f}".format))
        columns += [Column(name, name) for name in ("left", "head", "right", "rules")]
    rows = []
    for error in mistakes.find(result, None, None):
        row: list[Cell] = [error.word, error.id, " ".join(error.gold), error.answer]
        if result.cases:
            rules = "; ".join(rule.wording for rule in error.rules)
            row += [error.probability, error.left, error.head, error.right, rules]
        rows.append(row)
    return Table(f"{result.name}: errors", columns, rows)


def learning_curve(result: Scores, shares: Iterable[float] = curves.SHARES) -> Table | None:
    """Return the recall after training on each share of the examples."""
    columns = [Column("share", "% of training", percent)]
    columns += [Column("examples", "examples a word", "{:.1f}".format), *_RECALL]
    rows = [
        [share, examples, totals.recall, *totals.interval]
        for share, totals, examples in curves.by_training_size(result, shares)
    ]
    return Table(f"{result.name}: learning curve", columns, rows) if rows else None


def rounds_curve(result: Scores, rounds: Iterable[int] = curves.ROUNDS) -> Table | None:
    """Return the recall with each value of the `rounds` setting."""
    points = curves.by_round(result, rounds)
    rows = [[point.setting, point.totals.recall, *point.totals.interval] for point in points]
    columns = [Column("rounds", "rounds", amount), *_RECALL]
    return Table(f"{result.name}: by rounds", columns, rows) if rows else None


def _grouped(
    result: Scores, name: str, first: Column, groups: Mapping[str, Iterable[str]], title: str = ""
) -> Table:
    """Return the table called `name`, with a row of scores for each group of words."""
    columns = [first, *_COUNTS, *RATES]
    if result.baseline:
        columns.append(Column("baseline", "baseline", percent))
    rows = []
    for group, members in groups.items():
        totals = result.of_words(members)
        row: list[Cell] = [group, totals.total, totals.attempted, totals.correct, *rates(totals)]
        if result.baseline:
            row.append(result.baseline.of_words(members).recall)
        rows.append(row)
    return Table(f"{result.name}: {title or name}", columns, rows, f"{result.name} {name}")


def _ranked_words(result: Scores) -> list[str]:
    return sorted(result.rows_by_word, key=lambda word: (-result.of_words([word]).recall, word))

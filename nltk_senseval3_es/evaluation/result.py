"""A system's credit on each instance, from which every figure and table is derived."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..corpus.formats.keys import Entry
from ..corpus.names import same_word
from ..errors import InputError
from ..files import StrPath
from ..layout import Table, visible
from . import statistics
from .comparison import Comparison
from .credit import Scoring
from .reporting import mistakes, tables
from .signature import Signature

if TYPE_CHECKING:
    from nltk.metrics import ConfusionMatrix

    from ..model import Answer, Model
    from ..systems import Example


@dataclass(frozen=True, repr=False)
class Totals:
    """The official scorer's three counts, and the rates that follow, as fractions of 1."""

    correct: float
    attempted: float
    total: int

    @property
    def precision(self) -> float:
        """Correct over attempted; 0 if nothing was attempted."""
        return self.correct / self.attempted if self.attempted else 0.0

    @property
    def recall(self) -> float:
        """Correct over all instances: the accuracy, by which SENSEVAL ranks systems."""
        return self.correct / self.total

    @property
    def coverage(self) -> float:
        """Attempted over all instances."""
        return self.attempted / self.total

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return 2 * self.correct / (self.attempted + self.total)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of recall."""
        return statistics.wilson_interval(self.correct, self.total)

    def to_dict(self) -> dict[str, Any]:
        """Return the counts and rates, ready for JSON."""
        names = "correct", "attempted", "total", "precision", "recall", "f1", "coverage"
        return {name: getattr(self, name) for name in names} | {"interval": list(self.interval)}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: precision {self.precision:.2%}, recall {self.recall:.2%}>"


class Case(NamedTuple):
    """An instance as a model saw and answered it."""

    example: "Example"
    model: "Model"
    answer: "Answer"


@dataclass(frozen=True, eq=False, repr=False)
class Result(Totals):
    """A system's scores. It prints as tables, and shows as HTML in a notebook.

    :param key: The instances that were scored; `answers`, `credits`, `attempts` and `cases`
        follow its order.
    :param baseline: The result of each word's most frequent training sense, if that is known.
    :param sense_counts: Each word's training examples by sense, if there was one training set.
    :param train_sizes: Each word's training instances, if they were at hand.
    :param counts: How many ids were `duplicate`, `unknown` or `missing`.
    :param retrain: Trains and scores again, on a `share` of the examples or with other settings.
    """

    name: str
    key: Sequence[Entry]
    answers: Sequence[Entry | None]
    credits: statistics.Floats
    attempts: statistics.Floats
    scoring: Scoring
    signature: Signature = field(default_factory=Signature)
    baseline: "Result | None" = None
    pos: Mapping[str, str | None] = field(default_factory=dict)
    sense_counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    train_sizes: Mapping[str, int] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)
    notes: Sequence[str] = ()
    cases: Sequence[Case] = ()
    retrain: "Callable[..., Result] | None" = None

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @cached_property
    def rows_by_word(self) -> dict[str, list[int]]:
        """Where each word's instances stand in `key`."""
        rows: dict[str, list[int]] = {}
        for row, entry in enumerate(self.key):
            rows.setdefault(entry.word, []).append(row)
        return rows

    def of_words(self, words: Iterable[str]) -> Totals:
        """Return the totals of some of the words."""
        rows = [row for word in words for row in self.rows_by_word[self.word_named(word)]]
        return Totals(float(self.credits[rows].sum()), float(self.attempts[rows].sum()), len(rows))

    def word_named(self, name: str) -> str:
        """Return the key's spelling of a word."""
        return find_word(name, self.rows_by_word)

    @cached_property
    def confidences(self) -> tuple[statistics.Floats, statistics.Floats]:
        """The probability and the credit of each answer's first sense, where it has one."""
        if self.cases:
            rows = [row for row, case in enumerate(self.cases) if case.answer.sense is not None]
            return np.array([self.cases[r].answer.probability for r in rows]), self.credits[rows]
        probabilities, credits = [], []
        for entry, answer in zip(self.key, self.answers, strict=True):
            if answer and answer.weights and (top := max(answer.weights)):
                probabilities.append(top / max(1.0, sum(answer.weights)))
                credits.append(self.scoring.credit(entry.senses, [mistakes.first_sense(answer)])[0])
        return np.array(probabilities), np.array(credits)

    @property
    def calibration_error(self) -> float | None:
        """The expected calibration error over 10 bins, or None if no answer has a probability."""
        probabilities, credits = self.confidences
        return statistics.calibration(probabilities, credits).error if len(credits) else None

    def table(self, name: str = "overall") -> Table:
        """Return one of: words, overall, pos, bands, by-word, extremes, confusions, errors."""
        return tables.build(name, self)

    def confusion_matrix(self, word: str) -> "ConfusionMatrix":
        """Return a word's senses against the answers, as NLTK's `ConfusionMatrix`."""
        from nltk.metrics import ConfusionMatrix

        return ConfusionMatrix(*zip(*mistakes.sense_pairs(self, word), strict=True))

    def errors(self, word: str | None = None, limit: int | None = None) -> list[mistakes.Mistake]:
        """Return the wrong answers of a word or of all, a word's `limit` most confident first."""
        return mistakes.find(self, word, limit)

    def error_analysis(self, word: str) -> str:
        """Return a word's confusion matrix, then its errors as concordance lines."""
        matrix = map(visible, str(self.confusion_matrix(word)).strip("\n").split("\n"))
        heading = visible(f"{self.name}: {self.word_named(word)}")
        return "\n".join([heading, *matrix, "", *map(str, self.errors(word))])

    def format(self, style: str = "text", tables: Sequence[str] = ()) -> str:
        """Return the summary, or the named tables, as text, markdown, latex, csv, html or json."""
        return Comparison([self]).format(style, tables)

    def write_report(self, path: StrPath) -> None:
        """Write one self-contained HTML page. This needs the `report` extra."""
        Comparison([self]).write_report(path)

    def to_dict(self) -> dict[str, Any]:
        """Return the figures and the signature, ready for JSON."""
        return {
            "name": self.name,
            **super().to_dict(),
            **self.counts,
            "calibration_error": self.calibration_error,
            "baseline": self.baseline and Totals.to_dict(self.baseline),
            "signature": dict(self.signature),
            "notes": list(self.notes),
        }

    def __str__(self) -> str:
        return self.format("text", tables.overview(self))

    def _repr_html_(self) -> str:
        return self.format("html", tables.overview(self))


def find_word(name: str, words: Collection[str]) -> str:
    """Return the one of `words` that `name` spells, with or without its accents."""
    found = same_word(name, words)
    if found is None:
        listed = ", ".join(list(words)[:60]) + ", ..." * (len(words) > 60)
        raise InputError(f"there is no word {name!r}; the words are {listed}")
    return found

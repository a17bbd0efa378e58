"""A system's credit on each instance, from which every figure and table is derived."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ...corpus import Entry, Instance, WordIndex
from ...errors import InputError
from . import statistics
from .credit import Scoring
from .signature import Signature

if TYPE_CHECKING:
    from ...model import Answer, Model
    from ...systems import Example

_WORDS_LISTED = 60


@dataclass(frozen=True, repr=False)
class Totals:
    """The official scorer's three counts, and the rates that follow, as fractions of 1.

    :param correct: The credit for right answers, which weighted answers make fractional.
    :param attempted: How many instances were answered.
    :param total: How many instances there are.
    """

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
class Scores(Totals):
    """The numbers of a `Result`.

    :param name: The system's name in tables.
    :param key: The right senses of the instances that were scored. The next three, and
        `instances`, `cases` and `folds`, follow its order.
    :param answers: Each instance's answer, or None.
    :param credits: How much of each instance is right, from 0 to 1.
    :param attempts: How much of each instance was attempted, from 0 to 1.
    :param scoring: The rules by which credit was given.
    :param signature: What is needed to obtain the result again.
    :param baseline: The result of answering without reading the context, if it is known.
    :param baseline_meaning: How the baseline chooses a word's sense.
    :param in_training: How many of the instances also occur in training, if that is known.
    :param unseen_recall: The recall on the other instances, if there are any.
    :param pos: Each word's part of speech.
    :param sense_counts: Each word's training examples by sense, if there was one training set.
    :param train_sizes: Each word's training instances, if they were at hand.
    :param counts: How many ids were `duplicate`, `unknown` or `missing`.
    :param notes: What a reader of the figures should know.
    :param instances: The instances themselves, unless the key was a file.
    :param cases: Each instance with its features, its model and its answer, if a model was at hand.
    :param folds: The fold that each instance was held out in. A test split is one fold.
    :param chosen: The settings that the user gave, if that is known.
    :param retrain: Trains and scores again, on a `share` of the examples or with other settings.
    """

    name: str
    key: Sequence[Entry]
    answers: Sequence[Entry | None]
    credits: statistics.Floats
    attempts: statistics.Floats
    scoring: Scoring
    signature: Signature = field(default_factory=Signature)
    baseline: "Scores | None" = None
    baseline_meaning: str = "most frequent sense in the key"
    in_training: int | None = None
    unseen_recall: float | None = None
    pos: Mapping[str, str | None] = field(default_factory=dict)
    sense_counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    train_sizes: Mapping[str, int] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)
    notes: Sequence[str] = ()
    instances: Sequence[Instance] = ()
    cases: Sequence[Case] = ()
    folds: Sequence[int] = ()
    chosen: Collection[str] | None = None
    retrain: "Callable[..., Scores] | None" = None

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
        names = [words] if isinstance(words, str) else words
        rows = [row for word in names for row in self.rows_by_word[self.word_named(word)]]
        return Totals(float(self.credits[rows].sum()), float(self.attempts[rows].sum()), len(rows))

    def word_named(self, name: str) -> str:
        """Return the key's spelling of a word."""
        if name in self.rows_by_word:
            return name
        return self._words.find(name) or find_word(name, self.rows_by_word)

    @cached_property
    def _words(self) -> WordIndex:
        return WordIndex(self.rows_by_word, any_accents=not self.instances)

    def word_baseline(self, word: str) -> float:
        """Return the baseline's recall on a word, or else the share of its commonest sense."""
        if self.baseline:
            return self.baseline.of_words([word]).recall
        rows, at_grain = self.rows_by_word[self.word_named(word)], self.scoring.at_grain
        counts = Counter(
            sense for row in rows for sense in set(map(at_grain, self.key[row].senses))
        )
        return max(counts.values()) / len(rows)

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
                credits.append(self.scoring.credit(entry.senses, [first_sense(answer)])[0])
        return np.array(probabilities), np.array(credits)

    @property
    def calibration_error(self) -> float | None:
        """The expected calibration error over 10 bins, or None if no answer has a probability."""
        probabilities, credits = self.confidences
        return statistics.calibration(probabilities, credits).error if len(credits) else None

    def to_dict(self) -> dict[str, Any]:
        """Return the figures and the signature, ready for JSON."""
        return {
            "name": self.name,
            **super().to_dict(),
            **self.counts,
            "in_training": self.in_training,
            "unseen_recall": self.unseen_recall,
            "calibration_error": self.calibration_error,
            "baseline": self.baseline and Totals.to_dict(self.baseline),
            "signature": dict(self.signature),
            "notes": list(self.notes),
        }


def first_sense(answer: Entry) -> str:
    """Return the sense with most weight; of equals, the first."""
    return answer.senses[answer.weights.index(max(answer.weights)) if answer.weights else 0]


def find_word(name: str, words: Collection[str]) -> str:
    """Return the one of `words` that `name` means, or say which words there are."""
    found = WordIndex(words).find(name)
    if found is None:
        listed = ", ".join(list(words)[:_WORDS_LISTED])
        more = ", ..." if len(words) > _WORDS_LISTED else ""
        raise InputError(f"there is no word {name!r}; the words are {listed}{more}")
    return found

"""`BoostingWSD`, BoosTexter as an NLTK classifier.

Each round adds a stump h: a test on one feature, with a vote for each sense on each side of it.
The score of sense l is f(x, l) = sum of alpha_t h_t(x, l), and the answer is the highest.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ...boosting import Options, Stumps
from ...boosting.problem import Floats
from ..base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier
from .training import Task, boost_all
from .votes import VoteTable

_Word = TypeVar("_Word", bound=Hashable)


class BoostingWSD(SenseClassifier):
    """The senses of one word, told apart by boosted stumps. Build one with `train`.

    >>> data = [({"next": "sonora"}, "music"), ({"next": "armada"}, "gang")]
    >>> classifier = BoostingWSD.train(data, preset="boostexter", rounds=1)
    >>> classifier.classify({"next": "sonora"})
    'music'
    >>> classifier.show_most_informative_features()
                    gang  music
    next = sonora  -0.693  0.693

    :param senses: The label of each column of the table.
    :param temperature: What scores are divided by before they become probabilities.
    :param ranking: True if the scores only rank the senses, as AdaBoost.MR's do.
    """

    kind = "boosting"

    def __init__(
        self, senses: Sequence[str], table: VoteTable, temperature: float, ranking: bool
    ) -> None:
        self._senses = list(senses)
        self._table = table
        self.temperature = temperature
        self._ranking = ranking

    @classmethod
    def train(cls, labeled_featuresets: LabeledFeaturesets, **options: Any) -> "BoostingWSD":
        """Learn from (featureset, label) pairs. Takes the keywords of `train_many`."""
        return cls.train_many({None: labeled_featuresets}, **options)[None]

    @classmethod
    def train_many(
        cls,
        data_by_word: Mapping[_Word, LabeledFeaturesets],
        *,
        preset: str = "default",
        rounds: int | Mapping[_Word, int] | None = None,
        n_jobs: int = 1,
        progress: bool = False,
        **options: Any,
    ) -> dict[_Word, "BoostingWSD"]:
        """Learn each word's classifier: the same as `train` gives it, several times sooner.

        :param preset: "default" (the most accurate), "boostexter" or "lazyboosting".
        :param rounds: One number for all words, or each word's.
        :param n_jobs: How many joblib workers share the words; -1 for one a core.
        :param options: Changes to the preset: see `boosting.Options`.
        """
        by_word = rounds if isinstance(rounds, Mapping) else {}
        shared = Options.of(preset, rounds=None if rounds is by_word else rounds, **options)
        tasks = [
            Task.of(data, Options.of(preset, rounds=by_word[word], **options))
            if word in by_word
            else Task.of(data, shared)
            for word, data in data_by_word.items()
        ]
        models = boost_all(tasks, n_jobs, progress)
        return dict(zip(data_by_word, map(cls.from_stumps, tasks, models), strict=True))

    @classmethod
    def from_stumps(cls, task: Task, stumps: Stumps) -> "BoostingWSD":
        """Return the classifier that `stumps` amount to."""
        options = task.options
        table = VoteTable.of(stumps, task.vectorizer, task.problem.test_of_column, task.shares())
        temperature = options.temperature / len(task.problem.labels) ** options.cooling
        return cls(task.senses, table, float(temperature), options.version == "mr")

    def labels(self) -> list[str]:
        return list(self._senses)

    def scores(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return f(x, l), (n_featuresets, n_senses). In AdaBoost.MH, f > 0 says that x has l."""
        return self._table.scores(featuresets)

    def probabilities(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return 1 / (1 + exp(-2 f)) divided by its sum over senses; for MR, the softmax of f."""
        scores = self.scores(featuresets)
        if self._ranking:
            logs = scores / self.temperature
        else:
            # The logistic function rounds to 1 from f = 19. A trace of f keeps such scores apart.
            logs = 1e-12 * scores - np.logaddexp(0, scores * (-2 / self.temperature))
        probabilities: Floats = np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True))
        return probabilities

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return the tests that `featureset` passes. Their votes add up to its scores."""
        return self._evidence(self._table.rows(featureset))

    def rules(self) -> list[Evidence]:
        """Return each test, with what passing it adds to the scores, summed over the rounds."""
        return self._evidence(range(1, len(self._table.votes)))

    def _evidence(self, rows: Iterable[int]) -> list[Evidence]:
        votes = self._table.votes
        evidence = [
            Evidence(*self._tests[row], dict(zip(self._senses, votes[row].tolist(), strict=True)))
            for row in rows
        ]
        return sorted(evidence, key=lambda each: -each.strength)

    @cached_property
    def _tests(self) -> list[tuple[Hashable, Hashable, str]]:
        return self._table.tests()

    def state(self) -> dict[str, Any]:
        return {
            "senses": self._senses,
            "table": self._table,
            "temperature": self.temperature,
            "ranking": self._ranking,
        }

    def __repr__(self) -> str:
        return f"<BoostingWSD: {len(self._senses)} senses, {len(self._table.votes) - 1} tests>"

"""`BoostingWSD`, BoosTexter as an NLTK classifier.

Each round adds a stump h: a test on one feature, with a vote for each sense on each side of it.
The score of sense l is f(x, l) = sum of alpha_t h_t(x, l), and the answer is the highest.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from ...boosting import Options, Stumps
from ...boosting.problem import Floats
from ...boosting.versions import VERSIONS
from ...boosting.weights import RankingWeights
from ..base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier
from ..evidence import Condition, evidence_for
from .training import NamedProblem, boost_all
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
    :param table: The votes of all the stumps, added up by test.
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
        """Learn each word's classifier: the same stumps as `train` gives it, several times sooner.

        :param data_by_word: Each word's (featureset, label) pairs.
        :param preset: "default" (the most accurate), "boostexter" or "lazyboosting".
        :param rounds: One number for all words, or each word's.
        :param n_jobs: How many joblib workers share the words; -1 for one a core.
        :param progress: Show a progress bar.
        :param options: Changes to the preset: see `boosting.Options`.
        """
        by_word, for_all = (rounds, None) if isinstance(rounds, Mapping) else ({}, rounds)
        shared = Options.of(preset, rounds=for_all, **options)
        own = {word: Options.of(preset, rounds=n, **options) for word, n in by_word.items()}
        problems = [NamedProblem.of(data, own.get(w, shared)) for w, data in data_by_word.items()]
        classifiers = boost_all(problems, classifier_of, n_jobs, progress)
        return dict(zip(data_by_word, classifiers, strict=True))

    def labels(self) -> list[str]:
        """Return the senses, most frequent first."""
        return list(self._senses)

    def scores(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return f(x, l), (n_featuresets, n_senses). In AdaBoost.MH, f > 0 says that x has l."""
        self.check(featuresets)
        return self._table.scores(self._completed(featuresets))

    def _completed(self, featuresets: Sequence[Featureset]) -> Sequence[Featureset]:
        """Return the featuresets, with any features that the classifier adds to them."""
        return featuresets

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
        self.check([featureset])
        return self._evidence(self._table.rows(self._completed([featureset])[0]))

    def rules(self) -> list[Evidence]:
        """Return each test, with what passing it adds to the scores, summed over the rounds."""
        rows = range(1, len(self._table.votes))
        return self._evidence(sorted(rows, key=lambda row: self._conditions[row].test))

    def _evidence(self, rows: Sequence[int]) -> list[Evidence]:
        conditions = [self._conditions[row] for row in rows]
        return evidence_for(conditions, self._table.votes[list(rows)], self._senses)

    @cached_property
    def _conditions(self) -> list[Condition]:
        return self._table.conditions()

    def state(self) -> dict[str, Any]:
        return {
            "senses": self._senses,
            "table": self._table,
            "temperature": self.temperature,
            "ranking": self._ranking,
        }

    def __repr__(self) -> str:
        return f"<BoostingWSD: {len(self._senses)} senses, {len(self._table.votes) - 1} tests>"


def classifier_of(named: NamedProblem, stumps: Stumps) -> BoostingWSD:
    """Return the classifier that a problem's stumps add up to."""
    options, problem = named.options, named.problem
    table = VoteTable.of(stumps, named.vectorizer, problem.test_of_column, named.shares())
    temperature = options.temperature / len(problem.labels) ** options.cooling
    ranking = VERSIONS[options.version].weights is RankingWeights
    return BoostingWSD(named.senses, table, float(temperature), ranking)

"""`BoostingWSD`, BoosTexter as an NLTK classifier.

Each round adds a stump h: a test on one feature, with a vote for each sense on each side of it.
The score of sense l is f(x, l) = sum of alpha_t h_t(x, l), and the answer is the highest.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse
from tqdm import tqdm

from ..boosting import Options, Problem, Stumps, boost, plan_batches
from ..boosting.problem import Floats
from ..errors import InputError
from .base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier, label_matrix
from .vectorizer import Matrices, Vectorizer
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
        models = boost_all([task.problem for task in tasks], shared, n_jobs, progress)
        return dict(zip(data_by_word, map(cls.from_stumps, tasks, models), strict=True))

    @classmethod
    def from_stumps(cls, task: "Task", stumps: Stumps) -> "BoostingWSD":
        """Return the classifier that `stumps` amount to."""
        options = task.options
        columns = task.problem.test_of_column
        table = VoteTable.of(stumps, task.vectorizer, columns, options.share_votes)
        return cls(task.senses, table, float(options.temperature), options.version == "mr")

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


@dataclass(frozen=True)
class Task:
    """A problem for the engine, with the names of its labels and columns."""

    senses: list[str]
    vectorizer: Vectorizer
    problem: Problem
    options: Options

    @classmethod
    def of(cls, labeled_featuresets: LabeledFeaturesets, options: Options) -> "Task":
        """Read (featureset, label) pairs, once."""
        pairs = list(labeled_featuresets)
        try:
            featuresets = [featureset for featureset, _ in pairs]
            senses, labels = label_matrix([label for _, label in pairs])
        except TypeError as error:
            raise InputError(
                "training takes (featureset, label) pairs, as labeled_featuresets gives them, "
                f"and a label is a string or a frozenset of strings ({error})"
            ) from error
        vectorizer, matrices = Vectorizer.fit(
            featuresets, ngrams=options.ngrams, window=options.window
        )
        problem = Problem.of(matrices.binary, _numbers(matrices), labels, options.rounds)
        return cls(senses, vectorizer, problem, options)


def _numbers(matrices: Matrices) -> sparse.csr_array:
    """Return the valued columns, then those of each array. A stored zero is a known value."""
    blocks = [matrices.valued]
    for block in matrices.dense.values():
        known = ~np.isnan(block)
        blocks.append(sparse.csr_array((block[known], known.nonzero()), shape=block.shape))
    return sparse.hstack(blocks, format="csr") if matrices.dense else matrices.valued


def boost_all(
    problems: Sequence[Problem], options: Options, n_jobs: int = 1, progress: bool = False
) -> list[Stumps]:
    """Return the model of each problem, sharing the batches among joblib's workers."""
    if not isinstance(n_jobs, int) or n_jobs == 0:
        raise InputError(f"n_jobs must be a number of workers, or -1 for all, got {n_jobs!r}")
    plan = plan_batches(problems, options)
    batches = [[problems[index] for index in indexes] for indexes in plan]
    rounds = [max(problem.rounds for problem in batch) for batch in batches]
    models: dict[int, Stumps] = {}
    with tqdm(
        total=sum(rounds), desc="boosting", unit=" rounds", leave=False, disable=not progress
    ) as bar:
        on_round = [bar.update] if progress and n_jobs == 1 else []
        jobs = (delayed(boost)(batch, options, *on_round) for batch in batches)
        results = Parallel(n_jobs, return_as="generator")(jobs)
        for indexes, found, done in zip(plan, results, np.cumsum(rounds).tolist(), strict=True):
            models.update(zip(indexes, found, strict=True))
            bar.update(done - bar.n)
    return [models[index] for index in range(len(problems))]

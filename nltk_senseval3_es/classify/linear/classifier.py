"""`LinearWSD`: regularised least squares over blocks of features.

Each sense's score is fitted to 1 on its examples and 0 on the rest. Training reads the featuresets
into `blocks`, sets how much each counts (`scaling`, `whitening`), solves for the weights
(`ridge`), and turns scores into probabilities (`calibration`).
"""

import math
from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from numbers import Real
from typing import Any, TypeVar

import numpy as np
from scipy.special import softmax

from ...boosting.problem import Floats
from ...errors import InputError
from ...parallel import in_parallel
from ..base import Featureset, LabeledFeaturesets, SenseClassifier
from ..evidence import ANY_EXAMPLE, Condition, Evidence, evidence_for
from ..word_vectors import WordVectors
from .blocks import VECTORS, ColumnBlocks
from .calibration import mixing_weights
from .familiarity import FamiliarityTest
from .problem import WordProblem
from .ridge import Solution
from .scaling import DISCRETE, Rarity, column_scales
from .whitening import whiteners

_Word = TypeVar("_Word", bound=Hashable)

#: The weights of the blocks of `weighted_features`. Any other block has weight 1.
WEIGHTS: Mapping[Hashable, float] = {DISCRETE: 1.0, "context": 2.0, VECTORS: 0.55}
#: How much a sense's score and its log-frequency count towards its log-odds.
_USUAL_MIX = 6.0, 0.0
_LEAST_SHARPNESS = 0.6


class LinearWSD(SenseClassifier):
    """The senses of one word, told apart by a weighted sum of features. Build one with `train`.

    >>> data = [({"near": {"rock": 0.5}}, "music"), ({"near": {"robo": 0.7}}, "gang")]
    >>> LinearWSD.train(data).classify({"near": {"rock": 0.3, "ayer": 0.6}})
    'music'

    :param shares: Each sense's share of the training examples: the answer when nothing is known.
    :param votes: (n_columns, n_senses), what one unit of each column adds to the log-odds.
    :param bias: The log-odds before any column is counted.
    :param familiarity_test: What `familiarity` asks. The system `contextual` sets one.
    """

    kind = "linear"

    def __init__(
        self,
        shares: Mapping[str, float],
        columns: ColumnBlocks,
        votes: Floats,
        bias: Floats,
        familiarity_test: FamiliarityTest | None = None,
    ) -> None:
        self._shares = dict(shares)
        self._columns = columns
        self._votes = votes.astype(np.float64)
        self._bias = bias
        self.familiarity_test = familiarity_test

    @classmethod
    def train(cls, labeled_featuresets: LabeledFeaturesets, **options: Any) -> "LinearWSD":
        """Learn from (featureset, label) pairs. Takes the keywords of `train_many`."""
        return cls.train_many({None: labeled_featuresets}, **options)[None]

    @classmethod
    def train_many(
        cls,
        data_by_word: Mapping[_Word, LabeledFeaturesets],
        *,
        weights: Mapping[Hashable, float] | None = None,
        ridge: float = 0.05,
        vectors: WordVectors | None = None,
        whiten: Hashable = None,
        least_prior: float = -0.25,
        n_jobs: int = 1,
        progress: bool = False,
    ) -> dict[_Word, "LinearWSD"]:
        """Learn each word's classifier. The words share their IDF and their calibration.

        :param weights: Changes to `WEIGHTS`, by feature name. "discrete" names the block of all
            discrete features, and "word vectors" the one that `vectors` adds.
        :param ridge: The penalty on weights, where all blocks together have length 1.
        :param vectors: Adds a block: the weighted sum of the vectors of all scored text.
        :param whiten: An array feature that every word has, to be damped in the directions in
            which it varies within the senses of the other words.
        :param least_prior: The lowest weight that calibration may give a sense's log-frequency.
            A negative one makes up for the penalty, which shrinks rare senses' scores most. It
            needs a floor, since among equally common senses a left-out example's is the rarest.
        """
        weights = {**WEIGHTS, **(weights or {})}
        for name, value in [("ridge", ridge), *weights.items()]:
            if not (isinstance(value, Real) and 1e-9 < value < math.inf):
                raise InputError(f"{name} must be a positive number, got {value!r}")
        problems = [WordProblem.read(data, vectors) for data in data_by_word.values()]
        rarity = Rarity((problem.columns, problem.rows) for problem in problems)
        scales = [column_scales(p.columns, p.rows, weights, rarity) for p in problems]
        jobs = list(zip(problems, scales, _whiteners(problems, scales, whiten), strict=True))
        solve = partial(_solve, penalty=ridge, array=whiten)
        solutions = in_parallel(solve, jobs, n_jobs, progress, threads=True)

        solved = list(zip(problems, solutions, strict=True))
        sharpness, prior = mixing_weights(
            [problem.held_out_terms(solution) for problem, solution in solved],
            [problem.has_sense[solution.held_out] for problem, solution in solved],
            _USUAL_MIX,
            (_LEAST_SHARPNESS, least_prior),
        )
        classifiers = [cls._calibrated(*pair, sharpness, prior) for pair in solved]
        return dict(zip(data_by_word, classifiers, strict=True))

    @classmethod
    def _calibrated(
        cls, problem: WordProblem, solution: Solution, sharpness: float, prior: float
    ) -> "LinearWSD":
        counts = problem.has_sense.sum(axis=0)
        shares = dict(zip(problem.senses, (counts / counts.sum()).tolist(), strict=True))
        votes = sharpness * solution.weights
        bias = votes[-1] + prior * np.log(counts + 0.5)
        return cls(shares, problem.columns, votes[:-1].astype(np.float32), bias - bias.mean())

    def labels(self) -> list[str]:
        """Return the senses, most frequent first."""
        return list(self._shares)

    def probabilities(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return (n_featuresets, n_senses), the softmax of the votes."""
        self.check(featuresets)
        rows = self._columns.transform(featuresets)
        probabilities: Floats = softmax(rows.times(self._votes) + self._bias, axis=1)
        nothing_known = (np.diff(rows.sparse.indptr) == 0) & ~rows.dense.any(axis=1)
        probabilities[nothing_known] = list(self._shares.values())
        return probabilities

    def familiarity(self, featuresets: Sequence[Featureset]) -> Floats | None:
        """Return how much each featureset is like the training examples, if there is a test."""
        self.check(featuresets)
        if self.familiarity_test is None or not featuresets:
            return None
        return self.familiarity_test(featuresets)

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return what each feature adds to the log-odds. A dense block counts as one feature."""
        self.check([featureset])
        sparse, (dense,) = self._columns.transform([featureset])
        conditions = list(map(self._columns.vectorizer.condition, sparse.indices.tolist()))
        votes = list(sparse.data[:, None] * self._votes[sparse.indices])
        dense_votes = self._votes[self._columns.n_sparse :]
        for name, part in self._columns.dense_parts().items():
            if dense[part].any():
                conditions.append(Condition(name, None, str(name)))
                votes.append(dense[part] @ dense_votes[part])
        if not conditions:
            return [Evidence(None, None, "share of the training examples", self._shares)]
        votes.append(self._bias)
        return evidence_for([*conditions, ANY_EXAMPLE], np.array(votes), self.labels())

    def rules(self) -> list[Evidence]:
        """Return what one unit of each sparse column adds to the log-odds."""
        n_sparse = self._columns.n_sparse
        conditions = map(self._columns.vectorizer.condition, range(n_sparse))
        return evidence_for(conditions, self._votes[:n_sparse], self.labels())

    def state(self) -> dict[str, Any]:
        votes = self._votes.astype(np.float32)
        return {
            "shares": self._shares,
            "columns": self._columns,
            "votes": votes,
            "bias": self._bias,
            "familiarity_test": self.familiarity_test,
        }

    def __repr__(self) -> str:
        return f"<LinearWSD: {len(self._shares)} senses, {len(self._votes)} columns>"


def _whiteners(
    problems: Sequence[WordProblem], scales: Sequence[Floats], array: Hashable
) -> Sequence[Floats | None]:
    """Return each word's whitener for the feature `array`, if one is named."""
    if array is None:
        return [None] * len(problems)
    if not all(array in problem.columns.means for problem in problems):
        raise InputError(f"whiten must name an array feature of every word, got {array!r}")
    pairs = zip(problems, scales, strict=True)
    return whiteners([problem.variation_within_senses(array, scale) for problem, scale in pairs])


def _solve(
    job: tuple[WordProblem, Floats, Floats | None], penalty: float, array: Hashable
) -> Solution:
    problem, scales, whitener = job
    return problem.solve(scales, penalty, array, whitener)

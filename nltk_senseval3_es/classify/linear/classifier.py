"""`LinearWSD`: regularised least squares over blocks of features.

Each sense's score is fitted to 1 on its examples and 0 on the rest. The discrete features form one
block, and each text, scored text, number or array another. A block is scaled so that its mean
squared length is its share of the weights, so a long text cannot drown a few precise features.
"""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from numbers import Real
from typing import Any, TypeVar

import numpy as np
from joblib import Parallel, delayed
from scipy.special import softmax
from tqdm import tqdm

from ...boosting.problem import Floats
from ...errors import InputError
from ..base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier
from ..word_vectors import WordVectors
from .calibration import mixing_weights
from .columns import DISCRETE, VECTORS, Columns
from .fit import Fit
from .ridge import Solution
from .whitening import whiteners

_Word = TypeVar("_Word", bound=Hashable)

#: The weights of the blocks of `weighted_features`. Any other block has weight 1.
WEIGHTS: Mapping[Hashable, float] = {DISCRETE: 1.0, "context": 2.0, VECTORS: 0.55}
#: How much a sense's score and its log-frequency count towards its log-odds.
_USUAL_MIX = 6.0, 0.0
# Where senses have equally many examples, leaving one out makes its own sense the rarest.
# With no floor, calibration would learn from that to answer with rare senses.
_LEAST_MIX = 0.6, -0.25


class LinearWSD(SenseClassifier):
    """The senses of one word, told apart by a weighted sum of features. Build one with `train`.

    >>> data = [({"near": {"rock": 0.5}}, "music"), ({"near": {"robo": 0.7}}, "gang")]
    >>> LinearWSD.train(data).classify({"near": {"rock": 0.3, "ayer": 0.6}})
    'music'

    :param shares: Each sense's share of the training examples: the answer when nothing is known.
    :param votes: (n_columns, n_senses), what one unit of each column adds to the log-odds.
    :param bias: The log-odds before any column is counted.
    """

    kind = "linear"

    def __init__(
        self, shares: Mapping[str, float], columns: Columns, votes: Floats, bias: Floats
    ) -> None:
        self._shares = dict(shares)
        self._columns = columns
        self._votes = votes.astype(np.float64)
        self._bias = bias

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
        """
        weights = {**WEIGHTS, **(weights or {})}
        for name, value in [("ridge", ridge), *weights.items()]:
            if not (isinstance(value, Real) and 1e-9 < value < math.inf):
                raise InputError(f"{name} must be a positive number, got {value!r}")
        words = [Fit.of(data, vectors) for data in data_by_word.values()]
        spread: Counter[Hashable] = Counter()
        for word in words:
            spread.update(word.columns.spread(word.thin))
        total = sum(len(word.right) for word in words)
        scales = [w.columns.scales(w.thin, w.dense, weights, spread, total) for w in words]
        matrices: Sequence[Floats | None] = [None] * len(words)
        if whiten is not None:
            if not all(whiten in word.columns.dense_parts() for word in words):
                raise InputError(f"whiten must name an array feature of every word, got {whiten!r}")
            matrices = whiteners([w.noise(s, whiten) for w, s in zip(words, scales, strict=True)])
        jobs = (
            delayed(word.solve)(scale, ridge, whiten, matrix)
            for word, scale, matrix in zip(words, scales, matrices, strict=True)
        )
        results = Parallel(n_jobs, prefer="threads", return_as="generator")(jobs)
        solutions = list(tqdm(results, "fitting", len(words), leave=False, disable=not progress))

        fitted = list(zip(words, solutions, strict=True))
        sharpness, prior = mixing_weights(
            [word.held_out_terms(solution) for word, solution in fitted],
            [word.right[solution.held_out] for word, solution in fitted],
            _USUAL_MIX,
            _LEAST_MIX,
        )
        classifiers = [cls._from_fit(*pair, sharpness, prior) for pair in fitted]
        return dict(zip(data_by_word, classifiers, strict=True))

    @classmethod
    def _from_fit(cls, fit: Fit, solution: Solution, sharpness: float, prior: float) -> "LinearWSD":
        counts = fit.right.sum(axis=0)
        shares = dict(zip(fit.senses, (counts / counts.sum()).tolist(), strict=True))
        votes = sharpness * solution.weights
        bias = votes[-1] + prior * np.log(counts + 0.5)
        return cls(shares, fit.columns, votes[:-1].astype(np.float32), bias - bias.mean())

    def labels(self) -> list[str]:
        return list(self._shares)

    def probabilities(self, featuresets: Sequence[Featureset]) -> Floats:
        thin, dense = self._columns.transform(featuresets)
        split = thin.shape[1]
        scores = thin @ self._votes[:split] + dense @ self._votes[split:] + self._bias
        probabilities: Floats = softmax(scores, axis=1)
        blank = (np.diff(thin.indptr) == 0) & ~dense.any(axis=1)
        probabilities[blank] = list(self._shares.values())
        return probabilities

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return what each feature adds to the log-odds. A dense block counts as one feature."""
        thin, dense = self._columns.transform([featureset])
        split = thin.shape[1]
        values = zip(thin.indices.tolist(), thin.data, strict=True)
        reasons = [(self._columns.test(c), value * self._votes[c]) for c, value in values]
        for name, part in self._columns.dense_parts().items():
            if dense[0, part].any():
                reasons.append(
                    ((name, None, str(name)), dense[0, part] @ self._votes[split:][part])
                )
        if not reasons:
            return [Evidence(None, None, "share of the training examples", self._shares)]
        return self._evidence([*reasons, ((None, None, "always"), self._bias)])

    def rules(self) -> list[Evidence]:
        """Return what one unit of each sparse column adds to the log-odds."""
        columns = range(self._columns.n_sparse)
        return self._evidence([(self._columns.test(c), self._votes[c]) for c in columns])

    def _evidence(self, reasons: Sequence[tuple[tuple[Any, Any, str], Floats]]) -> list[Evidence]:
        evidence = [
            Evidence(*test, dict(zip(self._shares, votes.tolist(), strict=True)))
            for test, votes in reasons
        ]
        return sorted(evidence, key=lambda each: -each.strength)

    def state(self) -> dict[str, Any]:
        votes = self._votes.astype(np.float32)
        return {
            "shares": self._shares,
            "columns": self._columns,
            "votes": votes,
            "bias": self._bias,
        }

    def __repr__(self) -> str:
        return f"<LinearWSD: {len(self._shares)} senses, {len(self._votes)} columns>"

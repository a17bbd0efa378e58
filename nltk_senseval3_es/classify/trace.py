"""One run of boosting, kept round by round: for teaching, and for choosing the rounds."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from scipy import sparse

from ..boosting import Options
from ..boosting.problem import ABSENT, BELOW, PRESENT, Floats
from ..boosting.versions import VERSIONS
from ..errors import InputError
from .base import Featureset, LabeledFeaturesets, senses_of
from .boosted.classifier import BoostingWSD, classifier_of
from .boosted.training import NamedProblem, boost_all
from .boosted.votes import describe_interval


class BoostingTrace:
    """What happened in each round. Rows are examples, in order, and columns are `senses`.

    >>> data = [({"next": "sonora"}, "music"), ({"next": "armada"}, "gang"), ({}, "gang")]
    >>> trace = BoostingTrace.train(data, preset="boostexter", rounds=3)
    >>> trace.tests[0], trace.bound.round(2)
    ('next = sonora', array([0.62, 0.39, 0.24]))

    :param named: The problem to boost.
    :param featuresets: Those that `named` was made from.
    """

    def __init__(
        self, named: NamedProblem, featuresets: Sequence[Featureset], progress: bool = False
    ) -> None:
        self.named = named
        #: The senses, most frequent first.
        self.senses = named.senses
        (self.stumps,) = boost_all([named], lambda _, stumps: stumps, progress=progress)
        self._featuresets = featuresets

    @classmethod
    def train(
        cls,
        labeled_featuresets: LabeledFeaturesets,
        *,
        preset: str = "default",
        progress: bool = False,
        **options: Any,
    ) -> "BoostingTrace":
        """Train as `BoostingWSD.train` does."""
        pairs = list(labeled_featuresets)
        named = NamedProblem.of(pairs, Options.of(preset, **options))
        return cls(named, [featureset for featureset, _ in pairs], progress)

    @property
    def classifier(self) -> BoostingWSD:
        """The classifier after the last round."""
        return classifier_of(self.named, self.stumps)

    @property
    def tests(self) -> list[str]:
        """Each round's test. Of features that occur in the same examples, the first is named."""
        vectorizer, keys = self.named.vectorizer, self.named.vectorizer.number_keys()
        columns = self.named.problem.first_columns()
        return [
            vectorizer.condition(columns[test]).test
            if np.isnan(threshold)
            else describe_interval(keys[test], threshold, np.inf)
            for test, threshold in zip(self.stumps.tests, self.stumps.thresholds, strict=True)
        ]

    @property
    def z(self) -> Floats:
        """Each round's normaliser Z: the sum of the weights once its stump has changed them."""
        return self.stumps.z[1:]

    @property
    def bound(self) -> Floats:
        """The product of the Zs after each round, which `losses` never exceeds."""
        return self.stumps.z.cumprod()[1:]

    @property
    def losses(self) -> Floats:
        """The training loss after each round: Hamming loss, or ranking loss for AdaBoost.MR."""
        loss, labels = VERSIONS[self.named.options.version].weights.loss, self.named.problem.labels
        return np.array([loss(labels, scores) for scores in self.staged_scores()])

    def staged_scores(self, featuresets: Iterable[Featureset] | None = None) -> Iterator[Floats]:
        """Yield f(x, l) after each round, of `featuresets` or else of the training examples."""
        return islice(
            self._stages(self._featuresets if featuresets is None else featuresets), 1, None
        )

    def errors(self, labeled_featuresets: LabeledFeaturesets | None = None) -> Floats:
        """Return the share of wrong answers after each round, by default in training."""
        featuresets, labels = self._featuresets, self.named.problem.labels
        if labeled_featuresets is not None:
            if not (pairs := list(labeled_featuresets)):
                raise InputError("there are no labelled examples to count errors on")
            featuresets = [featureset for featureset, _ in pairs]
            golds = [senses_of(label) for _, label in pairs]
            labels = np.array([[sense in gold for sense in self.senses] for gold in golds])
        examples = np.arange(len(labels))
        answers = (scores.argmax(axis=1) for scores in self.staged_scores(featuresets))
        return np.array([np.mean(~labels[examples, answer]) for answer in answers])

    def margins(self, rounds: int | None = None) -> Floats:
        """Return by how much each example's best right sense outscores its best wrong one."""
        scores, labels = self._scores_after(rounds), self.named.problem.labels
        right, wrong = (np.where(side, scores, -np.inf).max(axis=1) for side in (labels, ~labels))
        margins: Floats = right - wrong
        return margins

    def weights(self, rounds: int | None = None) -> Floats:
        """Return the distribution D(i, l) after `rounds` rounds, or after all. It sums to 1."""
        weighting = VERSIONS[self.named.options.version].weights
        return weighting.given(self.named.problem.labels, self._scores_after(rounds))

    def _scores_after(self, rounds: int | None) -> Floats:
        if rounds is not None and not 0 <= rounds <= len(self.z):
            raise InputError(f"rounds must be from 0 to {len(self.z)}, got {rounds!r}")
        stages = islice(self._stages(self._featuresets), None if rounds is None else rounds + 1)
        return deque(stages, maxlen=1)[0]

    def _stages(self, featuresets: Iterable[Featureset]) -> Iterator[Floats]:
        """Yield the scores before the first round, then after each."""
        named, stumps = self.named, self.stumps
        matrices = named.vectorizer.transform(featuresets)
        tests = named.problem.test_of_column
        shares = sparse.csr_array(
            (named.shares(), tests, np.arange(len(tests) + 1)),
            shape=(len(tests), named.problem.tests.shape[0]),
        )
        passing, numbers = (matrices.binary @ shares).tocsc(), matrices.all_numbers().tocsc()
        scores = np.tile(stumps.prior, (passing.shape[0], 1))
        yield scores
        weighted = stumps.votes * stumps.alphas[:, None, None]
        for test, threshold, votes in zip(stumps.tests, stumps.thresholds, weighted, strict=True):
            matrix = passing if np.isnan(threshold) else numbers
            stored = slice(*matrix.indptr[test : test + 2])
            examples, values = matrix.indices[stored], matrix.data[stored, None]
            gains = votes - votes[ABSENT]
            scores = scores + votes[ABSENT]
            if matrix is passing:
                scores[examples] += values * gains[PRESENT]
            else:
                scores[examples] += np.where(values < threshold, gains[BELOW], gains[PRESENT])
            yield scores

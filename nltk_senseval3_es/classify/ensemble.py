"""`EnsembleWSD`: a weighted geometric mean of `LinearWSD` and `BoostingWSD`."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from scipy.special import softmax

from ..boosting.problem import Floats
from ..features import without
from .base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier
from .boosted.classifier import BoostingWSD
from .boosted.topics import TopicBoostingWSD
from .evidence import added_by_wording
from .linear.classifier import LinearWSD
from .word_vectors import WordVectors

_Word = TypeVar("_Word", bound=Hashable)
_LINEAR_SHARE = 0.7


class EnsembleWSD(SenseClassifier):
    """Two learners that make different mistakes. Build one with `train`.

    A featureset may give its context twice: as `weighted_features` does, for least squares, and
    as the flags of `default_features`, for boosting. Each learner then takes only its own.

    >>> data = [({"next": "sonora"}, "music"), ({"next": "armada"}, "gang")]
    >>> EnsembleWSD.train(data).classify({"next": "sonora"})
    'music'
    """

    kind = "ensemble"

    def __init__(self, linear: LinearWSD, boosting: BoostingWSD, linear_share: float) -> None:
        self.linear = linear
        self.boosting = boosting
        self._share = linear_share

    @classmethod
    def train(cls, labeled_featuresets: LabeledFeaturesets, **options: Any) -> "EnsembleWSD":
        """Learn from (featureset, label) pairs. Takes the keywords of `train_many`."""
        return cls.train_many({None: labeled_featuresets}, **options)[None]

    @classmethod
    def train_many(
        cls,
        data_by_word: Mapping[_Word, LabeledFeaturesets],
        *,
        vectors: WordVectors | None = None,
        seed: int = 0,
        n_jobs: int = 1,
        progress: bool = False,
    ) -> dict[_Word, "EnsembleWSD"]:
        """Learn each word's classifier, with `vectors` for both learners if they are given."""
        work: dict[str, Any] = {"n_jobs": n_jobs, "progress": progress}
        weighted, flat = {}, {}
        for word, data in data_by_word.items():
            views = [(_views(featureset), label) for featureset, label in data]
            weighted[word] = [(view, label) for (view, _), label in views]
            flat[word] = [(view, label) for (_, view), label in views]
        linear = LinearWSD.train_many(weighted, vectors=vectors, **work)
        boosting = (
            BoostingWSD.train_many(flat, seed=seed, **work)
            if vectors is None
            else TopicBoostingWSD.train_with(vectors, flat, seed=seed, **work)
        )
        return {word: cls(linear[word], boosting[word], _LINEAR_SHARE) for word in data_by_word}

    def labels(self) -> list[str]:
        """Return the senses, most frequent first."""
        return self.linear.labels()

    def probabilities(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return (n_featuresets, n_senses): both learners' probabilities, combined."""
        self.check(featuresets)
        views = list(map(_views, featuresets))
        linear = self.linear.probabilities([view for view, _ in views])
        boosting = self.boosting.probabilities([view for _, view in views])
        logs = self._share * np.log(linear + 1e-300) + (1 - self._share) * np.log(boosting + 1e-300)
        probabilities: Floats = softmax(logs, axis=1)
        return probabilities

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return both learners' reasons, each weighted by its say in the answer."""
        self.check([featureset])
        weighted, flat = _views(featureset)
        return self._merged(self.linear.explanation(weighted), self.boosting.explanation(flat))

    def rules(self) -> list[Evidence]:
        """Return both learners' rules, each weighted by its say in an answer."""
        return self._merged(self.linear.rules(), self.boosting.rules())

    def _merged(self, linear: Iterable[Evidence], boosting: Iterable[Evidence]) -> list[Evidence]:
        # Boosting's scores are half log-odds, before its temperature.
        boosting_say = (1 - self._share) * 2 / self.boosting.temperature
        weighed = [each.times(self._share) for each in linear]
        return added_by_wording([*weighed, *(each.times(boosting_say) for each in boosting)])

    def state(self) -> dict[str, Any]:
        return {"linear": self.linear, "boosting": self.boosting, "linear_share": self._share}

    def __repr__(self) -> str:
        return f"<EnsembleWSD: {len(self.labels())} senses>"


def _views(featureset: Featureset) -> tuple[Featureset, Featureset]:
    """Return what least squares reads, and what boosting reads."""
    if not isinstance(featureset.get("context"), Mapping):
        return featureset, featureset
    flat = dict(featureset)
    context = flat.pop("context")
    return {**without(flat, ("context", "categories")), "context": context}, flat

"""Least squares over a transformer's vectors of the word and of its context."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..classify.linear.classifier import LinearWSD
from ..corpus import Instance
from ..features import weighted_features
from .base import Examples, TrainingSetup, labelled
from .dictionary import Dictionary as Dictionary
from .encoded import EncoderSystem

# Beside `linear`'s own blocks. Chosen by leave-one-out in two training sets, Spanish and English.
_WEIGHTS: Mapping[Hashable, float] = {"word vector": 7.0, "context vector": 1.5}


@dataclass(frozen=True)
class Contextual(EncoderSystem):
    """`linear`, with two more blocks from the encoder."""

    ridge: float = 0.1

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        encoded = self.vectors(instances, progress)
        return [
            {**weighted_features(instance), "word vector": word, "context vector": context}
            for instance, (word, context) in zip(instances, encoded, strict=True)
        ]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return LinearWSD.train_many(
            labelled(examples),
            weights=_WEIGHTS,
            ridge=self.ridge,
            whiten="word vector",
            n_jobs=job.n_jobs,
            progress=job.progress,
        )

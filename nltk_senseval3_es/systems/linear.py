"""Regularised least squares over weighted features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..classify.linear.classifier import LinearWSD
from ..corpus import Instance
from ..features import weighted_features
from .base import Examples, System, TrainingSetup, labelled


@dataclass(frozen=True)
class Linear(System):
    """`LinearWSD` on the local features and the distance-weighted context."""

    ridge: float = 0.05

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [weighted_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return LinearWSD.train_many(
            labelled(examples), ridge=self.ridge, n_jobs=job.n_jobs, progress=job.progress
        )

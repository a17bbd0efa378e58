"""The most accurate system that needs no download."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..classify.ensemble import EnsembleWSD
from ..corpus import Instance
from ..features import default_features, weighted_features
from .base import Examples, System, TrainingSetup, labelled, word_vectors


@dataclass(frozen=True)
class Ensemble(System):
    """Least squares and boosting, both with word vectors learned from the task's text."""

    uses_unlabelled = True
    unlabelled_text_only = True

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{**default_features(i), **weighted_features(i)} for i in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return EnsembleWSD.train_many(
            labelled(examples),
            vectors=word_vectors(examples, job),
            seed=job.seed,
            n_jobs=job.n_jobs,
            progress=job.progress,
        )

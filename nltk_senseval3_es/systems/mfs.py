"""The baseline: each word's most frequent sense in training."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..classify.prior import PriorWSD
from ..corpus import Instance
from .base import Examples, System, TrainingSetup, labelled


@dataclass(frozen=True)
class MostFrequentSense(System):
    """Always the sense with most training examples."""

    uses_tags = False

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{} for _ in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return {word: PriorWSD.train(data) for word, data in labelled(examples).items()}

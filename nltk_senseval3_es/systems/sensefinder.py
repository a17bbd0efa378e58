"""SenseFinder (Guillén): real AdaBoost.MH on a window of five lemmas and their tags."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..classify.boosted.classifier import BoostingWSD
from ..corpus import Instance
from ..features import window_features
from .base import Example, Examples, System, TrainingSetup, labelled


@dataclass(frozen=True)
class SenseFinder(System):
    """The system as published.

    :param rounds: The same for every word. By default they grow with its examples and senses.
    """

    rounds: int | None = None

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [window_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        by_word = {word: _rounds(group) for word, group in examples.items()}
        return BoostingWSD.train_many(
            labelled(examples),
            preset="boostexter",
            rounds=by_word if self.rounds is None else self.rounds,
            n_jobs=job.n_jobs,
            progress=job.progress,
        )


def _rounds(examples: Sequence[Example]) -> int:
    # The paper says only that rounds depend on these two counts; the formula is ours.
    senses = {sense for example in examples for sense in example.instance.senses}
    return min(500, max(10, math.ceil(len(examples) * len(senses) / 10)))

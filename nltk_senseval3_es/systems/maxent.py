"""Alicante's maximum entropy classifier (Suárez and Palomar 2002)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from ..classify.base import Featureset, SenseClassifier
from ..classify.maxent.classifier import MaxentWSD
from ..classify.maxent.columns import Learner
from ..corpus import Instance
from ..features.codes import DEFAULT_CODES, code_features, split_codes
from .base import Examples, System, TrainingSetup, each_word, labelled


@dataclass(frozen=True)
class Maxent(System):
    """One maximum entropy model a word. The settings are those of `MaxentWSD.train`."""

    taggers: ClassVar[Mapping[str, str]] = {"es": "eagles", "en": "wordnet"}

    codes: str = DEFAULT_CODES
    variance: float = Learner.variance
    leave_one_out: bool = True

    def __post_init__(self) -> None:
        # Refuse a bad setting before the corpus is tagged.
        split_codes(self.codes)
        Learner(self.variance, self.leave_one_out)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [code_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return each_word(partial(MaxentWSD.train, **self.settings), labelled(examples), job)

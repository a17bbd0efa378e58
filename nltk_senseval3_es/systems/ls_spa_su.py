"""DLSI-UA-LS-SPA-SU: re-training for the hard words, maximum entropy for the rest."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..classify.base import SenseClassifier, label_matrix
from ..errors import InputError
from .base import Examples, TrainingSetup, labelled
from .maxent import Maxent
from .retraining import Retraining


@dataclass(frozen=True)
class LsSpaSu(Retraining):
    """Alicante's supervised system for the Spanish lexical sample.

    :param mfs_below: Re-train the words whose most frequent sense has less than this share of
        their examples.
    """

    mfs_below: float = 0.7

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.mfs_below <= 1:
            raise InputError(f"mfs_below must be between 0 and 1, got {self.mfs_below!r}")

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        hard = {
            word: examples[word]
            for word, pairs in labelled(examples).items()
            if label_matrix([label for _, label in pairs])[1][:, 0].mean() < self.mfs_below
        }
        easy = {word: group for word, group in examples.items() if word not in hard}
        plain = Maxent(self.codes, self.variance, self.leave_one_out)
        found = {**super().fit(hard, job), **plain.fit(easy, job)}
        return {word: found[word] for word in examples}

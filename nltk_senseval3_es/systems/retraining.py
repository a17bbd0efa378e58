"""Alicante's re-training, for every word."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from ..classify.base import Featureset, Label, SenseClassifier
from ..classify.maxent.retraining import Retrainer, RetrainingWSD, check_views
from .base import Examples, TrainingSetup, each_word, labelled
from .maxent import Maxent


@dataclass(frozen=True)
class Retraining(Maxent):
    """Re-trains on the unlabelled contexts, and in `predict` on those that it is asked about.

    :param abstain: Give no answer where the views do not agree, in place of asking a maximum
        entropy model with `codes`. The other settings are those of `RetrainingWSD.train`.
    """

    uses_unlabelled: ClassVar[bool] = True

    threshold: float = Retrainer.threshold
    iterations: int = Retrainer.iterations
    views: tuple[str, str] | None = None
    dealt: tuple[int, ...] = (6,)
    rank_by: str = "accuracy"
    abstain: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        Retrainer(threshold=self.threshold, iterations=self.iterations)
        check_views(self.views, self.dealt, self.rank_by)

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        data = {
            word: (pairs, [example.featureset for example in job.unlabelled.get(word, ())])
            for word, pairs in labelled(examples).items()
        }
        return each_word(self._fit_word, data, job)

    def _fit_word(
        self, data: tuple[list[tuple[Featureset, Label]], list[Featureset]]
    ) -> SenseClassifier:
        return RetrainingWSD.train(
            *data,
            codes=None if self.abstain else self.codes,
            views=self.views,
            dealt=self.dealt,
            rank_by=self.rank_by,
            threshold=self.threshold,
            iterations=self.iterations,
            variance=self.variance,
            leave_one_out=self.leave_one_out,
        )

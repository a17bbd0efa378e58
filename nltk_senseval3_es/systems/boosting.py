"""The default system: `BoostingWSD` at its most accurate, on the default features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..classify.boosting import BoostingWSD
from ..corpus import Instance
from ..features import default_features
from .base import Examples, Job, System, labelled


@dataclass(frozen=True)
class Boosting(System):
    """AdaBoost.MH over local, nearby and topical features."""

    preset: str = "default"
    rounds: int | None = None

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [default_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: Job) -> Mapping[str, SenseClassifier]:
        options = {name: value for name, value in self.settings.items() if value is not None}
        return BoostingWSD.train_many(
            labelled(examples), seed=job.seed, n_jobs=job.n_jobs, progress=job.progress, **options
        )

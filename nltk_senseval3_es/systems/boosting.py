"""The default system: `BoostingWSD` at its most accurate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..boosting import Options
from ..classify.base import Featureset, SenseClassifier
from ..classify.boosted.classifier import BoostingWSD
from ..classify.boosted.topics import TopicBoostingWSD
from ..corpus import Instance
from ..features import default_features
from .base import Examples, System, TrainingSetup, labelled, word_vectors

_OPTIONS = "rounds", "version", "shrinkage", "smoothing", "sample"


@dataclass(frozen=True)
class Boosting(System):
    """AdaBoost.MH over the default features. A setting left as None has the preset's value.

    :param topics: Add the topics that word vectors find in each context.
    """

    uses_unlabelled = True
    unlabelled_text_only = True

    preset: str = "default"
    rounds: int | None = None
    version: str | None = None
    shrinkage: float | None = None
    smoothing: float | None = None
    sample: float | None = None
    topics: bool = True

    def __post_init__(self) -> None:
        # Fill in the preset's values, so that models and signatures record what was used.
        given = {name: getattr(self, name) for name in _OPTIONS}
        options = Options.of(self.preset, **given)
        for name in _OPTIONS:
            object.__setattr__(self, name, getattr(options, name))

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [default_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        options = self.settings
        options.update(seed=job.seed, n_jobs=job.n_jobs, progress=job.progress)
        data = labelled(examples)
        if options.pop("topics"):
            return TopicBoostingWSD.train_with(word_vectors(examples, job), data, **options)
        return BoostingWSD.train_many(data, **options)

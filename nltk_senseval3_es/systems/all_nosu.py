"""DLSI-UA-ALL-NOSU, Alicante's entry for the English all-words task."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..classify.base import SenseClassifier
from .base import Examples, TrainingSetup
from .inventory import wordnet_dictionary
from .relevant_domains import RelevantDomains


@dataclass(frozen=True)
class AllNosu(RelevantDomains):
    """Relevant Domains over a window of 100 words. Its answers are WordNet's sense keys."""

    window: int | None = 50

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        dictionary = job.dictionary or wordnet_dictionary(examples, job)
        return super().fit(examples, replace(job, dictionary=dictionary))

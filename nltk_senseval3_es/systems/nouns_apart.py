"""How Alicante's two mixed Spanish systems share out the words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from .base import Examples, Job, System
from .inventory import part_of_speech
from .maxent import Maxent


@dataclass(frozen=True)
class NounsApart(System):
    """Stands before a method for nouns among a class's bases, and gives the rest to `Maxent`."""

    uses_labels = True
    needs_dictionary = True

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        # Only the dictionary may tell which words are nouns, so each gets both kinds of feature.
        both = super().featuresets(instances, progress), Maxent().featuresets(instances, progress)
        return [{**for_nouns, **for_others} for for_nouns, for_others in zip(*both, strict=True)]

    def fit(self, examples: Examples, job: Job) -> Mapping[str, SenseClassifier]:
        others = {w: g for w, g in examples.items() if part_of_speech(w, examples, job) != "n"}
        return {**super().fit(examples, job), **Maxent().fit(others, job)}

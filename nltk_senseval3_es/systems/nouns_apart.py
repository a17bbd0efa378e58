"""How Alicante's two mixed Spanish systems share out the words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from .base import Examples, System, TrainingSetup
from .inventory import part_of_speech
from .maxent import Maxent


class NounsApart:
    """A mixin for a system of nouns, which gives the other words to `Maxent`."""

    uses_labels: ClassVar[bool] = True
    needs_dictionary: ClassVar[bool] = True

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        # Only the dictionary may tell which words are nouns, so each gets both kinds of feature.
        both = (method.featuresets(instances, progress) for method in (self._for_nouns, Maxent()))
        return [{**for_nouns, **for_others} for for_nouns, for_others in zip(*both, strict=True)]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        others = {w: g for w, g in examples.items() if part_of_speech(w, examples, job) != "n"}
        return {**self._for_nouns.fit(examples, job), **Maxent().fit(others, job)}

    @property
    def _for_nouns(self) -> System:
        return cast(System, super())

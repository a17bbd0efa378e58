"""Alicante's Specification Marks, for nouns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from ..knowledge.contexts import sentence_nouns, weighted_nominals
from ..knowledge.specification_marks import BEST_ORDER, STEPS, SpecificationMarksWSD, check_settings
from .base import Examples, System, TrainingSetup
from .inventory import noun_inventory
from .maxent import Maxent


@dataclass(frozen=True)
class SpecificationMarks(System):
    """Needs WordNet, and a dictionary whose senses are linked to it.

    :param scheme: "cascade" or "vote".
    :param steps: The descent and the heuristics to apply, in order and separated by commas.
    :param extended: Go past the paper: read adjectives too, weigh words by their nearness, and
        take the most precise steps first. False gives the published method.
    """

    uses_labels = False
    taggers: ClassVar[Mapping[str, str]] = Maxent.taggers

    scheme: str = "cascade"
    steps: str | None = None
    extended: bool = True

    def __post_init__(self) -> None:
        check_settings(self.scheme, self._steps)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [
            {"sentence nouns": sentence_nouns(instance)}
            | ({"weights": weighted_nominals(instance)} if self.extended else {})
            for instance in instances
        ]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return SpecificationMarksWSD.from_dictionary(
            noun_inventory(examples, job),
            job.lang,
            job.resources,
            extended=self.extended,
            scheme=self.scheme,
            steps=self._steps,
        )

    @property
    def _steps(self) -> Sequence[str]:
        if self.steps is None:
            return BEST_ORDER if self.extended else STEPS
        return self.steps.split(",")

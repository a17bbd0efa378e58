"""Lesk over the task's own dictionary: the baseline of the systems with no labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from ..knowledge.contexts import check_window, context_words
from ..knowledge.lesk import LeskWSD
from .base import Examples, System, TrainingSetup
from .inventory import inventory


@dataclass(frozen=True)
class Lesk(System):
    """Needs a dictionary and nothing else, in any language.

    :param window: The words read on each side of the target; None for the whole context.
    :param fallback: Answer with the first sense when no word is shared.
    """

    uses_labels = False
    uses_tags = False
    needs_dictionary = True

    window: int | None = None
    fallback: bool = False

    def __post_init__(self) -> None:
        check_window(self.window)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{"words": context_words(instance, self.window)} for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        contexts = (example.featureset for group in examples.values() for example in group)
        return LeskWSD.from_dictionary(inventory(examples, job), job.lang, contexts, self.fallback)

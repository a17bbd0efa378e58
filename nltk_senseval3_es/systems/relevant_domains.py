"""Alicante's Relevant Domains, for words of any part of speech."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from ..errors import InputError
from ..knowledge.contexts import check_window, context_words
from ..knowledge.relevant_domains import RelevantDomainsWSD
from ..wordnet.domain_groups import check_levels
from .base import Examples, System, TrainingSetup
from .inventory import inventory


@dataclass(frozen=True)
class RelevantDomains(System):
    """Needs WordNet, WordNet Domains and, except for WordNet's own senses, a dictionary.

    :param window: The words read on each side of the target; None for the whole context.
    :param levels: Group the domains into their first 2 or 3 levels; None to keep them all.
    :param extended: Damp the ratios and read related glosses; False for the published method.
    :param margin: Give no answer when the best cosine leads by less than this.
    """

    uses_labels = False
    uses_tags = False

    window: int | None = None
    levels: int | None = None
    extended: bool = True
    margin: float = 0.0

    def __post_init__(self) -> None:
        check_window(self.window)
        check_levels(self.levels)
        if not 0 <= self.margin <= 1:
            raise InputError(f"margin must be between 0 and 1, got {self.margin!r}")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{"words": context_words(instance, self.window)} for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return RelevantDomainsWSD.from_dictionary(
            inventory(examples, job),
            job.lang,
            job.resources,
            levels=self.levels,
            extended=self.extended,
            margin=self.margin,
        )

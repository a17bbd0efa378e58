"""DLSI-UA-ALL-NOSU, Alicante's entry for the English all-words task."""

from dataclasses import dataclass

from .relevant_domains import RelevantDomains


@dataclass(frozen=True)
class AllNosu(RelevantDomains):
    """Relevant Domains over a window of 100 words. Its answers are WordNet's sense keys."""

    window: int | None = 50

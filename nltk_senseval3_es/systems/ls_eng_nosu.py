"""DLSI-UA-LS-ENG-NOSU, Alicante's entry with no labels for the English lexical sample."""

from dataclasses import dataclass

from .relevant_domains import RelevantDomains


@dataclass(frozen=True)
class LsEngNosu(RelevantDomains):
    """Relevant Domains over the whole context and the glosses of the task's dictionary."""

    needs_dictionary = True

    # On the training set this leaves a third unanswered, about as many as the submitted run.
    margin: float = 0.03

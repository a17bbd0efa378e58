"""DLSI-UA-LS-SPA-NOSU, which despite its name learns its verbs and adjectives from labels."""

from dataclasses import dataclass

from .nouns_apart import NounsApart
from .specification_marks import SpecificationMarks


@dataclass(frozen=True)
class LsSpaNosu(NounsApart, SpecificationMarks):
    """Specification Marks for nouns, and maximum entropy for the other words."""

"""DLSI-UA-LS-SPA-PATTERN, which answers few nouns in order to be precise."""

from dataclasses import dataclass

from .nouns_apart import NounsApart
from .pattern_nica import PatternNica


@dataclass(frozen=True)
class LsSpaPattern(NounsApart, PatternNica):
    """Pattern-Nica for nouns, with no fallback, and maximum entropy for the other words."""

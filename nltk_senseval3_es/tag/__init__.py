"""Raw text and a model into senses in place."""

from .occurrence import Occurrence
from .tagger import NO_ANSWER, SenseTagger, disambiguate

__all__ = ["NO_ANSWER", "Occurrence", "SenseTagger", "disambiguate"]

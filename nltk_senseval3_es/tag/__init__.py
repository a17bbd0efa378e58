"""Raw text and a model into senses in place."""

from .tagger import NO_ANSWER, Occurrence, SenseTagger

__all__ = ["NO_ANSWER", "Occurrence", "SenseTagger"]

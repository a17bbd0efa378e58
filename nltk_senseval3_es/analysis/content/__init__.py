"""Finding every content word of a text, for a source that has senses for them all."""

from .finder import ContentFinder, content_finder, prepare

__all__ = ["ContentFinder", "content_finder", "prepare"]

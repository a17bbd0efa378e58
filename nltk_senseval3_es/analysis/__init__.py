"""Text into tokens, each with a lemma, a tag and a span."""

from .analyzer import Analyzer
from .languages import guess_language, language_code
from .registry import get_analyzer
from .sentences import rough_sentence_starts, sentence_starts
from .tags import is_punctuation, word_class
from .tokenizer import Spans, joined, tokenize
from .tokens import Token, Tokens

__all__ = [
    "Analyzer",
    "Spans",
    "Token",
    "Tokens",
    "get_analyzer",
    "guess_language",
    "is_punctuation",
    "joined",
    "language_code",
    "rough_sentence_starts",
    "sentence_starts",
    "tokenize",
    "word_class",
]

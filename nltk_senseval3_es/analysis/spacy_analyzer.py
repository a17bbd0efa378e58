"""Lemmas and tags from a spaCy pipeline."""

from functools import cached_property
from typing import Any

from ..errors import InputError, MissingResourceError
from .analyzer import Analyzer
from .tokenizer import Spans
from .tokens import Tokens


class SpacyAnalyzer(Analyzer):
    """Runs a spaCy pipeline over our own tokens, so that a head stays one token.

    Tags are universal ones if the pipeline gives them, and otherwise its own.
    """

    def __init__(self, lang: str, pipeline: str) -> None:
        super().__init__(lang)
        self.name = f"spacy:{pipeline}"
        self._pipeline = pipeline

    @property
    def description(self) -> str:
        return f"lemmas and tags from spaCy's {self._pipeline}"

    def annotate(self, spans: Spans) -> Tokens:
        nlp = self._nlp
        from spacy.tokens import Doc

        forms, starts, ends = spans
        spaces = [end < start for end, start in zip(ends, [*starts[1:], 0], strict=False)]
        document = nlp(Doc(nlp.vocab, words=list(forms), spaces=spaces))
        if len(document) != len(forms):
            raise InputError(f"{self.name} merges or splits tokens; remove that component")
        # spaCy's Spanish lemma of "ganárselo" is "ganar él él".
        lemmas = [
            token.lemma_.lower().split(" ")[0] or self.lemma(token.text) for token in document
        ]
        tags = [token.pos_ or token.tag_ or None for token in document]
        return Tokens(forms, lemmas, tags, starts, ends)

    @cached_property
    def _nlp(self) -> Any:
        try:
            import spacy
        except ImportError as error:
            raise MissingResourceError(
                f'{self.name} needs spaCy; install it with: pip install "nltk-senseval3-es[spacy]"'
            ) from error
        try:
            nlp = spacy.load(self._pipeline, exclude=["parser", "ner"])
        except OSError as error:
            raise MissingResourceError(
                f"spaCy has no pipeline {self._pipeline!r}; name its folder, or install it with: "
                f"python -m spacy download {self._pipeline}"
            ) from error
        if nlp.lang not in (self.lang, "xx"):
            raise InputError(
                f"{self.name} is for {nlp.lang!r} and the text is in {self.lang!r}; "
                "choose another pipeline, or name the right language"
            )
        return nlp

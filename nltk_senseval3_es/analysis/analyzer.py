"""The default analysis, which needs no download, and the base of the others."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from .tokenizer import CACHE_SIZE, Spans, joined, normal_form, tokenize
from .tokens import Tokens

_DICTIONARIES = {"bs": "hbs", "hr": "hbs", "sh": "hbs", "sr": "hbs", "no": "nb"}
_PREFIX = 5


class Analyzer:
    """Splits text into tokens and gives each a lower-case lemma, but no tag.

    A language that simplemma does not know gets prefixes for lemmas. An analyzer that tags
    overrides `annotate`.
    """

    name = "default"

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._dictionary = _DICTIONARIES.get(lang, lang)
        self._lemmatizer = simplemma.Lemmatizer(cache_max_size=0)
        #: False when prefixes stand in for lemmas.
        self.knows_language = self._dictionary in SUPPORTED_LANGUAGES
        #: The lemma of a form on its own, whatever its tag.
        self.lemma: Callable[[str], str] = lru_cache(CACHE_SIZE)(self._lemma)

    @property
    def description(self) -> str:
        """What this analysis does, in a line."""
        if self.knows_language:
            return f"simplemma's lemmas for {self.lang!r}, no tags"
        return f"no lemmatiser knows {self.lang!r}, so {_PREFIX}-letter prefixes serve as stems"

    def analyse(self, text: str) -> Tokens:
        """Return the tokens of `text`, whose spans count its characters as given."""
        return self.annotate(tokenize(text, self.lang))

    def analyse_forms(self, forms: Sequence[str]) -> Tokens:
        """Return a token for each form, with the span that it has in ``" ".join(forms)``."""
        return self.annotate(joined(forms))

    def annotate(self, spans: Spans) -> Tokens:
        """Give lemmas and tags to tokens that are already found."""
        forms, starts, ends = spans
        return Tokens(forms, list(map(self.lemma, forms)), [None] * len(forms), starts, ends)

    def _lemma(self, form: str) -> str:
        # Soft hyphens hide a word, and simplemma fails on the surrogates of undecodable bytes.
        form = normal_form(form).replace("\xad", "").encode(errors="replace").decode()
        if not self.knows_language:
            return form.lower()[:_PREFIX]
        return form and self._lemmatizer.lemmatize(form, self._dictionary).lower()

    def __repr__(self) -> str:
        return f"<Analyzer {self.name}: {self.description}>"

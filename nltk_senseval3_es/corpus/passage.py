"""The text around one occurrence of a word, analysed when its tokens are first needed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..analysis import Spans, Tokens, get_analyzer, joined, sentence_starts, tokenize

Span = tuple[int, int]

#: The name of the analysis when the lemmas or tags came with the text.
FROM_FILE = "file"
#: The most tokens that one context may hold.
MAX_TOKENS = 100_000


class Given(NamedTuple):
    """Tokens that came with the text. A missing lemma is the default analysis's."""

    forms: Sequence[str]
    lemmas: Sequence[str | None]
    tags: Sequence[str | None]
    #: Where the forms stand in the text, unless single spaces separate them.
    spans: Spans | None = None


@dataclass(frozen=True)
class Passage:
    """A text with one head. Copies of an instance share their passage, and so its analysis.

    :param head: The span of the word to disambiguate.
    :param target: The span of the middle part, if the text has a previous and a following one.
    :param marks: The satellites and further heads, as ("sat" or "head", start, end).
    """

    text: str
    head: Span
    lang: str
    analysis: str = "default"
    target: Span | None = None
    marks: tuple[tuple[str, int, int], ...] = ()
    given: Given | None = field(default=None, hash=False, repr=False)

    @cached_property
    def spans(self) -> Spans:
        """The tokens without lemmas or tags, which take longer to find."""
        if self.given:
            return self.given.spans or joined(self.given.forms)
        return tokenize(self.text, self.lang, self.head)

    @cached_property
    def tokens(self) -> Tokens:
        """The tokens, with their lemmas and tags."""
        if not self.given:
            return get_analyzer(self.analysis, self.lang).annotate(self.spans)
        forms, starts, ends = self.spans
        lemma = get_analyzer("default", self.lang).lemma
        lemmas = [
            known or lemma(form) for form, known in zip(forms, self.given.lemmas, strict=True)
        ]
        return Tokens(forms, lemmas, self.given.tags, starts, ends)

    @property
    def tags(self) -> Sequence[str | None]:
        """The tokens' tags, found without lemmatising where that is possible."""
        if self.given:
            return self.given.tags
        return [None] * len(self.spans.forms) if self.analysis == "default" else self.tokens.tags

    @cached_property
    def position(self) -> int:
        """The index of the head among the tokens."""
        return bisect_left(self.spans.starts, self.head[0])

    def sentences(self) -> list[range]:
        """Return the token indexes of each sentence. No sentence runs across two parts."""
        forms, starts, _ = self.spans
        edges = {*sentence_starts(forms), len(forms)}
        edges.update(bisect_left(starts, offset) for offset in self.target or ())
        ordered = sorted(edges)
        return list(map(range, ordered, ordered[1:]))

    @cached_property
    def sentence(self) -> range:
        """The token indexes of the sentence around the head."""
        sentences = self.sentences()
        return sentences[bisect_right(sentences, self.position, key=lambda each: each.start) - 1]

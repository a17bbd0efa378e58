"""The text around one occurrence of a word, analysed when its tokens are first needed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..analysis import Spans, Tokens, get_analyzer, rough_sentence_starts, sentence_starts
from ..analysis.tokenizer import CACHE_SIZE, located, split_forms
from ..errors import InputError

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
    position: int
    #: Where the forms stand in the text, if that is known.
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
    def _split(self) -> tuple[Sequence[str], int]:
        if self.given:
            return self.given.forms, self.given.position
        text, (start, end) = self.text, self.head
        before, after = split_forms(text[:start], self.lang), split_forms(text[end:], self.lang)
        return (*before, text[start:end], *after), len(before)  # the head is always one token

    @property
    def forms(self) -> Sequence[str]:
        """The tokens as they are written, found without their spans, lemmas or tags."""
        return self._split[0]

    @property
    def position(self) -> int:
        """The index of the head among the tokens."""
        return self._split[1]

    @cached_property
    def spans(self) -> Spans:
        """The tokens' forms and spans."""
        return (self.given and self.given.spans) or located(self.forms, self.text)

    @cached_property
    def tokens(self) -> Tokens:
        """The tokens, with their lemmas and tags."""
        if not self.given:
            return get_analyzer(self.analysis, self.lang).annotate(self.spans)
        return given_tokens(self.spans, self.given.lemmas, self.given.tags, self.lang)

    def tagged(self) -> list[tuple[str, str | None]]:
        """Return each token's form and tag, without lemmatising where that is possible."""
        if self.given:
            return list(zip(self.forms, self.given.tags, strict=True))
        if self.analysis == "default":
            return list(map(_untagged, self.forms))
        return list(zip(self.forms, self.tokens.tags, strict=True))

    def check_length(self) -> None:
        """Refuse more than `MAX_TOKENS`, without tokenising a text of far more."""
        if len(self.text) > MAX_TOKENS and (
            len(self.text.split(None, MAX_TOKENS)) > MAX_TOKENS or len(self.forms) > MAX_TOKENS
        ):
            raise InputError(f"has over {MAX_TOKENS:,} tokens, which is the limit; shorten it")

    def sentences(self) -> list[range]:
        """Return the token indexes of each sentence. No sentence runs across two parts."""
        return self._ranges(sentence_starts(self.spans.forms))

    @cached_property
    def sentence(self) -> range:
        """The token indexes of the sentence around the head."""
        return self._around_head(self.sentences())

    @cached_property
    def rough_sentence(self) -> range:
        """The window that features read: as `sentence`, by a rule that saved models rely on."""
        return self._around_head(self._ranges(rough_sentence_starts(self.spans.forms)))

    def _ranges(self, first_tokens: Sequence[int]) -> list[range]:
        edges = {*first_tokens, len(self.forms)}
        edges.update(bisect_left(self.spans.starts, offset) for offset in self.target or ())
        return [range(start, stop) for start, stop in pairwise(sorted(edges))]

    def _around_head(self, sentences: Sequence[range]) -> range:
        return sentences[bisect_right(sentences, self.position, key=lambda each: each.start) - 1]


def given_tokens(
    spans: Spans, lemmas: Sequence[str | None], tags: Sequence[str | None], lang: str
) -> Tokens:
    """Return tokens that came with their text. A missing lemma is the default analysis's."""
    lemma_of = get_analyzer("default", lang).lemma
    whole = [lemma or lemma_of(form) for form, lemma in zip(spans.forms, lemmas, strict=True)]
    return Tokens(spans.forms, whole, tags, spans.starts, spans.ends)


@lru_cache(CACHE_SIZE)
def _untagged(form: str) -> tuple[str, None]:
    """Share the pair among equal forms: a new one for each token would double the cost."""
    return form, None

"""Finding the uses of some words in raw text, quickly where they are rare."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .analyzer import Analyzer
from .hidden import Splitter
from .registry import get_analyzer
from .source import Stretch, Target
from .targets import TargetFinder
from .tokenizer import CACHE_SIZE, tokenize

Span = tuple[int, int]

# A sentence counts for this many characters on either side of a word, should it never end.
_REACH = 600
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_BLANK = re.compile(r"\s")
# How many characters are skimmed at once. A longer block is likelier to hold a word.
_BLOCK = 2000


class Use(NamedTuple):
    """A use of a word: its name, and where it and its sentence stand in the text."""

    word: str
    span: Span
    sentence: Span


class UseFinder:
    """Finds some words in texts of any length. It analyses only the text around likely forms.

    >>> finder = UseFinder([Target("banco.n", "banco", "n")])
    >>> list(finder.find("Llovía. Los bancos cierran."))
    [Use(word='banco.n', span=(12, 18), sentence=(8, 27))]
    """

    def __init__(self, targets: Iterable[Target], lang: str = "es") -> None:
        self._analyzer = get_analyzer("default", lang)
        self._finder = TargetFinder.of(targets, self._analyzer)
        self._splitter = Splitter(self._finder)
        self._is_likely = lru_cache(4 * CACHE_SIZE)(self._holds_form)

    def find(self, text: str) -> Iterator[Use]:
        """Yield each use in order. A line break counts as a space, and a blank line as a stop."""
        start = 0
        for end in [*(blank.end() for blank in _BLANK_LINE.finditer(text)), len(text)]:
            paragraph = text[start:end]
            for wanted in self._likely_spans(paragraph):
                yield from self._uses(paragraph, wanted, start)
            start = end

    def _likely_spans(self, text: str) -> Iterator[Span]:
        """Yield, for each block of the text, the span from its first likely form to its last."""
        start = 0
        while start < len(text):
            end = _next_blank(text, start + _BLOCK)
            block = text[start:end]
            if likely := list(filter(self._is_likely, block.split())):
                last = likely[-1]
                yield start + block.index(likely[0]), start + block.rindex(last) + len(last)
            start = end

    def _uses(self, paragraph: str, wanted: Span, offset: int) -> Iterator[Use]:
        """Yield the uses that start within a span. The paragraph starts at `offset`."""
        start = 0 if wanted[0] <= _REACH else _next_blank(paragraph, wanted[0] - _REACH)
        start = min(start, wanted[0])
        text = paragraph[start : _next_blank(paragraph, wanted[1] + _REACH)]
        spans, _ = self._splitter.split(text, tokenize(text, self._analyzer.lang))
        stretch = Stretch(text, self._analyzer.annotate(spans), self._finder.find(spans))
        shift = offset + start
        for mention in stretch.mentions:
            first, last = stretch.span(mention)
            if wanted[0] <= start + first < wanted[1]:
                opening, closing = stretch.span(stretch.sentence_of(mention))
                span, sentence = (shift + first, shift + last), (shift + opening, shift + closing)
                yield Use(mention.target.word, span, sentence)

    def _holds_form(self, unspaced: str) -> bool:
        spans, _ = self._splitter.split(unspaced, tokenize(unspaced, self._analyzer.lang))
        return any(map(self._finder.knows, spans.forms))


def spans_of(sentence: str, lemma: str, pos: str | None, lang: str) -> list[Span]:
    """Return where a word occurs in a sentence that is known to hold it.

    Look-alikes are returned only if there is nothing else.

    >>> spans_of("El pacto CiU-PP", "PP", None, "es")
    [(13, 15)]
    """
    analyzer = get_analyzer("default", lang)
    finder, splitter = _finder_of(Target(lemma, lemma, pos), analyzer)
    tokens, _ = splitter.split(sentence, tokenize(sentence, lang))
    mentions = finder.find(tokens) or finder.look_alikes(tokens)
    return [(tokens.starts[mention.first], tokens.ends[mention.stop - 1]) for mention in mentions]


@lru_cache(64)
def _finder_of(target: Target, analyzer: Analyzer) -> tuple[TargetFinder, Splitter]:
    finder = TargetFinder.of([target], analyzer)
    return finder, Splitter(finder)


def _next_blank(text: str, start: int) -> int:
    """Return where the next blank stands, or where the search for one gives up."""
    blank = _BLANK.search(text, start, start + _REACH)
    return blank.start() if blank else min(start + _REACH, len(text))

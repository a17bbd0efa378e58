"""The syntactic patterns of a noun, and a corpus to search for them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..analysis import Analyzer, Tokens, get_analyzer, rough_sentence_starts, word_class
from ..analysis.spanish.eagles import read_cess_esp
from ..files import StrPath, read_text
from ..nltk_data import open_data
from ..wordnet.reader import entry

#: A sentence's nouns, each with the patterns that it stands in.
Sentence = list[tuple[str, tuple[str, ...]]]

_CONTRACTIONS = {"del": "de", "al": "a"}
_PARTICIPLES = "VMP", "VBN"
_SUBORDINATING = "CS", "SCONJ"
_CONLL_ROW = re.compile(r"^(\S+) (\S+) \S+$", re.MULTILINE)


class _Word(NamedTuple):
    role: str
    lemma: str


def patterns(tokens: Tokens, sentence: range, position: int) -> tuple[str, ...]:
    """Return the patterns of the noun at `position`, which is written as `_`.

    They are N ADJ, ADJ N, N PARTICIPLE, and two nouns joined by a preposition, a conjunction or a
    comma. Determiners and adverbs are skipped.

    >>> words = "nuevo canal de la televisión".split()
    >>> tokens = Tokens(words, words, "AQ NC SP DA NC".split(), range(5), range(5))
    >>> patterns(tokens, range(5), 1), patterns(tokens, range(5), 4)
    (('nuevo _', '_ de televisión'), ('canal de _',))
    """
    leftwards = _words(tokens, range(position - 1, sentence.start - 1, -1))
    rightwards = _words(tokens, range(position + 1, sentence.stop))
    before = _pattern(leftwards, modifiers={"adjective"})
    after = _pattern(rightwards, modifiers={"adjective", "participle"})
    found = [*reversed(before), "_"], ["_", *after]
    return tuple(" ".join(pattern) for pattern in found if len(pattern) > 1)


def sentences(tokens: Tokens) -> Iterator[Sentence]:
    """Yield the nouns and patterns of each sentence of a tagged text."""
    for start, stop in pairwise([*rough_sentence_starts(tokens.forms), len(tokens)]):
        span = range(start, stop)
        nouns = (at for at in span if word_class(tokens.tags[at]) == "N")
        yield [(entry(tokens.lemmas[at]), patterns(tokens, span, at)) for at in nouns]


def nltk_texts() -> Iterator[Tokens]:
    """Yield NLTK's tagged Spanish, cess_esp and conll2002: 560,000 tokens."""
    for leaves in read_cess_esp():
        yield _tokens(leaves)
    conll = open_data("conll2002", "the search for patterns", r"esp\..*", "latin1")
    lemma = get_analyzer("default", "es").lemma
    for fileid in conll.fileids():
        rows = _CONLL_ROW.findall(conll.raw(fileid))
        yield _tokens([(form, lemma(form), tag) for form, tag in rows])


def file_texts(path: StrPath, analyzer: Analyzer) -> Iterator[Tokens]:
    """Yield the lines of a file of plain text, tagged."""
    return map(analyzer.analyse, read_text(path).splitlines())


def _tokens(rows: Sequence[tuple[str, str, str]]) -> Tokens:
    forms, lemmas, tags = ([row[column] for row in rows] for column in range(3))
    return Tokens(forms, lemmas, tags, range(len(rows)), range(len(rows)))


def _words(tokens: Tokens, indexes: Iterable[int]) -> Iterator[_Word]:
    """Yield each word with its role in a pattern, but for determiners and adverbs."""
    for at in indexes:
        tag, form = (tokens.tags[at] or "").upper(), tokens.forms[at].lower()
        letter = word_class(tag)
        coordinates = form == "," or (letter == "C" and tag not in _SUBORDINATING)
        if letter == "N":
            yield _Word("noun", entry(tokens.lemmas[at]))
        elif letter == "A":
            yield _Word("adjective", entry(tokens.lemmas[at]))
        elif tag.startswith(_PARTICIPLES):
            yield _Word("participle", entry(tokens.lemmas[at]))
        elif letter == "S" or coordinates:  # S is a preposition
            yield _Word("link", _CONTRACTIONS.get(form, form))
        elif letter not in ("D", "R"):
            yield _Word("other", form)


def _pattern(words: Iterator[_Word], modifiers: set[str]) -> list[str]:
    """Return the words, going away from a noun, that make a pattern with it."""
    end = _Word("other", "")
    first = next(words, end)
    if first.role in modifiers:
        return [first.lemma]
    if first.role == "link" and (second := next(words, end)).role == "noun":
        return [first.lemma, second.lemma]
    return []

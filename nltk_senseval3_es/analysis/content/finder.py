"""Finding every content word of a text: its nouns, verbs, adjectives and adverbs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import cast

from .. import english
from ..registry import get_analyzer
from ..source import Mention, Target
from ..spanish import locutions
from ..spanish.eagles import EaglesAnalyzer
from ..spanish.inflection import unaccented
from ..spanish.small_words import ARTICLES
from ..terms import multiword_at, words_of
from ..tokenizer import CACHE_SIZE, Spans
from .reading import NAME, Lookup, Reading
from .spanish import SpanishClasses
from .usual import UsualClasses

# In a script that has no spaces a token is one character, and a word has at most this many.
_LONGEST_UNSPACED = 6


class ContentFinder:
    """Finds the content words and the multiwords of a text, and the names that have a sense.

    A word is found even if `lookup` lacks it, since its source may have a guess.
    """

    def __init__(self, lookup: Lookup, lang: str, classes: SpanishClasses | UsualClasses) -> None:
        self._lookup = lookup
        self._analyzer = get_analyzer("default", lang)
        self._classes = classes
        self._multiwords = lru_cache(CACHE_SIZE)(self._find_multiwords)

    def knows(self, form: str) -> bool:
        """Tell whether a form may be one of a word that the source lists."""
        return any(map(self._lookup, self._classes.lemmas(form)))

    def find(self, tokens: Spans, tags: Sequence[str | None] | None = None) -> list[Mention]:
        """Return each content word, in order.

        :param tags: Part-of-speech tags to trust.
        """
        forms = tokens.forms
        readings = self._classes.read(forms, tags or [None] * len(forms))
        for index in _in_addresses(tokens):
            readings[index] = None
        found = []
        index = 0
        while index < len(forms):
            mention, stop = self._next(tokens, readings, index)
            if mention:
                found.append(mention)
            index = stop
        return found

    def _next(
        self, tokens: Spans, readings: Sequence[Reading | None], index: int
    ) -> tuple[Mention | None, int]:
        """Return the mention that starts at `index`, if any, and where to go on from."""
        forms, reading = tokens.forms, readings[index]
        fixed = locutions.ALL.length_at(forms, index) if self._analyzer.lang == "es" else 0
        mention = self._unspaced(tokens, index) or self._multiword(forms, readings, index)
        if mention and mention.stop >= index + fixed and (fixed or not _is_literal(mention.target)):
            return mention, mention.stop
        if fixed or reading is None:
            return None, index + max(fixed, 1)
        if reading.pos == NAME:
            return self._name(readings, index)
        if reading.pos == "v" and reading.plain and not self._listed(reading.lemma, "v"):
            reading = Reading(reading.plain, "v")  # the source has only the verb without se
        target = Target(f"{reading.lemma}.{reading.pos}", reading.lemma, reading.pos)
        target = next(iter(self._listed(reading.lemma, reading.pos)), target)
        return Mention(index, index + 1, target, reading.plain), index + 1

    def _listed(self, lemma: str, pos: str) -> list[Target]:
        return [t for t in self._lookup(lemma.lower()) if (t.lemma, t.pos) == (lemma, pos)]

    def _name(self, readings: Sequence[Reading | None], index: int) -> tuple[Mention | None, int]:
        """A name has a sense only if the source lists all of it: Madrid, but not Real Madrid."""
        run = takewhile(_is_name, (readings[n] for n in range(index, len(readings))))
        names = [reading.lemma for reading in run if reading]
        listed = self._listed(names[0], "n") if len(names) == 1 and not names[0].islower() else []
        return (Mention(index, index + 1, listed[0]) if listed else None), index + len(names)

    def _multiword(
        self, forms: Sequence[str], readings: Sequence[Reading | None], index: int
    ) -> Mention | None:
        reading = readings[index]
        lemmas = (reading.lemma.lower(), reading.plain) if reading else ()
        # Words such as "de" and "hacer" start hundreds, which the next letter rules out quickly.
        letter = unaccented(forms[index + 1][:1].lower()) if index + 1 < len(forms) else ""
        for target in self._multiwords(forms[index].lower(), *lemmas).get(letter, ()):
            mention = multiword_at(forms, index, target, self._analyzer)
            if mention and _fits(target, readings[index : mention.stop]):
                return mention
        return None

    def _find_multiwords(self, *names: str | None) -> dict[str, list[Target]]:
        """Return the multiwords that start with any of these words, by their next letter.

        The longest come first, and a phrase is an adverb before it is an adjective.
        """
        targets = [t for name in dict.fromkeys(names) if name for t in self._lookup(name)]
        words = {target: words_of(target.lemma, self._analyzer.lang) for target in targets}
        found: dict[str, list[Target]] = {}
        for target in sorted(words, key=lambda t: (-len(words[t]), t.pos == "a")):
            if len(words[target]) > 1:
                found.setdefault(unaccented(words[target][1][0]), []).append(target)
        return found

    def _unspaced(self, tokens: Spans, index: int) -> Mention | None:
        """Return the longest word that characters with no space between them spell."""
        forms, stop = tokens.forms, index + 1
        if len(forms[index]) > 1 or forms[index].isascii() or not forms[index].isalpha():
            return None
        limit = min(index + _LONGEST_UNSPACED, len(forms))
        while stop < limit and tokens.starts[stop] == tokens.ends[stop - 1]:
            stop += 1
        for end in range(stop, index + 1, -1):
            for target in self._lookup("".join(forms[index:end])):
                return Mention(index, end, target)
        return None


def content_finder(lookup: Lookup, lang: str) -> ContentFinder:
    """Return the finder for a language. Spanish has a tagger, and the others a simpler way."""
    if lang == "es":
        eagles = cast(EaglesAnalyzer, get_analyzer("eagles"))
        return ContentFinder(lookup, lang, SpanishClasses(lookup, eagles))
    return ContentFinder(lookup, lang, UsualClasses(lookup, lang))


def prepare(lang: str) -> None:
    """Do now the slow work that the first text in a language would have to wait for."""
    if lang == "es":
        get_analyzer("eagles").analyse("Hola.")


def _in_addresses(tokens: Spans) -> Iterator[int]:
    """Yield the words on both sides of the @ or the dot of an address: ana@banco.es."""
    forms, starts, ends = tokens
    for index in range(1, len(forms) - 1):
        is_glued = ends[index - 1] == starts[index] and ends[index] == starts[index + 1]
        if is_glued and forms[index] in ("@", ".") and forms[index + 1].islower():
            yield from (index - 1, index + 1)


def _is_name(reading: Reading | None) -> bool:
    return reading is not None and reading.pos == NAME


def _is_literal(target: Target) -> bool:
    """Tell a phrase that is nearly always meant word for word: *en un banco*, *de vino*.

    A wordnet has it to translate an English adverb or adjective. Idioms seldom keep an article.
    """
    first, *rest = target.lemma.split()
    if target.pos == "a" and first in ("de", "del") and len(rest) == 1:
        return True
    has_article = first in ARTICLES - {"un", "una"} or not ARTICLES.isdisjoint(rest)
    return target.pos in ("a", "r") and has_article


def _fits(target: Target, readings: Sequence[Reading | None]) -> bool:
    """Tell whether the words of a multiword have the classes that it needs."""
    first = readings[0]
    if not target.lemma.islower():
        return _is_name(first) or _is_name(readings[-1])
    is_phrasal_verb = target.pos == "v" and target.lemma.split()[-1] in english.PARTICLES
    if (readings[-1] is None and not is_phrasal_verb) or any(map(_is_name, readings)):
        return False
    if target.pos == "v":
        return first is not None and first.pos == "v"
    if target.pos == "n":
        return first is not None and first.pos in ("n", "a")
    # An adverb or an adjective is seldom what a verb spells: esto es, podría ser.
    return not any(reading and reading.pos == "v" for reading in readings)

"""The synsets that a word may have, and what is known of each before any context is read."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..analysis import get_analyzer
from ..corpus import fold
from ..wordnet import omw, reader
from ..wordnet.lexicon import PARTS_OF_SPEECH, Lexicon
from .space import Floats, Packed, unit
from .translations import Translator, cognates

#: The columns of `Candidates.facts` that set candidates apart, by what they tell.
FACT_GROUPS = {
    "how common the sense is in English": range(3),
    "which wordnets list it for the word": range(7, 11),
    "how well its English words translate the word": range(11, 17),
}

# The synsets of a word's translations that are added to those listed for it, or stand in for them.
_ADDED = 4
_GUESSED = 8
# A translation counts e times less for each step of this size in its cosine to the word.
_COSINE_STEP = 0.08
# The cosine assumed for an English word that has no vector, being rare.
_RARE_COSINE = 0.2


class Word(NamedTuple):
    """A word to be given a sense.

    :param pos: "n", "v", "a" or "r", or None if it may be any.
    :param verb: Another verb whose senses it may have: *quedar* for *quedarse*.
    :param among: The synsets to choose from, in place of the wordnet's.
    :param may_be_name: Whether to consider names, such as the country for *china*.
    """

    lemma: str
    pos: str | None
    verb: str | None = None
    among: tuple[str, ...] | None = None
    may_be_name: bool = True

    @property
    def entry(self) -> str:
        """The lemma as WordNet's tables spell it."""
        return reader.entry(self.lemma)


class Candidates(NamedTuple):
    """A word's possible synsets.

    :param listed: Those of them that the wordnet or the user gives it. The others are guesses.
    :param given: Whether the user gave them, so that the right one is surely among them.
    :param facts: A row of numbers for each synset, as `CandidateFinder` works them out.
    :param vector: That of the lemma, out of any context.
    """

    synsets: list[str]
    listed: frozenset[str]
    given: bool
    facts: Floats
    vector: Floats


class _Translations(NamedTuple):
    """What a word's English translations say of it.

    :param cosines: The likeness of each translation to the word.
    :param shared: How many of the word's listed synsets each English word has.
    :param by_likeness: Each synset's probability, if the word is translated by `cosines`.
    :param by_sharing: The same, if it is translated by `shared`.
    """

    cosines: Mapping[str, float]
    shared: Counter[str]
    by_likeness: Mapping[str, float]
    by_sharing: Mapping[str, float]


class CandidateFinder:
    """Finds the candidates of the words of one language.

    :param counts: How often each English (lemma, synset) was tagged.
    """

    def __init__(
        self, lexicon: Lexicon, translator: Translator, counts: Mapping[tuple[str, str], int]
    ) -> None:
        self._lexicon = lexicon
        self._translator = translator
        self._counts = counts

    def find(self, words: Sequence[Word]) -> list[Candidates]:
        """Return the candidates of each word, which do not depend on the other words."""
        listed = {word: self._listed(word) for word in words}
        lemmas = self._translator.vectors([word.entry for word in words], self._lexicon.lang)
        vectors = {word: lemmas[word.entry] for word in words}
        cosines = self._cosines(listed, vectors)
        return [
            self._candidates(word, listed[word], vectors[word], cosines[word]) for word in words
        ]

    def _cosines(
        self, listed: Mapping[Word, Mapping[str, str]], vectors: Mapping[Word, Packed]
    ) -> dict[Word, dict[str, float]]:
        """Return the English words that may translate each word, with their cosines to it."""
        translator = self._translator
        cosines: dict[Word, dict[str, float]] = {word: {} for word in listed}
        for pos in PARTS_OF_SPEECH:
            words = [word for word, known in listed.items() if pos in _classes(word, known)]
            # Only a word that the wordnet lacks is worth the time that encoding its cognates takes.
            alike = {word: cognates(word.entry, pos) for word in words if not listed[word]}
            english = translator.vectors([each for some in alike.values() for each in some], "en")
            nearest = translator.nearest([vectors[word] for word in words], pos)
            for word, near in zip(words, nearest, strict=True):
                for cognate in alike.get(word, ()):
                    cosines[word][cognate] = float(unit(english[cognate]) @ unit(vectors[word]))
                synsets = *listed[word], *(word.among or ())
                named = [each for synset in synsets for each in reader.synset(synset).lemmas]
                others = [*near, *named, fold(word.entry)]
                cosines[word] |= translator.cosines(vectors[word], pos, others)
        return cosines

    def _listed(self, word: Word) -> dict[str, str]:
        """Return the synsets that the wordnet lists for a word, each with the lemma it is under."""
        lexicon, classes = self._lexicon, word.pos or PARTS_OF_SPEECH
        for lemma in self._spellings(word.lemma):
            found = {synset: lemma for pos in classes for synset in lexicon.synsets(lemma, pos)}
            if found:
                break
        if not found and "n" in classes:
            found = lexicon.paraphrases.get(word.entry, {})
        if word.verb and (word.pos == "v" or not found):
            found = dict.fromkeys(lexicon.synsets(word.verb, "v"), word.verb) | found
        if word.may_be_name:
            return found
        return {
            synset: lemma for synset, lemma in found.items() if not lexicon.is_name(lemma, synset)
        }

    def _spellings(self, lemma: str) -> Iterator[str]:
        """Yield a lemma, and then what it may stand for: corpora have plurals and lose accents."""
        yield lemma
        entry = reader.entry(lemma)
        first, *others = entry.split("_")
        yield "_".join([get_analyzer("default", self._lexicon.lang).lemma(first), *others])
        yield self._accented.get(entry, entry)

    def _candidates(
        self, word: Word, listed: Mapping[str, str], vector: Packed, cosines: Mapping[str, float]
    ) -> Candidates:
        translations = self._translations(_classes(word, listed), listed, cosines)
        synsets = list(word.among or [*listed, *self._guesses(word, listed, translations)])
        facts = np.array([self._facts(word, s, listed, translations) for s in synsets], np.float32)
        return Candidates(
            synsets, frozenset(word.among or listed), bool(word.among), facts, unit(vector)
        )

    def _translations(
        self, classes: str, listed: Mapping[str, str], cosines: Mapping[str, float]
    ) -> _Translations:
        shared = Counter(each for synset in listed for each in reader.synset(synset).lemmas)
        weights = {
            english: (1 + shared[english])
            * math.exp(cosines.get(english, _RARE_COSINE) / _COSINE_STEP)
            for english in (*cosines, *shared)
        }
        senses = {english: self._sense_shares(english, classes) for english in weights}
        return _Translations(cosines, shared, _mixture(senses, weights), _mixture(senses, shared))

    def _sense_shares(self, english: str, classes: str) -> dict[str, float]:
        """Return the probability of each synset of an English word, by its smoothed count."""
        counts = {
            synset: self._counts.get((english, synset), 0) + 0.5
            for pos in classes
            for synset in reader.english_synsets(english, pos)
        }
        total = sum(counts.values())
        return {synset: count / total for synset, count in counts.items()}

    def _guesses(
        self, word: Word, listed: Mapping[str, str], translations: _Translations
    ) -> list[str]:
        if listed and self._lexicon.lang == "en":
            return []  # WordNet itself forgets nothing
        chances = translations.by_likeness
        others = sorted((s for s in chances if s not in listed), key=lambda s: -chances[s])
        if not word.may_be_name:  # names last, so that there is always a candidate
            others.sort(key=lambda synset: self._lexicon.is_name(word.lemma, synset))
        return others[: _ADDED if listed else _GUESSED]

    def _facts(
        self, word: Word, synset: str, listed: Mapping[str, str], translations: _Translations
    ) -> list[float]:
        lexicon, record = self._lexicon, reader.synset(synset)
        sources = lexicon.listed_by(listed[synset], synset) if synset in listed else ()
        cosines = [translations.cosines.get(english, _RARE_COSINE) for english in record.lemmas]
        others = len(lexicon.synonyms(synset)) - bool(sources)
        shared = max(translations.shared[english] for english in record.lemmas) - bool(sources)
        return [
            # How common the synset is, and how much WordNet has to say of it.
            math.log1p(sum(self._counts.get((english, synset), 0) for english in record.lemmas)),
            math.log1p(int(record.pointers[:3])),
            '"' in record.gloss,
            *(synset[-1] == pos for pos in PARTS_OF_SPEECH),
            # Who lists it for the word, and how many other words it has in the language.
            bool(sources),
            any(source != omw.EXTENDED for source in sources),
            omw.EXTENDED in sources,
            math.log1p(others),
            # How well its English words translate the word.
            math.log(translations.by_likeness.get(synset, 0) + 0.001),
            math.log(translations.by_sharing.get(synset, 0) + 0.01),
            max(cosines),
            cosines[0],
            math.log1p(shared),
            fold(word.entry) in record.lemmas,
            # What kind of word it is.
            math.log1p(len(listed)),
            not listed,
            bool(word.among),
            lexicon.lang == "en",
        ]

    @cached_property
    def _accented(self) -> dict[str, str]:
        lemmas = (lemma for pos in PARTS_OF_SPEECH for lemma in self._lexicon.lemmas(pos))
        return {fold(lemma): lemma for lemma in lemmas if not lemma.isascii()}


def _classes(word: Word, listed: Mapping[str, str]) -> str:
    """Return a word's part of speech, or else those of its synsets, or else them all."""
    of_synsets = "".join(sorted({synset[-1] for synset in word.among or listed}))
    return word.pos or of_synsets or PARTS_OF_SPEECH


def _mixture(
    senses: Mapping[str, Mapping[str, float]], weights: Mapping[str, float]
) -> dict[str, float]:
    """Return P(synset) = the sum, over the English words e, of P(e) * P(synset | e)."""
    total = sum(weights.values())
    chances: dict[str, float] = {}
    for english, weight in weights.items():
        for synset, share in senses[english].items():
            chances[synset] = chances.get(synset, 0) + share * weight / total
    return chances

"""Pattern-Nica (Nica and others): a noun keeps one sense within a syntactic pattern.

A sense's discriminators are the nouns related to it in WordNet and to no other sense. By the
commutative test, a pattern allows a sense when one of them can replace the noun in it (S1) and
when one is found in the sentences that hold the pattern (S2). Each pattern votes for the senses
that pass both.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..classify.base import Evidence, Featureset
from ..corpus import Sense, fold, split_word
from ..wordnet import reader as wordnet
from .base import KnowledgeWSD, words_of
from .patterns import Sentence
from .senses import Entries, Links, noun_links

#: The nouns found with each pattern.
Found = Mapping[str, Sequence[str]]


class PatternNicaWSD(KnowledgeWSD):
    """Reads the features "patterns" and "sentence nouns". With no vote, it gives no answer.

    :param discriminators: The sense that each of these nouns stands for.
    :param substitutes: S1, as far as it holds discriminators.
    :param neighbours: S2, likewise.
    :param threshold: How often the corpus had to show each. At 1, a sentence that is being
        classified is evidence enough of its own patterns and nouns.

    >>> canal = PatternNicaWSD(
    ...     ["water", "tv"], {"cadena": "tv", "emisora": "tv"}, {"_ público": ["cadena"]}, {}
    ... )
    >>> canal.classify({"patterns": ("_ público",), "sentence nouns": ("emisora",)})
    'tv'
    """

    kind = "pattern-nica"

    def __init__(
        self,
        senses: Iterable[str],
        discriminators: Mapping[str, str],
        substitutes: Found,
        neighbours: Found,
        threshold: int = 1,
    ) -> None:
        super().__init__(senses)
        self.discriminators = discriminators
        self.substitutes = substitutes
        self.neighbours = neighbours
        self.threshold = threshold

    @classmethod
    def from_dictionary(
        cls,
        nouns: Entries,
        lang: str,
        resources: Path | None,
        corpus: Iterable[Sentence],
        threshold: int = 1,
        selective: bool = False,
    ) -> dict[str, "PatternNicaWSD"]:
        """Return a classifier for each noun with a link to WordNet, in one pass over `corpus`.

        :param selective: Keep only the patterns whose substitutes all stand for one sense.
        """
        targets = {word: fold(wordnet.entry(split_word(word)[0])) for word in nouns}
        tables = {
            word: sense_discriminators(targets[word], nouns[word], links, lang)
            for word, links in noun_links(nouns, resources).items()
        }
        wanted = {noun for table in tables.values() for noun in table}
        fills, meets = _search(corpus, set(targets.values()), wanted)
        classifiers = {}
        for word, table in tables.items():
            substitutes = _substitutes(table, fills, threshold, selective)
            neighbours = _neighbours(table, meets[targets[word]], substitutes, threshold)
            senses = [sense.id for sense in nouns[word]]
            classifiers[word] = cls(senses, table, substitutes, neighbours, threshold)
        return classifiers

    def state(self) -> dict[str, Any]:
        names = "senses", "discriminators", "substitutes", "neighbours", "threshold"
        return {name: getattr(self, name) for name in names}

    def scores(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        ballots = (Counter(e.sense for e in self.explanation(each)) for each in featuresets)
        return np.array([[votes[sense] for sense in self.senses] for votes in ballots], dtype=float)

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        nouns = words_of(featureset, "sentence nouns") if self.threshold == 1 else ()
        patterns = words_of(featureset, "patterns")
        return [vote for pattern in patterns for vote in self._votes(pattern, nouns)]

    def rules(self) -> list[Evidence]:
        return [vote for pattern in self.neighbours for vote in self._votes(pattern, ())]

    def _votes(self, pattern: str, nouns: Sequence[str]) -> Iterator[Evidence]:
        replaced = self._commutative_test(self.substitutes.get(pattern, ()))
        met = self._commutative_test([*nouns, *self.neighbours.get(pattern, ())])
        for sense in self.senses:
            if sense in replaced and sense in met:
                test = f"{pattern}: {replaced[sense]} fits, {met[sense]} is near"
                yield self._evidence("patterns", pattern, test, self._vote_for(sense))

    def _commutative_test(self, nouns: Sequence[str]) -> dict[str, str]:
        """Return the senses with a discriminator among `nouns`, each with the first."""
        found: dict[str, str] = {}
        for noun in nouns:
            if noun in self.discriminators:
                found.setdefault(self.discriminators[noun], noun)
        return found


def sense_discriminators(
    target: str, senses: Sequence[Sense], links: Links, lang: str
) -> dict[str, str]:
    """Return the nouns that are related to just one sense of `target`, each with that sense."""
    lemmas = wordnet.lemmas(lang, "n")
    owners: dict[str, set[str]] = defaultdict(set)
    for sense in senses:
        related = [noun for name in _related(links[sense.id]) for noun in lemmas.get(name, ())]
        for noun in [*related, *map(wordnet.entry, sense.synonyms)]:
            owners[noun].add(sense.id)
    return {
        noun: found.pop()
        for noun, found in owners.items()
        if len(found) == 1 and fold(noun) != target
    }


def _related(synsets: Sequence[str]) -> list[str]:
    parents = wordnet.reach(synsets, wordnet.HYPERNYMS, 1)
    return [
        *synsets,
        *wordnet.reach(synsets, wordnet.HYPERNYMS),
        *wordnet.reach(synsets, wordnet.HYPONYMS),
        *wordnet.reach(parents, wordnet.HYPONYMS, 2),  # sisters and their children
        *wordnet.reach(synsets, wordnet.PARTS_AND_WHOLES, 1),
    ]


def _search(
    corpus: Iterable[Sentence], targets: set[str], wanted: set[str]
) -> tuple[dict[str, Counter[str]], dict[str, dict[str, Counter[str]]]]:
    """Count the patterns that each wanted noun fills, and those nouns near a target's patterns."""
    fills: dict[str, Counter[str]] = defaultdict(Counter)
    meets: dict[str, dict[str, Counter[str]]] = {target: defaultdict(Counter) for target in targets}
    for sentence in corpus:
        nouns = list(dict.fromkeys(noun for noun, _ in sentence if noun in wanted))
        for noun, patterns in dict.fromkeys(sentence):
            if noun in wanted:
                fills[noun].update(patterns)
            if (target := fold(noun)) in meets:
                for pattern in patterns:
                    meets[target][pattern].update(nouns)
    return fills, meets


def _substitutes(
    discriminators: Mapping[str, str],
    fills: Mapping[str, Counter[str]],
    threshold: int,
    selective: bool,
) -> Found:
    """Return S1: the discriminators that fill each pattern often enough."""
    fillers = defaultdict(list)
    for noun in discriminators:
        for pattern in _frequent(fills.get(noun, {}), threshold):
            fillers[pattern].append(noun)
    return {
        pattern: nouns
        for pattern, nouns in sorted(fillers.items())
        if not selective or len({discriminators[noun] for noun in nouns}) == 1
    }


def _neighbours(
    discriminators: Mapping[str, str],
    meets: Mapping[str, Counter[str]],
    patterns: Iterable[str],
    threshold: int,
) -> Found:
    """Return S2: the discriminators that share enough sentences with each of the patterns.

    A pattern too rare to keep has no frequent neighbour, so its own count needs no test.
    """
    neighbours = {}
    for pattern in patterns:
        near = _frequent(meets.get(pattern, {}), threshold)
        if nouns := [noun for noun in near if noun in discriminators]:
            neighbours[pattern] = nouns
    return neighbours


def _frequent(counts: Mapping[str, int], threshold: int) -> list[str]:
    # Sorted, so that a model keeps nothing of the order of the text.
    return sorted(item for item, count in counts.items() if count >= threshold)

"""The words that speak for a sense under five of the heuristics of Specification Marks.

The sixth, the common specification mark, needs only the taxonomy.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from ..corpus import Sense
from ..wordnet import reader as wordnet
from .senses import description, gloss_lemmas

#: The weight that each context noun adds. A sense has one for each of its synsets or paths.
Cues = dict[str, float]

_HYPONYM_LEVELS = 3


class CueFinder:
    """Finds cues among the words of one language, which meet English through their synsets.

    :param extended: Take adjectives as well as nouns, and count a synset among its own hyponyms.
    """

    def __init__(self, lang: str, extended: bool) -> None:
        self._lang = lang
        self._extended = extended
        self._in_gloss = cache(lambda name: self._translated(gloss_lemmas(name)))
        self._in_compounds = cache(lambda name: self._translated(_compound_words(name)))

    def cues(self, sense: Sense, synsets: Sequence[str]) -> dict[str, list[Cues]]:
        """Return the alternative cues of a sense, by heuristic."""
        paths = [path for name in synsets for path in wordnet.paths(name)]
        above = [wordnet.reach([name], wordnet.HYPERNYMS) for name in synsets]
        below = [self._hyponyms(name) for name in synsets]
        return {
            "hypernym": [
                self._compounds({name: j / len(path) for j, name in enumerate(path, 1)})
                for path in paths
            ],
            "definition": [dict.fromkeys(description(sense, self._lang), 1)],
            "gloss-hypernym": list(map(self._glosses, above)),
            "hyponym": [
                self._compounds({name: 1 / distance for name, distance in hyponyms.items()})
                for hyponyms in below
            ],
            "gloss-hyponym": list(map(self._glosses, below)),
        }

    def _hyponyms(self, synset: str) -> dict[str, int]:
        """Return the synsets a few levels below this one, each with its distance."""
        distances = wordnet.reach([synset], wordnet.HYPONYMS, _HYPONYM_LEVELS)
        return distances | {synset: 1} if self._extended else distances

    def _compounds(self, weights: Mapping[str, float]) -> Cues:
        cues: Cues = {}
        for name, weight in weights.items():
            for noun in self._in_compounds(name):
                cues[noun] = cues.get(noun, 0) + weight
        return cues

    def _glosses(self, synsets: Iterable[str]) -> Cues:
        return dict(Counter(noun for name in synsets for noun in self._in_gloss(name)))

    def _translated(self, english: Iterable[str]) -> list[str]:
        """Return the words of our language that these English words stand for."""
        content = [word for word in english if word not in wordnet.stopwords("en")]
        found: list[str] = []
        for pos in ("n", "a") if self._extended else ("n",):
            synsets, lemmas = wordnet.word_synsets("en", pos), wordnet.lemmas(self._lang, pos)
            for word in content:
                for name in synsets.get(word, ()):
                    found += [word] if self._lang == "en" else lemmas.get(name, ())
        return list(dict.fromkeys(found))


def _compound_words(synset: str) -> list[str]:
    compounds = [lemma for lemma in wordnet.synset(synset).lemmas if "_" in lemma]
    return [word for lemma in compounds for word in lemma.split("_")]

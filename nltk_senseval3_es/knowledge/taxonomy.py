"""WordNet's hierarchy of nouns, in a form that a model can hold."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..storage import Storable
from ..wordnet import reader as wordnet


class Taxonomy(Storable):
    """The synsets of each noun, and the hypernyms of each synset that has any.

    >>> taxonomy = Taxonomy({"oak": ["oak"]}, {"oak": ["tree"], "tree": ["plant"]})
    >>> sorted(taxonomy.covering("oak")), taxonomy.depth("oak")
    (['oak', 'plant', 'tree'], 3)
    """

    kind = "taxonomy"

    def __init__(
        self, synsets: Mapping[str, Sequence[str]], parents: Mapping[str, Sequence[str]]
    ) -> None:
        self.synsets = synsets
        self.parents = parents
        self._lineages: dict[str, frozenset[str]] = {}

    @classmethod
    def from_wordnet(cls, lang: str, others: Iterable[str] = ()) -> "Taxonomy":
        """Return the hierarchy above a language's nouns and above some `others` synsets."""
        stopwords = wordnet.stopwords(lang)
        synsets = {
            w: names for w, names in wordnet.word_synsets(lang, "n").items() if w not in stopwords
        }
        pending = [*wordnet.lemmas(lang, "n"), *others]
        parents: dict[str, list[str]] = {}
        while pending:
            if (name := pending.pop()) not in parents:
                parents[name] = wordnet.synset(name).linked(wordnet.HYPERNYMS)
                pending += parents[name]
        return cls(synsets, dict(sorted(parents.items())))

    def state(self) -> dict[str, Any]:
        return {"synsets": self.synsets, "parents": self.parents}

    def lineage(self, synsets: Iterable[str]) -> frozenset[str]:
        """Return these synsets and all that lie above them."""
        return frozenset().union(*map(self._lineage, synsets))

    def covering(self, noun: str) -> frozenset[str]:
        """Return the synsets that have a sense of `noun` at or below them."""
        return self.lineage(self.synsets.get(noun, ()))

    def depth(self, synset: str) -> int:
        """Return the number of synsets on the longest path from the root to `synset`."""
        return 1 + max(map(self.depth, self.parents.get(synset, ())), default=0)

    def _lineage(self, synset: str) -> frozenset[str]:
        if synset not in self._lineages:
            self._lineages[synset] = self.lineage(self.parents.get(synset, ())) | {synset}
        return self._lineages[synset]

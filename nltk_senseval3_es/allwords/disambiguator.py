"""The parts of the WordNet tagger, joined: from a word and its contexts to probabilities."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import cache
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..wordnet import reader
from ..wordnet.lexicon import PARTS_OF_SPEECH, open_lexicon
from .candidates import CandidateFinder, Candidates, Word
from .contexts import Context
from .download import require_packages
from .network import features, open_network, sense_views
from .space import Floats, Packed, open_space
from .synsets import SynsetVectors
from .translations import Translator

# The words kept in memory, at about 10 KB each.
_REMEMBERED = 12_000
# A word that the wordnet lacks gets no sense if all guesses are wrong with this probability.
_TOO_RISKY = 0.5


class Entry(NamedTuple):
    """A word's candidates with their vectors: all that is needed to score any use of it."""

    candidates: Candidates
    senses: Packed

    def features(self, contexts: Sequence[Context]) -> Floats:
        """Return the network's input: (n_contexts, n_candidates, n_features)."""
        return features(self.candidates, self.senses, contexts)


class Disambiguator:
    """Scores the senses of one language's words. Get it from `open_disambiguator`."""

    def __init__(self, lang: str, device: str) -> None:
        require_packages(lang)
        self.lexicon = open_lexicon(lang)
        self.space = open_space(device)
        self.network = open_network()
        self._translator = Translator(self.space)
        self._finder = CandidateFinder(self.lexicon, self._translator, reader.tag_counts())
        self._synsets = SynsetVectors(self.space)
        self._entries: OrderedDict[Word, Entry] = OrderedDict()
        self._lock = Lock()

    def entries(self, words: Iterable[Word], progress: bool = False) -> dict[Word, Entry]:
        """Return each word's entry. Many words at once are quicker than one at a time."""
        wanted = list(dict.fromkeys(words))
        with self._lock:
            found = {word: self._entries.pop(word) for word in wanted if word in self._entries}
            if new := [word for word in wanted if word not in found]:
                found.update(zip(new, self._new_entries(new, progress), strict=True))
            self._entries.update(found)
            while len(self._entries) > _REMEMBERED:
                self._entries.popitem(last=False)
        return found

    def probabilities(self, entry: Entry, contexts: Sequence[Context]) -> NDArray[np.float64]:
        """Return (n_contexts, n_candidates). A row of zeros is no answer."""
        chances, risks = self.network.probabilities(
            entry.features(contexts), entry.candidates.given
        )
        if not entry.candidates.listed:
            chances[risks > _TOO_RISKY] = 0
        return chances

    def prepare(self, everything: bool = True) -> None:
        """Compute now what the first text would wait for, or `everything` that any text may."""
        lexicon = self.lexicon
        words = [(lemma, pos) for pos in PARTS_OF_SPEECH for lemma in lexicon.lemmas(pos)]
        synsets = [synset for word in words for synset in lexicon.synsets(*word)]
        for english, tagged in reader.tag_counts():  # the translations, which guesses come from
            synsets += reader.english_synsets(english, tagged[-1])
        single_words = sorted({lemma for lemma, _ in words if "_" not in lemma})
        self._translator.prepare(single_words if everything else [], lexicon.lang)
        self._synsets.views(synsets if everything else [], progress=True)

    def _new_entries(self, words: Sequence[Word], progress: bool) -> list[Entry]:
        found = self._finder.find(words)
        views = self._synsets.views((name for each in found for name in each.synsets), progress)
        return [Entry(each, sense_views(each, views, self.network.categories)) for each in found]


@cache
def open_disambiguator(lang: str, device: str = "auto") -> Disambiguator:
    """Return the one disambiguator of a language, given its ISO 639 code."""
    return Disambiguator(lang, device)

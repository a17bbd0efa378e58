"""The WordNet tagger for instances: their featuresets, and an NLTK classifier for each word."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..classify.base import Featureset, SenseClassifier
from ..classify.evidence import Evidence, strongest_first
from ..corpus import Instance
from ..errors import InputError
from ..wordnet.names import nltk_name
from .candidates import Word
from .contexts import Context, Sentence, read_contexts, running_text
from .disambiguator import Entry, open_disambiguator
from .space import Space


class SynsetWSD(SenseClassifier):
    """Chooses among the synsets of one word. Its senses are NLTK's names for them.

    :param senses: A dictionary's own senses, each with its synsets, to answer with instead.
    """

    kind = "synsets"

    def __init__(
        self,
        lemma: str,
        pos: str | None,
        lang: str,
        senses: Mapping[str, Sequence[str]] | None = None,
        device: str = "auto",
    ) -> None:
        among = senses and tuple(dict.fromkeys(s for some in senses.values() for s in some))
        self.word = Word(lemma, pos, among=among or None)
        self._lang = lang
        self._senses = senses
        self._device = device

    def labels(self) -> list[str]:
        return list(self._senses or map(nltk_name, self._entry().candidates.synsets))

    def probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        self.check(featuresets)
        disambiguator = open_disambiguator(self._lang, self._device)
        chances = disambiguator.probabilities(self._entry(), list(map(_context, featuresets)))
        links = self._links()
        shared_out: NDArray[np.float64] = chances @ (links / links.sum(axis=1, keepdims=True))
        return shared_out

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        network = open_disambiguator(self._lang, self._device).network
        effects = network.effects(self._entry().features([_context(featureset)])[0])
        links, senses = self._links(), self.labels()
        means = links / np.maximum(links.sum(axis=0), 1)
        return strongest_first(
            Evidence(
                reason, None, reason, dict(zip(senses, (effect @ means).tolist(), strict=True))
            )
            for reason, effect in effects.items()
        )

    def state(self) -> dict[str, Any]:
        lemma, pos = self.word.lemma, self.word.pos
        return {"lemma": lemma, "pos": pos, "lang": self._lang, "senses": self._senses}

    def _entry(self) -> Entry:
        return open_disambiguator(self._lang, self._device).entries([self.word])[self.word]

    def _links(self) -> NDArray[np.float64]:
        """Return (n_synsets, n_senses), with 1 where the sense has the synset."""
        synsets = self._entry().candidates.synsets
        if not self._senses:
            return np.eye(len(synsets))
        return np.array([[s in some for some in self._senses.values()] for s in synsets], float)


def context_featuresets(instances: Sequence[Instance], space: Space) -> list[Featureset]:
    """Return each instance's vectors. Those of an all-words task are read in their document."""
    groups: dict[Hashable, list[int]] = {}
    for place, instance in enumerate(instances):
        groups.setdefault(instance.document or place, []).append(place)
    marked = [_marked([instances[place] for place in group]) for group in groups.values()]
    lang = instances[0].lang if instances else ""
    contexts = read_contexts(space, [sentences for sentences, _ in marked], lang)
    featuresets: dict[int, Featureset] = {}
    for group, (_, rows), found in zip(groups.values(), marked, contexts, strict=True):
        for place, row in zip(group, rows, strict=True):
            featuresets[place] = {"vectors": found[row].views, "sentences": found[row].sentences}
    return [featuresets[place] for place in range(len(instances))]


def _marked(instances: Sequence[Instance]) -> tuple[list[Sentence], list[int]]:
    """Return the sentences of some instances' one text, and which marked word each instance is."""
    first = instances[0]
    if first.document:
        forms, sentences = first.document.spans.forms, first.document.sentences
        positions = [instance.document_position or 0 for instance in instances]
        # Every use of their lemmas is marked, so that no answer depends on which others are asked.
        lemmas = first.document.tokens.lemmas
        asked = {lemmas[position] for position in positions}
        marks = {index: lemma for index, lemma in enumerate(lemmas) if lemma in asked}
    else:
        forms, sentences = first.passage.forms, first.passage.sentences()
        positions, marks = [first.position], {first.position: first.lemma}
    marked = []
    for sentence in sentences:
        text, spans = running_text(forms[sentence.start : sentence.stop])
        own = [index for index in sentence if index in marks]
        own_spans = [spans[index - sentence.start] for index in own]
        marked.append(Sentence(text, own_spans, [marks[index] for index in own]))
    rows = {index: row for row, index in enumerate(marks)}
    return marked, [rows[position] for position in positions]


def _context(featureset: Featureset) -> Context:
    if "vectors" not in featureset or "sentences" not in featureset:
        raise InputError(
            "these are another system's featuresets; get the wordnet system's own from "
            "model.labeled_featuresets(instances) or model.examples(instances)"
        )
    return Context(featureset["vectors"], featureset["sentences"])

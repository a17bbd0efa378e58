"""Answering with a sense that has a definition but no labelled example.

The classifier that learned from the labels cannot give such a sense. So each *unseen* sense
competes with all the labelled ones together. Its log-odds against them grow as a use resembles its
definition or stands near one of its words, and as that use is unlike the labelled examples. They
shrink with the number of those examples, since a sense that is missing from many is rare.
"""

import math
import warnings
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, softmax

from ..classify.base import Featureset, SenseClassifier
from ..classify.evidence import Evidence, strongest_first
from ..corpus import Sense, match_senses
from ..errors import WSDWarning
from .prototypes import PrototypeWSD
from .senses import description

Floats = NDArray[np.float64]

# A logistic regression gave the weights, with senses of SENSEVAL-2's training set left out in turn.
_COSINE_WEIGHT = 14.0
_CLUE_WEIGHT = 4.4
_STRANGENESS_WEIGHT = 1.0
# The odds of the unseen senses fall to half with this many labelled examples, and then quickly.
# With the bias, that keeps a large training set from losing accuracy to senses that never occur.
_MANY_EXAMPLES = 30
_BIAS = -2.0


def definitions_to_compare(
    word: str, labels: Sequence[str], senses: Sequence[Sense]
) -> list[Sense]:
    """Return a word's senses, spelt as in `labels`, or none if all of them have examples.

    >>> defined = [Sense("seat", "Asiento largo"), Sense("sand", "Bajío de arena")]
    >>> [sense.id for sense in definitions_to_compare("banco", ["seat", "bank"], defined)]
    ['seat', 'sand']
    >>> definitions_to_compare("banco", ["seat", "sand"], defined)
    []
    """
    label_of = match_senses([sense.id for sense in senses], labels)
    seen = [replace(sense, id=label_of[sense.id]) for sense in senses if sense.id in label_of]
    unseen = [
        sense
        for sense in senses
        if sense.id not in label_of and sense.used and (sense.definition or sense.examples)
    ]
    if not unseen:
        return []
    if not seen and len(unseen) >= max(len(labels), 2):
        warnings.warn(
            f"{word}: the dictionary's senses, such as {unseen[0].id!r}, are not named as the "
            f"labels are, such as {labels[0]!r}, so only the labels are answered",
            WSDWarning,
            stacklevel=2,
        )
        return []
    # A definition means something only beside others. For want of them, the labels' names serve.
    return [*(seen or [Sense(label, label) for label in labels]), *unseen]


def clue_words(
    senses: Sequence[Sense], featuresets: Sequence[Featureset], lang: str
) -> dict[str, frozenset[str]]:
    """Return each sense's lemmas that no other entry has, nor any labelled example's context."""
    described = {sense.id: set(description(sense, lang)) for sense in senses}
    entries_with = Counter(lemma for lemmas in described.values() for lemma in lemmas)
    seen = {lemma for featureset in featuresets for lemma in featureset.get("context", ())}
    return {
        # Short words are mostly function words, which a few examples may happen to lack.
        sense: frozenset(w for w in lemmas - seen if entries_with[w] == 1 and len(w) > 3)
        for sense, lemmas in described.items()
    }


@dataclass(eq=False)
class UnseenSensesWSD(SenseClassifier):
    """A classifier of labelled senses, extended by the senses that only the dictionary has.

    :param labelled: The classifier that learned from the labels.
    :param definitions: The dictionary's senses, centred on the labelled examples.
    :param clues: Each sense's `clue_words`.
    :param n_examples: The number of labelled examples.
    """

    kind = "unseen-senses"

    labelled: SenseClassifier
    definitions: PrototypeWSD
    clues: Mapping[str, Collection[str]]
    n_examples: int

    def labels(self) -> list[str]:
        """Return the labelled senses, and then the unseen ones."""
        return [*self.labelled.labels(), *self._unseen()]

    def probabilities(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return (n_featuresets, n_senses). The labelled senses share what the unseen leave."""
        self.check(featuresets)
        shares = self._shares(featuresets)
        return np.hstack([shares[:, :1] * self.labelled.probabilities(featuresets), shares[:, 1:]])

    def familiarity(self, featuresets: Sequence[Featureset]) -> Floats | None:
        """Return the labelled senses' familiarity, or 1 where an unseen sense is the answer."""
        familiarity = self.labelled.familiarity(featuresets)
        if familiarity is None:
            return None
        answers = self.probabilities(featuresets).argmax(axis=1)
        return np.where(answers < len(self.labelled.labels()), familiarity, 1.0)

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return the evidence among the labelled senses, and that for the unseen ones."""
        self.check([featureset])
        unseen = self._unseen()
        evidence = [
            Evidence("word vector", None, reason, dict(zip(unseen, votes[0].tolist(), strict=True)))
            for reason, votes in self._votes([featureset]).items()
        ]
        return strongest_first(self._widened([*evidence, *self.labelled.explanation(featureset)]))

    def rules(self) -> list[Evidence]:
        """Return what was learned from the labels."""
        return self._widened(self.labelled.rules())

    def state(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __repr__(self) -> str:
        return f"<UnseenSensesWSD: {self.labelled!r} and {', '.join(self._unseen())}>"

    def _unseen(self) -> list[str]:
        known = self.labelled.labels()
        return [sense for sense in self.definitions.labels() if sense not in known]

    def _votes(self, featuresets: Sequence[Featureset]) -> dict[str, Floats]:
        """Return the terms of the unseen senses' log-odds, each (n_featuresets, n_unseen)."""
        columns = list(map(self.definitions.labels().index, self._unseen()))
        cosines = self.definitions.cosines(featuresets)[:, columns]
        familiarity = self.labelled.familiarity(featuresets)
        if familiarity is None:
            familiarity = np.full(len(featuresets), 0.5)
        # In standard deviations from a usual use of a labelled sense.
        strangeness = -ndtri(familiarity.clip(1e-6, 1 - 1e-6))[:, None] * np.ones_like(cosines)
        rarity = len(columns) * (1 + (self.n_examples / _MANY_EXAMPLES) ** 3)
        return {
            "like the definition": _COSINE_WEIGHT * cosines,
            "unlike the labelled examples": _STRANGENESS_WEIGHT * strangeness,
            "near a word of the definition": _CLUE_WEIGHT * self._nearness(featuresets),
            "no labelled example has it": np.full_like(cosines, _BIAS - math.log(rarity)),
        }

    def _nearness(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return the weight that each use's context gives to each unseen sense's nearest clue."""
        clues = [self.clues[sense] for sense in self._unseen()]
        nearness = np.zeros((len(featuresets), len(clues)))
        for row, featureset in zip(nearness, featuresets, strict=True):
            context = featureset.get("context", {})
            row[:] = [max((context.get(word, 0) for word in words), default=0) for words in clues]
        return nearness

    def _shares(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return the probability of all the labelled senses together, then of each unseen one."""
        log_odds = sum(self._votes(featuresets).values())
        shares: Floats = softmax(np.column_stack([np.zeros(len(featuresets)), log_odds]), axis=1)
        return shares

    def _widened(self, evidence: Sequence[Evidence]) -> list[Evidence]:
        """Give each piece of evidence a vote for every sense: 0 where it says nothing."""
        silent = dict.fromkeys(self.labels(), 0.0)
        return [replace(item, votes={**silent, **item.votes}) for item in evidence]

"""Specification Marks (Montoyo and others, 2005): the sense closest to the nouns around it.

A mark is a synset, and its count is the number of the sentence's nouns with a sense below it.
From the root, the descent follows the marks with the top count until one sense is left. Six
heuristics score the senses in other ways.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..classify.base import Evidence, Featureset
from ..errors import InputError
from ..wordnet import reader as wordnet
from .base import KnowledgeWSD, words_of
from .heuristics import CueFinder, Cues
from .senses import Entries, Links, noun_links
from .taxonomy import Taxonomy

#: The descent and the six heuristics, in the order of the paper.
STEPS = (
    *("descent", "hypernym", "definition", "common-mark"),
    *("gloss-hypernym", "hyponym", "gloss-hyponym"),
)
#: The same, in the order that did best on the training set of SENSEVAL-2 Spanish.
BEST_ORDER = (
    *("definition", "gloss-hyponym", "hyponym", "hypernym"),
    *("descent", "gloss-hypernym", "common-mark"),
)
SCHEMES = "cascade", "vote"
_TOP = ""  # stands for the parent of the root
_DIGITS = 9  # scores are rounded, so that 1/3 + 1/6 ties with 1/2

#: Each context noun with the marks that cover it.
_Covering = Mapping[str, frozenset[str]]
#: A reason, and the score that it gives to each sense still in the running.
_Round = tuple[str, Mapping[str, float]]


def check_settings(scheme: str, steps: Sequence[str]) -> None:
    """Refuse a scheme or a step that the method does not have."""
    if scheme not in SCHEMES:
        raise InputError(f"scheme must be {' or '.join(SCHEMES)}, got {scheme!r}")
    if not steps or not set(steps) <= set(STEPS):
        raise InputError(f"steps must be some of {','.join(STEPS)}, got {','.join(steps)!r}")


class SpecificationMarksWSD(KnowledgeWSD):
    """Reads the feature "sentence nouns". What the steps leave tied goes to the first sense.

    If there is also a feature "weights", its words take the nouns' place in glosses and compounds.

    :param links: The synsets of each sense.
    :param taxonomy: The hierarchy above the senses and above the nouns that a context may have.
    :param names: A lemma for each synset at or above the senses, for explanations.
    :param cues: For each sense and heuristic, the context words that speak for it.
    :param scheme: In a "cascade", each step chooses among the senses that the last one kept.
        In a "vote", each step has one vote, shared among the senses that it ranks first.
    :param steps: The descent and the heuristics to apply, in order.
    """

    kind = "specification-marks"

    def __init__(
        self,
        links: Links,
        taxonomy: Taxonomy,
        names: Mapping[str, str],
        cues: Mapping[str, Mapping[str, Sequence[Cues]]],
        scheme: str = "cascade",
        steps: Sequence[str] = STEPS,
    ) -> None:
        check_settings(scheme, steps)
        super().__init__(links)
        self.links = links
        self.taxonomy = taxonomy
        self.names = names
        self.cues = cues
        self.scheme = scheme
        self.steps = list(steps)
        self._lineages = {sense: taxonomy.lineage(found) for sense, found in links.items()}
        self._depths = {mark: taxonomy.depth(mark) for mark in names}
        self._children: dict[str, list[str]] = {}
        for mark in names:
            for parent in taxonomy.parents.get(mark) or [_TOP]:
                self._children.setdefault(parent, []).append(mark)

    @classmethod
    def from_dictionary(
        cls,
        nouns: Entries,
        lang: str,
        resources: Path | None = None,
        *,
        extended: bool = False,
        **settings: Any,
    ) -> dict[str, "SpecificationMarksWSD"]:
        """Return a classifier for each noun with a sense that is linked to WordNet.

        :param extended: Widen the cues, and let a sense with no link win by its definition.
        """
        linked = noun_links(nouns, resources)
        synsets = [name for links in linked.values() for found in links.values() for name in found]
        taxonomy, finder = Taxonomy.from_wordnet(lang, synsets), CueFinder(lang, extended)
        classifiers = {}
        for word, every in linked.items():
            links = {sense: found for sense, found in every.items() if found or extended}
            marks = taxonomy.lineage(name for found in links.values() for name in found)
            names = {mark: wordnet.synset(mark).lemmas[0] for mark in sorted(marks)}
            cues = {s.id: finder.cues(s, links[s.id]) for s in nouns[word] if s.id in links}
            classifiers[word] = cls(links, taxonomy, names, cues, **settings)
        return classifiers

    def state(self) -> dict[str, Any]:
        names = "links", "taxonomy", "names", "cues", "scheme", "steps"
        return {name: getattr(self, name) for name in names}

    def scores(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        return np.array([self._decide(featureset)[0] for featureset in featuresets])

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return the steps that set senses apart, in the order in which they were taken."""
        return self._decide(featureset)[1]

    def _decide(self, featureset: Featureset) -> tuple[list[float], list[Evidence]]:
        """Take the steps, and return each sense's score with the reasons for it."""
        covering = {
            noun: self.taxonomy.covering(noun) for noun in words_of(featureset, "sentence nouns")
        }
        weights = featureset.get("weights", dict.fromkeys(covering, 1))
        live, votes = self.senses, dict.fromkeys(self.senses, 0.0)
        evidence = []
        for step in self.steps:
            kept = live
            for reason, scores in self._rounds(step, covering, weights, live):
                best = [sense for sense in kept if scores[sense] == max(scores.values())]
                if len(best) < len(kept):
                    kept = best
                    row = [scores.get(sense, 0) for sense in self.senses]
                    evidence.append(self._evidence(step, reason, f"{step}: {reason}", row))
            if self.scheme == "cascade":
                live = kept
            elif len(kept) < len(live):
                votes.update({sense: votes[sense] + 1 / len(kept) for sense in kept})
        if not any(votes.values()):  # a cascade, or a vote in which no step took sides
            votes.update(dict.fromkeys(live, 1.0))
        row = [round(vote, _DIGITS) for vote in votes.values()]
        if row.count(max(row)) > 1:
            evidence.append(self._first_sense(self.senses[row.index(max(row))]))
        return row, evidence

    def _rounds(
        self, step: str, covering: _Covering, weights: Cues, live: list[str]
    ) -> Iterator[_Round]:
        """Yield the one round of a heuristic, or one for each level of the descent."""
        if len(live) == 1:
            return
        if step == "descent":
            yield from self._descend(covering, live)
        elif step == "common-mark":
            shared = frozenset().union(*covering.values())
            deepest = {sense: self._deepest(self._lineages[sense] & shared) for sense in live}
            if mark := self._deepest(frozenset(deepest.values()) - {""}):
                depths = {sense: self._depths.get(deepest[sense], 0) for sense in live}
                yield self._describe(mark, covering), depths
        else:
            matches = {sense: _best_match(self.cues[sense][step], weights) for sense in live}
            scores = {sense: _total(match) for sense, match in matches.items()}
            yield ", ".join(matches[max(live, key=scores.__getitem__)]), scores

    def _descend(self, covering: _Covering, live: list[str]) -> Iterator[_Round]:
        """Follow the marks that cover most nouns down from the root, a level at a time."""
        marks = set(self._children[_TOP])
        while len(live) > 1:
            above = frozenset().union(*(self._lineages[sense] for sense in live))
            lower = {child for mark in marks for child in self._children.get(mark, ())} & above
            # A mark that is itself one of the senses stays in the running.
            lower |= marks & {name for sense in live for name in self.links[sense]}
            # The target counts as one of the nouns that a mark covers.
            counts = {mark: 1 + len(_covered(mark, covering)) for mark in lower}
            top = max(counts.values(), default=1)
            if top == 1:
                return
            best = {mark for mark, count in counts.items() if count == top}
            scores = {
                sense: max((counts[mark] for mark in lower & self._lineages[sense]), default=0)
                for sense in live
            }
            yield self._describe(min(best), covering), scores
            live = [sense for sense in live if scores[sense] == top]
            if best == marks:
                return
            marks = best

    def _deepest(self, marks: frozenset[str]) -> str:
        return max(sorted(marks), key=self._depths.__getitem__, default="")

    def _describe(self, mark: str, covering: _Covering) -> str:
        return f"{self.names[mark]} covers {', '.join(_covered(mark, covering))}"


def _covered(mark: str, covering: _Covering) -> list[str]:
    return [noun for noun, marks in covering.items() if mark in marks]


def _best_match(alternatives: Sequence[Cues], weights: Cues) -> Cues:
    matches = ({w: cues[w] * weights[w] for w in weights if w in cues} for cues in alternatives)
    return max(matches, key=_total, default={})


def _total(cues: Cues) -> float:
    return round(math.fsum(cues.values()), _DIGITS)

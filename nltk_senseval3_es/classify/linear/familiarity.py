"""The test behind "none of these": is a use like the examples of any known sense?

A classifier's probabilities sum to 1, so they cannot say that every sense fits badly. Scores can,
if they are fitted with no intercept in a space whose origin is an ordinary word in an ordinary
place: a use that resembles no example scores near 0 for every sense. The *strength* of a use is the
length of its vector of positive scores. Leaving out each training example in turn shows how strong
a new use of a known sense tends to be, and a use is unfamiliar if it is far weaker than that.

A few words on their own are weak whatever they mean, because they are unlike any whole sentence.
So a use with much less context than the examples had is not judged.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.special import ndtr

from ...boosting.problem import Floats
from ...storage import Storable
from ..base import Featureset, LabeledFeaturesets, read_examples
from ..word_vectors import unit_rows
from . import ridge
from .blocks import Rows, scored_text

_PENALTY = 0.25
# A few examples say little of how strengths vary, so the usual spread counts as this many more.
_USUAL_SPREAD = 0.115
_USUAL_SPREAD_EXAMPLES = 20
# Examples that are stronger than this resemble each other more than new text will resemble them.
_HIGHEST_MEAN = 0.75
# A context with this many terms, or about half as many words, is always enough to judge by.
_ENOUGH_TERMS = 12
# With fewer ordinary words than this, their mean and spread would be noise.
_FEWEST_ORDINARY = 20


@dataclass(frozen=True, eq=False)
class OrdinarySpace(Storable):
    """Array features, standardised by their values for ordinary words of the same texts.

    :param means: The mean of each array feature.
    :param spreads: The standard deviation of each.
    """

    kind = "ordinary-space"

    means: Mapping[Hashable, Floats]
    spreads: Mapping[Hashable, Floats]

    @classmethod
    def of(cls, ordinary: Sequence[Featureset]) -> "OrdinarySpace | None":
        """Return the space of some words' featuresets, all arrays, or None if they are too few."""
        if len(ordinary) < _FEWEST_ORDINARY:
            return None
        blocks = {name: _block(ordinary, name) for name in ordinary[0]}
        return cls(
            {name: block.mean(axis=0) for name, block in blocks.items()},
            {name: block.std(axis=0) + 1e-6 for name, block in blocks.items()},
        )

    def points(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return a row of length 1 for each featureset, in which its arrays count alike."""
        blocks = [
            unit_rows((_block(featuresets, name) - mean) / self.spreads[name])
            for name, mean in self.means.items()
        ]
        return unit_rows(np.hstack(blocks))

    def state(self) -> dict[str, Any]:
        return vars(self)


@dataclass(frozen=True, eq=False)
class FamiliarityTest(Storable):
    """Tells how much a use of one word is like its training examples.

    :param weights: (n_dimensions, n_senses), from a point of `space` to the senses' scores.
    :param mean: With `spread`, the strength that new uses of the known senses have.
    :param fewest_terms: A use whose scored text has fewer terms gets a familiarity of one half.
    """

    kind = "familiarity-test"

    space: OrdinarySpace
    weights: Floats
    mean: float
    spread: float
    fewest_terms: float

    @classmethod
    def train(cls, data: LabeledFeaturesets, space: OrdinarySpace) -> "FamiliarityTest":
        """Learn from one word's (featureset, label) pairs."""
        featuresets, _, has_sense = read_examples(data)
        points = space.points(featuresets)
        # A copy that stayed behind would make the example that is left out look too strong.
        distinct = list({point.tobytes(): row for row, point in enumerate(points)}.values())
        points, has_sense = points[distinct], has_sense[distinct]
        targets = has_sense / has_sense.sum(axis=1, keepdims=True)
        solution = ridge.solve(Rows(csr_array((len(points), 0)), points), targets, _PENALTY)

        strengths = _strengths(solution.scores)
        variance = np.average(
            [strengths.var(), _USUAL_SPREAD**2], weights=[len(strengths), _USUAL_SPREAD_EXAMPLES]
        )
        return cls(
            space,
            solution.weights.astype(np.float32),
            mean=min(float(strengths.mean()), _HIGHEST_MEAN),
            spread=float(variance**0.5),
            fewest_terms=min(float(np.median(_term_counts(featuresets))) / 2, _ENOUGH_TERMS),
        )

    def __call__(self, featuresets: Sequence[Featureset]) -> Floats:
        """Return the share of uses of the known senses that are weaker than each of these."""
        strengths = _strengths(self.space.points(featuresets) @ self.weights)
        shares: Floats = ndtr((strengths - self.mean) / self.spread)
        shares[_term_counts(featuresets) < self.fewest_terms] = 0.5
        return shares

    def state(self) -> dict[str, Any]:
        return vars(self)


def _block(featuresets: Sequence[Featureset], name: Hashable) -> Floats:
    return np.array([featureset[name] for featureset in featuresets], dtype=np.float64)


def _term_counts(featuresets: Sequence[Featureset]) -> Floats:
    return np.array([len(scored_text(featureset)) for featureset in featuresets], np.float64)


def _strengths(scores: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(scores.clip(min=0), axis=1)
    return lengths

"""The small network that turns what is known of a word's candidates into their probabilities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..wordnet import reader
from .candidates import FACT_GROUPS, Candidates
from .contexts import CONTEXT_VIEWS, Context
from .space import PACKING, Floats, Packed, read_weights
from .synsets import SYNSET_VIEWS

#: Each view of a use is compared with each view of a synset. `features` starts with these cosines.
USE_VIEWS = (*CONTEXT_VIEWS, "its lemma")
SENSE_VIEWS = (*SYNSET_VIEWS, "its category")


def sense_views(candidates: Candidates, views: Mapping[str, Packed], categories: Packed) -> Packed:
    """Return (n_synsets, n_sense_views, size): each synset's own vectors, and its category's."""
    own = np.array([views[synset] for synset in candidates.synsets])
    broad = categories[list(map(reader.category, candidates.synsets))]
    return np.concatenate([own, broad[:, None]], axis=1)


def features(candidates: Candidates, senses: Packed, contexts: Sequence[Context]) -> Floats:
    """Return (n_contexts, n_candidates, n_features) for the uses of one word.

    :param senses: The candidates' `sense_views`.
    """
    count = len(candidates.synsets)
    vectors = senses.reshape(-1, senses.shape[-1]).astype(np.float32) / PACKING
    lemma = vectors @ candidates.vector
    rows = []
    for views, sentences in contexts:  # one by one, so that no use changes another's rounding
        cosines = np.column_stack([vectors @ views.T, lemma]).reshape(count, -1)
        sizes = np.full((count, 2), np.log([count, sentences]), np.float32)
        rows.append(np.concatenate([cosines, candidates.facts, sizes], axis=1))
    return np.array(rows)


def with_margins(rows: Floats) -> Floats:
    """Add to each candidate's features how far they fall short of the best candidate's."""
    return np.concatenate([rows, rows - rows.max(axis=-2, keepdims=True)], axis=-1)


@dataclass(frozen=True, eq=False)
class Network:
    """One hidden layer that scores a candidate, against a score of 0 for "none of them".

    :param categories: The mean vector of each of WordNet's categories.
    """

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats
    categories: Packed

    def scores(self, rows: Floats) -> Floats:
        """Return (n_contexts, n_candidates), given their `features`."""
        active = np.maximum(with_margins(rows) @ self.hidden + self.hidden_bias, 0)
        scores: Floats = active @ self.output + self.output_bias
        return scores

    def probabilities(
        self, rows: Floats, complete: bool
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Return the candidates' probabilities, and the risk that none is right, for each context.

        The risk is shared out evenly, so that the probabilities sum to 1 and still show the doubt.

        :param complete: Whether the right sense is known to be among the candidates.
        """
        odds = np.exp(self.scores(rows).astype(np.float64))
        none = 0.0 if complete else 1.0
        totals = odds.sum(axis=1, keepdims=True) + none
        return (odds + none / odds.shape[1]) / totals, none / totals[:, 0]

    def effects(self, rows: Floats) -> dict[str, Floats]:
        """Return what each group of features adds to each candidate's score, in one context.

        That is what the candidate loses, against the others, if the group is the same for all.
        """
        cosines = len(SENSE_VIEWS) * len(USE_VIEWS)
        groups = {
            f"likeness to {view}": list(range(first, cosines, len(USE_VIEWS)))
            for first, view in enumerate(USE_VIEWS)
        }
        groups |= {name: [cosines + fact for fact in facts] for name, facts in FACT_GROUPS.items()}
        effects = {}
        for name, columns in groups.items():
            levelled = rows.copy()
            levelled[:, columns] = rows[:, columns].mean(axis=0)
            lost = self.scores(rows) - self.scores(levelled)
            effects[name] = lost - lost.mean()
        return effects


@cache
def open_network() -> Network:
    """Return the network that the package ships."""
    weights = read_weights("network")
    categories = weights.pop("categories").astype(np.int8)
    return Network(**weights, categories=categories)

"""Senses from a dictionary and an encoder, with no labelled example.

A sense has three views, each a vector from the encoder: the word in the sense's examples, the
word at the head of its entry, and the words of its definition. Contexts and each view are centred
on their own means, which takes out what tells running text from a dictionary's prose. A context's
first answer is a softmax of its mean cosine to the views, with a bonus for early senses.

Self-training then fits ridge regression from the unlabelled contexts to their first answers, so
that contexts which are alike come to share an answer.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.linalg import lsqr
from scipy.special import softmax

from ..analysis.uses import spans_of
from ..classify.base import Featureset
from ..classify.evidence import Evidence, strongest_first
from ..classify.word_vectors import unit_rows
from ..corpus import Sense
from ..encoder.excerpts import Excerpt
from ..errors import InputError
from .base import KnowledgeWSD

Floats = NDArray[np.floating[Any]]
#: One sense's excerpts for each of `VIEWS`, and their vectors.
Views = Mapping[str, Sequence[Excerpt]]
ViewVectors = Mapping[str, Sequence[Floats]]

VIEWS = ("examples", "entry", "definition")
# Chosen on the training sets of SENSEVAL-2 Spanish and SENSEVAL-3 English.
_TEMPERATURE = 0.03
_ORDER_BONUS = 0.04
_RIDGE = 3.0
_SELF_TRAINING_SHARE = 0.7
# With this many contexts, self-training has half of that share: a few must not decide all.
_FEW_CONTEXTS = 10


def sense_views(lemma: str, sense: Sense, lang: str) -> Views:
    """Return the excerpts of each view of a sense. An example without the word is left out.

    >>> views = sense_views("banda", Sense("1", "Grupo de músicos", ("dos bandas de rock",)), "es")
    >>> views["examples"]
    [Excerpt(left='dos ', target='bandas', right=' de rock (Grupo de músicos)')]
    >>> views["entry"]
    [Excerpt(left='', target='banda', right=': Grupo de músicos; dos bandas de rock')]
    """
    definition = sense.definition
    for example in sense.examples:  # an English gloss holds its examples
        definition = definition.replace(f'"{example}"', "")
    definition = definition.strip(" ;.:")
    synonyms = [synonym for synonym in sense.synonyms if synonym != lemma]
    meaning = ", ".join(filter(None, [definition, *synonyms]))
    examples = []
    for example in (*sense.examples, *sense.collocations):
        for span in spans_of(example, lemma, sense.pos, lang)[:1]:
            text = f"{example} ({meaning})" if meaning else example
            examples.append(Excerpt.around(text, *span))
    body = "; ".join(filter(None, [definition, *sense.examples]))
    entry = f"{', '.join([lemma, *synonyms])}: {body}"
    defined = f"{lemma}: {definition}"
    return {
        "examples": examples,
        "entry": [Excerpt.around(entry, 0, len(lemma))],
        "definition": (
            [Excerpt.around(defined, len(lemma) + 2, len(defined))]
            if any(map(str.isalnum, definition))
            else []
        ),
    }


class PrototypeWSD(KnowledgeWSD):
    """Reads the array "word vector". Its probabilities rank senses but are not calibrated.

    :param centre: With `scale`, standardises a context's vector: (size,).
    :param prototypes: Of unit length, or 0 where a sense lacks a view: (n_views, n_senses, size).
    :param weights: With `intercept`, what self-training learned: (n_senses, size).
    :param share: The part of the answer that self-training gives.
    """

    kind = "prototypes"

    def __init__(
        self,
        senses: Sequence[str],
        centre: Floats,
        scale: Floats,
        prototypes: Floats,
        weights: Floats,
        intercept: Floats,
        share: float,
    ) -> None:
        super().__init__(senses)
        self.centre, self.scale, self.prototypes = centre, scale, prototypes
        self.weights, self.intercept, self.share = weights, intercept, share

    @classmethod
    def from_views(
        cls,
        views: Mapping[str, ViewVectors],
        contexts: Sequence[Floats] = (),
        self_training: bool = True,
        ordinary: Sequence[Floats] = (),
    ) -> "PrototypeWSD":
        """Build one word's classifier.

        :param views: For each sense, in the dictionary's order, the vectors of each of `VIEWS`.
        :param contexts: The word's vectors in unlabelled text.
        :param ordinary: The vectors of other words. Where contexts are few or none, these show
            where the centre of running text is.
        """
        # The entries count as contexts, so that there is a mean and a spread however few those are.
        entries = [vector for sense in views.values() for vector in sense["entry"]]
        known = np.array([*contexts, *ordinary, *entries], dtype=np.float32)
        centre, spread = known.mean(axis=0), known.std(axis=0)
        scale = np.where(spread > 0, spread + 0.1 * np.median(spread), 1).astype(np.float32)
        prototypes = np.zeros((len(VIEWS), len(views), len(centre)), dtype=np.float32)
        for rows, view in zip(prototypes, VIEWS, strict=True):
            if means := {
                n: np.mean(s[view], axis=0) for n, s in enumerate(views.values()) if s[view]
            }:
                found = np.array(list(means.values()))
                rows[list(means)] = unit_rows((found - found.mean(axis=0)) / scale)
        blank = np.zeros_like(prototypes[0])
        first = cls(list(views), centre, scale, prototypes, blank, np.zeros(len(views)), 0.0)
        return first._self_trained(contexts) if self_training and contexts else first

    def state(self) -> dict[str, Any]:
        names = "senses", "centre", "scale", "prototypes", "weights", "intercept", "share"
        return {name: getattr(self, name) for name in names}

    def cosines(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        """Return each use's mean cosine to the views that each sense has: (n_uses, n_senses)."""
        points = self._points(list(map(self._vector, featuresets)))
        n_views = self.prototypes.any(axis=2).sum(axis=0).clip(min=1)
        cosines: NDArray[np.float64] = points @ self.prototypes.sum(axis=0).T / n_views
        return cosines

    def scores(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        """Return the first answers, mixed with what self-training learned."""
        points = self._points(list(map(self._vector, featuresets)))
        mixed = (1 - self.share) * self._first_answers(points) + self._learned(points)
        scores: NDArray[np.float64] = mixed.clip(min=0)
        return scores

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return the cosine to each view, the bonus for early senses, and self-training's vote."""
        self.check([featureset])
        points = self._points([self._vector(featureset)])
        evidence = [
            self._evidence("word vector", view, f"cosine to the {view}", cosines)
            for view, cosines in zip(VIEWS, self.prototypes @ points[0], strict=True)
        ]
        evidence.append(self._evidence("order", "", "place in the dictionary", self._bonus()))
        if self.share:
            votes = self._learned(points)[0]
            evidence.append(
                self._evidence("word vector", "contexts", "like unlabelled contexts", votes)
            )
        return strongest_first(evidence)

    def _self_trained(self, contexts: Sequence[Floats]) -> "PrototypeWSD":
        points = self._points(contexts)
        answers = self._first_answers(points)
        middle, prior = points.mean(axis=0), answers.mean(axis=0)
        points -= middle
        weights = np.array([lsqr(points, y, damp=_RIDGE**0.5)[0] for y in (answers - prior).T])
        learned = {
            "weights": weights.astype(np.float32),
            "intercept": prior - weights @ middle,
            "share": _SELF_TRAINING_SHARE * len(points) / (len(points) + _FEW_CONTEXTS),
        }
        return PrototypeWSD(**self.state() | learned)

    def _first_answers(self, points: Floats) -> Floats:
        cosines = points @ self.prototypes.mean(axis=0).T
        answers: Floats = softmax((cosines + self._bonus()) / _TEMPERATURE, axis=1)
        return answers

    def _learned(self, points: Floats) -> Floats:
        votes: Floats = self.share * (points @ self.weights.T + self.intercept)
        return votes

    def _bonus(self) -> Floats:
        return -_ORDER_BONUS * np.log1p(np.arange(len(self.senses)))

    def _points(self, vectors: Sequence[Floats]) -> Floats:
        rows = np.array(vectors, dtype=np.float64).reshape(-1, len(self.centre))
        return unit_rows((rows - self.centre) / self.scale)

    def _vector(self, featureset: Featureset) -> Floats:
        vector: Any = featureset.get("word vector")
        fits = isinstance(vector, np.ndarray) and vector.shape == self.centre.shape
        if not (fits and np.isfinite(vector).all()):
            raise InputError(
                f"this classifier needs an array of {len(self.centre)} finite numbers as the "
                f"feature 'word vector', got {vector!r:.60}; take featuresets from "
                "model.labeled_featuresets(instances)"
            )
        return np.asarray(vector)

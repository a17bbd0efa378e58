"""Choosing the few uses that stand best for all the others."""

from collections.abc import Sequence
from heapq import nlargest

import numpy as np
from scipy.sparse import diags_array

from ..boosting.problem import Floats
from ..classify.base import Featureset
from ..classify.linear.blocks import ColumnBlocks
from ..classify.linear.classifier import WEIGHTS
from ..classify.linear.scaling import Rarity, column_scales
from ..classify.word_vectors import WordVectors, unit_rows
from ..corpus import Instance
from ..features import weighted_features
from ..model import Answer

# How much each of the encoder's vectors counts towards likeness.
_VECTOR_WEIGHTS = {"word vector": 1.0, "context vector": 0.5}
# Without the encoder: how much a shared topic counts, beside shared words.
_TOPIC_WEIGHT = 0.3
# How much an unfamiliar use is worth, beside one that the model cannot decide.
_UNFAMILIAR_WORTH = 0.3
# Keeps the choice varied where a model is sure of everything, as one with a single sense is.
_LEAST_WORTH = 0.01


def representatives(likeness: Floats, n: int, worth: Floats) -> list[int]:
    """Return `n` uses such that every use is as like its nearest chosen one as can be.

    This is the greedy solution of the facility location problem: each step takes the use that
    adds most to the sum of `worth` times likeness. So the first few are the best few.

    :param likeness: (n_uses, n_uses), how well the use of each row stands for that of each column.
    :param worth: (n_uses,), how much it matters that each use is stood for.

    >>> likeness = np.array([[1, 0.9, 0], [0.9, 1, 0], [0, 0, 1]])
    >>> representatives(likeness, 2, worth=np.ones(3))
    [0, 2]
    """
    chosen: list[int] = []
    nearest = np.zeros(len(likeness))
    for _ in range(min(n, len(likeness))):
        gains = np.maximum(likeness, nearest) @ worth
        gains[chosen] = -np.inf
        chosen.append(int(gains.argmax()))
        nearest = np.maximum(nearest, likeness[chosen[-1]])
    return chosen


def worth_of(answer: Answer) -> float:
    """Return how much a label would teach the model that gave this answer.

    >>> round(worth_of(Answer("banco", "1", "bench", {"bench": 0.6, "bank": 0.4})), 2)
    0.81
    """
    best, second = nlargest(2, [*answer.probabilities.values(), 0.0, 0.0])
    doubt = 1 - (best - second)
    strangeness = 0.0 if answer.familiarity is None else 1 - answer.familiarity
    return doubt + _UNFAMILIAR_WORTH * strangeness + _LEAST_WORTH


def likeness_by_encoder(featuresets: Sequence[Featureset]) -> Floats:
    """Return how well each of a word's uses (rows) stands for each (columns), by their vectors.

    It is their cosine, times how far the second is from the average use. Without that factor,
    the small differences among very common uses would count as much as a rare sense.
    """
    blocks = []
    for name, weight in _VECTOR_WEIGHTS.items():
        if name in featuresets[0]:
            block = np.array([featureset[name] for featureset in featuresets], dtype=np.float64)
            standardised = (block - block.mean(axis=0)) / (block.std(axis=0) + 1e-6)
            blocks.append(weight * standardised / block.shape[1] ** 0.5)
    points = np.hstack(blocks)
    directions = unit_rows(points)
    likeness: Floats = directions @ directions.T * (points**2).sum(axis=1)
    return likeness


def likeness_by_words(uses: Sequence[Instance], vectors: WordVectors) -> Floats:
    """Return how like each other a word's uses are, by the words around them and their topics."""
    featuresets: list[Featureset] = list(map(weighted_features, uses))
    columns, rows = ColumnBlocks.fit(featuresets, None)
    scales = column_scales(columns, rows, WEIGHTS, Rarity([(columns, rows)]))
    scaled = rows.sparse @ diags_array(scales[: columns.n_sparse])
    products = (scaled @ scaled.T).toarray()
    lengths = np.sqrt(products.diagonal())
    topics = vectors.embed([featureset["context"] for featureset in featuresets])
    likeness: Floats = products / np.outer(lengths, lengths) + _TOPIC_WEIGHT * topics @ topics.T
    return likeness

"""Turning scores into probabilities that match how often the answers are right."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from ...boosting.problem import Floats


def mixing_weights(
    terms: Sequence[Floats],
    right: Sequence[NDArray[np.bool_]],
    usual: Sequence[float],
    least: Sequence[float],
) -> Floats:
    """Return the w under which softmax(terms @ w) gives held-out answers the most probability.

    :param terms: For each word, (n_examples, n_senses, n_terms) held-out scores.
    :param right: For each word, (n_examples, n_senses): which senses are right.
    :param usual: The weights to stay near when the examples are too few to tell.
    :param least: The lowest weights allowed.
    """
    # Words with equally many senses share an array, so a thousand words cost no more than ten.
    sizes = sorted({mask.shape[1] for mask in right})
    groups = [
        (
            np.concatenate([scores for scores in terms if scores.shape[1] == size]),
            np.concatenate([mask for mask in right if mask.shape[1] == size]),
        )
        for size in sizes
    ]

    def loss(weights: Floats) -> tuple[float, Floats]:
        gradient = weights - usual
        total = float(gradient @ gradient / 2)
        for scores, mask in groups:
            probabilities = softmax(scores @ weights, axis=1) + 1e-300
            credit = (probabilities * mask).sum(axis=1, keepdims=True)
            total -= np.log(credit).sum()
            gradient += np.einsum("ij,ijk->k", probabilities * (1 - mask / credit), scores)
        return total, gradient

    bounds = [(low, None) for low in least]
    best: Floats = minimize(loss, usual, jac=True, method="L-BFGS-B", bounds=bounds).x
    return best

"""The numbers behind the plots: each curve is (x, y), or None if a result cannot give it."""

import numpy as np

from ..result import Result
from ..statistics import Floats, calibration

Curve = tuple[Floats, Floats]

ROUNDS = (1, 3, 10, 30, 100, 300, 1000, 3000)
SHARES = (0.1, 0.2, 0.4, 0.7, 1.0)


def by_round(result: Result) -> Curve | None:
    """Return the recall of a boosting system that is stopped after each number of `ROUNDS`."""
    if result.retrain is None or "rounds" not in result.signature["settings"]:
        return None
    return np.array(ROUNDS), np.array([result.retrain(rounds=n).recall for n in ROUNDS])


def by_training_size(result: Result) -> Curve | None:
    """Return the recall after training on each of the `SHARES` of every word's examples."""
    if result.retrain is None:
        return None
    recalls = [result.retrain(share=share).recall for share in SHARES[:-1]]
    return np.array(SHARES), np.array([*recalls, result.recall])


def precision_by_coverage(result: Result) -> Curve | None:
    """Return the coverage and the precision that each minimum confidence would give."""
    probabilities, credits = result.confidences
    if len(np.unique(probabilities)) < 2:
        return None
    # Equally sure answers are kept or dropped together, so each probability is one point.
    _, level = np.unique(-probabilities, return_inverse=True)
    kept = np.cumsum(np.bincount(level))
    return kept / result.total, np.cumsum(np.bincount(level, weights=credits)) / kept


def reliability(result: Result, fewest: int = 1) -> Curve | None:
    """Return the mean probability and the accuracy of each bin with `fewest` answers or more."""
    probabilities, credits = result.confidences
    if len(np.unique(probabilities)) < 2:
        return None
    confidence, accuracy, counts = calibration(probabilities, credits)
    return confidence[counts >= fewest], accuracy[counts >= fewest]

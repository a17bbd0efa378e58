"""The numbers behind the plots."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

import numpy as np

from .scores import Scores, Totals
from .statistics import Floats, calibration

#: The x and the y of some points.
Curve = tuple[Floats, Floats]

ROUNDS = (1, 3, 10, 30, 100, 300, 1000, 3000)
SHARES = (0.1, 0.2, 0.4, 0.7, 1.0)


class Point(NamedTuple):
    """The score with one value of a setting, and a word's mean number of training examples."""

    setting: float
    totals: Totals
    examples: float


def by_round(result: Scores, rounds: Iterable[int] = ROUNDS) -> list[Point]:
    """Train again with each value of the `rounds` setting, if the system has one."""
    if result.retrain is None or "rounds" not in result.signature["settings"]:
        return []
    return [_point(number, result.retrain(rounds=number)) for number in rounds]


def by_training_size(result: Scores, shares: Iterable[float] = SHARES) -> list[Point]:
    """Train again on each share of every word's examples, if the result can."""
    if result.retrain is None:
        return []
    return [_point(s, result if s == 1 else result.retrain(share=s)) for s in shares]


def _point(setting: float, result: Scores) -> Point:
    # Only the totals are kept, since a result holds on to its models.
    models = {id(case.model): case.model for case in result.cases}.values()
    sizes = [sum(counts.values()) for model in models for counts in model.sense_counts.values()]
    return Point(setting, Totals(result.correct, result.attempted, result.total), fmean(sizes))


def precision_by_coverage(result: Scores) -> Curve | None:
    """Return the coverage and the precision that each minimum confidence would give."""
    probabilities, credits = result.confidences
    if len(np.unique(probabilities)) < 2:
        return None
    # Equally sure answers are kept or dropped together, so each probability is one point.
    _, level = np.unique(-probabilities, return_inverse=True)
    kept = np.cumsum(np.bincount(level))
    return kept / result.total, np.cumsum(np.bincount(level, weights=credits)) / kept


def reliability(result: Scores, fewest: int = 1) -> Curve | None:
    """Return the mean probability and the accuracy of each bin with `fewest` answers or more."""
    probabilities, credits = result.confidences
    if len(np.unique(probabilities)) < 2:
        return None
    confidence, accuracy, counts = calibration(probabilities, credits)
    return confidence[counts >= fewest], accuracy[counts >= fewest]

"""Intervals, the paired test and calibration, from one number for each instance."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_Z_95 = 1.959963984540054
_SHUFFLES = 9_999
# Credits are compared in thousandths, so that ties are exact and there are few distinct sizes.
_RESOLUTION = 1_000
CALIBRATION_BINS = 10


def wilson_interval(correct: float, total: float) -> tuple[float, float]:
    """Return the 95% score interval of a proportion (Wilson, 1927).

    Partial credit varies less than hits and misses do, so its interval is on the wide side.

    >>> [round(edge, 4) for edge in wilson_interval(81, 263)]
    [0.2553, 0.3662]
    """
    if total <= 0:
        return 0.0, 1.0
    centre = correct + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(correct * (total - correct) / total + _Z_95**2 / 4)
    scale = total + _Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


class Difference(NamedTuple):
    """How far one recall lies above another, with a 95% interval and a two-sided p-value."""

    recall: float
    interval: tuple[float, float]
    p_value: float


def paired_test(first: Floats, second: Floats, seed: int = 0) -> Difference:
    """Compare two systems' credits on the same instances, by approximate randomisation.

    Each shuffle swaps the two answers of every instance with probability 1/2. Only the number
    of swaps among differences of one size matters, so that number is drawn directly.

    >>> paired_test(np.array([1.0, 0.0]), np.array([1.0, 0.0])).p_value
    1.0
    """
    gaps = first - second
    steps = np.rint(gaps * _RESOLUTION).astype(np.int64)
    random = np.random.default_rng(seed)
    shuffled = np.zeros(_SHUFFLES, dtype=np.int64)
    for size, count in zip(*np.unique(np.abs(steps[steps != 0]), return_counts=True), strict=True):
        shuffled += size * (2 * random.binomial(count, 0.5, _SHUFFLES) - count)
    as_extreme = int(np.count_nonzero(np.abs(shuffled) >= abs(steps.sum())))
    mean = float(gaps.mean())
    margin = _Z_95 * float(gaps.std()) / math.sqrt(max(len(gaps) - 1, 1))
    return Difference(mean, (mean - margin, mean + margin), (as_extreme + 1) / (_SHUFFLES + 1))


class Calibration(NamedTuple):
    """Answers in bins of equal width by their probability; empty bins are left out."""

    confidence: Floats
    accuracy: Floats
    counts: NDArray[np.intp]

    @property
    def error(self) -> float:
        """The expected calibration error: the mean gap between confidence and accuracy."""
        return float(np.average(np.abs(self.confidence - self.accuracy), weights=self.counts))


def calibration(probabilities: Floats, credits: Floats) -> Calibration:
    """Bin answers by probability.

    >>> round(calibration(np.array([0.9, 0.9, 0.6]), np.array([1.0, 0.0, 1.0])).error, 3)
    0.4
    """
    bins = np.minimum((probabilities * CALIBRATION_BINS).astype(np.intp), CALIBRATION_BINS - 1)
    counts = np.bincount(bins)
    used = counts > 0
    confidence, accuracy = (
        np.bincount(bins, weights=values)[used] / counts[used]
        for values in (probabilities, credits)
    )
    return Calibration(confidence, accuracy, counts[used])

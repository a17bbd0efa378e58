"""Choosing the two views of re-training: rank the single codes, and deal the best out."""

from collections.abc import Sequence

import numpy as np

from ...errors import InputError
from ...features.codes import split_codes
from ..base import Featureset
from .loglinear import Mask
from .scaling import ScaledColumns
from .view import Learner, View, restricted

#: The codes that views are made of. Those that the data leaves empty are passed over.
CANDIDATES = "0nspLWbck5airdvm"
MEASURES = ("accuracy", "precision")
_FOLDS = 3


def rank_codes(
    featuresets: Sequence[Featureset], labels: Mask, learner: Learner, measure: str = "accuracy"
) -> dict[str, float]:
    """Return each code's score in 3-fold cross-validation, best first.

    :param measure: "accuracy" counts every example. "precision" counts only those in which the
        code finds a value that it learned from.
    """
    columns, matrix = ScaledColumns.fit(restricted(featuresets, CANDIDATES))
    fold_of = np.arange(len(labels)) % _FOLDS
    held_out = [fold_of == fold for fold in range(min(_FOLDS, len(labels)))]
    folds = [(matrix[~held], labels[~held], matrix[held], labels[held]) for held in held_out]
    scores = {}
    for code in split_codes(CANDIDATES):
        view = View(columns, code, learner)
        if view.empty:
            continue
        right = counted = 0
        for train, train_labels, test, test_labels in folds:
            weights = view.fit(train, train_labels)
            answers = (test @ weights).argmax(axis=1)
            hits = test_labels[np.arange(len(answers)), answers]
            if measure == "precision":
                n_features_known = test @ weights.any(axis=1)
                hits = hits[n_features_known > 1]  # every example has the constant
            right += int(hits.sum())
            counted += len(hits)
        scores[code] = right / max(counted, 1)
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def deal(ranked: Sequence[str], n_codes: int) -> tuple[str, str]:
    """Deal the first `n_codes` alternately to two views.

    >>> deal(["n", "k5", "0", "p", "L"], 4)
    ('0n', 'k5p')
    """
    if len(ranked) < 2:
        raise InputError("two views need two kinds of feature, and these featuresets have fewer")
    return _joined(ranked[0:n_codes:2]), _joined(ranked[1:n_codes:2])


def _joined(codes: Sequence[str]) -> str:
    # The code "0" goes first, since after "k5" it would read as part of the number.
    return "".join(sorted(codes, key=lambda code: code != "0"))

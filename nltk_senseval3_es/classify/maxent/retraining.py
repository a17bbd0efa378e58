"""Re-training (Vázquez et al. 2004): two views label the contexts that they agree on, and learn
from them.

Each view has a binary maximum entropy model for each sense. The contexts on which the views reach
a `consensus` join the labelled examples, the models are fitted again, and so on until no context
is accepted or the iterations run out.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np

from ...errors import InputError
from ...features.codes import DEFAULT_CODES, split_codes
from ..base import Evidence, Featureset, LabeledFeaturesets, SenseClassifier, read_examples
from .classifier import MaxentWSD
from .consensus import ConsensusWSD, consensus
from .loglinear import Array, Mask, probabilities_of
from .ranking import MEASURES, deal, rank_codes
from .scaling import ScaledColumns
from .view import Learner, View, restricted

#: The two strings of codes of each run, in order. A run starts from the labels of the one before.
Runs = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Retrainer(Learner):
    """The loop of re-training.

    :param threshold: The probability that both views must give a sense.
    :param iterations: The most that one run makes.
    """

    threshold: float = 0.9
    iterations: int = 10

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (isinstance(self.threshold, Real) and 0.5 <= self.threshold <= 1):
            raise InputError(f"threshold must be between 0.5 and 1, got {self.threshold!r}")
        if not isinstance(self.iterations, int) or self.iterations < 1:
            raise InputError(f"iterations must be a whole number from 1, got {self.iterations!r}")

    def label(
        self, examples: Sequence[Featureset], labels: Mask, pool: Sequence[Featureset], runs: Runs
    ) -> Array:
        """Return (n_pool, n_senses): the probabilities of each accepted context, else 0.

        :param examples: The labelled featuresets, as `_digested` gives them.
        """
        columns, matrix = ScaledColumns.fit([*examples, *_digested(pool, runs)])
        found = np.vstack([labels, np.zeros((len(pool), labels.shape[1]))])
        known = found > 0
        for run in runs:
            views = [View(columns, codes, self) for codes in run]
            for _ in range(self.iterations):
                done = known.any(axis=1)
                if done.all():
                    break
                train, waiting = matrix[done], matrix[~done]
                scores = (waiting @ view.fit(train, known[done], binary=True) for view in views)
                first, second = (probabilities_of(each, binary=True) for each in scores)
                agreed = consensus(first, second, self.threshold)
                if not agreed.any():
                    break
                found[~done] = agreed
                known[~done] = _best(agreed)
        return found[len(examples) :]


class RetrainingWSD(SenseClassifier):
    """Learns from unlabelled contexts in training, and from those that it is asked about.

    `pooled_probabilities` re-trains on the featuresets that it is given, so the classifier keeps
    its examples. Every other method answers and explains without that step.

    :param base: Answers without re-training, and so answers all that re-training leaves.
    :param examples: The labelled featuresets, and those that training accepted from its pool, with
        a digest in place of each word.
    :param senses: Which of `base.labels()` each example has: (n_examples, n_senses).
    :param runs: The two views of each run.
    :param settings: Those of `Retrainer`.
    """

    kind = "retraining"

    def __init__(
        self,
        base: SenseClassifier,
        examples: Sequence[Featureset],
        senses: Mask,
        runs: Runs,
        settings: dict[str, Any],
    ) -> None:
        self._base = base
        self._examples = list(examples)
        self._senses = senses.reshape(len(examples), len(base.labels()))
        self._retrainer = Retrainer(**settings)
        #: The two views of each run.
        self.runs = list(runs)

    @classmethod
    def train(
        cls,
        labeled_featuresets: LabeledFeaturesets,
        unlabelled: Iterable[Featureset] = (),
        *,
        codes: str | None = DEFAULT_CODES,
        views: Sequence[str] | None = None,
        dealt: Sequence[int] = (6,),
        rank_by: str = "accuracy",
        restore_prior: bool = True,
        **settings: Any,
    ) -> "RetrainingWSD":
        """Fit a classifier to featuresets of `code_features`.

        :param codes: Those of the maximum entropy model that answers where the views do not
            agree. With None, such contexts get no answer.
        :param views: Two strings of codes. By default cross-validation chooses them.
        :param dealt: A run for each number, with that many of the best codes in its two views.
        :param rank_by: "accuracy" or "precision": what makes a code best.
        :param restore_prior: Give the senses their shares of the labelled examples again. Nearly
            all that the views accept has the most frequent sense, and left in the prior, that
            skew costs about a point of accuracy.
        :param settings: `threshold`, `iterations`, `variance` and `leave_one_out`.
        """
        retrainer = Retrainer(**settings)
        check_views(views, dealt, rank_by)
        examples, senses, labels = read_examples(labeled_featuresets)
        pool, counts = list(unlabelled), labels.sum(axis=0)
        if views is None:
            ranked = list(rank_codes(examples, labels, retrainer, rank_by))
            runs = [deal(ranked, n_codes) for n_codes in dealt]
        else:
            runs = [(views[0], views[1])]
        if pool:
            found = retrainer.label(_digested(examples, runs), labels, pool, runs)
            accepted = np.flatnonzero(found.any(axis=1))
            examples += [pool[index] for index in accepted]
            labels = np.vstack([labels, _best(found[accepted])])

        base: SenseClassifier
        if codes is None:  # what the first iteration accepts, before it has learned anything
            first = [
                MaxentWSD.fit(examples, senses, labels, view, retrainer, binary=True)
                for view in runs[0]
            ]
            base = ConsensusWSD(first, retrainer.threshold)
        else:
            maxent = MaxentWSD.fit(examples, senses, labels, codes, retrainer)
            base = maxent.reweighted(counts / labels.sum(axis=0)) if restore_prior else maxent
        return cls(base, *_unordered(examples, labels, runs), runs, asdict(retrainer))

    def labels(self) -> list[str]:
        return self._base.labels()

    def probabilities(self, featuresets: Sequence[Featureset]) -> Array:
        self.check(featuresets)
        return self._base.probabilities(featuresets)

    def pooled_probabilities(self, featuresets: Sequence[Featureset]) -> Array:
        plain = self.probabilities(featuresets)
        found = self._retrainer.label(self._examples, self._senses, featuresets, self.runs)
        return np.where(found.any(axis=1, keepdims=True), found, plain)

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        self.check([featureset])
        return self._base.explanation(featureset)

    def rules(self) -> list[Evidence]:
        return self._base.rules()

    def state(self) -> dict[str, Any]:
        return {
            "base": self._base,
            "examples": self._examples,
            "senses": self._senses,
            "runs": self.runs,
            "settings": asdict(self._retrainer),
        }

    @classmethod
    def upgraded_state(cls, state: dict[str, Any], format: int) -> dict[str, Any]:
        # Format 1 kept the words themselves, in the order of the corpus.
        examples, senses = _unordered(state["examples"], state["senses"], state["runs"])
        return state | {"examples": examples, "senses": senses}

    def __repr__(self) -> str:
        views = ", then ".join(" and ".join(run) for run in self.runs)
        return f"<RetrainingWSD: {len(self._examples)} examples, views {views}>"


def check_views(views: Sequence[str] | None, dealt: Sequence[int], rank_by: str) -> None:
    """Raise `InputError` unless these are settings that `RetrainingWSD.train` can use."""
    if views is not None:
        if not isinstance(views, list | tuple) or len(views) != 2:
            raise InputError(f'views must be two strings of codes, ["0s", "Lk5"], got {views!r}')
        for codes in views:
            split_codes(codes)
    numbers = dealt if isinstance(dealt, list | tuple) else ()
    if not numbers or not all(isinstance(number, int) and number >= 2 for number in numbers):
        raise InputError(f"dealt must list numbers of codes from 2, such as [4, 6], got {dealt!r}")
    if rank_by not in MEASURES:
        raise InputError(f"rank_by must be {' or '.join(MEASURES)}, got {rank_by!r}")


def _best(probabilities: Array) -> Mask:
    best: Mask = (probabilities > 0) & (probabilities == probabilities.max(axis=1, keepdims=True))
    return best


def _unordered(
    examples: Sequence[Featureset], labels: Mask, runs: Runs
) -> tuple[list[Featureset], Mask]:
    """Return the examples and their labels as a model keeps them: digested, and sorted."""
    digested = _digested(examples, runs)
    spelled = [repr([_sorted(value) for value in each.values()]) for each in digested]
    order = sorted(range(len(digested)), key=spelled.__getitem__)
    return [digested[row] for row in order], labels[order]


def _sorted(value: Any) -> Any:
    return sorted(value, key=repr) if isinstance(value, frozenset) else value


def _digested(featuresets: Sequence[Featureset], runs: Runs) -> list[Featureset]:
    """Return the fields that the runs see, with a digest in place of each word.

    Re-training only asks whether two values are equal. The words themselves, field by field,
    would spell out a stretch of each training sentence in the model's file.
    """
    seen = restricted(featuresets, *(codes for run in runs for codes in run))
    return [{name: _digest(name, value) for name, value in each.items()} for each in seen]


def _digest(field: str, value: Any) -> Any:
    if isinstance(value, set | frozenset):
        return frozenset(_digest(field, member) for member in value)
    return _digest_of_word(field, value) if isinstance(value, str) else value


@lru_cache(maxsize=2**16)
def _digest_of_word(field: str, word: str) -> str:
    return hashlib.blake2b(ascii((field, word)).encode(), digest_size=6).hexdigest()

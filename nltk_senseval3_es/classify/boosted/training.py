"""From labelled featuresets to the engine's problems, and through the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from ...boosting import Options, Problem, Stumps, boost, plan_batches
from ...boosting.problem import Floats
from ...parallel import in_parallel
from ..base import LabeledFeaturesets, check_jobs, read_examples
from ..vectorizer import Vectorizer

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class NamedProblem:
    """A problem for the engine, with its options and the names of its labels and columns."""

    senses: list[str]
    vectorizer: Vectorizer
    problem: Problem
    options: Options

    @classmethod
    def of(cls, labeled_featuresets: LabeledFeaturesets, options: Options) -> "NamedProblem":
        """Read (featureset, label) pairs, once."""
        featuresets, senses, labels = read_examples(labeled_featuresets)
        # Of two equally good tests, the one that the examples show first wins.
        vectorizer, matrices = Vectorizer.fit_in_order(
            featuresets, ngrams=options.ngrams, window=options.window
        )
        problem = Problem.of(matrices.binary, matrices.all_numbers(), labels, options.rounds)
        return cls(senses, vectorizer, problem, options)

    def shares(self) -> Floats:
        """Return the part of its test's votes that each binary column gets."""
        tests = self.problem.test_of_column
        if self.options.share_votes:
            return 1 / np.bincount(tests)[tests]
        shares = np.zeros(len(tests))
        shares[self.problem.first_columns()] = 1
        return shares


def boost_all(
    problems: Sequence[NamedProblem],
    finish: Callable[[NamedProblem, Stumps], _Result],
    n_jobs: int = 1,
    progress: bool = False,
) -> list[_Result]:
    """Boost each problem, and return what `finish` makes of its stumps.

    The stumps take far more memory than the classifier that they add up to, so only one batch's
    are held at a time.
    """
    check_jobs(n_jobs)
    plan = _plan(problems)
    batches = [[problems[index] for index in indexes] for indexes in plan]
    if n_jobs == 1 and progress:  # a worker could only move the bar a batch at a time
        rounds = sum(max(named.problem.rounds for named in batch) for batch in batches)
        with tqdm(desc="boosting", total=rounds, leave=False, unit="round") as bar:
            done = [_boost_batch(finish, batch, bar.update) for batch in batches]
    else:
        done = in_parallel(partial(_boost_batch, finish), batches, n_jobs, progress, "batch")
    results: dict[int, _Result] = {}
    for indexes, finished in zip(plan, done, strict=True):
        results.update(zip(indexes, finished, strict=True))
    return [results[index] for index in range(len(problems))]


def _plan(problems: Sequence[NamedProblem]) -> list[list[int]]:
    """Return the indexes in each batch. Within one, the options differ only in their rounds."""
    by_options: dict[Options, list[int]] = {}
    for index, named in enumerate(problems):
        by_options.setdefault(named.options, []).append(index)
    alike: dict[Options, list[int]] = {}
    for options, indexes in by_options.items():
        alike.setdefault(replace(options, rounds=1), []).extend(indexes)
    return [
        [indexes[place] for place in places]
        for options, indexes in alike.items()
        for places in plan_batches([problems[index].problem for index in indexes], options)
    ]


def _boost_batch(
    finish: Callable[[NamedProblem, Stumps], _Result],
    batch: Sequence[NamedProblem],
    on_round: Callable[[], object] = lambda: None,
) -> list[_Result]:
    models = boost([named.problem for named in batch], batch[0].options, on_round)
    return list(map(finish, batch, models))

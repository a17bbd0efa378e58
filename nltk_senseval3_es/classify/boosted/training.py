"""From labelled featuresets to the engine's problems, and through the engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from joblib import Parallel, delayed
from scipy import sparse
from tqdm import tqdm

from ...boosting import Options, Problem, Stumps, boost, plan_batches
from ...boosting.problem import Floats
from ..base import LabeledFeaturesets, check_jobs, read_examples
from ..vectorizer import Matrices, Vectorizer


@dataclass(frozen=True)
class Task:
    """A problem for the engine, with the names of its labels and columns."""

    senses: list[str]
    vectorizer: Vectorizer
    problem: Problem
    options: Options

    @classmethod
    def of(cls, labeled_featuresets: LabeledFeaturesets, options: Options) -> "Task":
        """Read (featureset, label) pairs, once."""
        featuresets, senses, labels = read_examples(labeled_featuresets)
        vectorizer, matrices = Vectorizer.fit_in_order(
            featuresets, ngrams=options.ngrams, window=options.window
        )
        problem = Problem.of(matrices.binary, all_numbers(matrices), labels, options.rounds)
        return cls(senses, vectorizer, problem, options)

    def shares(self) -> Floats:
        """Return the part of its test's votes that each binary column gets."""
        tests = self.problem.test_of_column
        if self.options.share_votes:
            return 1 / np.bincount(tests)[tests]
        shares = np.zeros(len(tests))
        shares[self.problem.first_columns()] = 1
        return shares


def all_numbers(matrices: Matrices) -> sparse.csr_array:
    """Return the valued columns, then those of each array. A stored zero is a known value."""
    blocks = [matrices.valued]
    for block in matrices.dense.values():
        known = ~np.isnan(block)
        blocks.append(sparse.csr_array((block[known], known.nonzero()), shape=block.shape))
    return sparse.hstack(blocks, format="csr") if matrices.dense else matrices.valued


def boost_all(tasks: Sequence[Task], n_jobs: int = 1, progress: bool = False) -> list[Stumps]:
    """Return the model of each task, sharing the batches among joblib's workers."""
    check_jobs(n_jobs)
    problems = [task.problem for task in tasks]
    alike: dict[Options, list[int]] = {}
    for index, task in enumerate(tasks):  # only the rounds may differ within a batch
        alike.setdefault(replace(task.options, rounds=1), []).append(index)
    plan = [
        [group[place] for place in places]
        for options, group in alike.items()
        for places in plan_batches([problems[index] for index in group], options)
    ]
    batches = [[problems[index] for index in indexes] for indexes in plan]
    ends = np.cumsum([0, *(max(problem.rounds for problem in batch) for batch in batches)]).tolist()
    models: dict[int, Stumps] = {}
    with tqdm(None, "boosting", ends[-1], leave=False, unit="round", disable=not progress) as bar:
        # Another process cannot move the bar, which then moves a batch at a time.
        on_round = [bar.update] if progress and n_jobs == 1 else []
        jobs = (
            delayed(boost)(batch, tasks[indexes[0]].options, *on_round)
            for batch, indexes in zip(batches, plan, strict=True)
        )
        results = Parallel(n_jobs, return_as="generator")(jobs)
        for indexes, found, end in zip(plan, results, ends[1:], strict=True):
            models.update(zip(indexes, found, strict=True))
            bar.update(end - bar.n)
    return [models[index] for index in range(len(problems))]

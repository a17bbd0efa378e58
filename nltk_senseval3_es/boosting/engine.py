"""The one boosting loop. It runs on a batch of problems, and one word is a batch of one.

On a few hundred examples, a round costs little more than its calls into NumPy. So the problems
of a batch are stacked, padded to one number of labels, and share each call. No problem's model
depends, even in its last bit, on the others in its batch.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse

from .options import Options
from .problem import ABSENT, BELOW, Floats, Indexes, Problem, Stumps
from .search import CACHED_SUMS, BinarySearch, ThresholdSearch
from .splits import TIE, Groups
from .versions import VERSIONS
from .weights import WEIGHTS, HammingWeights

# The calls of one round take about as long as working on this many sums.
_SUMS_PER_BATCH = 20_000


def plan_batches(problems: Sequence[Problem], options: Options) -> list[list[int]]:
    """Return the indexes of `problems`, in batches that `boost` can take and runs quickly."""
    kinds = [(_kind(problem, options), problem.labels.shape[1]) for problem in problems]
    batches: list[list[int]] = []
    kind, rows, sums = None, 0.0, 0.0
    for index in sorted(range(len(problems)), key=kinds.__getitem__):
        problem, (own_kind, labels) = problems[index], kinds[index]
        tests = min(problem.tests.shape[0], len(problem.test_of_column) * options.sample)
        own_rows = tests + len(problem.labels)
        padded = 2 * labels * rows
        if own_kind != kind or padded > CACHED_SUMS or padded - sums > _SUMS_PER_BATCH:
            batches.append([])
            kind, rows, sums = own_kind, 0.0, 0.0
        batches[-1].append(index)
        rows += own_rows
        sums += 2 * labels * own_rows
    return batches


def _kind(problem: Problem, options: Options) -> tuple[bool, bool]:
    """Return which searches a problem needs: none, if there is nothing to tell apart."""
    labels = problem.labels
    if options.version == "mr":
        learnable = (labels.any(axis=1) & ~labels.all(axis=1)).any()
    else:
        learnable = labels.shape[1] > 1
    return problem.fields if learnable else (False, False)


def boost(
    problems: Sequence[Problem], options: Options, on_round: Callable[[], object] = lambda: None
) -> list[Stumps]:
    """Return the model of each problem in one of the batches of `plan_batches`."""
    if not any(_kind(problems[0], options)):
        return [_without_stumps(problem) for problem in problems]
    batch = _Batch(problems, options)
    rounds = []
    for _ in range(max(problem.rounds for problem in problems)):
        rounds.append(batch.round())
        on_round()
    return batch.models(*map(np.array, zip(*rounds, strict=True)))


def _prior(problem: Problem) -> Floats:
    """Return half the log odds of each label, adding one to each count."""
    counts = problem.labels.sum(axis=0)
    odds: Floats = (counts + 1) / (len(problem.labels) - counts + 1)
    return 0.5 * np.log(odds)


def _without_stumps(problem: Problem) -> Stumps:
    prior = _prior(problem)
    _, z = HammingWeights.initial(problem.labels, prior)
    none = np.empty(0)
    votes = np.empty((0, 3, len(prior)))
    return Stumps(prior, np.empty(0, np.intp), none, votes, none, np.array([z]))


class _Batch:
    def __init__(self, problems: Sequence[Problem], options: Options) -> None:
        self._problems = problems
        self._options = options
        self._epsilon = np.array([options.smoothing / problem.labels.size for problem in problems])
        examples = Groups.of([len(problem.labels) for problem in problems])
        self._owners = np.arange(len(problems)).repeat(examples.sizes)
        count = len(self._owners)
        totals = sparse.csr_array((np.ones(count), (self._owners, np.arange(count))))
        binary, valued = problems[0].fields
        self._searches: list[BinarySearch | ThresholdSearch] = []
        if binary:
            self._searches.append(BinarySearch(problems, totals, options))
        if valued:
            self._searches.append(ThresholdSearch(problems, totals, options))
        self._priors = [_prior(problem) * options.prior for problem in problems]
        self._first_z = []
        weighting = WEIGHTS[options.version]
        pairs = np.zeros((count, 2, max(map(len, self._priors))))
        for problem, prior, start in zip(problems, self._priors, examples.starts, strict=True):
            weights, z = weighting.initial(problem.labels, prior)
            own = pairs[start : start + len(weights), :, : len(prior)]
            own[:, 0], own[:, 1] = weights * problem.labels, weights * ~problem.labels
            self._first_z.append(z)
        self._weights = weighting(pairs.reshape(count, -1), examples.starts)

    def round(self) -> tuple[Indexes, Floats, Floats | float, Floats]:
        """Learn a stump for each problem. Return their candidates, votes, alphas and Zs."""
        cells = self._owners.copy()
        candidates, sums, binary = self._choose(cells)
        votes, alphas = VERSIONS[self._options.version].votes(sums, self._epsilon)
        if self._options.version == "abstaining":
            votes[ABSENT, :, binary] = 0
        alphas = alphas * self._options.shrinkage
        return candidates, votes, alphas, self._weights.update(votes * alphas, sums, cells)

    def _choose(self, cells: Indexes) -> tuple[Indexes, Floats, Indexes | slice]:
        """Return the best stumps, their sums, and which are binary. Mark their blocks in `cells`.

        With both searches, a threshold's candidate is given as its bitwise complement.
        """
        first = self._searches[0]
        candidates, costs, sums = first.best(self._weights.distribution)
        if len(self._searches) == 1:
            first.mark(cells, candidates)
            return candidates, sums, slice(None if isinstance(first, BinarySearch) else 0)
        second = self._searches[1]
        cuts = second.best(self._weights.distribution)
        binary = costs <= cuts.costs + TIE
        if binary.any():
            first.mark(cells, candidates[binary])
        if not binary.all():
            second.mark(cells, cuts.candidates[~binary])
        cuts.sums[:BELOW, :, :, binary] = sums[..., binary]
        cuts.sums[BELOW, :, :, binary] = 0
        return np.where(binary, candidates, ~cuts.candidates), cuts.sums, binary.nonzero()[0]

    def models(self, candidates: Indexes, votes: Floats, alphas: Floats, z: Floats) -> list[Stumps]:
        """Split what the rounds returned, stacked on a first axis, into each problem's model."""
        tests, thresholds = self._searches[0].identify(candidates)
        if len(self._searches) == 2:
            others = self._searches[1].identify(np.maximum(~candidates, 0))
            tests = np.where(candidates < 0, others[0], tests)
            thresholds = np.where(candidates < 0, others[1], thresholds)
        alphas = np.broadcast_to(alphas.reshape(len(z), -1), z.shape)
        models = []
        for index, (problem, prior) in enumerate(zip(self._problems, self._priors, strict=True)):
            own = slice(problem.rounds), index
            blocks = np.zeros((problem.rounds, 3, len(prior)))
            blocks[:, : votes.shape[1]] = votes[: problem.rounds, :, : len(prior), index]
            own_z = np.append(self._first_z[index], z[own])
            models.append(Stumps(prior, tests[own], thresholds[own], blocks, alphas[own], own_z))
        return models

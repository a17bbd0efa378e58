"""The boosting loop of Schapire and Singer (1999 and 2000).

Given m examples and k labels, with Y(i, l) = +1 if example i has label l and -1 if not::

    start with D(i, l) = 1 / (m k)
    for t = 1, ..., T:
        choose the stump h that is best under D
        give it a vote for each label, and a weight alpha
        D(i, l) <- D(i, l) exp(-alpha Y(i, l) h(i, l)) / Z

`versions` has the formulas, `weights` the last line, and `search` all that makes it fast.
Several problems are boosted side by side, so each quantity has a last axis with one place for
each problem.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from .batch import Batch
from .options import Options
from .problem import Floats, Indexes, Mask, Problem, Stumps
from .search import StumpSearch
from .versions import VERSIONS, Version


class Round(NamedTuple):
    """What a round adds to each problem's model."""

    candidates: Indexes
    binary: Mask
    votes: Floats
    alpha: Floats | float
    z: Floats


def boosting_round(
    search: StumpSearch, version: Version, epsilon: Floats, shrinkage: float
) -> Round:
    """Choose the best stump, compute its votes, and reweight the examples."""
    stump = search.best_stump()
    votes = version.votes(stump, epsilon)
    alpha = version.alpha(stump) * shrinkage
    z = search.weights.update(stump, alpha * votes)
    return Round(stump.candidates, stump.binary, votes, alpha, z)


def boost(
    problems: Sequence[Problem], options: Options, on_round: Callable[[], object] = lambda: None
) -> list[Stumps]:
    """Return the model of each problem in one of the batches of `plan_batches`."""
    version = VERSIONS[options.version]
    if not any(version.searches(problems[0])):
        return [_without_stumps(problem) for problem in problems]

    batch = Batch(problems)
    labels = [problem.labels for problem in problems]
    priors = [each.prior() if options.prior else np.zeros(each.n_labels) for each in problems]
    first_weights, first_zs = zip(*map(version.weights.initial, labels, priors), strict=True)
    search = StumpSearch(batch, version, options, batch.stacked(first_weights))
    epsilon = np.array([options.smoothing / problem.labels.size for problem in problems])

    rounds = []
    for _ in range(max(problem.rounds for problem in problems)):
        rounds.append(boosting_round(search, version, epsilon, options.shrinkage))
        on_round()
    return _models(problems, search, priors, first_zs, rounds)


def _without_stumps(problem: Problem) -> Stumps:
    """Return the model of a problem with nothing to tell apart, or nothing to tell it by."""
    prior = problem.prior()
    _, z = VERSIONS["real"].weights.initial(problem.labels, prior)
    none = np.empty(0)
    votes = np.empty((0, 3, problem.n_labels))
    return Stumps(prior, np.empty(0, np.intp), none, votes, none, np.array([z]))


def _models(
    problems: Sequence[Problem],
    search: StumpSearch,
    priors: Sequence[Floats],
    first_zs: Sequence[float],
    rounds: Sequence[Round],
) -> list[Stumps]:
    """Deal the rounds of a batch out to its problems."""
    candidates, binary, votes, alphas, zs = map(np.array, zip(*rounds, strict=True))
    tests, thresholds = search.identify(candidates, binary)
    alphas = np.broadcast_to(alphas.reshape(len(rounds), -1), zs.shape)
    models = []
    for index, problem in enumerate(problems):
        own = slice(problem.rounds), index
        by_block = np.zeros((problem.rounds, 3, problem.n_labels))
        by_block[:, : votes.shape[1]] = votes[: problem.rounds, :, : problem.n_labels, index]
        z = np.append(first_zs[index], zs[own])
        models.append(Stumps(priors[index], tests[own], thresholds[own], by_block, alphas[own], z))
    return models

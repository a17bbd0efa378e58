"""Several problems, stacked to be boosted as one.

On a few hundred examples, a round costs little more than its calls into NumPy. So the problems
of a batch are padded to one number of labels, and share each call. A problem's stumps do not
depend on the others in its batch.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from .options import Options
from .problem import Floats, Mask, Problem
from .versions import VERSIONS

# A batch is measured in sums: a W+ and a W- for each label, of each test and each example.
# More sums than this do not stay in the processor's cache.
_MOST_SUMS = 200_000
# A round's calls take as long as this many sums, so more padding is worse than another batch.
_MOST_PADDING = 30_000
# Every round's votes are kept until the batch ends. This many take some 50 MB.
_MOST_VOTES = 600_000


class Batch:
    """The examples of some problems, one problem after another."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = problems
        sizes = np.array([len(problem.labels) for problem in problems])
        #: Each problem's first example.
        self.starts = sizes.cumsum() - sizes
        #: Each example's problem.
        self.owners = np.arange(len(problems)).repeat(sizes)
        self.n_labels = max(problem.n_labels for problem in problems)
        count = len(self.owners)
        #: (n_problems, n_examples). Times the weights, it gives each problem's W+ and W-.
        self.totals = sparse.csr_array(
            (np.ones(count), np.arange(count), np.append(self.starts, count))
        )

    def labels(self) -> Mask:
        """Return (n_examples, n_labels), true where an example has a label."""
        labels = np.zeros((len(self.owners), self.n_labels), bool)
        for problem, start in zip(self.problems, self.starts, strict=True):
            labels[start : start + len(problem.labels), : problem.n_labels] = problem.labels
        return labels

    def stacked(self, values: Sequence[Floats]) -> Floats:
        """Lay each problem's (n_examples, n_labels) values out as `weights.Weights` are."""
        rows = np.zeros((len(self.owners), 2, self.n_labels))
        for problem, own, start in zip(self.problems, values, self.starts, strict=True):
            part = rows[start : start + len(own), :, : problem.n_labels]
            part[:, 0], part[:, 1] = own * problem.labels, own * ~problem.labels
        return rows.reshape(len(rows), -1)


def plan_batches(problems: Sequence[Problem], options: Options) -> list[list[int]]:
    """Return the indexes of `problems`, in batches that `boost` can take and runs quickly."""
    version = VERSIONS[options.version]
    searches = [version.searches(problem) for problem in problems]
    carries_sums = version.carries_sums and options.sample == 1  # then few examples are touched
    order = sorted(range(len(problems)), key=lambda i: (searches[i], problems[i].n_labels))
    batches: list[list[int]] = []
    rows = sums = 0.0
    for index in order:
        problem = problems[index]
        padded_sums = 2 * problem.n_labels * rows
        if (
            not batches
            or searches[index] != searches[batches[-1][0]]
            or padded_sums > _MOST_SUMS
            or padded_sums - sums > _MOST_PADDING
            or len(batches[-1]) * problem.n_labels * problem.rounds > _MOST_VOTES
        ):
            batches.append([])
            rows = sums = 0.0
        batches[-1].append(index)
        tests = min(problem.tests.shape[0], len(problem.test_of_column) * options.sample)
        own_rows = tests + (0 if carries_sums and not problem.valued.nnz else len(problem.labels))
        rows += own_rows
        sums += 2 * problem.n_labels * own_rows
    return batches

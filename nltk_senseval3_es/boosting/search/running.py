"""The full search for real votes, without adding up every test again in every round.

A round multiplies all the weights outside its test by the same factor, for one label and one sign
of Y. So each weight is kept as ``amount * scale``, with one scale for each label and sign. A round
then changes the scales, and the amounts of only the few examples that pass its test. The sums of
the amounts are corrected for just the tests that those examples pass.

The scales need not even be applied to find the best test. A round multiplies them by exp(-h) / Z
for W+ and exp(h) / Z for W-. In sqrt(W+ W-) that leaves 1 / Z, which is the same for every test.

Amounts are rounded to whole numbers to be added, so their sums are exact. No error builds up, and
correcting the sums gives the same bits as adding them up afresh. Whichever is less work is done.
They are rounded up, since under a square root even a weight of 1e-20 can decide a tie.
"""

import numpy as np
from scipy import sparse

from ..batch import Batch
from ..options import Options
from ..problem import ABSENT, PRESENT, Floats, Mask, Stump
from ..versions import Version
from ..weights import HammingWeights, Weights
from .binary import FullSearch, IndexLists
from .splits import Choice, best_splits

# Every scale starts as this. Amounts then total 2**51, and floats hold whole numbers up to 2**53.
_FIRST_SCALE = 2.0**-51
_LARGEST_SUM = 2.0**53
# As a scale grows, its amounts shrink and rounding matters more. So scales are reset now and then.
_LARGEST_SCALE = 4096 * _FIRST_SCALE
_ROUNDS_BETWEEN_RESETS = 50
# Correcting one entry of the matrix takes as long as a product does over this many.
_CORRECTION_PER_ENTRY = 4
# With fewer entries than this, keeping the books takes longer than the product that it saves.
_FEWEST_ENTRIES = 1_000
# With less smoothing, the votes would be sensitive to that rounding.
_LEAST_SMOOTHING = 0.01


def can_carry_sums(batch: Batch, options: Options) -> bool:
    """Tell whether carrying the sums is safe under these options, and pays for this batch."""
    entries = sum(problem.tests.nnz for problem in batch.problems)
    safe = options.sample == 1 and options.smoothing >= _LEAST_SMOOTHING
    return safe and entries >= _FEWEST_ENTRIES


class RunningSearch(FullSearch):
    """A `FullSearch` that reads its sums from `RunningWeights`."""

    def __init__(self, batch: Batch, version: Version, first_weights: Floats) -> None:
        super().__init__(batch, version)
        self.weights = RunningWeights(first_weights, batch, self._matrix)

    def best(self, weights: Weights) -> Choice:
        own = self.weights
        choice = best_splits(own.inside, own.totals, self._groups, self._cost, own.cost_unit)
        np.multiply(choice.sums, own.scales, out=choice.sums)
        return choice


class RunningWeights(HammingWeights):
    """AdaBoost.MH's weights as amounts and scales, with the sum of the amounts in each test.

    It keeps no `distribution`, since not computing that is the point.

    :param matrix: By columns, with a row for each test and then for each problem's total.
    """

    def __init__(self, rows: Floats, batch: Batch, matrix: sparse.csc_array) -> None:
        n_problems, n_labels = len(batch.problems), batch.n_labels
        self._owners = batch.owners
        self._matrix = matrix
        self._tests_of = IndexLists(matrix)
        self._n_tests_of = np.diff(matrix.indptr).astype(np.intp)
        self._rounds = 0

        self._amounts = rows / _FIRST_SCALE
        self.scales = np.full((2, n_labels, n_problems), _FIRST_SCALE)
        #: What a cost of 1 comes to, when it is computed from the amounts.
        self.cost_unit = np.full(n_problems, 1 / _FIRST_SCALE)
        self._sums = np.empty((2 * n_labels, matrix.shape[0]))
        self.inside, self.totals = np.split(self._sums, [-n_problems], axis=1)
        self._add_up()

        # Of the 2k places in its row, an example uses k. For each of these, find its flat index
        # in the amounts and in the scales, and where its row of the sums starts.
        labels = np.arange(n_labels)
        places = np.where(batch.labels(), labels, n_labels + labels).T
        in_amounts = places + np.arange(len(rows)) * 2 * n_labels
        in_scales = places * n_problems + batch.owners
        self._addresses = np.array([in_amounts, in_scales, places * matrix.shape[0]]).T.copy()

    def _multiply(self, factors: Floats, z: Floats, stump: Stump) -> None:
        # Every weight gets the factor of the examples that fail the test.
        outside = factors[ABSENT]
        self.scales *= outside
        self.cost_unit *= z

        # Those that pass it get the rest of theirs.
        passing = stump.members[PRESENT]
        addresses = self._addresses.take(passing, axis=0).T.copy()
        in_amounts, in_scales, in_sums = addresses[0], addresses[1], addresses[2]
        old = self._amounts.take(in_amounts)
        new = old * (factors[PRESENT] / outside).take(in_scales)
        self._amounts.put(in_amounts, new)

        # Each change goes into the sum of every test that its example passes.
        tests = self._tests_of.joined(passing)
        if len(tests) * _CORRECTION_PER_ENTRY < len(self._matrix.indices):
            n_tests = self._n_tests_of.take(passing)
            targets = in_sums.repeat(n_tests, axis=1)
            targets += tests
            changes = (np.ceil(new) - np.ceil(old)).repeat(n_tests, axis=1)
            np.add.at(self._sums.ravel(), targets.ravel(), changes.ravel())
        else:
            self._add_up()
        self._reset_if_due()

    def _reset_if_due(self) -> None:
        self._rounds += 1
        if self._rounds % _ROUNDS_BETWEEN_RESETS == 0:
            self._reset(np.ones(len(self.cost_unit), bool))
        elif _largest(self.scales) > _LARGEST_SCALE or _largest(self.totals) >= _LARGEST_SUM:
            coarse, inexact = self.scales > _LARGEST_SCALE, self.totals >= _LARGEST_SUM
            self._reset(np.asarray(coarse.any(axis=(0, 1)) | inexact.any(axis=0)))

    def _reset(self, problems: Mask) -> None:
        """Move the scales of these problems into their amounts."""
        growth = np.where(problems, self.scales / _FIRST_SCALE, 1.0)
        self._amounts *= growth.reshape(-1, len(problems)).T.take(self._owners, axis=0)
        self.scales[..., problems] = _FIRST_SCALE
        self.cost_unit[problems] = 1 / _FIRST_SCALE
        self._add_up()

    def _add_up(self) -> None:
        self._sums[:] = (self._matrix @ np.ceil(self._amounts)).T


def _largest(values: Floats) -> float:
    """Return `values.max()`, which on a small array takes three times as long."""
    return float(values.item(values.argmax()))

"""The best stump of all: on a binary test or on a number, whichever costs less."""

import numpy as np

from ..batch import Batch
from ..options import Options
from ..problem import BELOW, PRESENT, Floats, Indexes, Mask, Stump
from ..versions import Version
from ..weights import Weights
from .binary import BinarySearch, FullSearch
from .lazy import LazySearch
from .running import RunningSearch, can_carry_sums
from .splits import TIE
from .thresholds import ThresholdSearch


class StumpSearch:
    """Finds the best stump of each problem in a batch, round after round.

    :param first_weights: As `Batch.stacked` lays them out.
    """

    def __init__(
        self, batch: Batch, version: Version, options: Options, first_weights: Floats
    ) -> None:
        has_tests, has_numbers = version.searches(batch.problems[0])
        self._all_binary = np.full(len(batch.problems), has_tests)
        self._searches: list[BinarySearch | ThresholdSearch] = []
        #: The weights, stored in the way that is quickest to search.
        self.weights: Weights
        if version.carries_sums and not has_numbers and can_carry_sums(batch, options):
            running = RunningSearch(batch, version, first_weights)
            self._searches, self.weights = [running], running.weights
            return
        self.weights = version.weights(first_weights, batch.owners)
        if has_tests and options.sample < 1:
            self._searches.append(LazySearch(batch, version, options))
        elif has_tests:
            self._searches.append(FullSearch(batch, version))
        if has_numbers:
            self._searches.append(ThresholdSearch(batch, version, options))

    def best_stump(self) -> Stump:
        """Return each problem's stump of least cost under `weights`. A tie goes to the first."""
        if len(self._searches) == 1:
            (search,) = self._searches
            candidates, _, sums = search.best(self.weights)
            return Stump(candidates, self._all_binary, sums, search.members(candidates))

        tests, numbers = self._searches
        test, cut = tests.best(self.weights), numbers.best(self.weights)
        binary = test.costs <= cut.costs + TIE
        members = numbers.members(cut.candidates[~binary])
        passing = tests.members(test.candidates[binary])[PRESENT]
        members[PRESENT] = np.concatenate([members[PRESENT], passing])
        sums = cut.sums
        np.copyto(sums[:BELOW], test.sums, where=binary)
        np.copyto(sums[BELOW], 0.0, where=binary)
        return Stump(np.where(binary, test.candidates, cut.candidates), binary, sums, members)

    def identify(self, candidates: Indexes, binary: Mask) -> tuple[Indexes, Floats]:
        """Turn (n_rounds, n_problems) candidates into the tests and thresholds of `Stumps`."""
        tests, thresholds = np.zeros_like(candidates), np.full(candidates.shape, np.nan)
        for search in self._searches:
            if isinstance(search, BinarySearch):
                tests[binary] = search.identify(candidates[binary])
            else:
                tests[~binary], thresholds[~binary] = search.identify(candidates[~binary])
        return tests, thresholds

"""Several results on the same instances, ranked and tested against each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, TypeVar

from ...errors import InputError
from .naming import distinct_names
from .pairing import matching_rows, same_folds
from .scores import Scores
from .signature import Signature
from .statistics import Difference, paired_test

_Scores_co = TypeVar("_Scores_co", bound=Scores, covariant=True)

_UNPAIRED = (
    "{} and {} were tested on different folds, so no paired test compares them; "
    "run both with the same folds and shuffle"
)


@dataclass(frozen=True, eq=False)
class Ranking(Generic[_Scores_co]):
    """The numbers of a `Comparison`.

    :param results: In the order given. Those that had one name are named by what differs.
    :param seed: The seed of the significance test.
    :param preface: What a reader must know about the data, shown with every table.
    """

    results: Sequence[_Scores_co]
    seed: int = 0
    preface: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not self.results:
            raise InputError("there are no results to compare")
        named = [
            result if name == result.name else replace(result, name=name)
            for result, name in zip(self.results, distinct_names(self.results), strict=True)
        ]
        object.__setattr__(self, "results", named)
        for result in named[1:]:
            matching_rows(named[0], result)  # refuses results of other instances

    @cached_property
    def ranking(self) -> list[_Scores_co]:
        """The results by recall, then by precision, best first."""
        return sorted(self.results, key=lambda result: (-result.recall, -result.precision))

    @property
    def baseline(self) -> Scores | None:
        """The baseline of the best result that has one."""
        return next((result.baseline for result in self.ranking if result.baseline), None)

    def difference(self, first: Scores, second: Scores) -> Difference:
        """Return how far `first` lies above `second`, with its interval and p-value."""
        if difference := self.difference_if_paired(first, second):
            return difference
        raise InputError(_UNPAIRED.format(first.name, second.name))

    def difference_if_paired(self, first: Scores, second: Scores) -> Difference | None:
        """As `difference`, or None if the two were tested on different folds."""
        rows = matching_rows(first, second)
        if not same_folds(first, second, rows):
            return None
        return paired_test(first.credits, second.credits[rows], self.seed)

    @property
    def p_value(self) -> float:
        """The p-value of the best result against the runner-up."""
        if len(self.results) < 2:
            raise InputError("a p-value needs two results; try compare(result, result.baseline)")
        return self.difference(*self.ranking[:2]).p_value

    @property
    def title(self) -> str:
        """What was scored, and how."""
        first = self.results[0]
        title = _counted(first.total, "instance")
        if words := sum(1 for word in first.rows_by_word if word):
            title += f" of {_counted(words, 'word')}"
        if seen := max(result.in_training or 0 for result in self.results):
            title += f" ({seen:,} also in training)"
        splits = {str(result.signature["split"]) for result in self.results if result.folds}
        if len(splits) == 1 and (split := splits.pop()).endswith("-fold"):
            title += f", {split} cross-validation"
        return f"{title}, {first.scoring}"

    @cached_property
    def notes(self) -> list[str]:
        """What a reader of the figures should know."""
        notes = [note for result in self.results for note in result.notes]
        if unseen := [
            f"{result.name} {100 * result.unseen_recall:.2f}"
            for result in self.ranking
            if result.in_training and result.unseen_recall is not None
        ]:
            notes.append(
                f"recall without the instances that also occur in training: {'; '.join(unseen)}"
            )
        best, *others = self.ranking
        for other in others:
            if not same_folds(best, other, matching_rows(best, other)):
                notes.append(_UNPAIRED.format(best.name, other.name))
        return list(dict.fromkeys(notes))

    @property
    def signatures(self) -> list[str]:
        """What all the signatures share, then the rest of each."""
        first, *others = (result.signature for result in self.results)
        shared = Signature(
            (name, value)
            for name, value in first.items()
            if all(other.get(name) == value for other in others)
        )
        rests = [
            Signature(item for item in result.signature.items() if item[0] not in shared)
            for result in self.ranking
        ]
        return [f"signature: {shared}", *(f"  + {rest}" for rest in rests if rest)]


def _counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"

"""The reasons for an answer: tests on features, each with its vote for each sense."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ..features.wording import in_words
from ..layout import Cell, Column, Table

# A row that stands for several identical rules names this many of them.
_MOST_NAMED = 2


@dataclass(frozen=True)
class Evidence:
    """One reason for an answer: a test on a feature, and its vote for each sense.

    :param feature: The name of the feature, or None for a reason that holds for any example.
    :param value: The value that the test asks for.
    :param test: The test in the featureset's own terms, such as ``lemma[+1] = él``.
    :param votes: What passing the test adds to the score of each sense.
    :param wording: The test in words, such as ``the next word ends in "ón"``. By default, `test`.
    """

    feature: Hashable
    value: Hashable
    test: str
    votes: Mapping[str, float]
    wording: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "wording", self.wording or self.test)

    @property
    def sense(self) -> str:
        """The sense that gains most."""
        return max(self.votes, key=self.votes.__getitem__)

    @property
    def strength(self) -> float:
        """How far the votes set the senses apart."""
        return max(self.votes.values()) - min(self.votes.values())

    def times(self, factor: float) -> "Evidence":
        """Return this evidence with its votes multiplied by `factor`."""
        return replace(self, votes={sense: factor * vote for sense, vote in self.votes.items()})


class Condition(NamedTuple):
    """What one row of a learner's votes asks of a featureset: `Evidence` without the votes."""

    feature: Hashable
    value: Hashable
    test: str


#: The condition of the votes that every example gets.
ANY_EXAMPLE = Condition(None, None, "any example")


def evidence_for(
    conditions: Iterable[Condition], votes: NDArray[Any], senses: Sequence[str]
) -> list[Evidence]:
    """Pair each condition with its row of (n_conditions, n_senses) `votes`, strongest first."""
    return strongest_first(
        Evidence(
            feature,
            value,
            test,
            dict(zip(senses, row, strict=True)),
            in_words(feature, value) or "",
        )
        for (feature, value, test), row in zip(conditions, votes.tolist(), strict=True)
    )


def strongest_first(evidence: Iterable[Evidence]) -> list[Evidence]:
    """Order evidence by how far it sets the senses apart."""
    return sorted(evidence, key=lambda each: -each.strength)


def added_by_wording(evidence: Iterable[Evidence]) -> list[Evidence]:
    """Add up the votes of the tests that say the same thing, strongest first."""
    totals: dict[str, Evidence] = {}
    for each in evidence:
        if earlier := totals.get(each.wording):
            votes = {sense: vote + earlier.votes[sense] for sense, vote in each.votes.items()}
            each = replace(earlier, votes=votes)
        totals[each.wording] = each
    return strongest_first(totals.values())


def distinct_rules(rules: Iterable[Evidence]) -> list[Evidence]:
    """Return one row for each set of rules with the same votes, which any of them casts.

    Features that occur in the same training examples get the same votes, and are often one fact
    said in several ways.
    """
    return added_by_wording(_as_one(alike, "or") for alike in _by_votes(rules))


def distinct_reasons(reasons: Sequence[Evidence]) -> list[Evidence]:
    """As `distinct_rules`, for tests that one example passes, whose votes therefore add up."""
    merged = [_as_one(alike, "and").times(len(alike)) for alike in _by_votes(reasons)]
    return merged if len(merged) == len(reasons) else added_by_wording(merged)


def _by_votes(evidence: Iterable[Evidence]) -> Iterable[list[Evidence]]:
    groups: dict[Hashable, list[Evidence]] = {}
    for each in evidence:
        groups.setdefault((each.feature is None, *each.votes.items()), []).append(each)
    return groups.values()


def _as_one(alike: Sequence[Evidence], conjunction: str) -> Evidence:
    if len(alike) == 1:
        return alike[0]
    # The shortest wording is the plainest: a lemma, and not its prefix or a pair that holds it.
    ordered = sorted(alike, key=lambda each: (len(each.wording), each.wording))
    wordings = list(dict.fromkeys(each.wording for each in ordered))
    if len(wordings) > _MOST_NAMED:
        wordings[1:] = [f"{len(wordings) - 1} more with the same votes"]
    return replace(ordered[0], wording=f", {conjunction} ".join(wordings))


def evidence_table(evidence: Sequence[Evidence], senses: Sequence[str]) -> Table:
    """Return a row for each piece of evidence, with a column of votes for each sense."""
    columns = [Column(str(sense), str(sense), "{:.3f}".format) for sense in senses]
    rows: list[list[Cell]] = [
        [each.wording, *(each.votes.get(sense, 0.0) for sense in senses)] for each in evidence
    ]
    return Table("", [Column("rule", ""), *columns], rows)

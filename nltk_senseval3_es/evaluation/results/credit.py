"""The official scoring rules of SENSEVAL (Melamed and Resnik, 2000), for one instance."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...corpus import SenseMap, parse_sensemap
from ...errors import InputError
from ...files import StrPath, read_text
from .signature import digest

GRAINS = ("fine", "coarse", "mixed")


@dataclass(frozen=True)
class Scoring:
    """A grain, with the sense map that it needs, and whether scoring is minimal.

    :param grain: "fine", "coarse" or "mixed".
    :param sensemap: Each sense's ancestors, as a corpus's `sensemap` gives them.
    :param minimal: Leave out the instances that have several right senses.

    >>> mixed = Scoring("mixed", {"1.1": ((2, "1"),), "1.2": ((2, "1"),)})
    >>> mixed.credit(["1.1"], ["1", "2"], [0.6, 0.4])  # half of the 0.6 reaches 1.1
    (0.3, 1.0)
    """

    grain: str = "fine"
    sensemap: SenseMap | None = None
    minimal: bool = False

    def __post_init__(self) -> None:
        if self.grain not in GRAINS:
            raise InputError(f"grain must be one of {', '.join(GRAINS)}, got {self.grain!r}")
        if self.grain != "fine" and not self.sensemap:
            raise InputError(
                f"{self.grain} grain needs a sense map; give one with --sensemap (sensemap=)"
            )

    @classmethod
    def of(cls, grain: str, sensemap: StrPath | SenseMap | None, minimal: bool) -> "Scoring":
        """Return the scoring rules, reading the sense map if it is a file."""
        if isinstance(sensemap, str | os.PathLike):
            sensemap = parse_sensemap(read_text(sensemap), str(sensemap))
        return cls(grain, sensemap, minimal)

    @property
    def signature(self) -> dict[str, object]:
        """What a result's signature says of these rules."""
        rules: dict[str, object] = {"grain": self.grain}
        if self.grain != "fine":
            rules["sensemap"] = digest(repr(sorted(self._ancestors.items())))
        if self.minimal:
            rules["minimal"] = True
        return rules

    @property
    def senses(self) -> set[str]:
        """Every sense that the sense map names."""
        ancestors = {sense for path in self._ancestors.values() for _, sense in path}
        return ancestors.union(self._ancestors)

    def __str__(self) -> str:
        return f"{self.grain} grain" + (", minimal scoring" if self.minimal else "")

    def at_grain(self, sense: str) -> str:
        """Return the sense that `sense` counts as: at coarse grain, its topmost ancestor."""
        ancestors = self._ancestors.get(sense) if self.grain == "coarse" else None
        return ancestors[-1][1] if ancestors else sense

    def counts(self, gold: Sequence[str]) -> bool:
        """Tell whether an instance is scored: minimal scoring drops those with several senses."""
        return not self.minimal or len(set(map(self.at_grain, gold))) == 1

    def credit(
        self, gold: Sequence[str], senses: Sequence[str], weights: Sequence[float] | None = None
    ) -> tuple[float, float]:
        """Return how much of an instance an answer gets right, and how much it attempts.

        Weights are divided by their sum only if it exceeds 1, so a lone ``a/0.3`` attempts 0.3.
        """
        if self.grain == "coarse":
            gold, senses = list(map(self.at_grain, gold)), list(map(self.at_grain, senses))
        correct = attempted = 0.0
        for sense, weight in zip(senses, weights or [1.0] * len(senses), strict=True):
            attempted += weight
            if sense in gold:
                correct += weight
            elif self.grain == "mixed":
                shares = (self._share(sense, right) for right in dict.fromkeys(gold))
                correct += weight * min(1.0, sum(shares))
        return (correct / attempted, 1.0) if attempted > 1 else (correct, attempted)

    def _share(self, sense: str, right: str) -> float:
        """Return the chance that `sense` means `right`, if all children are equally likely."""
        if any(ancestor == right for _, ancestor in self._ancestors.get(sense, ())):
            return 1.0
        path = self._ancestors.get(right, ())
        for depth, (_, ancestor) in enumerate(path, 1):
            if ancestor == sense:
                return 1 / math.prod(children for children, _ in path[:depth])
        return 0.0

    @cached_property
    def _ancestors(self) -> SenseMap:
        return self.sensemap or {}

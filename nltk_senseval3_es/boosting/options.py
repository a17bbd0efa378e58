"""The settings of boosting, and their presets."""

import math
from dataclasses import dataclass, fields, replace
from numbers import Integral, Real
from typing import Any

from ..errors import InputError
from .versions import VERSIONS

NGRAM_TYPES = ("ngram", "fgram", "sgram")


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to boost. The defaults here are the textbook's: real AdaBoost.MH.

    :param version: "real", "abstaining" or "discrete" AdaBoost.MH, or "mr" for AdaBoost.MR.
    :param rounds: How many stumps to learn.
    :param shrinkage: What each stump's votes are multiplied by.
    :param smoothing: The epsilon of real votes, as a multiple of 1/(examples x labels).
    :param sample: The share of the tests drawn in each round. Under 1, this is LazyBoosting.
    :param share_votes: Split a stump's vote among the features that occur in exactly the same
        training examples, instead of giving it all to the first of them.
    :param prior: Start from the frequencies of the labels, instead of from scores of 0.
    :param temperature: What scores are divided by before they become probabilities.
    :param cooling: Divide the temperature by the number of examples to this power, since the same
        score deserves more trust when it was learned from more of them.
    :param ngrams: Which terms a text in order gives: "ngram", "fgram" or "sgram".
    :param window: The most words in such a term.
    :param seed: Fixes the draws.
    """

    version: str = "real"
    rounds: int = 100
    shrinkage: float = 1.0
    smoothing: float = 1.0
    sample: float = 1.0
    share_votes: bool = False
    prior: bool = False
    temperature: float = 1.0
    cooling: float = 0.0
    ngrams: str = "ngram"
    window: int = 1
    seed: int = 0

    def __post_init__(self) -> None:
        for name, choices in [
            ("version", tuple(VERSIONS)),
            ("ngrams", NGRAM_TYPES),
            ("share_votes", (True, False)),
            ("prior", (True, False)),
        ]:
            self._require(name, getattr(self, name) in choices, f"one of {choices}")
        for name, least in [("rounds", 1), ("window", 1), ("seed", 0)]:
            value = getattr(self, name)
            valid = isinstance(value, Integral) and int(value) >= least
            self._require(name, valid, f"a whole number of at least {least}")
        for name in ["shrinkage", "sample"]:
            value = getattr(self, name)
            valid = isinstance(value, Real) and 0 < float(value) <= 1
            self._require(name, valid, "above 0 and at most 1")
        for name in ["smoothing", "temperature"]:
            value = getattr(self, name)
            valid = isinstance(value, Real) and 1e-100 < float(value) < math.inf
            self._require(name, valid, "positive and finite")
        valid = isinstance(self.cooling, Real) and 0 <= self.cooling <= 1
        self._require("cooling", valid, "between 0 and 1")

    def _require(self, name: str, valid: bool, allowed: str) -> None:
        if not valid:
            raise InputError(f"{name} must be {allowed}, got {getattr(self, name)!r}")

    @staticmethod
    def of(preset: str, **changes: Any) -> "Options":
        """Return a preset's options, with `changes`. A change to `None` keeps the preset's value.

        >>> Options.of("lazyboosting", rounds=50, sample=None).sample
        0.1
        >>> Options.of("default").shrinkage, Options.of("default", rounds=500).shrinkage
        (0.12, 0.6)
        """
        if preset not in PRESETS:
            raise InputError(f"preset must be one of {tuple(PRESETS)}, got {preset!r}")
        names = [field.name for field in fields(Options)]
        if unknown := sorted(changes.keys() - names):
            raise InputError(f"boosting has no option {unknown[0]!r}; it has {', '.join(names)}")
        base, given = PRESETS[preset], {k: v for k, v in changes.items() if v is not None}
        options = replace(base, **given)
        if preset != "default":
            return options
        # Its rounds are tiny steps. Fewer of them must each see more tests and go further.
        stretch = base.rounds / options.rounds
        shrinkage, sample = (min(1.0, step * stretch) for step in (base.shrinkage, base.sample))
        return replace(replace(base, shrinkage=shrinkage, sample=sample), **given)


PRESETS = {
    # With a few dozen examples a word, it pays to spread small votes over many features.
    "default": Options(
        version="abstaining",
        rounds=2500,
        shrinkage=0.12,
        sample=0.0025,
        share_votes=True,
        prior=True,
        temperature=9.5,
        cooling=0.25,
    ),
    "boostexter": Options(),
    "lazyboosting": Options(rounds=500, sample=0.1),
}

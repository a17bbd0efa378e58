"""DLSI-UA-LS-ENG-SU: re-training alone, for precision."""

from dataclasses import dataclass

from .retraining import Retraining


@dataclass(frozen=True)
class LsEngSu(Retraining):
    """Four runs over the test contexts, with ever wider views. What they leave gets no answer."""

    # These two answer 41% in cross-validation; the paper answered almost 40%.
    variance: float = 1.0
    threshold: float = 0.8
    dealt: tuple[int, ...] = (4, 6, 8, 10)
    rank_by: str = "precision"
    abstain: bool = True

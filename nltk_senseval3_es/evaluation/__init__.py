"""Scores, tables, comparisons and reports."""

from typing import TYPE_CHECKING

from ..layout import Table
from ..lazy import exports
from .comparison import Comparison, compare
from .credit import Scoring
from .result import Result, Totals
from .scorer import Key, score

if TYPE_CHECKING:
    from .experiment import Experiment, cross_validate, evaluate
    from .explanation import explain

__all__ = [
    "Comparison",
    "Experiment",
    "Key",
    "Result",
    "Scoring",
    "Table",
    "Totals",
    "compare",
    "cross_validate",
    "evaluate",
    "explain",
    "score",
]

# These import NLTK, which takes several times as long as scoring a file.
__getattr__ = exports(
    __name__, {"experiment": "Experiment cross_validate evaluate", "explanation": "explain"}
)

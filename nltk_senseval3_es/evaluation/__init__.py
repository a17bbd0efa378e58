"""Scores, tables, comparisons and reports."""

from .comparison import Comparison, compare
from .experiment import Experiment, cross_validate, evaluate
from .explanation import explain
from .layout import Table
from .result import Result, Totals
from .scorer import Key, score
from .scoring import Scoring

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

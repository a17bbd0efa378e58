"""Scores, tables, comparisons and reports."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .comparison import Comparison, compare
from .layout import Table
from .result import Result, Totals
from .scorer import Key, score
from .scoring import Scoring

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
_HOMES = dict.fromkeys(("Experiment", "cross_validate", "evaluate"), "experiment") | {
    "explain": "explanation"
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

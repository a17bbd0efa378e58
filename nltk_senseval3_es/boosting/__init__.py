"""BoosTexter's algorithms on sparse matrices, for many problems at once."""

from .engine import boost, plan_batches
from .options import PRESETS, Options
from .problem import Problem, Stumps

__all__ = ["PRESETS", "Options", "Problem", "Stumps", "boost", "plan_batches"]

"""BoosTexter's algorithms on sparse matrices. Start reading at `engine`."""

from .batch import plan_batches
from .engine import boost
from .options import PRESETS, Options
from .problem import Problem, Stumps

__all__ = ["PRESETS", "Options", "Problem", "Stumps", "boost", "plan_batches"]

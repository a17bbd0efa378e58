"""The recipes: which features each system sees, and how it learns from them."""

from .base import Example, System, TrainingSetup

__all__ = ["Example", "System", "TrainingSetup"]

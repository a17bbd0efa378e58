"""The recipes: which features each system sees, and how it learns from them."""

from .base import Example, Needs, System, TrainingSetup, each_word, labelled

__all__ = ["Example", "Needs", "System", "TrainingSetup", "each_word", "labelled"]

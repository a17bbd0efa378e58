"""Whole systems: from instances to a model, and from a model to answers."""

from .base import Example, Job, System
from .model import Answer, Model, load
from .registry import SYSTEMS
from .training import Trainer, train

__all__ = ["SYSTEMS", "Answer", "Example", "Job", "Model", "System", "Trainer", "load", "train"]

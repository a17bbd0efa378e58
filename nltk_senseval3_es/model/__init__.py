"""From instances and a system to a model, and from a model to answers."""

from .model import Answer, Model, load
from .registry import SYSTEMS
from .training import Trainer, train

__all__ = ["SYSTEMS", "Answer", "Model", "Trainer", "load", "train"]

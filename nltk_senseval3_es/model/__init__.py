"""From instances and a system to a model, and from a model to answers."""

from .answers import Answer
from .loading import load
from .model import Model
from .registry import register, system_names
from .training import Trainer, train

__all__ = ["Answer", "Model", "Trainer", "load", "register", "system_names", "train"]

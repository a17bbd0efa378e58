"""Scoring answers, running experiments, and showing what they found."""

import lazy_loader

# Experiments import NLTK, which takes several times as long as scoring a file.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

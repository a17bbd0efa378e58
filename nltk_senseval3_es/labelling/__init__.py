"""Help with labelling: which sentences to label next, and how good the labels make a model."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

"""Word sense disambiguation for Spanish, as an NLTK plugin."""

import lazy_loader

__version__ = "0.2.0"

# The names in __init__.pyi are imported on first use, since importing NLTK takes half a second.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

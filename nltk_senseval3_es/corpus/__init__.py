"""Files into instances, keys and dictionaries.

The modules here say what an instance is. Above them, `formats` parses one file, `loading` puts
the files of a corpus together, and `readers` holds the corpora that users open.
"""

import lazy_loader

# The names in __init__.pyi are imported on first use, since the NLTK reader is slow to import.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

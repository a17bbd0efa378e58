"""Word sense disambiguation for Spanish, as an NLTK plugin."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .classify.boosting import BoostingWSD
    from .classify.ensemble import EnsembleWSD
    from .classify.linear import LinearWSD
    from .classify.maxent import MaxentWSD
    from .corpus import (
        Instance,
        Senseval3CorpusReader,
        install,
        open_corpus,
        sample,
        senseval3_es,
        write_corpus,
        write_key,
    )
    from .errors import WSDError
    from .evaluation import compare, cross_validate, evaluate, score
    from .features import labeled_featuresets
    from .systems import Model, load, train
    from .tag import SenseTagger

__all__ = [
    "BoostingWSD",
    "EnsembleWSD",
    "Instance",
    "LinearWSD",
    "MaxentWSD",
    "Model",
    "SenseTagger",
    "Senseval3CorpusReader",
    "WSDError",
    "compare",
    "cross_validate",
    "evaluate",
    "install",
    "labeled_featuresets",
    "load",
    "open_corpus",
    "sample",
    "score",
    "senseval3_es",
    "train",
    "write_corpus",
    "write_key",
]

# Importing NLTK takes half a second, so each name is fetched when it is first used.
_HOMES = {
    "classify.boosting": "BoostingWSD",
    "classify.ensemble": "EnsembleWSD",
    "classify.linear": "LinearWSD",
    "classify.maxent": "MaxentWSD",
    "corpus": "Instance Senseval3CorpusReader install open_corpus sample senseval3_es "
    "write_corpus write_key",
    "errors": "WSDError",
    "evaluation": "compare cross_validate evaluate score",
    "features": "labeled_featuresets",
    "systems": "Model load train",
    "tag": "SenseTagger",
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

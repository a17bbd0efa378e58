"""Word sense disambiguation for Spanish, as an NLTK plugin."""

from typing import TYPE_CHECKING

from .lazy import exports

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .classify.boosting import BoostingWSD
    from .classify.ensemble import EnsembleWSD
    from .classify.linear import LinearWSD
    from .classify.maxent import MaxentWSD
    from .classify.trace import BoostingTrace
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
    "BoostingTrace",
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

_HOMES = {
    "classify.boosting": "BoostingWSD",
    "classify.ensemble": "EnsembleWSD",
    "classify.linear": "LinearWSD",
    "classify.maxent": "MaxentWSD",
    "classify.trace": "BoostingTrace",
    "corpus": "Instance Senseval3CorpusReader install open_corpus sample senseval3_es "
    "write_corpus write_key",
    "errors": "WSDError",
    "evaluation": "compare cross_validate evaluate score",
    "features": "labeled_featuresets",
    "systems": "Model load train",
    "tag": "SenseTagger",
}
__getattr__ = exports(__name__, _HOMES)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

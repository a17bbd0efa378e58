from .classify.boosted.classifier import BoostingWSD as BoostingWSD
from .classify.ensemble import EnsembleWSD as EnsembleWSD
from .classify.linear.classifier import LinearWSD as LinearWSD
from .classify.maxent.classifier import MaxentWSD as MaxentWSD
from .classify.trace import BoostingTrace as BoostingTrace
from .corpus import Instance as Instance
from .corpus import Senseval3CorpusReader as Senseval3CorpusReader
from .corpus import install as install
from .corpus import open_corpus as open_corpus
from .corpus import sample as sample
from .corpus import senseval3_es as senseval3_es
from .corpus import write_corpus as write_corpus
from .corpus import write_key as write_key
from .errors import WSDError as WSDError
from .evaluation import Experiment as Experiment
from .evaluation import compare as compare
from .evaluation import cross_validate as cross_validate
from .evaluation import evaluate as evaluate
from .evaluation import score as score
from .features import labeled_featuresets as labeled_featuresets
from .model import Model as Model
from .model import load as load
from .model import register as register
from .model import train as train
from .systems import System as System
from .tag import SenseTagger as SenseTagger

__version__: str

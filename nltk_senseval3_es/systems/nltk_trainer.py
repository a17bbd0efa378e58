"""Any NLTK trainer as a system."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from nltk.classify.api import ClassifierI
from nltk.classify.scikitlearn import SklearnClassifier

from ..classify.base import Featureset
from ..corpus import Instance
from ..features import default_features
from .base import Examples, System, TrainingSetup, each_word

#: A function such as `nltk.NaiveBayesClassifier.train`.
Train = Callable[[list[tuple[Featureset, str]]], ClassifierI]


@dataclass(frozen=True)
class NLTKTrainer(System):
    """Any NLTK trainer as a system, over the default features.

    :param train: A function such as `nltk.NaiveBayesClassifier.train`, called for each word.
    """

    train: Train = field(compare=False)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [default_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, ClassifierI]:
        pairs = {
            word: [(e.featureset, sense) for e in group for sense in e.instance.senses]
            for word, group in examples.items()
        }
        return each_word(self._train_afresh, pairs, job)

    def _train_afresh(self, pairs: list[tuple[Featureset, str]]) -> ClassifierI:
        # A method may refit its own object, which every word would then share.
        classifier = deepcopy(self.train)(pairs)
        # SklearnClassifier does, and within a function it escapes that copy.
        return deepcopy(classifier) if isinstance(classifier, SklearnClassifier) else classifier

"""The encoder and a dictionary, with no labelled examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from ..corpus.names import split_word
from ..knowledge.prototypes import PrototypeWSD, sense_views
from .base import Examples, Needs, TrainingSetup
from .encoded import EncoderSystem
from .inventory import inventory


@dataclass(frozen=True)
class Dictionary(EncoderSystem):
    """Compares the word's vector in its context with its vectors in the dictionary.

    :param self_training: Learn which of the training and unlabelled contexts are alike.
    """

    needs = Needs(labels=False, dictionary=True, tags="ignored", unlabelled="features")

    self_training: bool = True

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        encoded = self.vectors(instances, progress)
        return [{"word vector": vectors.word} for vectors in encoded]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        views = {
            word: {sense.id: sense_views(split_word(word)[0], sense, job.lang) for sense in senses}
            for word, senses in inventory(examples, job).items()
        }
        excerpts = [
            excerpt
            for senses in views.values()
            for sense in senses.values()
            for view in sense.values()
            for excerpt in view
        ]
        encoded = dict(zip(excerpts, self.encode(excerpts, job.progress), strict=True))
        classifiers = {}
        for word, senses in views.items():
            vectors = {
                name: {view: [encoded[e].word for e in found] for view, found in sense.items()}
                for name, sense in senses.items()
            }
            pool = [*examples.get(word, ()), *job.unlabelled.get(word, ())]
            contexts = [example.featureset["word vector"] for example in pool]
            classifiers[word] = PrototypeWSD.from_views(vectors, contexts, self.self_training)
        return classifiers

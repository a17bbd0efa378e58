"""The systems that read a word through a pretrained transformer: `contextual` and `dictionary`."""

import os
import zlib
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tqdm import tqdm

from ..classify.base import Featureset, SenseClassifier
from ..classify.linear.classifier import LinearWSD
from ..classify.linear.familiarity import FamiliarityTest, OrdinarySpace
from ..corpus import Instance, Sense, split_word
from ..encoder import DEFAULT_ENCODER, Encoder
from ..encoder.excerpts import Excerpt, Vectors, encode_excerpts
from ..encoder.ordinary import ORDINARY_TEXTS
from ..encoder.pooling import Floats
from ..encoder.windows import centred, tiled
from ..errors import InputError
from ..features import weighted_features
from ..knowledge.prototypes import PrototypeWSD, Views, ViewVectors, sense_views
from ..knowledge.unseen_senses import UnseenSensesWSD, clue_words, definitions_to_compare
from .base import Example, Examples, Needs, System, TrainingSetup, labelled
from .inventory import inventory

_WORD, _CONTEXT = "word vector", "context vector"
# Beside `linear`'s own blocks. Chosen by leave-one-out in two training sets, Spanish and English.
_WEIGHTS: Mapping[Hashable, float] = {_WORD: 7.0, _CONTEXT: 1.5}
# Lower than `linear`'s, or a sense with few examples would lose even its clear uses to a common
# neighbour. Chosen on small samples of the Spanish training set.
_LEAST_PRIOR = -0.75
# The training sentences whose other words show what an ordinary word's vectors are like.
_ORDINARY_SENTENCES = 50


@dataclass(frozen=True)
class EncoderSystem(System):
    """A system whose model names its encoder, and is only ever applied with that one.

    :param encoder: A name on the Hugging Face hub, or a folder.
    :param revision: The hub's commit, or the digest of the folder. By default, the one at hand.
    :param precision: The coarsest arithmetic allowed: "int8", "bfloat16" or "float32".
    :param window: What is read around a word. With "sentence", the words of a sentence share one
        pass of the encoder. With "centred", each gets its own, of 40 subwords on each side.
    :param device: Where the encoder runs: "auto", "cpu", "cuda", "cuda:N", "mps" or "xpu". It is
        not saved with the model.
    """

    encoder: str = DEFAULT_ENCODER
    revision: str = ""
    precision: str = "int8"
    window: str = "sentence"
    device: str = field(default="auto", compare=False)

    def __post_init__(self) -> None:
        if not self.encoder:
            raise InputError(f"encoder must be a hub name or a folder, got {self.encoder!r}")
        if self.window not in ("sentence", "centred"):
            raise InputError(f"window must be sentence or centred, got {self.window!r}")
        name = os.fspath(self.encoder)
        if self.revision:
            found = Encoder(name, self.revision, self.device, self.precision)
        else:
            found = Encoder.open(name, self.device, self.precision)
        object.__setattr__(self, "encoder", found.name)
        object.__setattr__(self, "revision", found.revision)

    @classmethod
    def upgraded_settings(cls, settings: dict[str, Any], format: int) -> dict[str, Any]:
        """Give a model of format 1 the vectors that it was trained on."""
        return settings | {"precision": "bfloat16", "window": "centred"}

    def for_other_features(self) -> System:
        """Refuse: without its vectors, this would be another system."""
        raise InputError("this system's features are its encoder's; give features= to `linear`")

    @property
    def transformer(self) -> Encoder:
        """The encoder that the settings name."""
        return Encoder(self.encoder, self.revision, self.device, self.precision)

    def _vectors(self, instances: Sequence[Instance], progress: bool) -> list[Vectors]:
        """Return the vectors of each instance's head."""
        if self.window == "centred":
            excerpts = [Excerpt.around(each.text, *each.passage.head) for each in instances]
            return encode_excerpts(self.transformer, excerpts, centred, progress)
        excerpts = list(map(Excerpt.of_sentence, instances))
        return encode_excerpts(self.transformer, excerpts, tiled, progress)


@dataclass(frozen=True)
class Contextual(EncoderSystem):
    """`linear`, with two more blocks of features: the vectors of the word and of its context.

    It has the settings of `EncoderSystem`, and:

    :param ridge: The penalty on weights.
    :param unseen_senses: Also answer with senses that have a definition and no labelled example.
    """

    ridge: float = 0.1
    unseen_senses: bool = True

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        """Return `linear`'s features and the two vectors."""
        encoded = self._vectors(instances, progress)
        return [
            {**weighted_features(instance), _WORD: word, _CONTEXT: context}
            for instance, (word, context) in zip(instances, encoded, strict=True)
        ]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        """Train a `LinearWSD` for each word, with a test of whether a use is like its examples."""
        data = labelled(examples)
        # An ablation may have left the vectors out.
        has_vectors = all(_WORD in group[0].featureset for group in examples.values())
        classifiers = LinearWSD.train_many(
            data,
            weights=_WEIGHTS,
            ridge=self.ridge,
            whiten=_WORD if has_vectors else None,
            least_prior=_LEAST_PRIOR,
            n_jobs=job.n_jobs,
            progress=job.progress,
        )
        if not has_vectors:
            return classifiers
        if space := OrdinarySpace.of(self._ordinary_words(examples)):
            for word, classifier in classifiers.items():
                classifier.familiarity_test = FamiliarityTest.train(data[word], space)
        if not self.unseen_senses:
            return classifiers
        return {
            word: self._with_unseen_senses(word, classifier, examples[word], job)
            for word, classifier in classifiers.items()
        }

    def _with_unseen_senses(
        self, word: str, classifier: LinearWSD, examples: Sequence[Example], job: TrainingSetup
    ) -> SenseClassifier:
        """Add to a word's classifier the senses that only the dictionary has, if there are any."""
        senses = definitions_to_compare(word, classifier.labels(), job.dictionary.get(word, ()))
        if not senses:
            return classifier
        views = _view_vectors(self.transformer, _views(word, senses, job.lang))
        contexts = [example.featureset[_WORD] for example in examples]
        definitions = PrototypeWSD.from_views(views, contexts, self_training=False)
        clues = clue_words(senses, [example.featureset for example in examples], job.lang)
        return UnseenSensesWSD(classifier, definitions, clues, len(examples))

    def _ordinary_words(self, examples: Examples) -> list[Featureset]:
        """Return the vectors of the other words of some of the training sentences."""
        instances = [example.instance for group in examples.values() for example in group]
        # Chosen by a digest, so that the folds of a cross-validation share most of them.
        instances.sort(key=lambda instance: zlib.crc32(instance.text.encode(errors="replace")))
        excerpts = [
            other
            for instance in instances[:_ORDINARY_SENTENCES]
            for other in Excerpt.of_sentence(instance).other_words()
        ]
        encoded = encode_excerpts(self.transformer, excerpts)
        return [{_WORD: word, _CONTEXT: context} for word, context in encoded]


@dataclass(frozen=True)
class Dictionary(EncoderSystem):
    """Compares the word's vector in its context with its vectors in the dictionary.

    It has the settings of `EncoderSystem`, and:

    :param self_training: Learn which of the training and unlabelled contexts are alike.
    """

    needs = Needs(labels=False, dictionary=True, tags="ignored", unlabelled="features")

    self_training: bool = True

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        """Return the vector of each instance's word."""
        return [{_WORD: vectors.word} for vectors in self._vectors(instances, progress)]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        """Build a `PrototypeWSD` for each word of the dictionary."""
        # The views of a word's senses differ so little that 8 bits would blur them.
        exact = replace(self.transformer, precision="float32")
        anywhere = [Excerpt(text, "", "") for text in ORDINARY_TEXTS]
        classifiers = {}
        entries = inventory(examples, job).items()
        for word, senses in tqdm(entries, "dictionary", leave=False, disable=not job.progress):
            views = _views(word, senses, job.lang)
            texts = [*anywhere, *(sense["entry"][0] for sense in views.values())]
            ordinary = [other for text in texts for other in text.other_words()]
            pool = [*examples.get(word, ()), *job.unlabelled.get(word, ())]
            classifiers[word] = PrototypeWSD.from_views(
                _view_vectors(exact, views),
                [example.featureset[_WORD] for example in pool],
                self.self_training,
                _word_vectors(self.transformer, ordinary),
            )
        return classifiers


def _views(word: str, senses: Iterable[Sense], lang: str) -> dict[str, Views]:
    return {sense.id: sense_views(split_word(word)[0], sense, lang) for sense in senses}


def _view_vectors(encoder: Encoder, senses: Mapping[str, Views]) -> dict[str, ViewVectors]:
    """Encode the views of one word's senses."""
    excerpts = [each for views in senses.values() for view in views.values() for each in view]
    vector = dict(zip(excerpts, _word_vectors(encoder, excerpts), strict=True))
    return {
        sense: {name: [vector[each] for each in view] for name, view in views.items()}
        for sense, views in senses.items()
    }


def _word_vectors(encoder: Encoder, excerpts: Sequence[Excerpt]) -> list[Floats]:
    return [vectors.word for vectors in encode_excerpts(encoder, excerpts)]

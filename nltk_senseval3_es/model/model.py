"""A trained system: a classifier for each word, and all that is needed to apply them."""

import inspect
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from nltk.classify.api import ClassifierI

from .. import storage
from ..analysis import Analyzer
from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance, InstanceSource, WordIndex, as_instances
from ..errors import InputError, ModelError
from ..features.profile import FeatureProfile
from ..files import StrPath
from ..systems.base import Example, System
from ..systems.nltk_trainer import NLTKTrainer
from .answers import Answer, answers_of, check_confidence
from .nltk_classifiers import storable
from .preparation import Preparation
from .settings import as_typed


@dataclass(frozen=True, eq=False, repr=False)
class Model(Mapping[str, ClassifierI]):
    """Maps each word to its classifier. `train` and `load` make one.

    :param preparation: How instances are analysed, and their features extracted.
    :param seed: The seed that training had.
    :param classifiers: Each word's classifier. ``model[word]`` gives the same, but also takes
        other spellings of the word, and refuses another system's featuresets.
    :param sense_counts: Each word's training examples by sense, most frequent first.
    :param pos: Each word's part of speech, where it is known.
    :param definitions: Each word's definitions by sense, if training had a dictionary.
    :param training_data: The files, the number and a digest of the training instances.
    :param context: How many tokens a typical training instance has before and after its sentence.
    :param synsets: Each word's WordNet 3.0 synsets by sense, written as ``wn:08420278n``, where
        the dictionary has links. Links to other versions need `resources` in training.
    :param versions: The releases of the lemmatiser and of any wordnet that training used.
    :param training_contexts: A digest of each labelled training context, to recognise it by.
    :param profile: What the system's featuresets have in common, if it has features.
    """

    preparation: Preparation
    seed: int
    classifiers: Mapping[str, ClassifierI]
    sense_counts: Mapping[str, Mapping[str, int]]
    pos: Mapping[str, str | None]
    definitions: Mapping[str, Mapping[str, str]]
    training_data: str
    context: tuple[int, int]
    synsets: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    versions: Mapping[str, str] = field(default_factory=dict)
    training_contexts: frozenset[str] = frozenset()
    profile: FeatureProfile | None = None

    @property
    def system(self) -> System:
        """The system that was trained."""
        return self.preparation.recipe.system

    @property
    def system_name(self) -> str:
        """The system's name."""
        return self.preparation.recipe.name

    @property
    def settings(self) -> dict[str, Any]:
        """The system's settings, defaults included, and `features` and `without` if given."""
        published = {} if self.published is None else {"published": self.published}
        return self.system.settings | published | self.preparation.recipe.feature_changes

    @property
    def lang(self) -> str:
        """The language of the training corpus."""
        return self.preparation.lang

    @property
    def analysis(self) -> str:
        """The analyzer's name, or "file" if lemmas or tags came with the corpus."""
        return self.preparation.analysis

    @property
    def tagged(self) -> bool:
        """Whether the model learned from part-of-speech tags."""
        return self.preparation.tagged

    @property
    def departures(self) -> list[str]:
        """How the model differs from its system's paper, such as ``["leave_one_out=true"]``."""
        paper = self.system.paper
        if not paper:
            return []
        # The corpus and the resources decide these two, whatever the settings ask for.
        inputs = {"tags": self.tagged, "domains": "domains" in self.versions}
        actual = self.system.settings | inputs
        differing = {name: actual[name] for name in paper if actual[name] != paper[name]}
        differing |= self.preparation.recipe.feature_changes
        return [f"{name}={as_typed(value)}" for name, value in differing.items()]

    @property
    def published(self) -> bool | None:
        """Whether the system ran as its paper describes. None if it comes from no paper."""
        return not self.departures if self.system.paper else None

    @property
    def label(self) -> str:
        """The system's name, with a word on how it stands to its paper, if it has one."""
        if not self.system.paper:
            return self.system_name
        lacking = [part for part in ("tags", "domains") if f"{part}=false" in self.departures]
        notes = [f"no {part}" for part in (*lacking, self.system.paper_part_missing) if part]
        if self.published:
            notes.insert(0, "published")
        elif len(self.departures) > len(lacking):
            notes.insert(0, "modified")
        return f"{self.system_name} ({', '.join(notes)})"

    def __getitem__(self, word: str) -> ClassifierI:
        known = self.find(word)
        if known is None:
            raise KeyError(word)
        return self._guarded[known]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.find(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.classifiers)

    def __len__(self) -> int:
        return len(self.classifiers)

    def __repr__(self) -> str:
        return f"<Model: {self.system_name}, {len(self)} word{'' if len(self) == 1 else 's'}>"

    def find(self, word: str) -> str | None:
        """Return the model's own spelling of a word, or None if it does not know the word."""
        return self._index.find(word)

    def analyzer(self, name: str | None = None) -> Analyzer:
        """Return the analyzer for raw text. Only a model of a tagged corpus takes a `name`."""
        return self.preparation.analyzer(name)

    def examples(self, instances: InstanceSource, progress: bool = False) -> list[Example]:
        """Return each instance with the featureset that its word's classifier takes."""
        return self.preparation.examples(self._instances(instances), progress)

    def labeled_featuresets(self, instances: InstanceSource) -> list[tuple[Featureset, str]]:
        """Return the (featureset, sense) pairs that ``model[word]`` takes, as NLTK's functions do.

        Unlabelled instances are left out, and one with several senses has its first.

        >>> import nltk
        >>> from nltk_senseval3_es import sample, train
        >>> instances = sample.instances(word="banda.n")
        >>> model = train(instances[::2], "linear")
        >>> pairs = model.labeled_featuresets(instances[1::2])
        >>> nltk.classify.accuracy(model["banda.n"], pairs) > 0.5
        True
        """
        examples = self.examples([i for i in self._instances(instances) if i.senses])
        return [(example.featureset, example.instance.senses[0]) for example in examples]

    def predict(
        self,
        instances: InstanceSource,
        *,
        pooled: bool = True,
        min_confidence: float = 0.0,
        min_familiarity: float = 0.0,
        progress: bool = False,
    ) -> list[Answer]:
        """Return an answer for each instance. A word that the model lacks gets no sense.

        :param instances: A list of instances, a corpus, the path of one, or a pandas DataFrame.
            Of a corpus with several splits, the test split is answered.
        :param pooled: Let a re-training system learn from these contexts, for this call only.
        :param min_confidence: Give no sense whose probability is lower than this.
        :param min_familiarity: Give no sense to a use that is unlike the training examples, at the
            cost of about this share of the uses of known senses. It needs an encoder's system.
        :param progress: Show progress bars.
        """
        return self.answer(
            self.examples(instances, progress),
            pooled=pooled,
            min_confidence=min_confidence,
            min_familiarity=min_familiarity,
        )

    def answer(
        self,
        examples: Sequence[Example],
        *,
        pooled: bool = True,
        min_confidence: float = 0.0,
        min_familiarity: float = 0.0,
    ) -> list[Answer]:
        """As `predict`, for instances whose features have been extracted."""
        check_confidence(min_confidence)
        check_confidence(min_familiarity, "min_familiarity")
        places: dict[str | None, list[int]] = {}
        for place, example in enumerate(examples):
            places.setdefault(self.find(example.instance.word), []).append(place)
        answers: dict[int, Answer] = {}
        for word, group in places.items():
            asked = [examples[place] for place in group]
            if word is None:
                found = [Answer(example.instance.word, example.instance.id) for example in asked]
            else:
                classifier = self.classifiers[word]
                found = answers_of(classifier, asked, pooled, min_confidence, min_familiarity)
            answers.update(zip(group, found, strict=True))
        return [answers[place] for place in range(len(examples))]

    def on_device(self, device: str) -> "Model":
        """Return this model with its encoder, if it has one, on "cpu", "cuda" or another device."""
        if not hasattr(self.system, "device"):
            return self
        change: dict[str, Any] = {"device": device}
        recipe = replace(self.preparation.recipe, system=replace(self.system, **change))
        return replace(self, preparation=replace(self.preparation, recipe=recipe))

    def save(self, path: StrPath) -> None:
        """Write the model to one file. If that fails, a file already there stays whole."""
        self._check_settings_are_fields()
        data = {each.name: getattr(self, each.name) for each in fields(Model)}
        preparation, recipe = data.pop("preparation"), self.preparation.recipe
        data.update(system_name=recipe.name, settings=recipe.system.settings)
        data.update(nltk_trainer=isinstance(recipe.system, NLTKTrainer))
        data.update(classifiers={word: storable(each) for word, each in self.classifiers.items()})
        data.update(features=recipe.features_name, without=recipe.without)
        data.update(lang=preparation.lang, analysis=preparation.analysis)
        data.update(tagged=preparation.tagged, eagles=preparation.eagles)
        try:
            storage.write(path, data)
        except OSError as error:
            raise ModelError(f"{path}: cannot save the model ({error.strerror})") from error

    def _check_settings_are_fields(self) -> None:
        """Refuse a system with a constructor of its own, whose arguments a file would lose."""
        taken = set(inspect.signature(type(self.system)).parameters)
        if lost := taken - {each.name for each in fields(self.system)}:
            raise ModelError(
                f"cannot save {self.system_name}'s settings {', '.join(sorted(lost))}; "
                "make the class a frozen dataclass, with its settings as fields"
            )

    def _instances(self, data: InstanceSource) -> list[Instance]:
        first = data[0] if isinstance(data, list | tuple) and data else data
        if isinstance(first, str) and " " in first and not os.path.exists(first):  # noqa: PTH110
            raise InputError(
                f"{first!r:.60} is no instance and no file; for text, use SenseTagger(model), "
                "or Instance.from_sentence(word, text)"
            )
        return as_instances(data, "test", words=self.pos, lang=self.lang)

    @cached_property
    def _index(self) -> WordIndex:
        return WordIndex(self.classifiers, self.pos)

    @cached_property
    def _guarded(self) -> dict[str, ClassifierI]:
        """The classifiers, made to refuse another system's featuresets where they can."""
        return {
            word: classifier.expecting(self.profile)
            if self.profile is not None and isinstance(classifier, SenseClassifier)
            else classifier
            for word, classifier in self.classifiers.items()
        }


def check_model(model: object) -> None:
    """Refuse what is often given in place of a model: its file, a system's name, a classifier."""
    if not isinstance(model, Model):
        raise InputError(f"expected a model, got {model!r:.60}; make one with train or load")

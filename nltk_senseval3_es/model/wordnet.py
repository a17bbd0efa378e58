"""The built-in model, `load("wordnet")`, which knows every word that a language's wordnet has."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from nltk.classify.api import ClassifierI

from ..allwords.disambiguator import open_disambiguator
from ..allwords.source import WordNetSource
from ..analysis import language_code
from ..analysis.source import Meaning, Stretch, Target, Verdict
from ..corpus import Instance, InstanceSource, as_instances, split_word
from ..errors import InputError, ModelError
from ..files import StrPath
from ..systems.base import Example, TrainingSetup, by_word
from ..systems.wordnet import WordNetSystem
from ..wordnet.lexicon import PARTS_OF_SPEECH, Lexicon
from ..wordnet.names import nltk_name
from .answers import Answer
from .model import Model
from .preparation import Preparation
from .recipe import Recipe

_T = TypeVar("_T")


class WordNetModel(Model):
    """A `Model` whose classifiers are made when asked for, and a source for `SenseTagger`."""

    def lookup(self, lemma: str) -> Sequence[Target]:
        """Return the words with this lower-case lemma, and the multiwords that start with it."""
        return self._source.lookup(lemma)

    def read(self, stretches: Sequence[Stretch]) -> list[list[Verdict]]:
        """Return a verdict for each mention in the tagger's stretches of text."""
        return self._source.read(stretches)

    def meaning(self, word: str, sense: str) -> Meaning:
        """Return the definition, the id and the synonyms of a synset, given NLTK's name for it."""
        return self._source.meaning(sense)

    def find(self, word: str) -> str | None:
        return word if word in self.classifiers else None

    def answer(self, examples: Sequence[Example], **options: Any) -> list[Answer]:
        # Made for these very words, since one that the wordnet lacks may still get a guess.
        classifiers = self.system.fit(by_word(examples), TrainingSetup(self.lang))
        fitted = replace(self, classifiers=classifiers)
        return Model.answer(fitted, examples, **options)

    def on_device(self, device: str) -> "WordNetModel":
        return built_in(self.lang, device)

    def save(self, path: StrPath) -> None:
        raise ModelError('this model is built in, so there is nothing to save; use load("wordnet")')

    def __getitem__(self, word: str) -> ClassifierI:
        return self.classifiers[word]

    def __reduce__(self) -> tuple[Any, ...]:
        return built_in, (self.lang, self._device)

    def _instances(self, data: InstanceSource) -> list[Instance]:
        instances = as_instances(data, "test")
        if other := next((each.lang for each in instances if each.lang != self.lang), None):
            raise InputError(
                f"this model is for the language {self.lang!r}, and the text is in {other!r}; "
                f'use load("wordnet", lang={other!r})'
            )
        return instances

    @property
    def _device(self) -> str:
        return str(getattr(self.system, "device", "auto"))

    @cached_property
    def _source(self) -> WordNetSource:
        return WordNetSource(open_disambiguator(self.lang, self._device))


class _ByWord(Mapping[str, _T]):
    """Maps the words of a lexicon, such as "banco.n" or "banco", to what `make` gives for them."""

    def __init__(self, lexicon: Lexicon, make: Callable[[str, str | None], _T]) -> None:
        self._lexicon = lexicon
        self._make = make

    def __contains__(self, word: object) -> bool:
        lemma, pos = split_word(str(word))
        classes = self._lexicon.classes(lemma)
        return bool(classes) and (pos is None or pos in classes)

    def __getitem__(self, word: str) -> _T:
        if word not in self:
            raise KeyError(word)
        return self._make(*split_word(word))

    def __iter__(self) -> Iterator[str]:
        for pos in PARTS_OF_SPEECH:
            yield from (f"{lemma.replace('_', ' ')}.{pos}" for lemma in self._lexicon.lemmas(pos))

    def __len__(self) -> int:
        return sum(len(self._lexicon.lemmas(pos)) for pos in PARTS_OF_SPEECH)


def built_in(lang: str = "es", device: str = "auto") -> WordNetModel:
    """Return the model that gives WordNet's senses to the words of a language.

    :raises MissingResourceError: If `senseval3-es download` has not fetched the language's data.
    """
    lang, system = language_code(lang), WordNetSystem(device)
    disambiguator = open_disambiguator(lang, device)
    lexicon = disambiguator.lexicon

    def definitions(lemma: str, pos: str | None) -> dict[str, str]:
        (entry,) = disambiguator.entries([system.classifier(lemma, pos, lang).word]).values()
        return {nltk_name(each): lexicon.definition(each) for each in entry.candidates.synsets}

    return WordNetModel(
        preparation=Preparation(Recipe("wordnet", system), lang, "default", tagged=False),
        seed=0,
        classifiers=_ByWord(lexicon, lambda lemma, pos: system.classifier(lemma, pos, lang)),
        sense_counts={},
        pos=_ByWord(lexicon, lambda lemma, pos: pos),
        definitions=_ByWord(lexicon, definitions),
        training_data="SemCor",
        context=(0, 0),
        versions=system.versions(TrainingSetup(lang)),
    )

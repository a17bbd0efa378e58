"""Alicante's Pattern-Nica, for nouns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar

from ..analysis import Tokens, get_analyzer
from ..classify.base import Featureset, SenseClassifier
from ..corpus import Instance
from ..corpus.passage import FROM_FILE
from ..errors import InputError
from ..knowledge.contexts import sentence_nouns
from ..knowledge.pattern_nica import PatternNicaWSD
from ..knowledge.patterns import file_texts, nltk_texts, patterns, sentences
from .base import Examples, System, TrainingSetup, has_tags
from .inventory import noun_inventory
from .maxent import Maxent


@dataclass(frozen=True)
class PatternNica(System):
    """Needs WordNet, a dictionary whose senses are linked to it, and text to search.

    :param search: What to search besides the task's own contexts, unlabelled ones included:
        "nltk" (for Spanish, cess_esp and conll2002), the name of a text file, or None.
    :param threshold: How often a pattern or a noun must be seen. The paper's 5 needs many
        millions of words.
    :param selective: Ignore a pattern with substitutes of several senses; False for the published
        method.
    """

    uses_labels = False
    uses_unlabelled = True
    taggers: ClassVar[Mapping[str, str]] = Maxent.taggers

    search: str | None = "nltk"
    threshold: int = 1
    selective: bool = True

    def __post_init__(self) -> None:
        if self.threshold < 1:
            raise InputError(f"threshold must be a count of 1 or more, got {self.threshold!r}")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [
            {
                "patterns": patterns(i.tokens, i.sentence, i.position),
                "sentence nouns": sentence_nouns(i),
            }
            for i in instances
        ]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        nouns = noun_inventory(examples, job)
        own = [
            e.instance for group in (*examples.values(), *job.unlabelled.values()) for e in group
        ]
        if not any(map(has_tags, own)):
            raise InputError(
                "patterns need part-of-speech tags; name a tagger with --analysis spacy:PIPELINE"
            )
        # A sentence with two targets is in the task twice, and must count once.
        texts = chain({i.text: i.tokens for i in own}.values(), self._searched(own[0]))
        corpus = chain.from_iterable(map(sentences, texts))
        return PatternNicaWSD.from_dictionary(
            nouns, job.lang, job.resources, corpus, self.threshold, self.selective
        )

    def _searched(self, like: Instance) -> Iterator[Tokens]:
        if self.search == "nltk":
            yield from nltk_texts() if like.lang == "es" else ()
        elif self.search is not None:
            tagger = self.taggers.get(like.lang, "default")
            name = tagger if like.analysis == FROM_FILE else like.analysis
            yield from file_texts(self.search, get_analyzer(name, like.lang))

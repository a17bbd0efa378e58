"""The systems that need no labels, but a dictionary or WordNet: Lesk, and Alicante's three."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar

from ..analysis import Tokens, get_analyzer
from ..classify.base import Featureset, SenseClassifier
from ..corpus import FROM_FILE, Instance
from ..errors import InputError
from ..knowledge.contexts import check_window, context_words, sentence_nouns, weighted_nominals
from ..knowledge.lesk import LeskWSD
from ..knowledge.pattern_nica import PatternNicaWSD
from ..knowledge.patterns import file_texts, nltk_texts, patterns, sentences
from ..knowledge.relevant_domains import RelevantDomainsWSD
from ..knowledge.senses import warn_unanswered, wordnet_versions
from ..knowledge.specification_marks import BEST_ORDER, STEPS, SpecificationMarksWSD, check_settings
from ..wordnet.domain_groups import check_levels
from .base import TAGGERS, Examples, Needs, System, TrainingSetup, has_tags
from .inventory import inventory, noun_inventory


@dataclass(frozen=True)
class Lesk(System):
    """`lesk`: the sense whose dictionary entry shares most words with the context.

    It needs a dictionary and nothing else, in any language.

    :param window: The words read on each side of the target; None for the whole context.
    :param fallback: Answer with the first sense when no word is shared.
    """

    needs = Needs(labels=False, dictionary=True, tags="ignored")

    window: int | None = None
    fallback: bool = False

    def __post_init__(self) -> None:
        check_window(self.window)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{"words": context_words(instance, self.window)} for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        contexts = (example.featureset for group in examples.values() for example in group)
        return LeskWSD.from_dictionary(inventory(examples, job), job.lang, contexts, self.fallback)


@dataclass(frozen=True)
class SpecificationMarks(System):
    """`specification-marks`: a noun's sense that lies closest in WordNet to the nouns around it.

    It needs WordNet, and a dictionary whose senses are linked to it.

    :param scheme: In a "cascade", each step chooses among the senses that the last one kept. In a
        "vote", each step has one vote.
    :param steps: The descent and the heuristics to apply, in order and separated by commas. By
        default, all of them.
    :param extended: Go past the paper: read adjectives too, weigh words by their nearness, and
        take the most precise steps first.
    """

    needs = Needs(labels=False, tags="wanted")
    paper: ClassVar[Mapping[str, Any]] = {
        "scheme": "cascade",
        "steps": None,
        "extended": False,
        "tags": True,
    }

    scheme: str = "cascade"
    steps: str | None = None
    extended: bool = True

    def __post_init__(self) -> None:
        check_settings(self.scheme, self._steps)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [self._features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return SpecificationMarksWSD.from_dictionary(
            noun_inventory(examples, job),
            job.lang,
            job.resources,
            extended=self.extended,
            scheme=self.scheme,
            steps=self._steps,
        )

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        return wordnet_versions(job.lang)

    def _features(self, instance: Instance) -> Featureset:
        features: dict[str, Any] = {"sentence nouns": sentence_nouns(instance)}
        if self.extended:
            features["weights"] = weighted_nominals(instance)
        return features

    @property
    def _steps(self) -> Sequence[str]:
        if self.steps is None:
            return BEST_ORDER if self.extended else STEPS
        return self.steps.split(",")


@dataclass(frozen=True)
class RelevantDomains(System):
    """`relevant-domains`: the sense whose gloss is about the same subjects as the context.

    It needs WordNet, WordNet Domains and, except for WordNet's own senses, a dictionary.

    :param window: The words read on each side of the target; None for the whole context.
    :param levels: Group the domains into their first 2 or 3 levels; None to keep them all.
    :param extended: Go past the paper: damp the ratios, and read the glosses of related synsets.
    :param margin: Give no answer when the best cosine leads by less than this.
    """

    needs = Needs(labels=False, tags="ignored")
    paper: ClassVar[Mapping[str, Any]] = {"levels": None, "extended": False, "margin": 0.0}

    window: int | None = None
    levels: int | None = None
    extended: bool = True
    margin: float = 0.0

    def __post_init__(self) -> None:
        check_window(self.window)
        check_levels(self.levels)
        if not 0 <= self.margin <= 1:
            raise InputError(f"margin must be between 0 and 1, got {self.margin!r}")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{"words": context_words(instance, self.window)} for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        return RelevantDomainsWSD.from_dictionary(
            inventory(examples, job),
            job.lang,
            job.resources,
            levels=self.levels,
            extended=self.extended,
            margin=self.margin,
        )

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        return wordnet_versions(job.lang, domains=True)


@dataclass(frozen=True)
class PatternNica(System):
    """`pattern-nica`: a noun's sense from the nouns that can take its place in a pattern.

    It needs WordNet, a dictionary whose senses are linked to it, and text to search.

    :param search: What to search besides the task's own contexts, unlabelled ones included:
        "nltk" (for Spanish, cess_esp and conll2002), the name of a text file, or None.
    :param threshold: How often a pattern or a noun must be seen. The paper's 5 needs many
        millions of words.
    :param selective: Go past the paper: ignore a pattern with substitutes of several senses.
    """

    needs = Needs(labels=False, tags="wanted", unlabelled="text")
    paper: ClassVar[Mapping[str, Any]] = {"threshold": 5, "selective": False}

    search: str | None = "nltk"
    threshold: int = 1
    selective: bool = True

    def __post_init__(self) -> None:
        if self.threshold < 1:
            raise InputError(f"threshold must be a count of 1 or more, got {self.threshold!r}")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [
            {
                "patterns": patterns(instance.tokens, instance.rough_sentence, instance.position),
                "sentence nouns": sentence_nouns(instance),
            }
            for instance in instances
        ]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        nouns = noun_inventory(examples, job)
        groups = *examples.values(), *job.unlabelled.values()
        own = [example.instance for group in groups for example in group]
        if not any(map(has_tags, own)):
            raise InputError(
                "patterns need instances with part-of-speech tags; for raw text, name a tagger "
                "with --analysis spacy:PIPELINE"
            )
        # A sentence with two targets is in the task twice, and must count once.
        texts = chain({i.text: i.tokens for i in own}.values(), self._searched(own[0]))
        corpus = chain.from_iterable(map(sentences, texts))
        classifiers = PatternNicaWSD.from_dictionary(
            nouns, job.lang, job.resources, corpus, self.threshold, self.selective
        )
        if self.threshold > 1:
            warn_unanswered(
                [word for word, classifier in classifiers.items() if not classifier.rules()],
                f"no pattern is seen {self.threshold} times with a sense's related nouns; "
                "search a larger text, or set threshold=1",
            )
        return classifiers

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        return wordnet_versions(job.lang)

    def _searched(self, like: Instance) -> Iterator[Tokens]:
        """Yield the texts that `search` names, analysed as the instance `like` is."""
        if self.search == "nltk":
            if like.lang == "es":
                yield from nltk_texts()
        elif self.search is not None:
            tagger = TAGGERS.get(like.lang, "default")
            name = tagger if like.analysis == FROM_FILE else like.analysis
            yield from file_texts(self.search, get_analyzer(name, like.lang))

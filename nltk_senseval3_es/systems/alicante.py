"""Alicante's supervised methods, and the six systems that it entered in SENSEVAL-3.

Its three methods that need no labels are in `knowledge`.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

from nltk.classify.api import ClassifierI

from ..classify.base import Featureset, Label, SenseClassifier, label_matrix
from ..classify.maxent.classifier import MaxentWSD
from ..classify.maxent.retraining import Retrainer, RetrainingWSD, check_views
from ..classify.maxent.view import Learner
from ..corpus import Instance
from ..errors import InputError
from ..features.codes import DEFAULT_CODES, code_features, split_codes
from .base import Examples, Needs, System, TrainingSetup, each_word, labelled
from .inventory import part_of_speech, wordnet_dictionary
from .knowledge import PatternNica, RelevantDomains, SpecificationMarks

# The best set of Suárez and Palomar (2002), and the topic codes that the Spanish task added.
_PUBLISHED_CODES = "0LWSBCk5ai"


@dataclass(frozen=True)
class Maxent(System):
    """`maxent` (Suárez and Palomar 2002): one maximum entropy model for each word.

    :param codes: Which features to use, such as "0LWSBCk5". None uses every feature as it is,
        and is the default with `features=`.
    :param variance: Of the Gaussian prior on each weight. A smaller one smooths more.
    :param leave_one_out: Go past the paper: in training, turn a relaxed feature on only if
        *another* example has its value with the sense.
    """

    paper: ClassVar[Mapping[str, Any]] = {
        "codes": _PUBLISHED_CODES,
        "leave_one_out": False,
        "tags": True,
    }

    codes: str | None = DEFAULT_CODES
    variance: float = Learner.variance
    leave_one_out: bool = True

    def __post_init__(self) -> None:
        # Refuse a bad setting before the corpus is tagged.
        if self.codes is not None:
            split_codes(self.codes)
        Learner(self.variance, self.leave_one_out)

    @property
    def needs(self) -> Needs:
        return Needs(tags="used" if self.codes is None else "wanted")

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [code_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        fit_word = partial(
            MaxentWSD.train,
            codes=self.codes,
            variance=self.variance,
            leave_one_out=self.leave_one_out,
        )
        return each_word(fit_word, labelled(examples), job)

    def for_other_features(self) -> System:
        return replace(self, codes=None) if self.codes == DEFAULT_CODES else self


@dataclass(frozen=True)
class Retraining(System):
    """`retraining`: two views label the contexts that they agree on, and learn from them.

    It re-trains on the unlabelled contexts, and in `predict` on those that it is asked about.

    :param codes: The features of the `maxent` model that answers where the views do not agree.
    :param variance: As in `maxent`.
    :param leave_one_out: As in `maxent`.
    :param threshold: The probability that both views must give a sense.
    :param iterations: The most that one run makes.
    :param views: Two strings of codes. By default cross-validation chooses them for each word.
    :param dealt: One run for each number, with that many of the best codes in its two views.
    :param rank_by: What makes a code best: "accuracy" or "precision".
    :param abstain: Give no answer where the views do not agree.
    :param restore_prior: Go past the paper: give the senses their shares of the labelled
        examples again, since most accepted contexts have the most frequent sense.
    """

    needs = Needs(tags="wanted", unlabelled="features")
    paper: ClassVar[Mapping[str, Any]] = {**Maxent.paper, "restore_prior": False}

    codes: str = DEFAULT_CODES
    variance: float = Learner.variance
    leave_one_out: bool = True
    threshold: float = Retrainer.threshold
    iterations: int = Retrainer.iterations
    views: tuple[str, str] | None = None
    dealt: tuple[int, ...] = (6,)
    rank_by: str = "accuracy"
    abstain: bool = False
    restore_prior: bool = True

    def __post_init__(self) -> None:
        split_codes(self.codes)
        Retrainer(self.variance, self.leave_one_out, self.threshold, self.iterations)
        check_views(self.views, self.dealt, self.rank_by)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [code_features(instance) for instance in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        data = {
            word: (pairs, [example.featureset for example in job.unlabelled.get(word, ())])
            for word, pairs in labelled(examples).items()
        }
        return each_word(self._fit_word, data, job)

    def _fit_word(
        self, data: tuple[list[tuple[Featureset, Label]], list[Featureset]]
    ) -> SenseClassifier:
        pairs, unlabelled = data
        return RetrainingWSD.train(
            pairs,
            unlabelled,
            codes=None if self.abstain else self.codes,
            views=self.views,
            dealt=self.dealt,
            rank_by=self.rank_by,
            restore_prior=self.restore_prior,
            threshold=self.threshold,
            iterations=self.iterations,
            variance=self.variance,
            leave_one_out=self.leave_one_out,
        )


@dataclass(frozen=True)
class LsSpaSu(Retraining):
    """`ls-spa-su`: `retraining` for the hard words, and `maxent` for the rest.

    It has the settings of `Retraining`, and one more.

    :param mfs_below: A word is hard if its most frequent sense has less than this share of its
        examples.
    """

    paper: ClassVar[Mapping[str, Any]] = {**Retraining.paper, "abstain": False, "mfs_below": 0.7}

    mfs_below: float = 0.7

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 <= self.mfs_below <= 1:
            raise InputError(f"mfs_below must be between 0 and 1, got {self.mfs_below!r}")

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        hard = {
            word: examples[word]
            for word, pairs in labelled(examples).items()
            if _share_of_most_frequent_sense(pairs) < self.mfs_below
        }
        easy = {word: group for word, group in examples.items() if word not in hard}
        maxent = Maxent(self.codes, self.variance, self.leave_one_out)
        found = {**super().fit(hard, job), **maxent.fit(easy, job)}
        return {word: found[word] for word in examples}


@dataclass(frozen=True)
class LsEngSu(Retraining):
    """`ls-eng-su`: four runs of re-training over the test contexts, with ever wider views.

    What they leave gets no answer. It has the settings of `Retraining`, with other defaults.
    """

    paper: ClassVar[Mapping[str, Any]] = {
        "leave_one_out": False,
        "restore_prior": False,
        "rank_by": "precision",
        "abstain": True,
        "tags": True,
    }
    paper_part_missing = "parser"

    # These two answer 41% in cross-validation; the paper answered almost 40%.
    variance: float = 1.0
    threshold: float = 0.8
    dealt: tuple[int, ...] = (4, 6, 8, 10)
    rank_by: str = "precision"
    abstain: bool = True


@dataclass(frozen=True)
class NounsApart(System):
    """One method for nouns, and `maxent` for the other words.

    :param codes: As in `maxent`.
    :param leave_one_out: As in `maxent`.
    """

    codes: str = DEFAULT_CODES
    leave_one_out: bool = True

    def __post_init__(self) -> None:
        self._methods()  # refuses bad settings

    @abstractmethod
    def noun_method(self) -> System:
        """Return the system that answers the nouns."""

    @property
    def needs(self) -> Needs:
        return replace(self.noun_method().needs, labels=True, dictionary=True)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        # Only the dictionary may tell which words are nouns, so each gets both kinds of feature.
        both = (method.featuresets(instances, progress) for method in self._methods())
        return [{**as_noun, **as_other} for as_noun, as_other in zip(*both, strict=True)]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, ClassifierI]:
        noun_method, maxent = self._methods()
        entries = {word: job.dictionary[word] for word in examples if word in job.dictionary}
        others = {
            word: group
            for word, group in examples.items()
            if part_of_speech(word, examples, job) != "n"
        }
        nouns = noun_method.fit(examples, replace(job, dictionary=entries))
        return {**nouns, **maxent.fit(others, job)}

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        return self.noun_method().versions(job)

    def _methods(self) -> tuple[System, System]:
        return self.noun_method(), Maxent(self.codes, leave_one_out=self.leave_one_out)


@dataclass(frozen=True)
class LsSpaNosu(NounsApart):
    """`ls-spa-nosu`: `specification-marks` for nouns, and `maxent` for the other words.

    Despite its name, it thus learns verbs and adjectives from labels.

    :param codes: As in `maxent`.
    :param leave_one_out: As in `maxent`.
    :param scheme: As in `specification-marks`.
    :param steps: As in `specification-marks`.
    :param extended: As in `specification-marks`.
    """

    paper: ClassVar[Mapping[str, Any]] = {**Maxent.paper, **SpecificationMarks.paper}

    scheme: str = SpecificationMarks.scheme
    steps: str | None = SpecificationMarks.steps
    extended: bool = SpecificationMarks.extended

    def noun_method(self) -> System:
        return SpecificationMarks(self.scheme, self.steps, self.extended)


@dataclass(frozen=True)
class LsSpaPattern(NounsApart):
    """`ls-spa-pattern`: `pattern-nica` for nouns, which answers few, and `maxent` for the rest.

    :param codes: As in `maxent`.
    :param leave_one_out: As in `maxent`.
    :param search: As in `pattern-nica`.
    :param threshold: As in `pattern-nica`.
    :param selective: As in `pattern-nica`.
    """

    paper: ClassVar[Mapping[str, Any]] = {**Maxent.paper, **PatternNica.paper}

    search: str | None = PatternNica.search
    threshold: int = PatternNica.threshold
    selective: bool = PatternNica.selective

    def noun_method(self) -> System:
        return PatternNica(self.search, self.threshold, self.selective)


@dataclass(frozen=True)
class LsEngNosu(RelevantDomains):
    """`ls-eng-nosu`: `relevant-domains` over the whole context and the task's dictionary.

    It has the settings of `RelevantDomains`, with another `margin`.
    """

    needs = Needs(labels=False, dictionary=True, tags="ignored")
    paper: ClassVar[Mapping[str, Any]] = {**RelevantDomains.paper, "window": None}

    # On the training set this leaves a third unanswered, about as many as the submitted run.
    margin: float = 0.03


@dataclass(frozen=True)
class AllNosu(RelevantDomains):
    """`all-nosu`: `relevant-domains` for all English words, answering with WordNet's sense keys.

    It has the settings of `RelevantDomains`, with a `window` of 100 words in all.
    """

    paper: ClassVar[Mapping[str, Any]] = {**RelevantDomains.paper, "window": 50}

    window: int | None = 50

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        dictionary = job.dictionary or wordnet_dictionary(examples, job)
        return super().fit(examples, replace(job, dictionary=dictionary))


def _share_of_most_frequent_sense(pairs: Sequence[tuple[Featureset, Label]]) -> float:
    _, has_sense = label_matrix([label for _, label in pairs])
    return float(has_sense[:, 0].mean())

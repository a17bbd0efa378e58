"""Training and scoring: on a test split, or by cross-validation."""

import os
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from tqdm import tqdm

from ..analysis import language_code
from ..corpus import BaseCorpus, Instance, InstanceSource, as_corpus, as_dictionary, as_instances
from ..errors import InputError, WSDWarning
from ..model import Trainer
from ..model.answers import check_confidence
from ..model.provenance import describe
from ..model.recipe import AnySystem
from ..model.registry import Features
from ..model.settings import whole_number
from ..systems import System
from . import baselines
from .folds import assign_folds, place, share_of
from .judge import Judge
from .key import labelled_only
from .reporting.display import Comparison, Result
from .results.credit import Scoring
from .results.scores import Case
from .results.signature import digest

FOLDS = 5


@dataclass(frozen=True)
class Experiment:
    """Data and a protocol, on which any number of systems can be run.

    :param training: Instances, a corpus, its path or a DataFrame. Of a corpus, the training
        split is taken, with its dictionary and its unlabelled split.
    :param test: The instances to score, or None to cross-validate on `training`.
    :param folds: How many folds a cross-validation has.
    :param shuffle: The seed of the folds; by default 0.
    :param scoring: The rules by which answers get credit.
    :param min_confidence: Give no answer whose probability is lower.
    :param options: Options of `train` that every run gets, such as `n_jobs`, or the `lang` of
        files that do not state theirs.
    :param features: Your own feature function, for every run that is given no other.
    """

    training: InstanceSource
    test: InstanceSource | None = None
    folds: int = FOLDS
    shuffle: int | None = None
    scoring: Scoring = field(default_factory=Scoring)
    min_confidence: float = 0.0
    options: Mapping[str, Any] = field(default_factory=dict)
    features: Features | str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "folds", whole_number("folds", self.folds, least=2))
        if self.shuffle is not None:
            object.__setattr__(self, "shuffle", whole_number("shuffle, a seed,", self.shuffle))
        if not isinstance(self.scoring, Scoring):
            raise InputError(f"scoring takes a Scoring(grain, sensemap), got {self.scoring!r:.60}")
        check_confidence(self.min_confidence)
        # Files are read, and iterators used up, once for all the runs.
        lang = self.options.get("lang")
        corpus = as_corpus(self.training, lang=lang)
        if corpus is None:
            object.__setattr__(self, "training", as_instances(self.training))
        else:
            training, its_options = _parts_of(corpus)
            object.__setattr__(self, "training", training)
            object.__setattr__(self, "options", {**its_options, **self.options})
        if self.test is not None:
            object.__setattr__(self, "test", as_instances(self.test, "test", lang=lang))

    @classmethod
    def on(
        cls,
        corpus: InstanceSource,
        folds: int | None = None,
        shuffle: int | None = None,
        **options: Any,
    ) -> "Experiment":
        """Use a corpus's labelled test split, unless it has none or folds are asked for.

        :param corpus: A corpus, its path or a DataFrame.
        :param options: The other fields, such as `features` and `min_confidence`.
        """
        opened = as_corpus(corpus, lang=options.get("options", {}).get("lang"))
        if opened is None:
            raise InputError(
                f"expected a corpus, got {corpus!r:.60}; for a list of instances, call "
                "Experiment(training, test)"
            )
        if {"train", "test"} <= set(opened.splits()) and folds is None and shuffle is None:
            test = opened.instances(split="test")
            if any(instance.senses for instance in test):
                return cls(opened, test, **options)
            warnings.warn(
                "the test split has no senses, so the training split is cross-validated; "
                "to score the test split, give its key with --key",
                WSDWarning,
                stacklevel=2,
            )
        return cls(opened, None, FOLDS if folds is None else folds, shuffle, **options)

    @property
    def training_instances(self) -> list[Instance]:
        """The instances that systems learn from."""
        return cast(list[Instance], self.training)

    @property
    def test_instances(self) -> list[Instance]:
        """The instances of the test split, or none in a cross-validation."""
        return cast(list[Instance], self.test or [])

    def run(
        self, system: AnySystem = "boosting", *, name: str | None = None, **options: Any
    ) -> Result:
        """Train and score a system.

        :param system: A system's name, a `System` of your own, or an NLTK trainer.
        :param name: The result's name in tables; by default, the system's.
        :param options: Those of `train`, such as `features`, `seed` and the system's settings.
        """
        return _Run(self, system, name, options).result()

    def ablate(
        self, system: AnySystem = "boosting", *, name: str | None = None, **options: Any
    ) -> Comparison:
        """As `run`, with all the system's features and then without each group of them in turn."""
        run = _Run(self, system, name, options)
        groups = run.trainer.feature_groups
        if len(groups) < 2:
            raise InputError(
                f"{run.trainer.name} does not have two groups of features, so none can be left "
                "out; choose a system such as boosting or linear"
            )
        # To train again, a result would hold on to all its training features.
        results = [replace(run.result(), retrain=None)]
        already = results[0].signature["settings"].get("without", ())
        results += [replace(run.result(without=(*already, g)), retrain=None) for g in groups]
        return Comparison(results, options.get("seed", 0), shown=("summary", "ablation"))


class _Run:
    """One system in an experiment. Its features are extracted once, however often it is fitted."""

    def __init__(
        self, experiment: Experiment, system: AnySystem, name: str | None, chosen: Mapping[str, Any]
    ) -> None:
        # An iterator, as of unlabelled instances, would be empty for the next fit.
        chosen = {k: list(v) if isinstance(v, Iterator) else v for k, v in chosen.items()}
        self.experiment, self.system, self.chosen = experiment, system, chosen
        self.judge = Judge(experiment.scoring, experiment.min_confidence, name)
        self.options = {"features": experiment.features, **experiment.options, **chosen}
        self.progress = self.options.get("progress", False)
        training, lang = experiment.training_instances, chosen.get("lang")
        # Unlabelled instances are refused before the work.
        labelled_only(training if experiment.test is None else experiment.test_instances)
        if lang and any(instance.lang != language_code(lang) for instance in training):
            raise InputError(
                f"the instances have been read in another language than {lang!r}; "
                "open them with open_corpus(..., lang=...)"
            )
        self.trainer = Trainer(training, system, **self.options)
        self.test = self.trainer.preparation.examples(experiment.test_instances, self.progress)

    def result(self, share: float = 1.0, **settings: Any) -> Result:
        """Train and score, on a share of the training examples or with other settings."""
        if not 0 < share <= 1:
            raise InputError(f"share must be above 0 and at most 1, got {share!r}")
        if settings.keys() - {"rounds"}:  # any other setting may change the features
            chosen = {**self.chosen, **settings}
            return _Run(self.experiment, self.system, self.judge.name, chosen).result(share)
        learns = self.trainer.system.needs.labels
        if self.test:
            examples = share_of(self.trainer.examples, share)
            if self.trainer.name == "wordnet":
                # It can answer any word, so it is shown the test's words too, without their senses.
                examples += [replace(e, instance=replace(e.instance, senses=())) for e in self.test]
            result = self.judge.test(self.trainer.fit(examples, **settings), self.test)
            sizes = baselines.train_sizes((example.instance for example in examples), result.pos)
            result = replace(result, train_sizes=sizes)
        else:
            result = self._cross_validate(share, settings) if learns else self._answer_all()
        result.signature.update(_inputs(self.options, self.trainer.system))
        if share < 1:
            result.signature["share"] = share
        retrain = partial(self.result, **settings) if learns else None
        # With a ready system or a paper's preset, any setting may have been the user's choice.
        is_preset = isinstance(self.system, System) or "published" in self.options
        named = None if is_preset else {*self.options, *settings}
        return replace(result, chosen=named, retrain=retrain)

    def _cross_validate(self, share: float, settings: Mapping[str, Any]) -> Result:
        labelled = [example for example in self.trainer.examples if example.instance.senses]
        unlabelled = sorted((e for e in self.trainer.examples if not e.instance.senses), key=place)
        number, seed = self.experiment.folds, self.experiment.shuffle or 0
        folds = assign_folds([example.instance for example in labelled], number, seed)
        if not any(folds):
            raise InputError(
                "cross-validation needs a word with two labelled instances or more, in different "
                "contexts; give a test split with --test"
            )
        # Learners break ties by the order of their examples, so that order is fixed too.
        order = sorted(range(len(labelled)), key=lambda row: place(labelled[row]))
        cases: dict[int, Case] = {}
        for fold in tqdm(range(max(folds) + 1), "folds", leave=False, disable=not self.progress):
            seen = [labelled[row] for row in order if folds[row] != fold]
            held_out = [row for row in order if folds[row] == fold]
            model = self.trainer.fit([*share_of(seen, share), *unlabelled], **settings)
            answered = self.judge.answer(model, [labelled[row] for row in held_out])
            cases.update(zip(held_out, answered, strict=True))
        ordered = [cases[row] for row in range(len(labelled))]
        return self.judge.result(ordered, folds, split=f"{number}-fold", shuffle=seed)

    def _answer_all(self) -> Result:
        """Score a system that sees no label. Folds would only hide the words that occur once."""
        cases = self.judge.answer(self.trainer.fit(), self.trainer.examples)
        result = self.judge.result(cases, [], split="all")
        if result.baseline_meaning != baselines.MOST_FREQUENT:
            return result
        # The model has counted the senses of these very instances, so that baseline needs folds.
        if not any(assign_folds(result.instances)):
            return replace(result, baseline=None, baseline_meaning=Result.baseline_meaning)
        return replace(result, baseline=self.experiment.run("mfs").baseline)


def _parts_of(corpus: BaseCorpus) -> tuple[list[Instance], dict[str, Any]]:
    """Return a corpus's training instances, and the options of `train` that it holds besides."""
    split = next((name for name in ("train", "test") if name in corpus.splits()), None)
    pool = corpus.instances(split="unlabelled") if split and "unlabelled" in corpus.splits() else []
    return corpus.instances(split=split), {"dictionary": corpus.dictionary, "unlabelled": pool}


def _inputs(options: Mapping[str, Any], system: System) -> dict[str, str]:
    """Describe what training was given besides its instances."""
    inputs = {}
    dictionary = options.get("dictionary")
    unlabelled = () if system.needs.unlabelled == "ignored" else options.get("unlabelled", ())
    if isinstance(dictionary, str | os.PathLike):
        inputs["dictionary"] = Path(dictionary).name
    elif entries := as_dictionary(dictionary):
        inputs["dictionary"] = digest(repr(dict(entries)))
    if isinstance(unlabelled, str | os.PathLike):
        inputs["unlabelled"] = Path(unlabelled).name
    elif unlabelled is not None and (instances := as_instances(unlabelled)):
        inputs["unlabelled"] = describe(instances)
    if resources := options.get("resources"):
        inputs["resources"] = Path(resources).resolve().name
    return inputs

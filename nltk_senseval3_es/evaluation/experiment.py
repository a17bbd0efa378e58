"""Training and scoring: on a test split, or by cross-validation."""

import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from tqdm import tqdm

from ..analysis import language_code
from ..corpus import BaseCorpus, Instance, InstanceSource, as_corpus, as_dictionary, as_instances
from ..errors import InputError, WSDWarning
from ..model import Model, Trainer
from ..model.answers import check_confidence
from ..model.provenance import describe
from ..model.recipe import AnySystem
from ..systems import Example, System
from . import baselines
from .cases import answer_cases, result_of
from .folds import assign_folds, place, share_of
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
    :param options: Options of `train` that every run gets, such as `features`, or the `lang`
        of files that do not state theirs.
    """

    training: InstanceSource
    test: InstanceSource | None = None
    folds: int = FOLDS
    shuffle: int | None = None
    scoring: Scoring = field(default_factory=Scoring)
    min_confidence: float = 0.0
    options: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.folds, int) or self.folds < 2:
            raise InputError(f"folds must be a whole number, 2 or more, got {self.folds!r}")
        if isinstance(self.shuffle, bool):  # False would be taken for the seed 0
            raise InputError(f"shuffle takes a seed such as 0, or None, got {self.shuffle!r}")
        check_confidence(self.min_confidence)
        # Files are read, and iterators used up, once for all the runs.
        lang = self.options.get("lang")
        if corpus := as_corpus(self.training, lang=lang):
            object.__setattr__(self, "training", _main_split(corpus))
            object.__setattr__(self, "options", {**_brought_by(corpus), **self.options})
        object.__setattr__(self, "training", as_instances(self.training))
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
        :param options: `scoring` and `min_confidence`.
        """
        opened = as_corpus(corpus)
        if opened is None:
            raise InputError(f"expected a corpus, got {corpus!r:.60}; open one with open_corpus")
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
        return self._run(self._trainer(system, options), system, name, options)

    def ablate(
        self, system: AnySystem = "boosting", *, name: str | None = None, **options: Any
    ) -> Comparison:
        """As `run`, with all the system's features and then without each group of them in turn."""
        trainer = self._trainer(system, options)
        groups = trainer.feature_groups
        if len(groups) < 2:
            raise InputError(
                f"{trainer.name} does not have two groups of features, so none can be left out; "
                "choose a system such as boosting or linear"
            )
        results = [replace(self._run(trainer, system, name, options), retrain=None)]
        already = results[0].signature["settings"].get("without", ())
        for group in groups:
            result = self.run(system, name=name, **options | {"without": (*already, group)})
            # To train again, a result holds on to all its training features.
            results.append(replace(result, retrain=None))
        return Comparison(results, options.get("seed", 0), shown=("summary", "ablation"))

    def test_model(
        self, model: Model, *, progress: bool = False, name: str | None = None
    ) -> Result:
        """Score a trained model on the test instances."""
        return self._test(model, model.examples(self.test_instances, progress), name)

    def _trainer(self, system: AnySystem, options: Mapping[str, Any]) -> Trainer:
        # Unlabelled instances are refused before the work.
        labelled_only(self.training_instances if self.test is None else self.test_instances)
        lang = options.get("lang")
        if lang and any(i.lang != language_code(lang) for i in self.training_instances):
            raise InputError(
                f"the instances have been read in another language than {lang!r}; "
                "open them with open_corpus(..., lang=...)"
            )
        return Trainer(self.training, system, **{**self.options, **options})

    def _run(
        self, trainer: Trainer, system: AnySystem, name: str | None, options: Mapping[str, Any]
    ) -> Result:
        progress = options.get("progress", False)
        test: Sequence[Example] = ()
        if self.test is not None:
            model = trainer.fit()
            test = model.examples(self.test_instances, progress)
            result = self._test(model, test, name)
            training = (example.instance for example in trainer.examples)
            result = replace(result, train_sizes=baselines.train_sizes(training, result.pos))
        elif trainer.system.needs.labels:
            result = self._cross_validate(trainer, name, progress=progress)
        else:
            result = self._answer_all(trainer, name)
        result.signature.update(_inputs({**self.options, **options}, trainer.system))
        learns = trainer.system.needs.labels
        retrain = partial(self._retrain, trainer, test, system, name, options) if learns else None
        return replace(result, chosen=set(options), retrain=retrain)

    def _retrain(
        self,
        trainer: Trainer,
        test: Sequence[Example],
        system: AnySystem,
        name: str | None,
        options: Mapping[str, Any],
        /,
        share: float = 1.0,
        **settings: Any,
    ) -> Result:
        """Return what `run` would, with other settings or on a share of the training examples."""
        if not 0 < share <= 1:
            raise InputError(f"share must be above 0 and at most 1, got {share!r}")
        if settings.keys() - {"rounds"}:  # any other setting may change the features
            trainer, test, settings = self._trainer(system, {**options, **settings}), (), {}
        if self.test is None:
            result = self._cross_validate(trainer, name, share, **settings)
        else:
            model = trainer.fit(share_of(trainer.examples, share), **settings)
            result = self._test(model, test or model.examples(self.test_instances), name)
        result.signature.update(
            _inputs({**self.options, **options}, trainer.system),
            **({"share": share} if share < 1 else {}),
        )
        return result

    def _test(self, model: Model, test: Sequence[Example], name: str | None) -> Result:
        cases = answer_cases(model, test, self.min_confidence)
        # A system that sees no label is the same whatever is held out.
        folds = [0] * len(cases) if model.system.needs.labels else []
        result = self._result(cases, name, folds, split="test", train=model.training_data)
        counts = baselines.sense_counts(model, result.pos)
        if not any(counts.values()):
            return result
        return baselines.with_overlap(replace(result, sense_counts=counts), model)

    def _cross_validate(
        self,
        trainer: Trainer,
        name: str | None,
        share: float = 1.0,
        progress: bool = False,
        **settings: Any,
    ) -> Result:
        labelled = [example for example in trainer.examples if example.instance.senses]
        unlabelled = sorted((e for e in trainer.examples if not e.instance.senses), key=place)
        seed = self.shuffle or 0
        folds = assign_folds([example.instance for example in labelled], self.folds, seed)
        if not any(folds):
            raise InputError(
                "cross-validation needs a word with two labelled instances or more, in different "
                "contexts; give a test split with --test"
            )
        # Learners break ties by the order of their examples, so that order is fixed too.
        order = sorted(range(len(labelled)), key=lambda row: place(labelled[row]))
        cases: dict[int, Case] = {}
        for fold in tqdm(range(max(folds) + 1), "folds", leave=False, disable=not progress):
            seen = [labelled[row] for row in order if folds[row] != fold]
            held_out = [row for row in order if folds[row] == fold]
            model = trainer.fit([*share_of(seen, share), *unlabelled], **settings)
            answered = answer_cases(model, [labelled[row] for row in held_out], self.min_confidence)
            cases.update(zip(held_out, answered, strict=True))
        ordered = [cases[row] for row in range(len(labelled))]
        return self._result(ordered, name, folds, split=f"{self.folds}-fold", shuffle=seed)

    def _answer_all(self, trainer: Trainer, name: str | None) -> Result:
        """Score a system that sees no label. Folds would only hide the words that occur once."""
        cases = answer_cases(trainer.fit(), trainer.examples, self.min_confidence)
        result = self._result(cases, name, [], split="all")
        if result.baseline_meaning != baselines.MOST_FREQUENT:
            return result
        # The model has counted the senses of these very instances, so that baseline needs folds.
        if not any(assign_folds(result.instances)):
            return replace(result, baseline=None, baseline_meaning=Result.baseline_meaning)
        return replace(result, baseline=self.run("mfs").baseline)

    def _result(
        self, cases: Sequence[Case], name: str | None, folds: Sequence[int], **protocol: object
    ) -> Result:
        if self.min_confidence:
            protocol["min_confidence"] = self.min_confidence
        return result_of(cases, name, folds, self.scoring, protocol)


def _main_split(corpus: BaseCorpus) -> list[Instance]:
    split = next((name for name in ("train", "test") if name in corpus.splits()), None)
    return corpus.instances(split=split)


def _brought_by(corpus: BaseCorpus) -> dict[str, Any]:
    """Return the options of `train` that a corpus holds besides its training split."""
    has_pool = "unlabelled" in corpus.splits() and len(corpus.splits()) > 1
    pool = corpus.instances(split="unlabelled") if has_pool else []
    return {"dictionary": corpus.dictionary, "unlabelled": pool}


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

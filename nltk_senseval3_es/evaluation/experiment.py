"""Training and scoring: on a test split, or by cross-validation."""

import math
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..corpus import BaseCorpus, Instance, as_instance
from ..corpus.formats.keys import SenseMap
from ..errors import InputError, WSDWarning
from ..files import StrPath
from ..model import Model, Trainer
from ..model.model import check_confidence
from ..model.registry import system_class
from ..model.training import describe
from ..systems import Example
from ..systems.base import by_word
from ..systems.nltk_trainer import Train
from .credit import Scoring
from .folds import assign_folds, lot
from .result import Case, Result
from .scorer import (
    BASELINE,
    Key,
    baseline_entry,
    entry_of,
    scoring_for,
    sense_counts,
    tally,
    train_sizes,
)
from .signature import digest

FOLDS = 5


def evaluate(
    model: Model,
    instances: Iterable[Instance],
    *,
    grain: str = "fine",
    sensemap: StrPath | SenseMap | None = None,
    minimal: bool = False,
    min_confidence: float = 0.0,
    progress: bool = False,
) -> Result:
    """Score a model on labelled instances, beside the baseline. Of several splits, on the test.

    :param min_confidence: Give no answer whose probability is lower. See `score` for the rest.

    >>> from nltk_senseval3_es import sample, train
    >>> instances = sample.instances()
    >>> result = evaluate(train(instances[::2], "mfs"), instances[1::2])
    >>> result.recall == result.baseline.recall
    True
    """
    check_model(model)
    test = list(map(as_instance, instances))
    test = [instance for instance in test if instance.split == "test"] or test
    Key.of(test)  # refuses unlabelled instances before the work
    experiment = Experiment(
        [], test, scoring=scoring_for(grain, sensemap, minimal), min_confidence=min_confidence
    )
    return experiment.test_model(model, model.examples(test, progress))


def cross_validate(
    instances: Iterable[Instance],
    system: str | Train = "boosting",
    *,
    folds: int = FOLDS,
    shuffle: int | None = None,
    grain: str = "fine",
    sensemap: StrPath | SenseMap | None = None,
    minimal: bool = False,
    min_confidence: float = 0.0,
    **options: Any,
) -> Result:
    """Answer each labelled instance with a model trained on the other folds.

    :param folds: How many parts the instances are divided into. See `assign_folds`.
    :param shuffle: The seed of the folds; by default 0.
    :param options: Those of `train`, such as `dictionary`, `seed` and the system's settings.

    >>> from nltk_senseval3_es import sample
    >>> cross_validate(sample.instances(), "mfs", folds=3).signature["split"]
    '3-fold'
    """
    scoring = scoring_for(grain, sensemap, minimal)
    experiment = Experiment(list(instances), None, folds, shuffle, scoring, min_confidence)
    return experiment.run(system, **options)


def check_model(model: object) -> None:
    """Refuse what is often given in place of a model: its file, a system's name, a classifier."""
    if not isinstance(model, Model):
        raise InputError(f"expected a model, got {model!r:.60}; make one with train or load")


@dataclass(frozen=True)
class Experiment:
    """Data and a protocol, on which any number of systems can be run.

    :param test: The test split, or None to cross-validate on `training`.
    """

    training: Sequence[Instance]
    test: Sequence[Instance] | None = None
    folds: int = FOLDS
    shuffle: int | None = None
    scoring: Scoring = field(default_factory=Scoring)
    min_confidence: float = 0.0

    def __post_init__(self) -> None:
        if not isinstance(self.folds, int) or self.folds < 2:
            raise InputError(f"folds must be a whole number, 2 or more, got {self.folds!r}")
        if isinstance(self.shuffle, bool):  # False would be taken for a seed, and shuffle
            raise InputError(f"shuffle takes a seed such as 0, or None, got {self.shuffle!r}")
        check_confidence(self.min_confidence)

    @classmethod
    def on(
        cls,
        corpus: BaseCorpus,
        folds: int | None = None,
        shuffle: int | None = None,
        **options: Any,
    ) -> "Experiment":
        """Use the corpus's labelled test split, unless it has none or folds are asked for."""
        if not hasattr(corpus, "splits"):  # a lazy corpus is no `BaseCorpus` until it is used
            raise InputError(f"expected a corpus, got {corpus!r:.60}; open one with open_corpus")
        splits = corpus.splits()
        parts = [corpus.instances(split=split) for split in ("train", "test") if split in splits]
        training, *rest = parts or [corpus.instances()]
        if rest and folds is None and shuffle is None:
            if any(instance.senses for instance in rest[0]):
                return cls(training, rest[0], **options)
            warnings.warn(
                "the test split has no senses, so the training split is cross-validated; "
                "to score the test split, give its key with --key",
                WSDWarning,
                stacklevel=2,
            )
        return cls(training, None, FOLDS if folds is None else folds, shuffle, **options)

    def run(self, system: str | Train = "boosting", **options: Any) -> Result:
        """Train and score a system. The options are those of `train`."""
        Key.of(self.test or self.training)  # refuses unlabelled instances before the work
        trainer = Trainer(self.training, system, **options)
        progress = options.get("progress", False)
        learns = callable(system) or system_class(system).uses_labels
        if self.test is not None:
            model = trainer.fit()
            test = model.examples(self.test, progress)
            result = self.test_model(model, test)
            result = replace(result, train_sizes=train_sizes(trainer.examples, result.pos))
            retrain = partial(self._test_again, trainer, test)
        elif learns:
            result = self._cross_validate(trainer, progress=progress)
            retrain = partial(self._cross_validate, trainer)
        else:
            # No label is seen, so folds would only hide the words that occur once.
            result = self._result(self._answer(trainer.fit(), trainer.examples), split="all")
            # The model's own sense counts would take the baseline from the answers.
            repeats = len(result.rows_by_word) < result.total
            baseline = replace(self.run("mfs"), name=BASELINE) if repeats else None
            result = replace(result, baseline=baseline)
        result.signature.update(_inputs(options))
        return replace(result, retrain=retrain) if learns else result

    def test_model(self, model: Model, test: Sequence[Example]) -> Result:
        """Score a trained model."""
        result = self._result(self._answer(model, test), split="test", train=model.training_data)
        notes = list(result.notes)
        # By number and digest, since a copy of the training file has another name.
        if model.training_data.split(":")[-2:] == result.signature["data"].split(":")[-2:]:
            inflated = "the scores are" if model.system.uses_labels else "the baseline is"
            notes.append(f"these are the model's own training instances, so {inflated} too high")
        counts = {word: sense_counts(model, word) for word in result.pos}
        return replace(result, sense_counts=counts if any(counts.values()) else {}, notes=notes)

    def _test_again(
        self, trainer: Trainer, test: Sequence[Example], share: float = 1.0, **settings: Any
    ) -> Result:
        return self.test_model(trainer.fit(_share_of(trainer.examples, share), **settings), test)

    def _cross_validate(
        self, trainer: Trainer, share: float = 1.0, progress: bool = False, **settings: Any
    ) -> Result:
        labelled = [example for example in trainer.examples if example.instance.senses]
        unlabelled = [example for example in trainer.examples if not example.instance.senses]
        seed = self.shuffle or 0
        folds = assign_folds([example.instance for example in labelled], self.folds, seed)
        if not any(folds):
            raise InputError(
                "cross-validation needs a word with two labelled instances or more, in different "
                "contexts; "
                "give a test split with --test"
            )
        # Learners break ties by the order of their examples, so that order is fixed too.
        order = sorted(range(len(labelled)), key=lambda row: _place(labelled[row]))
        unlabelled.sort(key=_place)
        cases: dict[int, Case] = {}
        for fold in tqdm(range(max(folds) + 1), "folds", leave=False, disable=not progress):
            seen = [labelled[row] for row in order if folds[row] != fold]
            rows = [row for row in order if folds[row] == fold]
            model = trainer.fit([*_share_of(seen, share), *unlabelled], **settings)
            answered = self._answer(model, [labelled[row] for row in rows])
            cases.update(zip(rows, answered, strict=True))
        ordered = [cases[row] for row in range(len(labelled))]
        return self._result(ordered, split=f"{self.folds}-fold", shuffle=seed)

    def _answer(self, model: Model, examples: Sequence[Example]) -> list[Case]:
        answers = model.answer(examples, min_confidence=self.min_confidence)
        return [Case(e, model, answer) for e, answer in zip(examples, answers, strict=True)]

    def _result(self, answered: Sequence[Case], **protocol: object) -> Result:
        cases = [case for case in answered if case.example.instance.senses]
        key = Key.of(case.example.instance for case in cases)
        model = cases[0].model
        key = replace(key, pos={word: pos or model.pos.get(word) for word, pos in key.pos.items()})
        answers = [entry_of(c.answer.word, c.answer.id, c.answer.sense) for c in cases]
        result = tally(model.system_name, key, answers, self.scoring)
        result.signature.update(protocol, lang=model.lang, analysis=model.analysis)
        result.signature.update(system=model.system_name, settings=model.settings, seed=model.seed)
        if self.min_confidence:
            result.signature["min_confidence"] = self.min_confidence

        notes = list(result.notes)
        if unlabelled := len(answered) - len(cases):
            notes.append(f"instances without a sense, not scored: {unlabelled}")
        if unknown := [case.answer.word for case in cases if case.answer.word not in case.model]:
            notes.append(
                f"{result.name}: instances of words that it has no classifier for, "
                f"not answered: {len(unknown)}, such as {unknown[0]!r}"
            )
        frequent = [baseline_entry(c.model, c.answer.word, c.answer.id) for c in cases]
        baseline = tally(BASELINE, key, frequent, self.scoring)
        return replace(
            result,
            baseline=baseline if baseline.attempted else None,
            notes=notes,
            cases=[
                c for c, e in zip(cases, key.entries, strict=True) if self.scoring.counts(e.senses)
            ],
        )


def _share_of(examples: Sequence[Example], share: float) -> list[Example]:
    """Draw a share of each word's examples, such that a larger share holds every smaller one."""
    if share == 1:
        return list(examples)
    groups = (sorted(group, key=_place) for group in by_word(examples).values())
    return [example for group in groups for example in group[: math.ceil(share * len(group))]]


def _place(example: Example) -> tuple[object, ...]:
    """Return where an example stands in a random order that owes nothing to its file's."""
    instance = example.instance
    return instance.word, lot(instance, 0), instance.text, instance.passage.head, instance.senses


def _inputs(options: Mapping[str, Any]) -> dict[str, str]:
    """Describe what training was given besides its instances."""
    inputs = {}
    if dictionary := options.get("dictionary"):
        is_file = isinstance(dictionary, str | os.PathLike)
        inputs["dictionary"] = Path(dictionary).name if is_file else digest(repr(dict(dictionary)))
    if unlabelled := options.get("unlabelled"):
        inputs["unlabelled"] = describe(list(map(as_instance, unlabelled)))
    if resources := options.get("resources"):
        inputs["resources"] = Path(resources).resolve().name
    return inputs

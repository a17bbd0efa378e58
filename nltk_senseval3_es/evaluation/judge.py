"""From a model's answers to a result, with its baseline and its signature."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..model import Model
from ..systems import Example
from . import baselines
from .key import Key, entry_of
from .reporting.display import Result
from .results.credit import Scoring
from .results.scores import Case
from .tally import tally


@dataclass(frozen=True)
class Judge:
    """Has models answer examples, and scores them.

    :param name: What results are called; by default, the model's label.
    """

    scoring: Scoring
    min_confidence: float
    name: str | None

    def answer(self, model: Model, examples: Sequence[Example]) -> list[Case]:
        """Return each example with the model's answer."""
        answers = model.answer(examples, min_confidence=self.min_confidence)
        return [Case(e, model, answer) for e, answer in zip(examples, answers, strict=True)]

    def test(self, model: Model, examples: Sequence[Example]) -> Result:
        """Score one model on a test split."""
        # A system that sees no label is the same whatever is held out.
        folds = [0] * len(examples) if model.system.needs.labels else []
        cases = self.answer(model, examples)
        result = self.result(cases, folds, split="test", train=model.training_data)
        counts = baselines.sense_counts(model, result.pos)
        if not any(counts.values()):
            return result
        return baselines.with_overlap(replace(result, sense_counts=counts), model)

    def result(self, answered: Sequence[Case], folds: Sequence[int], **protocol: object) -> Result:
        """Score the labelled ones among some cases.

        :param folds: The fold of each case, or none if the system sees no label.
        :param protocol: What the signature says of how the cases came about.
        """
        cases = [case for case in answered if case.example.instance.senses]
        key = Key.of([case.example.instance for case in cases])
        model = cases[0].model
        answers = [entry_of(case.answer.word, case.answer.id, case.answer.sense) for case in cases]
        known = {case.answer.word: case.answer.probabilities for case in cases}
        result = tally(self.name or model.label, key, answers, self.scoring, known)
        result.signature.update(
            protocol, lang=model.lang, analysis=model.analysis, **model.versions
        )
        result.signature.update(system=model.system_name, settings=model.settings, seed=model.seed)
        if self.min_confidence:
            result.signature["min_confidence"] = self.min_confidence

        senses = [case.example.instance.senses for case in answered]
        scored = [row for row, right in enumerate(senses) if right and self.scoring.counts(right)]
        result = replace(
            result,
            pos={word: pos or model.pos.get(word) for word, pos in result.pos.items()},
            notes=[*result.notes, *_notes(result.name, cases, len(answered))],
            cases=[answered[row] for row in scored],
            folds=[folds[row] for row in scored] if folds else (),
        )
        if baselines.is_all_words(key):
            return baselines.with_first_sense(result, key, model.synsets)
        return baselines.with_baseline(result, key, _most_frequent(cases), baselines.MOST_FREQUENT)


def _most_frequent(cases: Sequence[Case]) -> list[str | None]:
    """Return, for each case, the commonest sense in the training of the model that answered it."""
    words = {case.answer.word for case in cases}
    models = {id(case.model): case.model for case in cases}
    counts = {number: baselines.sense_counts(model, words) for number, model in models.items()}
    return [next(iter(counts[id(case.model)][case.answer.word]), None) for case in cases]


def _notes(name: str, cases: Sequence[Case], answered: int) -> list[str]:
    notes = []
    if answered > len(cases):
        notes.append(f"instances without a sense, not scored: {answered - len(cases)}")
    unanswered = [case for case in cases if not case.answer.probabilities]
    if unknown := [case.answer.word for case in unanswered if case.answer.word not in case.model]:
        notes.append(
            f"{name}: instances of words that it has no classifier for, "
            f"not answered: {len(unknown)}, such as {unknown[0]!r}"
        )
    return notes

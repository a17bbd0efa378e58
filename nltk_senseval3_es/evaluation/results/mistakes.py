"""Error analysis: which senses are confused, and each wrong answer in its context."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...corpus import Instance
from ...layout import visible
from .scores import Case, Scores, first_sense

if TYPE_CHECKING:
    from ...classify.evidence import Evidence

NO_ANSWER = "(none)"
_CONTEXT = 120  # characters on each side
_RULES = 3


@dataclass(frozen=True)
class Mistake:
    """A wrong answer. An answer file has no context, probability or rules to show.

    :param rules: The strongest evidence for the answer against the right sense.
    """

    word: str
    id: str
    gold: tuple[str, ...]
    answer: str
    probability: float | None = None
    left: str = ""
    head: str = ""
    right: str = ""
    rules: tuple["Evidence", ...] = ()

    def concordance(self, width: int = 40) -> str:
        """Return the context on one line, the head after `width` characters."""
        if not self.head:
            return ""
        return f"{self.left[-width:]:>{width}}[{self.head}]{self.right[:width]}"

    def __str__(self) -> str:
        sure = "" if self.probability is None else f" ({self.probability:.2f})"
        lines = [f"{self.id}: {' or '.join(self.gold)}, answered {self.answer}{sure}"]
        if self.head:
            lines.append(f"  {self.concordance()}")
        if self.rules:
            lines.append(f"  because: {'; '.join(rule.wording for rule in self.rules)}")
        return "\n".join(map(visible, lines))


def sense_pairs(result: Scores, word: str) -> list[tuple[str, str]]:
    """Return a word's (right sense, answer) pairs. Of several right senses, the given one wins."""
    at_grain = result.scoring.at_grain
    pairs = []
    for row in result.rows_by_word[result.word_named(word)]:
        gold, answer = list(map(at_grain, result.key[row].senses)), result.answers[row]
        given = at_grain(first_sense(answer)) if answer else NO_ANSWER
        pairs.append((given if given in gold else gold[0], given))
    return pairs


def find(result: Scores, word: str | None, limit: int | None) -> list[Mistake]:
    """Return the answers whose first sense misses full credit, word by word."""
    found = []
    for name in result.rows_by_word if word is None else [result.word_named(word)]:
        wrong = [
            (row, first_sense(answer))
            for row in result.rows_by_word[name]
            if (answer := result.answers[row])
            and result.scoring.credit(result.key[row].senses, [first_sense(answer)])[0] < 1
        ]
        if result.cases:
            wrong.sort(key=lambda pair: -result.cases[pair[0]].answer.probability)
        found += [_mistake(result, row, sense) for row, sense in wrong[:limit]]
    return found


def _in_context(instance: Instance) -> tuple[str, str, str]:
    """Return the text before the head, the head, and the text after it, each on one line."""
    text, (start, end) = instance.text, instance.passage.head
    left, right = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:
        left = "…" + left.split(" ", 1)[-1]
    if end + _CONTEXT < len(text):
        right = right.rsplit(" ", 1)[0] + "…"
    return _one_line(left), _one_line(text[start:end]), _one_line(right)


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


def _mistake(result: Scores, row: int, sense: str) -> Mistake:
    entry = result.key[row]
    if not result.cases:
        return Mistake(entry.word, entry.id, entry.senses, sense)
    case = result.cases[row]
    context = _in_context(case.example.instance)
    probability = case.answer.probability
    return Mistake(entry.word, entry.id, entry.senses, sense, probability, *context, _rules(case))


def _rules(case: Case) -> tuple["Evidence", ...]:
    # Classifiers import NLTK, which scoring a file does without.
    from ...classify.base import SenseClassifier
    from ...classify.evidence import distinct_reasons

    classifier = case.model[case.answer.word]
    if not isinstance(classifier, SenseClassifier):
        return ()
    evidence = distinct_reasons(classifier.explanation(case.example.featureset))
    gold = case.example.instance.senses
    leads = [(_lead(item, case.answer.sense or "", gold), item) for item in evidence]
    leads.sort(key=lambda pair: -pair[0])
    return tuple(item for lead, item in leads[:_RULES] if lead > 0)


def _lead(evidence: "Evidence", answer: str, gold: Sequence[str]) -> float:
    """Return how far evidence puts the answer above the right sense, which training may lack."""
    votes = evidence.votes
    lowest = min(0.0, *votes.values())
    return votes.get(answer, 0.0) - max(votes.get(sense, lowest) for sense in gold)

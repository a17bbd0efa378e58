"""How good a model of some labels is likely to be, and what would help most."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..corpus import Instance, InstanceSource, as_instances
from ..encoder import is_installed
from ..evaluation import cross_validate
from ..layout import Column, Table, document
from ..model.provenance import fingerprint
from ..model.recipe import AnySystem

# A sense with fewer examples than this is seldom learned.
_FEWEST_EXAMPLES = 5
# A sense needs examples too if fewer than this share of its uses are found.
_LEAST_FOUND = 0.7
# Unless the accuracy is surely above this, a better system is worth the trouble.
_GOOD_ENOUGH = 0.9
# The estimate is for a word with at least this many different sentences.
_FEWEST_SENTENCES = 5
_MOST_SENSES_NAMED = 3


@dataclass(frozen=True)
class WordEstimate:
    """What cross-validation says of one word. Rates are None where it could say nothing.

    :param word: The word.
    :param senses: The number of examples of each sense, most frequent first.
    :param accuracy: The share of the examples that a model of the others got right.
    :param interval: The 95% confidence interval of `accuracy`.
    :param baseline: The share of the commonest sense, which always answering it would score.
    :param advice: What this word needs most, if anything.
    """

    word: str
    senses: Mapping[str, int]
    accuracy: float | None
    interval: tuple[float, float] | None
    baseline: float
    advice: str


@dataclass(frozen=True)
class Assessment:
    """An estimate for each word, and advice for them all. It prints as a table."""

    words: Sequence[WordEstimate]
    advice: Sequence[str]

    def __str__(self) -> str:
        share = "{:.0%}".format
        columns = [
            Column("word", "word"),
            Column("examples", "examples", str),
            Column("accuracy", "accuracy", share),
            Column("interval", "95% interval"),
            Column("baseline", "baseline", share),
            Column("advice", ""),
        ]
        rows = [
            (
                each.word,
                sum(each.senses.values()),
                each.accuracy,
                each.interval and " to ".join(map(share, each.interval)),
                each.baseline,
                each.advice,
            )
            for each in self.words
        ]
        return document(
            [Table("Accuracy on text like the examples, by cross-validation", columns, rows)],
            self.advice,
            "text",
        )


def assess(instances: InstanceSource, system: AnySystem = "boosting", **options: Any) -> Assessment:
    """Estimate by cross-validation how well a system learns each word, and say what would help.

    The estimate holds for text like the examples. It is too high if they are easier than the text
    to be tagged, as invented sentences are, and too low for the doubtful ones that `suggest` picks.

    :param instances: Labelled instances, a corpus, the path of one, or a pandas DataFrame.
    :param options: Those of `train`.
    """
    training = as_instances(instances, "train", lang=options.get("lang"))
    by_word: dict[str, list[Instance]] = defaultdict(list)
    for instance in training:
        if instance.senses:
            by_word[instance.word].append(instance)
    testable = {word for word, group in by_word.items() if _can_be_tested(group)}
    result = cross_validate(training, system, **options) if testable else None

    found: Counter[tuple[str, str | None]] = Counter()
    for case in result.cases if result else ():
        instance = case.example.instance
        found[instance.word, case.answer.sense] += case.answer.sense in instance.senses
    estimates = []
    for word, group in by_word.items():
        senses = dict(Counter(sense for each in group for sense in each.senses).most_common())
        totals = result.of_words([word]) if result and word in testable else None
        shares_found = {sense: found[word, sense] / count for sense, count in senses.items()}
        estimates.append(
            WordEstimate(
                word,
                senses,
                totals.recall if totals else None,
                totals.interval if totals else None,
                max(senses.values()) / len(group),
                _advice_for(senses, shares_found),
            )
        )
    return Assessment(estimates, _general_advice(estimates, system))


def _can_be_tested(instances: Sequence[Instance]) -> bool:
    """With one sense a word would score 100%, and with very few sentences anything at all."""
    senses = {sense for instance in instances for sense in instance.senses}
    return len(senses) > 1 and len(set(map(fingerprint, instances))) >= _FEWEST_SENTENCES


def _advice_for(senses: Mapping[str, int], shares_found: Mapping[str, float]) -> str:
    if len(senses) == 1:
        return "only one sense is labelled"
    weak = [
        sense
        for sense in sorted(senses, key=lambda sense: (shares_found[sense], senses[sense]))
        if senses[sense] < _FEWEST_EXAMPLES or shares_found[sense] < _LEAST_FOUND
    ]
    named = [f"{sense} (has {senses[sense]})" for sense in weak[:_MOST_SENSES_NAMED]]
    if len(weak) > len(named):
        named.append(f"{len(weak) - len(named)} more")
    return f"needs examples of {', '.join(named)}" if weak else ""


def _general_advice(estimates: Sequence[WordEstimate], system: AnySystem) -> list[str]:
    advice = []
    tested = [(each, each.accuracy) for each in estimates if each.accuracy is not None]
    if useless := [each.word for each, accuracy in tested if accuracy <= each.baseline]:
        advice.append(f"No better than always answering the commonest sense: {', '.join(useless)}.")
    may_be_poor = any(not each.interval or each.interval[0] < _GOOD_ENOUGH for each in estimates)
    if may_be_poor and isinstance(system, str) and system != "contextual":
        install = "" if is_installed() else 'pip install "nltk-senseval3-es[encoder]", and '
        advice.append(f"The encoder would help most: {install}train with --system contextual.")
    if any(each.advice for each in estimates):
        advice.append("To find more examples in your text, run suggest with --model.")
    return advice

"""What a model has learned about a word, and why one sentence got its sense."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..classify.base import Evidence, SenseClassifier
from ..classify.evidence import distinct_reasons, distinct_rules
from ..corpus import Instance
from ..errors import InputError
from ..layout import Cell, Column, Table, amount, document
from ..model import Answer, Model
from ..model.model import check_model
from .results.scores import find_word

_SENSES_SHOWN = 4


@dataclass(frozen=True)
class Explanation:
    """A word's senses and rules; with an `answer`, the rules behind it. Print it to read it.

    :param word: The word, as the model spells it.
    :param senses: Its senses; with an `answer`, the likeliest first.
    :param counts: Each sense's number of training examples.
    :param definitions: Each sense's definition, if the model has one.
    :param rules: The strongest rules. Those with identical votes are listed once.
    :param answer: The model's answer for the sentence, if one was given.
    """

    word: str
    senses: Sequence[str]
    counts: Mapping[str, int]
    definitions: Mapping[str, str]
    rules: Sequence[Evidence]
    answer: Answer | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the explanation, ready for JSON."""
        rules = [
            {"test": r.test, "wording": r.wording, "sense": r.sense, "votes": dict(r.votes)}
            for r in self.rules
        ]
        answer = self.answer
        verdict = {"sense": answer.sense, "probability": answer.probability} if answer else {}
        return {"word": self.word, **verdict, "senses": self._senses().records(), "rules": rules}

    def __str__(self) -> str:
        return self._document("text")

    def _repr_html_(self) -> str:
        return self._document("html")

    def _document(self, style: str) -> str:
        if self.rules:
            return document([self._senses(), self._votes()], [], style)
        return document([self._senses()], ["There are no rules to show."], style)

    def _senses(self) -> Table:
        columns: list[tuple[Column, Mapping[str, Cell]]] = [
            (
                Column("probability", "probability", "{:.3f}".format),
                self.answer.probabilities if self.answer else {},
            ),
            (Column("examples", "examples", amount), self.counts),
            (Column("definition", "definition"), self.definitions),
        ]
        columns = [(column, values) for column, values in columns if any(values.values())]
        rows = [[sense, *(values.get(sense) for _, values in columns)] for sense in self.senses]
        title = f"{self.word}: {self.answer.sense or 'no answer'}" if self.answer else self.word
        return Table(title, [Column("sense", "sense"), *(column for column, _ in columns)], rows)

    def _votes(self) -> Table:
        senses = self.senses[:_SENSES_SHOWN] if self.answer else self.senses
        columns = [Column("test", "rule"), Column("sense", "favours")]
        columns += [Column(sense, sense, "{:+.3f}".format) for sense in senses]
        rows: list[list[Cell]] = []
        for rule in self.rules:
            votes = {sense: rule.votes.get(sense, 0.0) for sense in senses}
            rows.append([rule.wording, max(votes, key=votes.__getitem__), *votes.values()])
        title = "The strongest evidence here" if self.answer else "The strongest rules"
        return Table(f"{title}, with a vote for each sense", columns, rows)


def explain(
    model: Model,
    word: str,
    sentence: str | None = None,
    *,
    n: int = 10,
    analysis: str | None = None,
) -> Explanation:
    """Return a word's `n` strongest rules, or the evidence for its sense in a sentence.

    :param model: Any model. One of an NLTK trainer has probabilities and no rules.
    :param word: The word, such as "banda.n" or "banda".
    :param sentence: If it has the word twice, mark one as ``<head>banda</head>``.
    :param n: How many rules to list.
    :param analysis: The tagger for the sentence, if the model learned from a tagged corpus.

    >>> from nltk_senseval3_es import sample, train
    >>> explain(train(sample.instances(), "mfs"), "banda", "Tocó la banda.").rules[0].test
    'share of the training examples'
    """
    check_model(model)
    if not isinstance(sentence, str | None):
        raise InputError(f"expected the sentence as one string, got {sentence!r:.60}")
    if n < 1:
        raise InputError(f"the number of rules must be 1 or more, got {n!r}")
    word = model.find(word) or find_word(word, model)  # which says what words there are
    classifier = model.classifiers[word]
    ours = isinstance(classifier, SenseClassifier)  # NLTK's own classifiers list no rules
    counts, definitions = model.sense_counts.get(word, {}), model.definitions.get(word, {})
    senses = list(classifier.labels()) if ours else list(counts)
    if sentence is None:
        rules = distinct_rules(classifier.rules()) if ours else []
        return Explanation(word, senses, counts, definitions, rules[:n])
    instance = Instance.from_sentence(word, sentence, lang=model.lang)
    if analysis:
        instance = instance.analysed(model.analyzer(analysis))
    examples = model.examples([instance])
    (answer,) = model.answer(examples, pooled=False)
    senses.sort(key=lambda sense: -answer.probabilities.get(sense, 0))
    rules = distinct_reasons(classifier.explanation(examples[0].featureset)) if ours else []
    return Explanation(word, senses, counts, definitions, rules[:n], answer)

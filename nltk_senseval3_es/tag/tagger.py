"""An NLTK tagger whose tags are senses."""

import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from typing import Any, TextIO

from nltk.metrics import ConfusionMatrix
from nltk.tag.api import TaggerI

from ..analysis import Analyzer, Tokens, get_analyzer, sentence_starts, tokenize
from ..analysis.source import Target
from ..analysis.targets import TargetFinder
from ..corpus import Instance
from ..corpus.names import split_word
from ..corpus.passage import FROM_FILE
from ..errors import InputError, WSDWarning
from ..model import Answer, Model
from ..model.model import check_confidence
from .stream import Cutter, Stretch, chunks

#: What `SenseTagger.confusion` shows for a token that was given no sense.
NO_ANSWER = "(no answer)"

# A sentence counts for this many tokens on either side of a target, should it never end.
_SENTENCE_REACH = 100
# Enough targets to spread the cost of calling a classifier, and few enough to keep in memory.
_BATCH = 2000
_SAME_TAGS = "this model learned from the tags in its corpus; those given must be of the same set"

#: Raw text, tokens, or (token, part-of-speech tag) pairs.
Sentence = str | Iterable[str] | Iterable[tuple[str, str | None]]
Gold = Iterable[Iterable[tuple[Any, str | None]]]


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A word found in a text, with its sense. ``text[start:end]`` is `form`."""

    start: int
    end: int
    form: str
    word: str
    sense: str
    probability: float
    definition: str | None
    probabilities: Mapping[str, float]


class SenseTagger(TaggerI):
    """Finds a model's words in text, and gives each its sense. Other tokens get None.

    :param model: What `train` or `load` returns.
    :param analysis: For a model trained on a tagged corpus, the analysis that stands in for its
        tagger: "eagles" or "spacy:PIPELINE". Any other model knows its own.
    :param min_confidence: Give no sense whose probability is lower than this.

    >>> from nltk_senseval3_es import sample, train
    >>> tagger = SenseTagger(train(sample.instances(word="banda.n")))
    >>> tagger.tag(["La", "banda", "tocó"])
    [('La', None), ('banda', 'banda.1'), ('tocó', None)]
    """

    def __init__(
        self, model: Model, *, analysis: str | None = None, min_confidence: float = 0.0
    ) -> None:
        if not isinstance(model, Model):
            raise InputError(f"expected a model, got {model!r:.60}; make one with train or load")
        check_confidence(min_confidence)
        self.model = model
        self.analysis = analysis
        self.min_confidence = min_confidence
        self._plain = get_analyzer("default", model.lang)
        targets = [Target(word, split_word(word)[0], model.pos.get(word)) for word in model]
        self._finder = TargetFinder(targets, self._plain)
        if phrases := [t.word for t in targets if len(tokenize(t.lemma, model.lang).forms) > 1]:
            message = f"only single tokens are found, so not {', '.join(map(repr, phrases))}"
            warnings.warn(message, WSDWarning, stacklevel=2)

    def tag(self, tokens: Sentence) -> list[tuple[Any, str | None]]:
        """Return each token, as it was given, with its sense or None."""
        return self.tag_sents([tokens])[0]

    def tag_sents(self, sentences: Iterable[Sentence]) -> list[list[tuple[Any, str | None]]]:
        """Tag each sentence on its own. This is faster than a call of `tag` for each."""
        if isinstance(sentences, str):
            raise InputError("tag_sents takes a list of sentences; give one text to tag instead")
        tagged: list[list[tuple[Any, str | None]]] = []

        def targets() -> Iterator[tuple[tuple[int, int], Instance]]:
            for sentence in sentences:
                row: list[tuple[Any, str | None]] = []
                tagged.append(row)
                for items, stretch, tags in self._read(sentence):
                    shift = len(row) - stretch.todo.start
                    row += [(item, None) for item in items]
                    for index, instance in self._instances(stretch, tags):
                        yield (len(tagged) - 1, index + shift), instance

        for (row, place), answer in self._answers(targets()):
            tagged[row][place] = tagged[row][place][0], answer.sense
        return tagged

    def annotate(
        self, text: str | TextIO | Iterable[str], *, by_line: bool = False
    ) -> Iterator[Occurrence]:
        """Yield each word that gets a sense, in order and in constant memory.

        :param text: A string, an open file, or the consecutive parts of one text.
        :param by_line: Take each line as a text of its own. By default only a blank line is a
            limit to a word's context.
        """
        cutter = self._cutter(by_line)
        for chunk in chunks(text):
            yield from self._occurrences(cutter.feed(chunk))
        yield from self._occurrences(cutter.feed("", final=True))

    def accuracy(self, gold: Gold) -> float:
        """Return the share of right answers among the tokens that have a sense in `gold`."""
        right, given = self._against(gold)
        return sum(a == b for a, b in zip(right, given, strict=True)) / len(right)

    def confusion(self, gold: Gold) -> ConfusionMatrix:
        """Return the confusion matrix of the tokens that have a sense in `gold`."""
        return ConfusionMatrix(*self._against(gold))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (type(self), self.model, self.analysis, self.min_confidence)

    def __repr__(self) -> str:
        return f"<SenseTagger of {self.model!r}>"

    @cached_property
    def _analyzer(self) -> Analyzer:
        # Not needed, and perhaps not to be had, while the caller supplies the tags.
        return self.model.analyzer(self.analysis)

    def _cutter(self, by_line: bool = False) -> Cutter:
        return Cutter(self._analyzer, _SENTENCE_REACH + max(self.model.context), by_line)

    def _read(
        self, sentence: Sentence
    ) -> Iterator[tuple[Sequence[Any], Stretch, Sequence[str | None] | None]]:
        """Yield the items to tag, their stretch, and the tags that came with them."""
        if isinstance(sentence, str):
            for stretch in self._cutter().feed(sentence, final=True):
                text, _, tokens, todo = stretch
                yield [text[tokens.starts[n] : tokens.ends[n]] for n in todo], stretch, None
            return
        if not isinstance(sentence, Iterable):
            raise InputError(f"expected a text or its tokens, got {sentence!r:.60}")
        if not (items := list(sentence)):
            return
        forms, tags = _forms_and_tags(items)
        if tags and self.model.tagged and (self.model.analysis, self.analysis) == (FROM_FILE, None):
            warnings.warn(_SAME_TAGS, WSDWarning, stacklevel=1)
            tokens = replace(self._plain.analyse_forms(forms), tags=tags)
        else:
            tokens = self._analyzer.analyse_forms(forms)
        yield items, Stretch(" ".join(forms), 0, tokens, range(len(items))), tags

    def _instances(
        self, stretch: Stretch, tags: Sequence[str | None] | None = None
    ) -> Iterator[tuple[int, Instance]]:
        """Yield the index of each target, and its instance."""
        tokens, model = stretch.tokens, self.model
        # The eagles tags miss more targets than the grammar does, and wordnet's ignore the context.
        if tags is None and self._analyzer.name.startswith("spacy:"):
            tags = tokens.tags
        found = [pair for pair in self._finder.find(tokens, tags) if pair[0] in stretch.todo]
        edges = [*sentence_starts(tokens.forms), len(tokens)] if found else []
        for index, word in found:
            context, position = _context(tokens, index, edges, model.context)
            known: dict[str, Any] = {"lang": model.lang, "analysis": model.analysis}
            known |= {"pos": model.pos.get(word), "text": stretch.text}
            yield index, Instance.from_tokens(word, context, position, **known)

    def _answers(self, targets: Iterator[tuple[Any, Instance]]) -> Iterator[tuple[Any, Answer]]:
        """Answer (place, instance) pairs in batches."""
        while batch := list(islice(targets, _BATCH)):
            places, instances = zip(*batch, strict=True)
            answers = self.model.predict(
                instances, pooled=False, min_confidence=self.min_confidence
            )
            yield from zip(places, answers, strict=True)

    def _occurrences(self, stretches: Iterable[Stretch]) -> Iterator[Occurrence]:
        def targets() -> Iterator[tuple[tuple[int, int, str], Instance]]:
            for stretch in stretches:
                for index, instance in self._instances(stretch):
                    start, end = stretch.tokens[index].span
                    span = stretch.offset + start, stretch.offset + end
                    yield (*span, stretch.text[start:end]), instance

        for (start, end, form), answer in self._answers(targets()):
            if (sense := answer.sense) is not None:
                definition = self.model.definitions.get(answer.word, {}).get(sense)
                chance, chances = answer.probability, answer.probabilities
                yield Occurrence(start, end, form, answer.word, sense, chance, definition, chances)

    def _against(self, gold: Gold) -> tuple[list[str], list[str]]:
        """Return the right and the given sense of each token that has one in `gold`."""
        sentences = [list(sentence) for sentence in gold]
        for item in chain.from_iterable(sentences):
            if not (isinstance(item, tuple | list) and len(item) == 2):
                raise InputError(f"gold is sentences of (token, sense) pairs, got {item!r:.60}")
        tagged = self.tag_sents([token for token, _ in sentence] for sentence in sentences)
        pairs = [
            (right, given or NO_ANSWER)
            for sentence, answers in zip(sentences, tagged, strict=True)
            for (_, right), (_, given) in zip(sentence, answers, strict=True)
            if right is not None
        ]
        if not pairs:
            raise InputError("no token of gold has a sense; give sentences of (token, sense) pairs")
        return [right for right, _ in pairs], [given for _, given in pairs]


def _rebuilt(cls: type[SenseTagger], model: Model, analysis: str | None, least: float) -> Any:
    return cls(model, analysis=analysis, min_confidence=least)


def _forms_and_tags(items: Sequence[Any]) -> tuple[list[str], list[str | None] | None]:
    """Split tokens, or (token, tag) pairs, in two columns. The second is None without a tag."""
    forms: list[str] = []
    tags: list[str | None] = []
    for item in items:
        match item:
            case str():
                forms.append(item)
                tags.append(None)
            case (str() as form, str() | None as tag):
                forms.append(form)
                tags.append(tag)
            case _:
                raise InputError(f"expected a token or a (token, tag) pair, got {item!r:.60}")
    return forms, tags if any(tags) else None


def _context(
    tokens: Tokens, index: int, edges: Sequence[int], beyond: Sequence[int]
) -> tuple[Tokens, int]:
    """Return a token's sentence with `beyond` more tokens before and after it, and its place."""
    sentence = bisect_right(edges, index)
    start = max(max(edges[sentence - 1], index - _SENTENCE_REACH) - beyond[0], 0)
    stop = min(edges[sentence], index + 1 + _SENTENCE_REACH) + beyond[1]
    return tokens[start:stop], index - start

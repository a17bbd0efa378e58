"""Finding the words of one source in a text, and asking it for their senses.

A tagger with a backoff has one search for each source, over the same pieces of text.
"""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ..analysis import Analyzer, Spans, Tokens, get_analyzer
from ..analysis.content import content_finder
from ..analysis.hidden import Finder, Splitter
from ..analysis.source import SENTENCE_REACH, Meaning, Mention, SenseSource, Stretch, Verdict
from ..analysis.targets import TargetFinder
from ..corpus import FROM_FILE
from ..errors import InputError, WSDWarning
from ..model import Model
from .occurrence import Occurrence
from .stream import Piece
from .trained import TrainedSource

Tags = Sequence[str | None]

_SAME_TAGS = "this model learned from the tags in its corpus; those given must be of the same set"


class Hit(NamedTuple):
    """A mention with its verdict. `start` and `end` count the text of its piece."""

    start: int
    end: int
    sense: str | None
    verdict: Verdict
    mention: Mention
    stretch: Stretch
    source: SenseSource

    def occurrence(self, offset: int) -> Occurrence:
        """Return the hit for the user, given where its piece starts in the whole text."""
        text, word = self.stretch.text, self.mention.target.word
        chances, sense = self.verdict.probabilities, self.sense
        meaning = Meaning() if sense is None else self.source.meaning(word, sense)
        plain = self.mention.plain
        if plain and word.endswith("se.v") and plain in meaning.synonyms:
            # The pronoun may have been that of a passive: se venden pisos.
            word = word if self.mention.target.lemma in meaning.synonyms else f"{plain}.v"
        opening, closing = self.stretch.span(self.stretch.sentence_of(self.mention))
        return Occurrence(
            start=offset + self.start,
            end=offset + self.end,
            form=text[self.start : self.end],
            word=word,
            sense=sense,
            probability=0.0 if sense is None else chances[sense],
            definition=meaning.definition,
            probabilities=chances,
            synset_id=meaning.synset,
            synonyms=tuple(meaning.synonyms),
            note=self.verdict.note,
            sentence=text[opening:closing],
        )


class Search:
    """Finds the words of a source in pieces of text. This one finds every content word."""

    def __init__(self, source: SenseSource) -> None:
        self.source = source
        #: How many tokens of context a word needs on either side.
        self.margin = SENTENCE_REACH
        self._plain = get_analyzer("default", source.lang)

    def stretch(self, piece: Piece, tags: Tags | None) -> Stretch | None:
        """Return a piece with the words that are to be tagged in it, or None if it has none.

        :param tags: The part-of-speech tags that came with its tokens.
        """
        spans, owners = self._splitter.split(piece.text, piece.spans)
        tokens, found = self._find(spans, tags and [tags[owner] for owner in owners])
        mentions = [mention for mention in found if owners[mention.first] in piece.todo]
        if not mentions:
            return None
        return Stretch(piece.text, tokens or self._plain.annotate(spans), mentions)

    def hits(self, stretches: Sequence[Stretch | None], min_confidence: float) -> list[list[Hit]]:
        """Return the words of each stretch that get a sense, or that are "none of these"."""
        asked = [stretch for stretch in stretches if stretch]
        verdicts = iter(self.source.read(asked) if asked else ())
        return [
            list(self._hits(stretch, next(verdicts), min_confidence)) if stretch else []
            for stretch in stretches
        ]

    def _hits(self, stretch: Stretch, verdicts: Sequence[Verdict], least: float) -> Iterator[Hit]:
        for mention, verdict in zip(stretch.mentions, verdicts, strict=True):
            chances = verdict.probabilities
            sense = max(chances, key=chances.__getitem__, default=None)
            if verdict.note == "none of these":
                sense = None
            elif sense is None or chances[sense] < least:
                continue
            yield Hit(*stretch.span(mention), sense, verdict, mention, stretch, self.source)

    def _find(self, spans: Spans, tags: Tags | None) -> tuple[Tokens | None, list[Mention]]:
        """Return the analysed tokens, and the words among them.

        The tokens are None if the default analysis will do, which can wait until a word is found.
        """
        return None, self._finder.find(spans, tags)

    @cached_property
    def _finder(self) -> Finder:
        return content_finder(self.source.lookup, self.source.lang)

    @cached_property
    def _splitter(self) -> Splitter:
        return Splitter(self._finder)


class ModelSearch(Search):
    """Finds a trained model's words, and gives the text the analysis that the model knows."""

    def __init__(self, model: Model, analysis: str | None, min_familiarity: float) -> None:
        super().__init__(TrainedSource(model, min_familiarity))
        self.margin += max(model.context)
        self._model = model
        self._analysis = analysis

    def _find(self, spans: Spans, tags: Tags | None) -> tuple[Tokens | None, list[Mention]]:
        model = self._model
        if tags and model.tagged and model.analysis == FROM_FILE and self._analysis is None:
            warnings.warn(_SAME_TAGS, WSDWarning, stacklevel=1)
            tokens = replace(self._plain.annotate(spans), tags=tags)
        elif self._analyzer is self._plain:
            return super()._find(spans, tags)
        else:
            tokens = self._analyzer.annotate(spans)
            # The eagles tags miss more words than the grammar, and wordnet's ignore the context.
            if not tags and self._analyzer.name.startswith("spacy:"):
                tags = tokens.tags
        return tokens, self._finder.find(tokens, tags)

    @cached_property
    def _analyzer(self) -> Analyzer:
        # Not needed, and perhaps not to be had, while the caller supplies the tags.
        return self._model.analyzer(self._analysis)

    @cached_property
    def _finder(self) -> TargetFinder:
        return TargetFinder(self.source.lookup, self._plain)


def search_for(model: object, analysis: str | None, min_familiarity: float) -> Search:
    """Return the search that suits a model, or any other source of senses."""
    if isinstance(model, SenseSource):
        if analysis is not None:
            raise InputError("an analysis is only for a model of a tagged corpus; name none")
        return Search(model)
    if isinstance(model, Model):
        return ModelSearch(model, analysis, min_familiarity)
    raise InputError(f"expected a model, got {model!r:.60}; make one with train or load")


def backed_off(own: Sequence[Hit], others: Sequence[Hit]) -> list[Hit]:
    """Return the hits of one piece, with a backoff's wherever the tagger's own give no sense."""
    hits = [hit for hit in own if hit.sense is not None]
    taken = {place for hit in hits for place in range(hit.start, hit.end)}
    unanswered = (hit for hit in [*own, *others] if hit.sense is None)
    for hit in [*(hit for hit in others if hit.sense is not None), *unanswered]:
        if taken.isdisjoint(range(hit.start, hit.end)):
            hits.append(hit)
            taken.update(range(hit.start, hit.end))
    return sorted(hits, key=lambda hit: hit.start)

"""One occurrence of an ambiguous word."""

import unicodedata
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ..analysis import Analyzer, Spans, Tokens, joined, language_code
from ..errors import InputError
from ..sheets import cell_text
from .document import Document
from .names import split_word
from .passage import FROM_FILE, Given, Passage, Span
from .sentence import passages_in


@dataclass(frozen=True, slots=True, repr=False)
class Instance:
    """A word in its context, with the senses that it has there if they are known.

    `word`, `position`, `context` and `senses` are those of NLTK's ``SensevalInstance``.

    :param word: The name of the word, such as "banda.n".
    :param id: Its name among the instances of its word and split.
    :param passage: The text, with the word's place in it.
    :param senses: The right senses. An unlabelled instance has none.
    :param categories: The topics of the source document, as (scheme, code).
    :param split: "train", "test" or "unlabelled".
    :param pos: The word's part of speech, as its suffix or the corpus's dictionary gives it.
    :param source: The name of the file that it was read from.
    :param docsrc: The document that the context was taken from.
    :param document: In an all-words task, the whole text, which its instances share.
    :param document_position: The index of the word in that document's tokens.
    """

    word: str
    id: str
    passage: Passage
    senses: tuple[str, ...] = ()
    categories: tuple[tuple[str, str], ...] = ()
    split: str = "train"
    pos: str | None = None
    source: str = field(default="", compare=False)
    docsrc: str | None = None
    document: Document | None = field(default=None, compare=False)
    document_position: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        if self.pos is None:
            object.__setattr__(self, "pos", split_word(self.word)[1])

    @classmethod
    def from_sentence(
        cls,
        word: str,
        sentence: str,
        sense: str | float | Iterable[str | float] | None = None,
        lang: str = "es",
        *,
        id: str = "",
        span: Span | None = None,
    ) -> "Instance":
        """Return the instance of `word` in a sentence: its one form there, or the marked one.

        :param sense: Its sense or senses. A number is a name too; None, "" and NaN are no sense.
        :param span: Where the word starts and ends, as ``sentence[start:end]`` would take it.

        >>> Instance.from_sentence("banda.n", "Tocaron dos bandas.", "música").position
        2
        >>> Instance.from_sentence("banda", "Una banda tras otra <head>banda</head>.").position
        4
        >>> Instance.from_sentence("banda", "Una banda tras otra banda.", 0, span=(4, 9)).senses
        ('0',)
        """
        if not isinstance(word, str) or not isinstance(sentence, str):
            raise InputError(f"word and sentence must be text, got {word!r:.40}, {sentence!r:.40}")
        several = sense if isinstance(sense, Iterable) and not isinstance(sense, str) else [sense]
        senses = tuple(unicodedata.normalize("NFC", cell_text(each)) for each in several)
        word = unicodedata.normalize("NFC", word).strip()
        (passage,) = passages_in(word, sentence, language_code(lang), span)
        return cls(word, id, passage, tuple(filter(None, senses)))

    @classmethod
    def from_tokens(
        cls,
        word: str,
        tokens: Tokens,
        position: int,
        *,
        lang: str = "es",
        analysis: str = "default",
        text: str | None = None,
        id: str = "",
        **fields: Any,
    ) -> "Instance":
        """Return an instance of text that is already analysed.

        :param text: The text that the spans count, of which the tokens' stretch is kept.
            By default the forms are joined by spaces.
        :param fields: Other fields of the instance, such as `senses`.
        """
        if not 0 <= position < len(tokens):
            raise InputError(f"position must be from 0 to {len(tokens) - 1}, got {position!r}")
        if text is None:
            spans = joined(tokens.forms)
            text = " ".join(spans.forms)
        else:
            first = tokens.starts[0]
            starts = array("q", [start - first for start in tokens.starts])
            spans = Spans(tokens.forms, starts, array("q", [end - first for end in tokens.ends]))
            text = text[first : tokens.ends[-1]]
        head = spans.starts[position], spans.ends[position]
        given = Given(spans.forms, tokens.lemmas, tokens.tags, position, spans)
        return cls(word, id, Passage(text, head, lang, analysis, given=given), **fields)

    def analysed(self, analyzer: Analyzer) -> "Instance":
        """Return this instance with its text analysed by `analyzer`, whatever it had before."""
        if (self.analysis, self.lang) == (analyzer.name, analyzer.lang):
            return self
        passage = replace(self.passage, lang=analyzer.lang, analysis=analyzer.name, given=None)
        return replace(self, passage=passage)

    @property
    def text(self) -> str:
        """The whole context, which the tokens' spans count."""
        return self.passage.text

    @property
    def marked(self) -> str:
        """The whole context, with ``<head>`` and ``</head>`` around the word."""
        start, end = self.passage.head
        return f"{self.text[:start]}<head>{self.text[start:end]}</head>{self.text[end:]}"

    @property
    def parts(self) -> tuple[str, str, str]:
        """The previous, target and following text. An undivided context is all target."""
        start, end = self.passage.target or (0, len(self.text))
        return self.text[:start].strip(), self.text[start:end], self.text[end:].strip()

    @property
    def tokens(self) -> Tokens:
        """The context's tokens, each with its form, lemma, tag and span."""
        return self.passage.tokens

    @property
    def context(self) -> list[tuple[str, str | None]]:
        """The context as (form, tag) pairs. Without a tagger, the tags are None."""
        return self.passage.tagged()

    @property
    def position(self) -> int:
        """The index of the word in `tokens` and in `context`."""
        return self.passage.position

    @property
    def sentence(self) -> range:
        """The indexes of the tokens of the sentence that holds the word."""
        return self.passage.sentence

    @property
    def rough_sentence(self) -> range:
        """The window that features read: as `sentence`, by a rule that saved models rely on."""
        return self.passage.rough_sentence

    @property
    def lemma(self) -> str:
        """The word without its part-of-speech suffix."""
        return split_word(self.word)[0]

    @property
    def lang(self) -> str:
        """The language's ISO 639 code."""
        return self.passage.lang

    @property
    def analysis(self) -> str:
        """The name of the analyzer, or "file" if the lemmas or tags came with the text."""
        return self.passage.analysis

    def __repr__(self) -> str:
        start, end = self.passage.head
        left, right = self.text[max(start - 30, 0) : start], self.text[end : end + 30]
        line = " ".join(f"{left}[{self.text[start:end]}]{right}".split())
        return f"Instance(word={self.word!r}, id={self.id!r}, senses={self.senses!r}, {line!r})"


def as_instance(instance: Any, lang: str = "en") -> Instance:
    """Return one of our instances as it is, or one of NLTK's, which are English, as ours."""
    if isinstance(instance, Instance):
        return instance
    try:
        word, position, senses = instance.word, instance.position, tuple(instance.senses)
        # NLTK's contexts mix (form, tag) pairs with bare forms.
        pairs = [(item, None) if isinstance(item, str) else item for item in instance.context]
    except AttributeError:
        raise InputError(
            f"expected an instance, got {instance!r:.60}; take them from corpus.instances() "
            "or make one with Instance.from_sentence"
        ) from None
    if word is None or position is None or not 0 <= position < len(pairs):
        raise InputError(f"{instance!r:.80} lacks its word or its head; use open_corpus instead")
    spans = joined([pair[0] for pair in pairs])
    tags = [pair[1] for pair in pairs]
    passage = Passage(
        " ".join(spans.forms),
        (spans.starts[position], spans.ends[position]),
        lang,
        FROM_FILE if any(tags) else "default",
        given=Given(spans.forms, [None] * len(pairs), tags, position, spans),
    )
    return Instance(word, "", passage, senses)

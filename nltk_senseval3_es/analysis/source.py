"""What the tagger asks of a source of senses, such as a trained model or WordNet.

The tagger cuts a text into stretches, looks up the lemmas that it meets, and asks the source for
the senses of the words that it found. Where the cuts fall depends on the text alone, so a source
answers a string, a file and a pipe alike.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from .sentences import sentence_starts
from .tokens import Tokens

#: A sentence counts for this many tokens on either side of a word, should it never end.
SENTENCE_REACH = 100


class Target(NamedTuple):
    """A word that a source has senses for.

    :param word: Its name, such as "banco.n".
    :param lemma: Its dictionary form. The words of a multiword are set apart by spaces.
    :param pos: "n", "v", "a", "r", another letter, or None if it may be any.
    """

    word: str
    lemma: str
    pos: str | None


class Mention(NamedTuple):
    """A use of a word, which takes up the tokens from `first` to just before `stop`.

    :param plain: For a pronominal verb, its lemma without *se*. That verb may be the one meant,
        as it is in the passive *se venden pisos*.
    """

    first: int
    stop: int
    target: Target
    plain: str | None = None


@dataclass(frozen=True)
class Stretch:
    """A paragraph, or part of a long one, with the words in it that need a sense.

    :param text: The text that the tokens' spans count.
    :param mentions: The words to answer, in order. All other tokens are context.
    """

    text: str
    tokens: Tokens
    mentions: Sequence[Mention]

    @cached_property
    def sentences(self) -> list[range]:
        """The indexes of the tokens of each sentence."""
        edges = [*sentence_starts(self.tokens.forms), len(self.tokens)]
        return [range(start, stop) for start, stop in pairwise(edges)]

    def sentence_of(self, mention: Mention) -> range:
        """Return a mention's sentence, or its part within `SENTENCE_REACH` of the mention."""
        sentences, start_of = self.sentences, attrgetter("start")
        opening = sentences[bisect_right(sentences, mention.first, key=start_of) - 1]
        closing = sentences[bisect_right(sentences, mention.stop - 1, key=start_of) - 1]
        start = max(opening.start, mention.first - SENTENCE_REACH)
        return range(start, min(closing.stop, mention.stop + SENTENCE_REACH))

    def span(self, indexes: Mention | range) -> tuple[int, int]:
        """Return where a mention or a sentence starts and ends in `text`."""
        first = indexes.start if isinstance(indexes, range) else indexes.first
        return self.tokens.starts[first], self.tokens.ends[indexes.stop - 1]


class Verdict(NamedTuple):
    """A source's answer for one mention.

    :param probabilities: Of each sense, with the one that wins a tie first. Empty for no answer.
    :param note: "guess" if the source does not list these senses for the word, and
        "none of these" if the use is unlike them all.
    """

    probabilities: Mapping[str, float]
    note: Literal["guess", "none of these"] | None = None


class Meaning(NamedTuple):
    """What a source can tell of a sense.

    :param synset: A WordNet 3.0 synset, written as in "wn:08420278n".
    :param synonyms: Other lemmas with this sense, in the language of the text.
    """

    definition: str | None = None
    synset: str | None = None
    synonyms: Sequence[str] = ()


@runtime_checkable
class SenseSource(Protocol):
    """Anything that `SenseTagger` can take its senses from."""

    @property
    def lang(self) -> str:
        """The ISO 639 code of the language, such as "es"."""

    def lookup(self, lemma: str) -> Sequence[Target]:
        """Return the words with this lower-case lemma, and the multiwords that start with it."""

    def read(self, stretches: Sequence[Stretch]) -> Sequence[Sequence[Verdict]]:
        """Return a verdict for each mention of each stretch, whatever the other stretches are."""

    def meaning(self, word: str, sense: str) -> Meaning:
        """Describe a sense that was answered for a word."""

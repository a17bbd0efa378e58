"""One word in its context: which text is read around it, and the two vectors that it gets."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ..corpus import Instance
from ..errors import InputError
from .pooling import Floats, Pool
from .vectors import Encoder, MarkedText
from .windows import SIDE, Cutter, tiled

#: A sentence is filled out with the text on both sides of it to this many characters.
LENGTH = 280
#: In a sentence of more characters than this, each word gets an excerpt of its own.
LONGEST_SENTENCE = 360
# Characters on each side that are ample for a centred window.
_REACH = 12 * SIDE
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")

# Encoders learned from running text, so what a corpus's tokenizer did is undone.
_JOINER = re.compile(r"[\s_]+")
_LOOSE_SPACE = re.compile(r" (?=[,.;:!?)\]»”%]|(?:n't|'(?:s|d|m|re|ve|ll))\b)|(?<=[¿¡(\[«“]) ")


class Excerpt(NamedTuple):
    """A target word and the text on each side of it."""

    left: str
    target: str
    right: str

    @classmethod
    def around(cls, text: str, start: int, end: int) -> "Excerpt":
        """Return the excerpt centred on `text[start:end]`, respaced as running text.

        >>> Excerpt.around("¿ Tocó la banda en San_Juan ?", 10, 15)
        Excerpt(left='¿Tocó la ', target='banda', right=' en San Juan?')
        """
        left, right = text[max(0, start - 2 * _REACH) : start], text[end : end + 2 * _REACH]
        return cls(
            _respace(left).lstrip()[-_REACH:],
            _respace(text[start:end]).strip()[:_REACH] or text[start:end][:_REACH],
            _respace(right).rstrip()[:_REACH],
        )

    @classmethod
    def of_sentence(cls, instance: Instance) -> "Excerpt":
        """Return an excerpt whose text is the same for every word of the instance's sentence."""
        passage = instance.passage
        text, (start, end) = passage.text, passage.head
        left, target, right = cls.around(text, start, end)
        # Counted after respacing, so that line ends and decomposed accents change nothing.
        before = len(_respace(text[passage.spans.starts[passage.sentence[0]] : start]))
        after = len(_respace(text[end : passage.spans.ends[passage.sentence[-1]]]))
        if before + len(target) + after > LONGEST_SENTENCE:
            before = after = 0
        margin = max(LENGTH - (before + len(target) + after), 0) // 2
        left = _whole_words(left[::-1], before, before + margin)[::-1]
        return cls(left, target, _whole_words(right, after, after + margin))

    def other_words(self) -> list["Excerpt"]:
        """Return this text with each other word as the target, but for the short function words.

        >>> Excerpt("Tocó la ", "banda", " en un bar").other_words()
        [Excerpt(left='', target='Tocó', right=' la banda en un bar')]
        """
        text = "".join(self)
        return [
            Excerpt(text[: word.start()], word[0], text[word.end() :])
            for word in _LONG_WORD.finditer(text)
            if word[0] != self.target
        ]


class Vectors(NamedTuple):
    """What an encoder makes of an excerpt.

    :param word: The mean of the target's subwords in the last layer, after their mean in the
        rest of the upper third. These stand apart because the last layer has its own scale.
    :param context: The mean of the other subwords in the middle layer, the nearer the heavier.
    """

    word: Floats
    context: Floats


def encode_excerpts(
    encoder: Encoder, excerpts: Sequence[Excerpt], cut: Cutter = tiled, progress: bool = False
) -> list[Vectors]:
    """Return each excerpt's vectors, encoding those that are not in the disk cache."""
    depth = encoder.depth
    upper = range(min(2 * depth // 3 + 1, depth - 1), depth)
    pools = [Pool(tuple(upper)), Pool((depth,)), Pool((depth // 2,), around=True)]
    texts = [
        MarkedText(left + target + right, [(len(left), len(left) + len(target))])
        for left, target, right in excerpts
    ]
    encoded = encoder.vectors(texts, pools, cut=cut, cached=True, progress=progress)
    for excerpt, vectors in zip(excerpts, encoded, strict=True):
        if not vectors.any():
            raise InputError(
                f"the encoder has no subword for the target {excerpt.target!r} after "
                f"{excerpt.left[-40:]!r}; mark a visible word as the head"
            )
    return [Vectors(vectors[:2].ravel(), vectors[2]) for (vectors,) in encoded]


def _whole_words(text: str, least: int, most: int) -> str:
    """Return from `least` to `most` characters of a text, ending at a space if it has one there."""
    if len(text) <= most:
        return text
    space = text.rfind(" ", least, most + 1)
    return text[: space if space >= 0 else most]


def _respace(text: str) -> str:
    return _LOOSE_SPACE.sub("", _JOINER.sub(" ", unicodedata.normalize("NFC", text)))

"""The text that an encoder reads: a window centred on the target, as subwords."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..errors import InputError

#: Subwords kept on each side of the target.
SIDE = 40
# Characters given to the tokenizer on each side: ample for SIDE subwords, however long the text.
_REACH = 12 * SIDE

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


class Window(NamedTuple):
    """An encoder's input, special tokens included. `ids[start:stop]` is the target."""

    ids: list[int]
    start: int
    stop: int


def windows(tokenizer: Any, excerpts: Sequence[Excerpt]) -> list[Window]:
    """Cut each excerpt to `SIDE` subwords on each side of its target, found by offsets."""
    texts = ["".join(excerpt) for excerpt in excerpts]
    batch = tokenizer(texts, verbose=False)
    return [_window(*pair) for pair in zip(batch.encodings, excerpts, strict=True)]


def _window(encoding: Any, excerpt: Excerpt) -> Window:
    begin, end = len(excerpt.left), len(excerpt.left) + len(excerpt.target)
    ids, offsets = encoding.ids, encoding.offsets
    words = [index for index, part in enumerate(encoding.sequence_ids) if part is not None]
    target = [index for index in words if offsets[index][0] < end and offsets[index][1] > begin]
    if not target:
        raise InputError(
            f"the encoder has no subword for the target {excerpt.target!r} after "
            f"{excerpt.left[-40:]!r}; mark a visible word as the head"
        )
    start, stop = target[0], min(target[-1] + 1, target[0] + SIDE)
    first, last = max(words[0], start - SIDE), min(words[-1] + 1, stop + SIDE)
    dropped = first - words[0]
    kept = ids[: words[0]] + ids[first:last] + ids[words[-1] + 1 :]
    return Window(kept, start - dropped, stop - dropped)


def _respace(text: str) -> str:
    return _LOOSE_SPACE.sub("", _JOINER.sub(" ", unicodedata.normalize("NFC", text)))

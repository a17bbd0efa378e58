"""Cutting a text into the windows of subwords that an encoder reads.

A span's windows depend on the text and on that span alone. So its vector is the same whichever
other spans are asked for, and yet spans that get the same window share one pass of the encoder.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

Span = tuple[int, int]

#: The most subwords in one of the windows that `tiled` cuts.
WIDTH = 160
#: Where `tiled` cuts a text, it keeps this many subwords of context on each side of the cut.
OVERLAP = 16
#: The subwords that `centred` keeps on each side of a span.
SIDE = 40


class Piece(NamedTuple):
    """Some subwords of a span, and the window that they are read in. Both count from the text."""

    window: range
    subwords: range


#: Takes a text's length and a span, both in subwords, and yields the span's pieces.
Cutter = Callable[[int, range], Iterator[Piece]]


def tiled(length: int, span: range) -> Iterator[Piece]:
    """Read a short text whole, and a long one in overlapping windows of about equal width.

    >>> list(tiled(100, range(5, 7)))
    [Piece(window=range(0, 100), subwords=range(5, 7))]
    >>> for piece in tiled(200, range(99, 102)):
    ...     print(piece)
    Piece(window=range(0, 116), subwords=range(99, 100))
    Piece(window=range(84, 200), subwords=range(100, 102))
    """
    tiles = 1 if length <= WIDTH else -(-length // (WIDTH - 2 * OVERLAP))
    step = -(-length // tiles)
    for start in range(span.start - span.start % step, span.stop, step):
        window = range(max(start - OVERLAP, 0), min(start + step + OVERLAP, length))
        yield Piece(window, range(max(start, span.start), min(start + step, span.stop)))


def centred(length: int, span: range) -> Iterator[Piece]:
    """Give a span its own window, with `SIDE` subwords on each side and at most `SIDE` within.

    >>> list(centred(200, range(99, 102)))
    [Piece(window=range(59, 142), subwords=range(99, 102))]
    """
    span = span[:SIDE]
    yield Piece(range(max(span.start - SIDE, 0), min(span.stop + SIDE, length)), span)


class Subwords:
    """A text as a tokenizer split it.

    :param encoding: What `tokenizers` made of the text, with its special tokens.
    """

    def __init__(self, encoding: Any) -> None:
        ids = encoding.ids
        own = [index for index, part in enumerate(encoding.sequence_ids) if part is not None]
        first, stop = (own[0], own[-1] + 1) if own else (0, 0)
        self._opening, self._ids, self._closing = ids[:first], ids[first:stop], ids[stop:]
        offsets = encoding.offsets[first:stop]
        self._starts = [start for start, _ in offsets]
        self._ends = [end for _, end in offsets]

    def pieces(self, span: Span, cut: Cutter) -> list[Piece]:
        """Return the pieces of a span of characters: none, if it has no subword."""
        start, end = span
        inside = range(bisect_right(self._ends, start), bisect_left(self._starts, end))
        return list(cut(len(self._ids), inside)) if inside and start < end else []

    def ids(self, window: range) -> tuple[int, ...]:
        """Return the encoder's input for a window, with the special tokens around it."""
        return (*self._opening, *self._ids[window.start : window.stop], *self._closing)

    def rows(self, piece: Piece) -> range:
        """Return where a piece's subwords stand in that input."""
        shift = len(self._opening) - piece.window.start
        return range(piece.subwords.start + shift, piece.subwords.stop + shift)

"""Reading a text of any length in constant memory.

Where a text is cut depends on the text alone, never on how it arrives. So a string, a file and
a pipe are analysed in the same pieces, and get the same answers.
"""

import codecs
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from functools import partial
from io import BufferedIOBase
from itertools import pairwise, starmap
from typing import NamedTuple, TextIO

from ..analysis import Spans, tokenize
from ..errors import InputError
from ..files import StrPath, decode, open_bytes, read_all

#: A string, an open file, or the consecutive parts of one text.
Text = str | TextIO | Iterable[str]

#: The most characters that are analysed at once.
PIECE = 1 << 14
#: How many characters are read at once. Their targets are classified together.
CHUNK = 1 << 18

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_LINE = re.compile(r"[\n\r\f\u2028\u2029]")
# The last sentence end, or else the last space, or else the last mark.
_CUTS = [re.compile(f".*{end}", re.DOTALL) for end in (r"[.!?]\s", r"\s", r"[,;!?]")]
# Encoded data is no word, and would fill the caches of the analysis.
_DATA = re.compile(r"(?<![A-Za-z0-9])[A-Za-z0-9]{200,}")


class Piece(NamedTuple):
    """Part of a paragraph, in which `todo` is to be tagged and the other tokens are context.

    :param offset: Where `text`, which the spans count, starts in the whole text.
    """

    text: str
    offset: int
    spans: Spans
    todo: range


class Cutter:
    """Takes a text chunk by chunk, and gives it back in overlapping pieces.

    :param margin: How many tokens of context each token needs on either side.
    :param by_line: Whether each line is a paragraph. Otherwise a blank line ends one.
    """

    def __init__(self, lang: str, margin: int, by_line: bool = False) -> None:
        self._lang = lang
        self._margin = margin
        self._paragraph_end = _LINE if by_line else _BLANK_LINE
        self._unread = ""
        self._offset = 0
        # The last piece, if its paragraph goes on.
        self._open: Piece | None = None

    def feed(self, chunk: str, final: bool = False) -> Iterator[Piece]:
        """Yield the pieces that `chunk` completes, and all the rest if it is the `final` one."""
        text, start = self._unread + chunk, 0
        while True:
            limit = start + PIECE
            if found := self._paragraph_end.search(text, start, limit):
                end = found.end()
            elif len(text) > limit:
                cuts = (cut.match(text, start + PIECE // 2, limit) for cut in _CUTS)
                end = next((cut.end() for cut in cuts if cut), limit)
            else:
                break
            yield self._next_piece(text[start:end], closes=found is not None)
            start = end
        self._unread = text[start:]
        if final:
            yield self._next_piece(self._unread, closes=True)

    def _next_piece(self, new: str, closes: bool) -> Piece:
        """Return new text after the end of the open piece. `closes` if its paragraph ends there."""
        spans = tokenize(_DATA.sub(lambda run: " " * len(run[0]), new), self._lang)
        closes = closes or not spans.forms
        text, offset, first = new, self._offset, 0
        self._offset += len(new)
        if earlier := self._open:
            kept = max(earlier.todo.stop - self._margin, 0)
            skipped = earlier.spans.starts[kept]
            text, offset = earlier.text[skipped:] + new, earlier.offset + skipped
            tail = Spans(*(column[kept:] for column in earlier.spans))  # type: ignore[arg-type]
            spans = _joined(tail, -skipped, spans, len(text) - len(new))
            first = earlier.todo.stop - kept
        stop = len(spans.forms) if closes else max(len(spans.forms) - self._margin, first)
        piece = Piece(text, offset, spans, range(first, stop))
        self._open = None if closes else piece
        return piece


def _joined(left: Spans, left_shift: int, right: Spans, right_shift: int) -> Spans:
    return Spans(
        [*left.forms, *right.forms],
        [n + left_shift for n in left.starts] + [n + right_shift for n in right.starts],
        [n + left_shift for n in left.ends] + [n + right_shift for n in right.ends],
    )


def chunks(text: Text) -> Iterator[str]:
    """Yield a string, an open file or a run of strings in chunks of at most `CHUNK` characters."""
    if isinstance(text, str):
        text = [text]
    elif hasattr(text, "read"):  # a line can be endless
        text = iter(partial(text.read, CHUNK), "")
    elif not isinstance(text, Iterable):
        raise InputError(f"expected a string or an open file, got {text!r:.60}")
    elif hasattr(text, "__array__") or isinstance(text, Mapping | Set):
        raise InputError(
            f"expected one text, got a {type(text).__name__}; "
            "give rows that are texts of their own to annotate_each"
        )
    elif isinstance(text, Collection) and any(starmap(_run_together, pairwise(text))):
        raise InputError(
            "the strings are parts of one text, and their words would run together; "
            "give separate texts to annotate_each, sentences to tag_sents and tokens to tag"
        )
    for part in text:
        if not isinstance(part, str):
            raise InputError(f"expected text, got {type(part).__name__}; decode it first")
        yield from (part[start : start + CHUNK] for start in range(0, len(part), CHUNK))


def _run_together(left: object, right: object) -> bool:
    if not (isinstance(left, str) and isinstance(right, str)):
        return False
    return bool(left[-1:].strip() and right[:1].strip())


def read_pipe(stream: BufferedIOBase, source: str) -> Iterator[str]:
    """Yield UTF-8 text as soon as it arrives, with its line ends and its BOM as they are."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    line = 1
    try:
        while block := stream.read1(CHUNK):
            yield decoder.decode(block)
            line += block.count(b"\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        line += error.object.count(b"\n", 0, error.start)
        raise InputError(
            f"{source}, line {line}: not UTF-8; convert the text, or give the name of its file"
        ) from error


def read_file(path: StrPath) -> Iterator[str]:
    """Yield a file's text, in any of the usual encodings. A UTF-8 BOM stays, as on a pipe."""
    with open_bytes(path) as stream:
        raw = read_all(stream, str(path))
    if raw.startswith(codecs.BOM_UTF8):
        yield "\ufeff"
    yield decode(raw, str(path))

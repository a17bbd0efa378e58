"""From a pile of text to a random sample of each word's uses, without repeats."""

import os
import random
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from numbers import Number
from pathlib import Path
from typing import NamedTuple

from ..analysis.source import Target
from ..analysis.uses import Use, UseFinder
from ..corpus import BaseCorpus, Instance, Passage, WordIndex, open_corpus
from ..errors import InputError
from ..files import StrPath, printable_name, read_text
from ..model.provenance import fingerprint
from ..sheets import DataFrame, cell_text, is_frame, is_sheet, read_sheets

#: A text, a path, a DataFrame or a corpus, or any number of texts, `Path` objects or instances.
Pile = StrPath | BaseCorpus | Iterable[StrPath | Instance]

# A long text is sampled in pieces of about this many characters.
_PIECE = 20_000
# Where a piece may end, best first.
_CUTS = [re.compile(cut) for cut in (r"\n\s*\n|[.!?]\s*\n", r"[.!?]\s", r"\s")]
_LINE_END = re.compile(r"\r\n?")
# These would be taken for the mark of the target when the sheet is read.
_HEAD_MARK = re.compile(r"</?head>", re.IGNORECASE)
_FILE_NAME = re.compile(r"[^\n]{1,255}\.(txt|md|csv|tsv|xlsx|xml)(\.gz)?", re.IGNORECASE)


class Piece(NamedTuple):
    """Some text, and where it is from. `line` is the line of its file on which it starts."""

    text: str
    place: str
    line: int | None = None


def read_pile(pile: Pile, column: str | None, by_line: bool) -> list[Piece | Instance]:
    """Return the pile in parts that can be searched in any order."""
    if isinstance(pile, BaseCorpus):
        return list(pile.instances())
    if isinstance(pile, os.PathLike) or (isinstance(pile, str) and _FILE_NAME.fullmatch(pile)):
        return list(_read_file(pile, column, by_line))
    if is_frame(pile):
        return list(_read_table(pile, column))
    if isinstance(pile, bytes) or not isinstance(pile, Iterable):
        raise InputError(f"expected a text, a list of texts or a path, got {pile!r:.60}")
    if isinstance(pile, str) or hasattr(pile, "read"):
        text = pile.read() if hasattr(pile, "read") else pile
        if not isinstance(text, str):
            raise InputError("expected text, got bytes; give the file's path instead")
        return list(_pieces(text, "text", by_line))

    parts: list[Piece | Instance] = []
    for number, item in enumerate(pile, 1):
        if isinstance(item, Instance):
            parts.append(item)
        elif isinstance(item, str):
            parts += (Piece(p.text, p.place) for p in _pieces(item, f"text {number}", by_line))
        elif isinstance(item, os.PathLike):
            parts += _read_file(item, column, by_line)
        elif cell_text(item) and not isinstance(item, Number):  # a column has gaps and numbers
            raise InputError(f"text {number} is not a string, but {item!r:.60}")
    return parts


def _read_file(path: StrPath, column: str | None, by_line: bool) -> Iterable[Piece | Instance]:
    if Path(path).is_dir():
        if not (files := sorted(Path(path).rglob("*.txt"))):
            raise InputError(f"{path}: the folder has no .txt file; name the files to read")
        return [part for file in files for part in _read_file(file, column, by_line)]
    if is_sheet(path):
        return _read_table(path, column)
    if os.fspath(path).lower().removesuffix(".gz").endswith(".xml"):
        return open_corpus(path).instances()
    return _pieces(read_text(path), printable_name(path), by_line)


def _read_table(table: StrPath | DataFrame, column: str | None) -> Iterator[Piece]:
    for sheet in read_sheets(table) if column is None else read_sheets(table, column):
        if column is None and len(sheet.header) > 1:
            names = ", ".join(repr(heading[:40]) for heading in sheet.header[:20])
            raise InputError(
                f"{sheet.place}: name the column of text with --column; it has {names}"
            )
        index = 0 if column is None else sheet.column(column)
        yield from (Piece(row.text(index), row.place) for row in sheet.rows)


def _pieces(text: str, place: str, by_line: bool) -> Iterator[Piece]:
    """Cut a text at the ends of sentences or, if each line is a text of its own, of lines."""
    text = _LINE_END.sub("\n", text)
    start, line = 0, 1
    while start < len(text):
        line_end = text.find("\n", start, start + 2 * _PIECE) if by_line else -1
        end = line_end + 1 if line_end >= 0 else _cut_after(text, start + _PIECE)
        yield Piece(text[start:end], place, line)
        start, line = end, line + text.count("\n", start, end)


def _cut_after(text: str, place: int) -> int:
    if len(text) <= place + _PIECE:
        return len(text)
    cuts = (cut.search(text, place, place + _PIECE) for cut in _CUTS)
    return next((cut.end() for cut in cuts if cut), place)


def sample_uses(
    parts: Sequence[Piece | Instance],
    targets: Sequence[Target],
    size: int,
    *,
    terms: Sequence[Target],
    known: Container[str],
    lang: str,
    seed: str,
) -> dict[str, list[Instance]]:
    """Return up to `size` uses of each word, each in a different sentence.

    The parts are searched in random order, and only until there are enough. So a common word
    costs no more in a huge pile than in a small one.

    :param terms: All the user's terms, whether they are asked for or not.
    :param known: The fingerprints of the sentences to pass over.
    """
    found: dict[str, dict[str, Instance]] = {target.word: {} for target in targets}
    words = WordIndex(found, {target.word: target.pos for target in targets})
    wanted, finder = list(targets), _finder(targets, terms, lang)
    for part in random.Random(seed).sample(parts, len(parts)):
        for use in [part] if isinstance(part, Instance) else _uses_in(part, finder, lang):
            word = words.find(use.word) if use is part else use.word
            if word in found and len(found[word]) < size and (key := fingerprint(use)) not in known:
                found[word].setdefault(key, use)
        still_wanted = [target for target in wanted if len(found[target.word]) < size]
        if not still_wanted:
            break
        if still_wanted != wanted:
            wanted, finder = still_wanted, _finder(still_wanted, terms, lang)
    return {word: list(uses.values()) for word, uses in found.items()}


def _finder(wanted: Sequence[Target], terms: Sequence[Target], lang: str) -> UseFinder:
    """Look for the longer terms too, or "me quedo" would pass for "quedar" beside "quedarse"."""
    longer = [term for term in terms if any(each.lemma in term.lemma for each in wanted)]
    return UseFinder(list({term.word: term for term in (*longer, *wanted)}.values()), lang)


def _uses_in(piece: Piece, finder: UseFinder, lang: str) -> Iterator[Instance]:
    text = _HEAD_MARK.sub("", unicodedata.normalize("NFC", piece.text))
    for use in finder.find(text):
        place = piece.place
        if piece.line is not None:
            lines_before = text.count("\n", 0, use.span[0])
            place = f"{place}, line {piece.line + lines_before}"
        passage = _on_one_line(text, use, lang)
        id = f"{use.word}.{fingerprint(Instance(use.word, '', passage))}".replace(" ", "_")
        yield Instance(use.word, id, passage, docsrc=place)


def _on_one_line(text: str, use: Use, lang: str) -> Passage:
    """Return a use's sentence, with one space for each run of blanks."""
    (start, end), (first, last) = use.span, use.sentence
    left, head, right = (
        re.sub(r"\s+", " ", part) for part in (text[first:start], text[start:end], text[end:last])
    )
    return Passage(left + head + right, (len(left), len(left) + len(head)), lang)

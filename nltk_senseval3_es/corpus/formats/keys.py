"""SENSEVAL's line formats: keys, answers and sense maps."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...errors import InputError

#: Each sense's ancestors, nearest first, as (number of children, sense).
SenseMap = Mapping[str, tuple[tuple[int, str], ...]]

_BLANK = re.compile(r"\s")
_BLANK_OR_SLASH = re.compile(r"[\s/]")
_COMMENT = re.compile(r"(?<!\S)!!")
# Few escapes are known, since WordNet's sense keys have a "%" of their own: bank%1:14:00::
_ESCAPES = {" ": "%20", "!": "%21", "%": "%25", "/": "%2F"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}
_ESCAPE = re.compile("|".join(_UNESCAPES))
_MISREAD = re.compile(r"^!(?=!)|%(?=2[015F])")


class Entry(NamedTuple):
    """One line of a key or of an answer file."""

    word: str
    id: str
    senses: tuple[str, ...]
    weights: tuple[float, ...] | None
    line: int


def key_form(sense: str) -> str:
    """Return a sense as keys and answers spell it, since they cannot hold a blank or a slash.

    >>> key_form("and/or else")
    'and_or_else'
    """
    return _BLANK_OR_SLASH.sub("_", unicodedata.normalize("NFC", sense))


def format_entry(
    word: str,
    id: str,
    senses: Iterable[str],
    weights: Iterable[float] | None = None,
    *,
    among: Iterable[str] = (),
) -> str:
    """Return a line of a key or of an answer file, without its line end.

    :param among: All the senses of the word. Those that `key_form` would merge are escaped.

    >>> format_entry("banda.n", "banda.n.7", ["banda.1", "banda.2"], [0.75, 0.25])
    'banda.n banda.n.7 banda.1/0.75 banda.2/0.25'
    >>> format_entry("gato", "7", ["a b", "c d"], among=["a b", "a/b", "c d"])
    'gato 7 a%20b c_d'
    """
    senses = list(senses)
    spellings = _key_spellings(frozenset([*senses, *among]))
    tags = [spellings[sense] for sense in senses]
    if weights is not None:
        tags = [f"{tag}/{_decimal(weight)}" for tag, weight in zip(tags, weights, strict=True)]
    return " ".join([_BLANK.sub("_", word), _BLANK.sub("_", id), *tags]).lstrip()


@lru_cache(1024)
def _key_spellings(senses: frozenset[str]) -> dict[str, str]:
    """Spell a word's senses so that none merges with another or starts a comment."""
    uses = Counter(map(key_form, senses))
    spellings = {}
    for sense in senses:
        spelt = _MISREAD.sub(lambda match: _ESCAPES[match[0]], sense)
        if uses[key_form(sense)] > 1:
            spelt = spelt.replace(" ", _ESCAPES[" "]).replace("/", _ESCAPES["/"])
        spellings[sense] = key_form(spelt)
    return spellings


def parse_entries(text: str, source: str, *, bare_ids: Container[str] = ()) -> list[Entry]:
    """Read lines of ``word id sense[/weight]... [!! comment]``, or of ``id sense...``.

    The short layout is recognised when most lines have two fields and start with a new name,
    or when a line starts with one of `bare_ids`. An entry may have no sense.

    >>> parse_entries("banda.n banda.n.7 banda.1/3 banda.2/1 !! unsure", "answers")
    [Entry(word='banda.n', id='banda.n.7', senses=('banda.1', 'banda.2'), weights=(3.0, 1.0), ...)]
    """
    lines = _lines(text, source, "a key or an answer file")
    bare = _starts_with_ids(lines, bare_ids)
    # Few distinct words and answers recur on many lines: read and keep each once.
    words: dict[str, str] = {}
    answers: dict[str, tuple[tuple[str, ...], tuple[float, ...] | None]] = {}
    entries = []
    for number, line in enumerate(lines, 1):
        fields = ["", *line.split(None, 1)] if bare else line.split(None, 2)
        if len(fields) < 2:
            if line.strip() and not bare:
                raise InputError(
                    f"{source}, line {number}: {line.strip()[:60]!r} is a single field; "
                    "write 'word id sense', separated by spaces"
                )
            continue
        word, id, tags = fields if len(fields) == 3 else (*fields, "")
        if tags not in answers:
            answers[tags] = _weighted(tags.split(), f"{source}, line {number}")
        entries.append(Entry(words.setdefault(word, word), id, *answers[tags], number))
    return entries


def parse_sensemap(text: str, source: str) -> SenseMap:
    """Read lines of ``sense [children parent]...``, in any order.

    >>> parse_sensemap("1.1 2 1\\n1", "map")
    {'1.1': ((2, '1'),), '1': ()}
    """
    sensemap: dict[str, tuple[tuple[int, str], ...]] = {}
    for number, line in enumerate(_lines(text, source, "a sense map"), 1):
        if not line.strip():
            continue
        sense, *rest = line.split()
        counts, parents = rest[::2], rest[1::2]
        if len(rest) % 2 or not all(count.isdecimal() and int(count) for count in counts):
            raise InputError(
                f"{source}, line {number}: {line.strip()[:60]!r} is not a line of a sense map; "
                "write the sense, then each ancestor after its number of children: '1.1 2 1'"
            )
        ancestors = tuple(zip(map(int, counts), parents, strict=True))
        if sensemap.get(sense) and ancestors and sensemap[sense] != ancestors:
            raise InputError(
                f"{source}, line {number}: {sense!r} already has other ancestors; keep one line"
            )
        sensemap[sense] = sensemap.get(sense) or ancestors
    if not sensemap:
        raise InputError(f"{source}: the sense map is empty")
    return sensemap


def _lines(text: str, source: str, kind: str) -> list[str]:
    """Return the lines of a file, without their comments."""
    # Files that were joined keep a byte order mark where each began, and DOS's mark at each end.
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\x1a", "")
    if text.lstrip().startswith("<"):
        raise InputError(f"{source}, line 1: this is XML; give {kind}, which is plain text")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [_COMMENT.split(line)[0] if "!!" in line else line for line in lines]


def _starts_with_ids(lines: Sequence[str], bare_ids: Container[str]) -> bool:
    sample = [fields for line in lines[:: len(lines) // 1000 + 1] if (fields := line.split())]
    if any(fields[0] in bare_ids for fields in sample):
        return True
    pairs = [fields for fields in sample if len(fields) == 2]
    firsts, seconds = {pair[0] for pair in pairs}, {pair[1] for pair in pairs}
    return 2 * len(pairs) > len(sample) and len(firsts) >= len(seconds)


def _weighted(tags: list[str], where: str) -> tuple[tuple[str, ...], tuple[float, ...] | None]:
    """Split ``sense/weight`` tags. If any weight is missing, none counts."""
    senses, weights = [], []
    for tag in tags:
        sense, slash, number = tag.partition("/")
        senses.append(_ESCAPE.sub(lambda escape: _UNESCAPES[escape[0]], sense))
        if slash:
            try:
                weight = float(number)
            except ValueError:
                weight = math.nan
            if not 0 <= weight < math.inf:
                raise InputError(
                    f"{where}: {tag!r} is not a sense with a weight of 0 or more, such as "
                    "'banda.1/0.25'; write a slash inside a sense as '_'"
                )
            weights.append(weight)
    if sum(weights) == math.inf:
        raise InputError(f"{where}: the weights are too large to add up; scale them down")
    return tuple(senses), tuple(weights) if weights and len(weights) == len(senses) else None


def _decimal(weight: float) -> str:
    # The official format has no exponents.
    return f"{weight:.9f}".rstrip("0").rstrip(".")

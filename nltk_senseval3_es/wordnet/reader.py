"""WordNet 3.0, from NLTK's data.

NLTK's own reader takes seconds to start, and is ten times slower over the whole of WordNet than
reading the files through. A synset is named by its offset and part of speech, as in `08256968-n`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..nltk_data import open_data
from . import omw

HYPERNYMS = ("@", "@i")
HYPONYMS = ("~", "~i")
PARTS_AND_WHOLES = ("%m", "%p", "%s", "#m", "#p", "#s")

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# The digit after "%" in a sense key. 5 is a satellite adjective.
_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


class Synset(NamedTuple):
    """A synset's English lemmas, its gloss with the examples, and its pointers as written."""

    lemmas: tuple[str, ...]
    gloss: str
    pointers: str

    @property
    def definition(self) -> str:
        """The gloss without its quoted examples, as NLTK gives it."""
        return re.sub(r'".*?"', "", self.gloss).strip("; ")

    @property
    def examples(self) -> list[str]:
        """The quoted examples of the gloss."""
        return self.gloss.split('"')[1:-1:2]

    def linked(self, symbols: Sequence[str] | None = None) -> list[str]:
        """Return the synsets that pointers of these kinds lead to, or that any pointer does."""
        fields = self.pointers.split()
        return [
            synset_name(fields[at + 1], fields[at + 2])
            for at in range(1, 4 * int(fields[0]), 4)
            if symbols is None or fields[at] in symbols
        ]


def synset_name(offset: str, pos: str) -> str:
    """Return a synset's name. Satellites are filed with the other adjectives.

    >>> synset_name("00003553", "s")
    '00003553-a'
    """
    return f"{offset}-{'a' if pos == 's' else pos}"


def exists(name: str) -> bool:
    """Tell whether WordNet 3.0 has a synset of this name."""
    offset, _, pos = name.partition("-")
    if not (pos in _FILES and len(offset) == 8 and offset.isdecimal()):
        return False
    return _data(pos).startswith(f"\n{offset} ", int(offset) - 1)


@cache
def synset(name: str) -> Synset:
    """Return the synset of this name, without reading the others."""
    words, gloss, pointers = _fields(_line(name))
    return Synset(tuple(map(str.lower, words)), gloss, pointers)


@cache
def synsets(pos: str) -> dict[str, Synset]:
    """Return every synset of a part of speech: n, v, a or r."""
    names = [f"{line[:8]}-{pos}" for line in _rows(_data(pos))]
    return {name: synset(name) for name in names}


def written_lemmas(name: str) -> list[str]:
    """Return a synset's English lemmas with their capitals and spaces."""
    return [lemma.replace("_", " ") for lemma in _fields(_line(name))[0]]


def category(name: str) -> int:
    """Return which of WordNet's 45 broad categories a synset is in. 13 is food, for example."""
    return int(_line(name)[9:11])


def is_satellite(name: str) -> bool:
    """Tell whether a synset is a satellite: an adjective filed under another of like meaning."""
    return _line(name)[12] == "s"


def reach(start: Iterable[str], symbols: Sequence[str], limit: int | None = None) -> dict[str, int]:
    """Return the synsets up to `limit` such links away from `start`, each with its distance."""
    level = list(start)
    distances = dict.fromkeys(level, 0)
    distance = 0
    while level and distance != limit:
        distance += 1
        linked = dict.fromkeys(other for name in level for other in synset(name).linked(symbols))
        level = [name for name in linked if name not in distances]
        distances.update(dict.fromkeys(level, distance))
    return {name: distance for name, distance in distances.items() if distance}


def paths(name: str) -> list[list[str]]:
    """Return every path from the root down to a synset."""
    parents = synset(name).linked(HYPERNYMS)
    return [[*path, name] for parent in parents for path in paths(parent)] or [[name]]


def english_synsets(lemma: str, pos: str) -> list[str]:
    """Return the synsets of an English lemma, which is spelt as by `entry`, commonest first."""
    fields = _index(pos).get(lemma, "").split()
    return [f"{offset}-{pos}" for offset in fields[-int(fields[1]) :]] if fields else []


def english_lemmas(pos: str) -> Collection[str]:
    """Return every English lemma of a part of speech."""
    return _index(pos).keys()


@cache
def sense_index() -> dict[tuple[str, str], dict[str, str]]:
    """Return, for an English (lemma, part of speech), each sense key's synset, commonest first."""
    rows = [line.split() for line in _text("index.sense").splitlines()]
    index: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for key, offset, _, _ in sorted(rows, key=lambda row: int(row[2])):
        lemma, pos = key_word(key)
        index[lemma, pos][key] = f"{offset}-{pos}"
    return dict(index)


@cache
def tag_counts() -> Counter[tuple[str, str]]:
    """Return how often each English (lemma, synset) was tagged in SemCor, as WordNet records it."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in _text("index.sense").splitlines():
        if not line.endswith(" 0"):
            key, offset, _, count = line.split()
            lemma, pos = key_word(key)
            counts[lemma, f"{offset}-{pos}"] += int(count)
    return counts


@cache
def synset_counts() -> Counter[str]:
    """Return how often each synset was tagged in SemCor, under any of its lemmas."""
    counts: Counter[str] = Counter()
    for (_, name), count in tag_counts().items():
        counts[name] += count
    return counts


@cache
def word_counts() -> Counter[tuple[str, str]]:
    """Return how often each English (lemma, part of speech) was tagged, plus one for each sense."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in _text("index.sense").splitlines():
        counts[key_word(line)] += 1 + int(line.rpartition(" ")[2])
    return counts


@cache
def irregular_forms(pos: str) -> dict[str, list[str]]:
    """Return the lemmas of each irregular English form, such as *geese*."""
    rows = map(str.split, _text(f"{_FILES[pos]}.exc").splitlines())
    return {form: lemmas for form, *lemmas in rows}


def key_word(key: str) -> tuple[str, str]:
    """Return the lemma and part of speech of a sense key; the latter is empty if it is no key.

    >>> key_word("add%2:30:00::")
    ('add', 'v')
    """
    lemma, _, rest = key.partition("%")
    return lemma, _KEY_POS.get(rest[:1], "")


def entry(lemma: str) -> str:
    """Spell a lemma as the tables here do.

    >>> entry("Canal de Suez")
    'canal_de_suez'
    """
    return lemma.lower().replace(" ", "_")


@cache
def lemmas(lang: str, pos: str) -> dict[str, tuple[str, ...]]:
    """Return the lemmas that each synset of a part of speech has in a language's own wordnet."""
    if lang == "en":
        return {name: record.lemmas for name, record in synsets(pos).items()}
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for name, kind, lemma in omw.rows(lang):
        if kind == "lemma" and name[-1] == pos and exists(name):
            found[name][entry(lemma)] = None
    return {name: tuple(words) for name, words in found.items()}


@cache
def word_synsets(lang: str, pos: str) -> dict[str, list[str]]:
    """Return the synsets of each word of a language and part of speech, by `lemmas`."""
    found = defaultdict(list)
    for name, words in lemmas(lang, pos).items():
        for word in dict.fromkeys(words):
            found[word].append(name)
    return dict(found)


@cache
def stopwords(lang: str) -> frozenset[str]:
    """Return NLTK's function words for a language. WordNet takes *in* for an inch."""
    corpus, name = open_data("stopwords", "this system"), omw.language(lang).name.lower()
    return frozenset(corpus.raw(name).split() if name in corpus.fileids() else ())


def _text(fileid: str) -> str:
    # One character a byte, since a synset's offset counts bytes.
    raw: bytes = open_data("wordnet", "this system", encoding=None).raw(fileid)
    return raw.decode("latin-1")


def _rows(text: str) -> list[str]:
    return [line for line in text.splitlines() if not line.startswith(" ")]  # but for the licence


@cache
def _data(pos: str) -> str:
    return _text(f"data.{_FILES[pos]}")


@cache
def _index(pos: str) -> dict[str, str]:
    """Return the rest of each lemma's line. Few are ever needed, so they are not parsed."""
    return dict(line.split(" ", 1) for line in _rows(_text(f"index.{_FILES[pos]}")))


def _line(name: str) -> str:
    """Return a synset's line: offset, file, type, count of lemmas, lemmas, pointers | gloss."""
    if not exists(name):
        raise KeyError(name)
    data, start = _data(name[-1]), int(name[:8])
    return data[start : data.index("\n", start)]


def _fields(line: str) -> tuple[list[str], str, str]:
    """Return the lemmas, the gloss and the pointers of a synset's line."""
    head, _, gloss = line.partition(" | ")
    *words, pointers = head[17:].split(" ", 2 * int(head[14:16], 16))
    # Each lemma is followed by a number, and an adjective may carry its position: `galore(ip)`.
    return [word.partition("(")[0] for word in words[::2]], gloss.strip(), pointers

"""WordNet 3.0 and the wordnets of other languages, from NLTK's data.

The methods here pass over the whole of WordNet, which NLTK's reader of one synset at a time makes
ten times slower than reading the files through. A synset is named as in `08256968-n`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from nltk.corpus.reader import CorpusReader
from nltk.corpus.util import LazyCorpusLoader

from ..errors import MissingResourceError

HYPERNYMS = ("@", "@i")
HYPONYMS = ("~", "~i")
PARTS_AND_WHOLES = ("%m", "%p", "%s", "#m", "#p", "#s")

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# The Open Multilingual Wordnet names its languages with three letters.
_OMW_LANGUAGES = {
    **{"es": "spa", "ca": "cat", "eu": "eus", "gl": "glg", "pt": "por", "it": "ita", "fr": "fra"},
    **{"ro": "ron", "nl": "nld", "sv": "swe", "da": "dan", "fi": "fin", "pl": "pol", "el": "ell"},
}


class Synset(NamedTuple):
    """A synset's English lemmas, its gloss with the examples, and its pointers as written."""

    lemmas: tuple[str, ...]
    gloss: str
    pointers: str

    def linked(self, symbols: Sequence[str]) -> list[str]:
        """Return the synsets that pointers of these kinds lead to."""
        fields = self.pointers.split()
        return [
            synset_name(fields[at + 1], fields[at + 2])
            for at in range(1, 4 * int(fields[0]), 4)
            if fields[at] in symbols
        ]


def synset_name(offset: str, pos: str) -> str:
    """Return a synset's name. Satellites are filed with the other adjectives.

    >>> synset_name("00003553", "s")
    '00003553-a'
    """
    return f"{offset}-{'a' if pos == 's' else pos}"


@cache
def synsets(pos: str) -> dict[str, Synset]:
    """Return every synset of a part of speech: n, v, a or r."""
    found = {}
    for line in _corpus("wordnet").raw(f"data.{_FILES[pos]}").splitlines():
        if not line.startswith(" "):  # the licence is indented
            head, _, gloss = line.partition(" | ")
            *words, pointers = head[17:].lower().split(" ", 2 * int(head[14:16], 16))
            # An adjective may carry its position, as in `galore(ip)`.
            lemmas = tuple(word.partition("(")[0] for word in words[::2])
            found[f"{head[:8]}-{pos}"] = Synset(lemmas, gloss.strip(), pointers)
    return found


def synset(name: str) -> Synset:
    """Return the synset of this name."""
    return synsets(name[-1])[name]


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


@cache
def sense_index() -> dict[tuple[str, str], dict[str, str]]:
    """Return, for an English (lemma, part of speech), each sense key's synset, commonest first."""
    rows = [line.split() for line in _corpus("wordnet").raw("index.sense").splitlines()]
    index: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for key, offset, _, _ in sorted(rows, key=lambda row: int(row[2])):
        lemma, pos = key_word(key)
        index[lemma, pos][key] = f"{offset}-{pos}"
    return dict(index)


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
def noun_lemmas(lang: str) -> dict[str, tuple[str, ...]]:
    """Return the lemmas that each noun synset has in a language."""
    if lang == "en":
        return {name: record.lemmas for name, record in synsets("n").items()}
    lemmas: dict[str, dict[str, None]] = defaultdict(dict)
    for name, kind, lemma, *_ in _omw_rows(lang):
        if kind.endswith("lemma") and name in synsets("n"):
            lemmas[name][entry(lemma)] = None
    return {name: tuple(words) for name, words in lemmas.items()}


@cache
def noun_synsets(lang: str) -> dict[str, list[str]]:
    """Return the synsets of each noun of a language."""
    return _invert(noun_lemmas(lang))


def _invert(mapping: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    inverse = defaultdict(list)
    for key, values in mapping.items():
        for value in dict.fromkeys(values):
            inverse[value].append(key)
    return dict(inverse)


def _omw_rows(lang: str) -> Iterator[list[str]]:
    omw = _corpus("omw-2.0", "omw-1.4")
    files = [name for name in omw.fileids() if name.endswith(f"-{_OMW_LANGUAGES.get(lang)}.tab")]
    if not files:
        raise MissingResourceError(
            f"found no wordnet for the language {lang!r} in {omw.root}; check --lang, or use the "
            "lesk or dictionary system, which need no wordnet"
        )
    for line in omw.raw(files).splitlines():
        if not line.startswith("#") and line.count("\t") >= 2:
            yield line.split("\t")


def _corpus(*names: str) -> CorpusReader:
    for name in names:
        corpus = LazyCorpusLoader(name, CorpusReader, r"[^.].*", encoding="utf8")
        try:
            corpus.ensure_loaded()
        except LookupError:
            continue
        return corpus
    raise MissingResourceError(
        f"NLTK's {names[-1]} data is not installed; run: python -m nltk.downloader {names[-1]}"
    )

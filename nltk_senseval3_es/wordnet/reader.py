"""WordNet 3.0 and the wordnets of other languages, from NLTK's data.

The methods here pass over the whole of WordNet, which NLTK's reader of one synset at a time makes
ten times slower than reading the files through. A synset is named as in `08256968-n`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..errors import MissingResourceError
from ..nltk_data import open_data

HYPERNYMS = ("@", "@i")
HYPONYMS = ("~", "~i")
PARTS_AND_WHOLES = ("%m", "%p", "%s", "#m", "#p", "#s")

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_PURPOSE = "this system"
_NO_WORDNET = (
    "NLTK's Open Multilingual Wordnet has no language {lang!r}; check --lang, or use the lesk or "
    "dictionary system, which need no wordnet"
)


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
    for line in open_data("wordnet", _PURPOSE).raw(f"data.{_FILES[pos]}").splitlines():
        if not line.startswith(" "):  # the licence is indented
            head, _, gloss = line.partition(" | ")
            *words, pointers = head[17:].lower().split(" ", 2 * int(head[14:16], 16))
            # An adjective may carry its position, as in `galore(ip)`.
            spelt = tuple(word.partition("(")[0] for word in words[::2])
            found[f"{head[:8]}-{pos}"] = Synset(spelt, gloss.strip(), pointers)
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
    rows = [line.split() for line in open_data("wordnet", _PURPOSE).raw("index.sense").splitlines()]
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
def lemmas(lang: str, pos: str) -> dict[str, tuple[str, ...]]:
    """Return the lemmas that each synset of a part of speech has in a language."""
    known = synsets(pos)
    if lang == "en":
        return {name: record.lemmas for name, record in known.items()}
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for name, kind, lemma, *_ in _omw_rows(lang):
        if kind.endswith("lemma") and name in known:
            found[name][entry(lemma)] = None
    return {name: tuple(words) for name, words in found.items()}


@cache
def word_synsets(lang: str, pos: str) -> dict[str, list[str]]:
    """Return the synsets of each word of a language and part of speech."""
    found = defaultdict(list)
    for name, words in lemmas(lang, pos).items():
        for word in dict.fromkeys(words):
            found[word].append(name)
    return dict(found)


@cache
def stopwords(lang: str) -> frozenset[str]:
    """Return NLTK's function words for a language. WordNet takes *in* for an inch."""
    corpus, name = open_data("stopwords", _PURPOSE), _language(lang).name.lower()
    return frozenset(corpus.raw(name).split() if name in corpus.fileids() else ())


def _language(lang: str) -> Any:
    import iso639  # slow to import

    try:
        return iso639.Language.match(lang)
    except iso639.LanguageNotFoundError:
        raise MissingResourceError(_NO_WORDNET.format(lang=lang)) from None


def _omw_rows(lang: str) -> Iterator[list[str]]:
    ending = f"wn-data-{_language(lang).part3}.tab"
    try:
        omw = open_data("omw-2.0", _PURPOSE)
    except MissingResourceError:
        omw = open_data("omw-1.4", _PURPOSE)
    files = [name for name in omw.fileids() if name.endswith(ending)]
    if not files:
        raise MissingResourceError(_NO_WORDNET.format(lang=lang))
    for line in omw.raw(files).splitlines():
        if not line.startswith("#") and line.count("\t") >= 2:
            yield line.split("\t")

"""The ways to write a synset, and NLTK's objects for it.

- `02828884-n` is its name inside this package.
- `wn:02828884n` is its form in answer files, as in the SemEval tasks.
- `bench%1:06:00::` is a sense key, which names one of its lemmas too.
- `bench.n.01` is NLTK's name.
"""

import re
from functools import cache
from typing import Any

from ..nltk_data import open_data, open_if_installed
from . import omw, reader

_OFFSET = re.compile(r"wn:(\d{8})([nvasr])|(\d{8})-([nvasr])")
_SENSE_KEY = re.compile(r"\S+%[1-5]:\d\d:\d\d:\S*:\d*")
_NLTK_NAME = re.compile(r"(\S+)\.([nvasr])\.(\d{2,3})")


def looks_like_synset(sense: str) -> bool:
    """Tell, without opening WordNet, whether a sense is written as `find_synset` takes it.

    >>> [looks_like_synset(s) for s in ("wn:08420278n", "bank.n.01", "bank%1:14:00::", "banda.1")]
    [True, True, True, False]
    """
    return any(form.fullmatch(sense) for form in (_OFFSET, _SENSE_KEY, _NLTK_NAME))


def find_synset(sense: str) -> str | None:
    """Return the synset that a sense names in any of the four ways, or None if it names none.

    An offset is taken on trust, so it needs no data.

    >>> find_synset("wn:00003553s"), find_synset("banda.1")
    ('00003553-a', None)
    """
    if match := _OFFSET.fullmatch(sense):
        return reader.synset_name(*filter(None, match.groups()))
    if _SENSE_KEY.fullmatch(sense):
        key = sense.lower()
        return reader.sense_index().get(reader.key_word(key), {}).get(key)
    if match := _NLTK_NAME.fullmatch(sense):
        synsets, number = _numbered(match[1].lower(), match[2]), int(match[3])
        return synsets[number - 1] if 1 <= number <= len(synsets) else None
    return None


def offset_id(synset: str) -> str:
    """Return a synset as answer files have it.

    >>> offset_id("08420278-n")
    'wn:08420278n'
    """
    return f"wn:{synset.replace('-', '')}"


@cache
def nltk_name(synset: str) -> str:
    """Return NLTK's name for a synset: its first lemma, its type, and its place among those."""
    lemma = reader.synset(synset).lemmas[0]
    kind = "s" if reader.is_satellite(synset) else synset[-1]
    return f"{lemma}.{kind}.{_numbered(lemma, kind).index(synset) + 1:02}"


def nltk_synset(synset: str) -> Any:
    """Return NLTK's ``Synset``. The first call takes about two seconds, to start NLTK's reader."""
    return _nltk_reader().synset_from_pos_and_offset(synset[-1], int(synset[:8]))


def _numbered(lemma: str, kind: str) -> list[str]:
    """Return the synsets that NLTK numbers under a lemma. It counts satellites among themselves."""
    if kind == "s":
        return list(filter(reader.is_satellite, reader.english_synsets(lemma, "a")))
    return reader.english_synsets(lemma, kind)


@cache
def _nltk_reader() -> Any:
    """Return a reader whose synsets give their lemmas in other languages, with either release."""
    from nltk.corpus.reader import WordNetCorpusReader

    class Reader(WordNetCorpusReader):
        def map_wn(self, version: str = "wordnet") -> None:
            """Spare the seconds that it takes to map WordNet 3.0 to itself."""

    languages = open_if_installed(omw.release(), r".*/wn-data-.*\.tab")
    return Reader(open_data("wordnet", "a synset").root, languages)

"""The names of words and instances, which files spell in more than one way."""

import re
import unicodedata
from collections.abc import Collection

_SUFFIXED = re.compile(r"(.+)(?:-([a-z])|\.([A-Za-z]+))")
_CLASSES = {"noun": "n", "verb": "v", "adj": "a", "adjective": "a", "adv": "r", "adverb": "r"}


def fold(name: str) -> str:
    """Drop the accents of a name, as some keys do.

    >>> fold("corazón.n")
    'corazon.n'
    """
    if name.isascii():
        return name
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))


def resolve(name: str, known: Collection[str]) -> str | None:
    """Return the one known name that `name` spells, with or without its accents.

    >>> resolve("corazon.n", ["arte.n", "corazón.n"])
    'corazón.n'
    """
    if name in known:
        return name
    matches = [candidate for candidate in known if fold(candidate) == fold(name)]
    return matches[0] if len(matches) == 1 else None


def pos_letter(name: str) -> str | None:
    """Return the letter of a part of speech, or None if `name` is not one.

    >>> pos_letter("N"), pos_letter("verb"), pos_letter("unk")
    ('n', 'v', None)
    """
    return name.lower() if len(name) == 1 else _CLASSES.get(name.lower())


def split_word(word: str) -> tuple[str, str | None]:
    """Return the lemma of a task's word, and its part of speech if the name gives one.

    >>> split_word("banda.n"), split_word("interest-n"), split_word("actuar")
    (('banda', 'n'), ('interest', 'n'), ('actuar', None))
    """
    match = _SUFFIXED.fullmatch(word)
    return (match[1], pos) if match and (pos := pos_letter(match[2] or match[3])) else (word, None)


def same_word(word: str, known: Collection[str]) -> str | None:
    """Return the one known word that `word` names, where either may lack accents or a suffix.

    >>> same_word("banda", ["banda.n"]), same_word("banda.v", ["banda.n"])
    ('banda.n', None)
    """
    if (spelt := resolve(word, known)) is not None:
        return spelt
    lemma, pos = split_word(word)
    lemmas: dict[str, list[str]] = {}
    for candidate in known:
        other, other_pos = split_word(candidate)
        if pos is None or other_pos in (None, pos):
            lemmas.setdefault(other, []).append(candidate)
    matches = lemmas.get(resolve(lemma, lemmas) or "", [])
    return matches[0] if len(matches) == 1 else None

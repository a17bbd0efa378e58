"""Matching the ids and the senses of a key to those of a corpus, or of a file of answers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from ..names import are_two_words, fold, split_word
from .keys import key_form

#: An instance's (word, id). The word is "" in a file whose lines start with the id.
Name = tuple[str, str]

_Named = TypeVar("_Named", str, Name)
_BLANK = re.compile(r"\s")


def match_senses(given: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """Return the known sense of a word that each given one spells. Two are never merged.

    Exact matches come first. Of the rest, one side may be the `key_form` of the other, or lack
    its accents. A sense that matches none is left out.

    >>> match_senses(["ser_vivo", "organo", "a/b"], ["ser vivo", "órgano", "a b"])
    {'ser_vivo': 'ser vivo', 'organo': 'órgano'}
    """
    given, known = dict.fromkeys(given), dict.fromkeys(known)
    matches = {sense: sense for sense in given if sense in known}
    for spelling in key_form, lambda sense: fold(key_form(sense)):
        taken = set(matches.values())
        free = _unique((sense for sense in known if sense not in taken), spelling)
        unmatched = _unique((sense for sense in given if sense not in matches), spelling)
        for spelt, sense in unmatched.items():
            if spelt in free and _may_be_one(sense, free[spelt]):
                matches[sense] = free[spelt]
    return matches


def _may_be_one(first: str, second: str) -> bool:
    """Tell whether a key can have made one of two look-alike senses from the other."""
    both_in_full = key_form(first) != first and key_form(second) != second
    return not (both_in_full and fold(first) != fold(second)) and not are_two_words(first, second)


def match_ids(names: Sequence[Name], known: Sequence[Name]) -> list[int | None]:
    """Return the index in `known` of each (word, id) of `names`, or None.

    Exact matches come first. What is left on both sides is matched without accents and capitals,
    without the words' suffixes if one side has none, and last by the id alone, but only one to
    one: two ids are never merged.

    >>> match_ids([("corazon.n", "corazon.n.1"), ("arte.n", "9")], [("corazón.n", "corazón.n.1")])
    [0, None]
    """
    index = {name: position for position, name in enumerate(known)}
    found = list(map(index.get, names))
    for spelling in _looser_spellings(names, known):
        if None not in found:
            break
        taken = set(found)
        free = _unique((name for name, at in index.items() if at not in taken), spelling)
        open_names = (name for name, at in zip(names, found, strict=True) if at is None)
        pairs = {
            name: index[free[spelt]]
            for spelt, name in _unique(open_names, spelling).items()
            if spelt in free
        }
        found = [pairs.get(n) if at is None else at for n, at in zip(names, found, strict=True)]
    return found


def _looser_spellings(
    names: Sequence[Name], known: Sequence[Name]
) -> Iterator[Callable[[Name], str]]:
    if any(word for word, _ in names) and any(word for word, _ in known):
        yield lambda name: _BLANK.sub("_", unicodedata.normalize("NFC", "\0".join(name)))
        yield lambda name: _loose("\0".join(name))
        sides = {word for word, _ in names}, {word for word, _ in known}
        suffixed = all(any(split_word(word)[1] for word in side) for side in sides)

        def by_lemma(name: Name) -> str:
            lemma, pos = split_word(name[0])
            return _loose(f"{lemma}\0{pos if suffixed else ''}\0{name[1]}")

        yield by_lemma
        shared_words = sides[0] & sides[1]
        uses = Counter(_loose(id) for side in (names, known) for _, id in set(side))

        def by_id(name: Name) -> str:
            word, id = name
            # A bare number, or an id that several words use, says nothing without its word.
            is_enough = uses[_loose(id)] == 2 and not id.isdecimal() and word not in shared_words
            return _loose(id) if is_enough else f"{word}\0{id}"

        yield by_id
    else:
        yield lambda name: name[1]
        yield lambda name: _loose(name[1])


def _loose(name: str) -> str:
    return _BLANK.sub("_", fold(name)).lower()


def _unique(names: Iterable[_Named], spelling: Callable[[_Named], str]) -> dict[str, _Named]:
    """Index names by a looser spelling, leaving out those that it would confuse."""
    first: dict[str, _Named] = {}
    confused = set()
    for name in names:
        spelt = spelling(name)
        if first.setdefault(spelt, name) != name:
            confused.add(spelt)
    return {spelt: name for spelt, name in first.items() if spelt not in confused}

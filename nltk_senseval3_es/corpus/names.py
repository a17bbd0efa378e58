"""One identity for a word or a sense, which people and files spell in more than one way."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import PurePath

from ..analysis import get_analyzer
from ..analysis.spanish.inflection import is_known

# After a hyphen, only the letters that tasks use are suffixes: "rayos-x" has none.
_SUFFIXED = re.compile(r"(.+)(?:-([nvajrpb])|\.([A-Za-z]+))")
_FINAL_STOP = re.compile(r"(?<=\w)\.$")
_DECIMAL = re.compile(r"(\d+)[.,](\d+)")
_CLASSES = {"noun": "n", "verb": "v", "adj": "a", "adjective": "a", "adv": "r", "adverb": "r"}


class WordIndex:
    """Finds the known word that a name means, in constant time.

    A name may differ from its word in capitals, in accents, in having ``_`` for a blank, and in
    a suffix that one of the two lacks. The closest word wins, and a tie finds nothing.

    :param pos: The part of speech of the words that have no suffix, where it is known.
    :param any_accents: Let "papa" find "papá", though both are words. This suits the names in a
        key, which may have lost all their accents.

    >>> index = WordIndex(["corazón.n", "santander", "papá", "PP", "pp"])
    >>> [index.find(name) for name in ("corazon", "Santander.n", "papa", "PP", "corazón.v")]
    ['corazón.n', 'santander', None, 'PP', None]
    """

    def __init__(
        self,
        words: Iterable[str],
        pos: Mapping[str, str | None] | None = None,
        *,
        any_accents: bool = False,
    ) -> None:
        self._words = dict.fromkeys(words)
        self._pos = pos or {}
        self._any_accents = any_accents

    @cached_property
    def _by_lemma(self) -> dict[str, list[str]]:
        by_lemma: dict[str, list[str]] = {}
        for word in self._words:
            by_lemma.setdefault(_bare(split_word(word)[0]), []).append(word)
        return by_lemma

    def find(self, name: str) -> str | None:
        """Return the one known word that `name` means, or None."""
        if name in self._words:
            return name
        if not isinstance(name, str):
            return None
        lemma, pos = split_word(name.strip())
        lemma = _spaced(lemma)
        by_distance: dict[tuple[bool, ...], list[str]] = {}
        for word in self._by_lemma.get(_bare(lemma), ()):
            other, suffix = split_word(word)
            other, other_pos = _spaced(other), suffix or self._pos.get(word)
            if pos and other_pos and pos != other_pos:
                continue
            if self._any_accents or not are_two_words(lemma, other):
                distance = lemma.lower() != other.lower(), lemma != other, pos != suffix
                by_distance.setdefault(distance, []).append(word)
        closest = by_distance[min(by_distance)] if by_distance else []
        return closest[0] if len(closest) == 1 else None


def word_spellings(words: Iterable[str], lang: str = "es") -> dict[str, str]:
    """Return one spelling for each word, however it was typed. Pass a word once for each use.

    >>> word_spellings(["corazón", "corazon.n", "Corazón", "PP", "pp"])
    {'corazón': 'corazón.n', 'corazon.n': 'corazón.n', 'Corazón': 'corazón.n', 'PP': 'PP', ...}
    """
    counts = Counter(words)
    parts = {word: split_word(word) for word in counts}
    lemma_counts: Counter[str] = Counter()
    for word, (lemma, _) in parts.items():
        lemma_counts[lemma] += counts[word]
    groups: dict[tuple[str, bool], list[str]] = {}
    for lemma in lemma_counts:
        groups.setdefault((_look(_spaced(lemma), lang), is_acronym(lemma)), []).append(lemma)
    lemmas = _best_spellings(groups.values(), lemma_counts)
    # Each lemma's suffixes, as they were first typed, by part of speech.
    suffixes: dict[str, dict[str, str]] = {lemma: {} for lemma in lemmas.values()}
    for word, (lemma, pos) in parts.items():
        if pos:
            suffixes[lemmas[lemma]].setdefault(pos, word[len(lemma) :])
    spellings = {}
    for word, (lemma, pos) in parts.items():
        known = suffixes[lemmas[lemma]]
        only = next(iter(known.values())) if len(known) == 1 else ""
        spellings[word] = lemmas[lemma] + (known[pos] if pos else only)
    return spellings


def sense_spellings(senses: Iterable[str], lang: str = "es") -> dict[str, str]:
    """Return one spelling for each sense, whatever capitals and accents it was typed with.

    A full stop at its end does not count. Nor does the ".0" that pandas adds to a whole number,
    unless other senses are numbered like "1.1".

    >>> sense_spellings(["organo", "Órgano", "órgano", "órgano"])["organo"]
    'órgano'
    """
    counts = Counter(senses)
    decimals = [match for match in map(_DECIMAL.fullmatch, counts) if match]
    are_whole = all(match[2] == "0" for match in decimals)
    whole_numbers = {match[0]: match[1] for match in decimals if are_whole}
    groups: dict[str, list[str]] = {}
    for sense in counts:
        plain = whole_numbers.get(sense) or _FINAL_STOP.sub("", _look(sense, lang))
        groups.setdefault(plain, []).append(sense)
    return _best_spellings(groups.values(), counts)


def respelling_notes(kind: str, spellings: Mapping[str, str]) -> list[str]:
    """Name the words or senses that were respelt in more than their capitals or a missing suffix.

    >>> respelling_notes("senses", {"Órgano": "órgano", "organo": "órgano"})
    ["senses that were taken for one: 'organo' and 'órgano'"]
    """
    pairs = [
        f"{old!r} and {new!r}"
        for old, new in spellings.items()
        if old.lower() not in (new.lower(), split_word(new)[0].lower())
    ]
    return [f"{kind} that were taken for one: {first_few(pairs)}"] if pairs else []


def first_few(names: Sequence[str], limit: int = 8) -> str:
    """List names in a message, cutting a long list short."""
    return ", ".join(names[:limit]) + (", ..." if len(names) > limit else "")


def _look(name: str, lang: str) -> str:
    """Return what look-alikes share. Only in Spanish do we know when an accent is a slip."""
    return (fold(name) if lang == "es" else name).lower()


def _best_spellings(groups: Iterable[list[str]], counts: Mapping[str, int]) -> dict[str, str]:
    """Within each group of look-alikes, prefer the spelling with accents, then the commonest."""

    def rank(name: str) -> tuple[bool, int, bool, int]:
        return fold(name) == name, -counts[name], name != name.lower(), len(name)

    spellings = {}
    for group in groups:
        chosen: list[str] = []
        for name in sorted(group, key=rank):
            same = [other for other in chosen if not are_two_words(name, other)]
            if not same:
                chosen.append(name)
            spellings[name] = same[0] if same else name
    return spellings


def are_two_words(first: str, second: str) -> bool:
    """Tell whether the accents that part two spellings make different Spanish words of them.

    >>> are_two_words("papa", "papá"), are_two_words("corazon", "corazón")
    (True, False)
    """
    pairs = zip(_spaced(first).lower().split(), _spaced(second).lower().split(), strict=False)
    return any(one != other and _is_headword(one) and _is_headword(other) for one, other in pairs)


def _is_headword(word: str) -> bool:
    """Tell whether a term may be named so: by a lemma, or by a plural such as "Cortes".

    "Musica" is a form of a rare verb, but whoever names a word so means "música".
    """
    if not word.isalpha() or not is_known(word):
        return False
    lemma = get_analyzer("default", "es").lemma
    singular = word.removesuffix("s")
    return lemma(word) == word or (is_known(singular) and lemma(singular) == singular)


def is_acronym(lemma: str) -> bool:
    """Tell whether a lemma has a capital inside a word, as "PP" and "CiU" do."""
    return any(part[1:] != part[1:].lower() for part in re.split(r"[\s_-]", lemma))


def fold(name: str) -> str:
    """Drop the accents of a name, as some keys do.

    >>> fold("corazón.n")
    'corazon.n'
    """
    if name.isascii():
        return name
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))


def _spaced(lemma: str) -> str:
    return " ".join(unicodedata.normalize("NFC", lemma).replace("_", " ").split())


def _bare(lemma: str) -> str:
    """Return what all the spellings of a lemma have in common."""
    return fold(_spaced(lemma)).lower()


def file_stem(source: str) -> str:
    """Return the part of a file's name that ids are made of.

    >>> file_stem("data/mis frases.csv.gz")
    'mis_frases'
    """
    return re.sub(r"\s", "_", PurePath(source).name.partition(".")[0])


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

"""Labelling instances from a key."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...errors import InputError
from ..formats.keys import Entry, key_form, match_ids, parse_entries
from ..instance import Instance
from ..names import fold


def apply_key(
    instances: Sequence[Instance], text: str, source: str, known: Iterable[tuple[str, str]]
) -> tuple[list[Instance], list[Entry]]:
    """Return the instances with the senses that a key gives them, and its unmatched entries.

    :param known: The (word, sense) pairs that the corpus and its dictionary spell in full.
        A key may drop their accents, and cannot hold their blanks and slashes.
    """
    entries = parse_entries(text, source, bare_ids={instance.id for instance in instances})
    names = [(instance.word, instance.id) for instance in instances]
    found = match_ids([(entry.word, entry.id) for entry in entries], names)
    if not entries:
        raise InputError(f"{source}, line 1: the key is empty; write lines of 'word id sense'")
    if all(index is None for index in found):
        raise InputError(
            f"{source}, line {entries[0].line}: the key matches no instance: it has "
            f"{f'{entries[0].word} {entries[0].id}'.strip()!r} and {instances[0].source} has "
            f"{' '.join(names[0])!r}; give the key of that file"
        )
    spellings = _Spellings(known, entries)
    labelled = list(instances)
    for entry, index in zip(entries, found, strict=True):
        where = f"{source}, line {entry.line}"
        if entry.weights:
            raise InputError(f"{where}: a key holds no weights; put a space between two senses")
        if index is None or not entry.senses:
            continue
        instance = labelled[index]
        senses = spellings.of(instance.word, entry.senses)
        if not instance.senses:
            labelled[index] = replace(instance, senses=senses)
        elif set(map(key_form, senses)) != set(map(key_form, instance.senses)):
            earlier = instance.source if instances[index].senses else "an earlier line"
            raise InputError(
                f"{where}: the key gives {instance.id!r} the sense {' '.join(senses)!r}, but "
                f"{earlier} gives it {' '.join(instance.senses)!r}; correct one, or give the "
                "key of this split"
            )
    return labelled, [entry for entry, index in zip(entries, found, strict=True) if index is None]


class _Spellings:
    """Finds the one known sense that a key's sense spells. Two senses are never merged."""

    def __init__(self, known: Iterable[tuple[str, str]], entries: Sequence[Entry]) -> None:
        self._exact: dict[tuple[str, str], set[str]] = {}
        self._folded: dict[tuple[str, str], set[str]] = {}
        in_key = {sense for entry in entries for sense in entry.senses}
        for word, sense in set(known):
            form = key_form(sense)
            self._exact.setdefault((word, form), set()).add(sense)
            if form not in in_key:
                self._folded.setdefault((word, fold(form)), set()).add(sense)

    def of(self, word: str, senses: Sequence[str]) -> tuple[str, ...]:
        """Return the senses of a line, which are one if only together they spell a known one."""
        whole = " ".join(senses)
        is_known = whole in self._exact.get((word, key_form(whole)), ())
        if is_known and not all((word, sense) in self._exact for sense in senses):
            return (whole,)
        return tuple(dict.fromkeys(self._one(word, sense) for sense in senses))

    def _one(self, word: str, sense: str) -> str:
        matches = self._exact.get((word, sense)) or self._folded.get((word, fold(sense)), set())
        return next(iter(matches)) if len(matches) == 1 else sense

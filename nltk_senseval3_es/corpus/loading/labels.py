"""Labelling instances from a key."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from ...errors import InputError
from ..formats.keys import Entry, parse_entries
from ..formats.matching import match_ids, match_senses
from ..instance import Instance


def apply_key(
    instances: Sequence[Instance], text: str, source: str, known: Mapping[str, Collection[str]]
) -> tuple[list[Instance], list[Entry]]:
    """Return the instances with the senses that a key gives them, and its unmatched entries.

    :param known: Each word's senses, as the corpus and its dictionary spell them in full.
        A key may drop their accents, and cannot hold their blanks and slashes.
    """
    entries = parse_entries(text, source, bare_ids={instance.id for instance in instances})
    if not entries:
        raise InputError(f"{source}, line 1: the key is empty; write lines of 'word id sense'")
    names = [(instance.word, instance.id) for instance in instances]
    found = match_ids([(entry.word, entry.id) for entry in entries], names)
    matched = [(entry, at) for entry, at in zip(entries, found, strict=True) if at is not None]
    if not matched:
        first = f"{entries[0].word} {entries[0].id}".strip()
        raise InputError(
            f"{source}, line {entries[0].line}: the key matches no instance: it has {first!r} and "
            f"{instances[0].source} has {' '.join(names[0])!r}; give the key of that file"
        )
    if weighted := next((entry for entry in entries if entry.weights), None):
        raise InputError(
            f"{source}, line {weighted.line}: a key holds no weights; "
            "put a space between two senses"
        )

    given: dict[str, set[str]] = {}
    for entry, at in matched:
        word = instances[at].word
        given.setdefault(word, set()).update(_senses(entry, known.get(word, ())))
    spellings = {word: match_senses(given[word], known.get(word, ())) for word in given}

    labelled = list(instances)
    for entry, at in matched:
        instance = labelled[at]
        written = _senses(entry, known.get(instance.word, ()))
        senses = tuple(dict.fromkeys(spellings[instance.word].get(s, s) for s in written))
        if not instance.senses:
            labelled[at] = replace(instance, senses=senses)
        elif senses and set(senses) != set(instance.senses):
            earlier = instance.source if instances[at].senses else "an earlier line"
            raise InputError(
                f"{source}, line {entry.line}: the key gives {instance.id!r} the sense "
                f"{' '.join(senses)!r}, but {earlier} gives it {' '.join(instance.senses)!r}; "
                "correct one, or give the key of this split"
            )
    return labelled, [entry for entry, at in zip(entries, found, strict=True) if at is None]


def _senses(entry: Entry, known: Collection[str]) -> tuple[str, ...]:
    """Return the senses of a line, which are one if only together they spell a known one."""
    whole = " ".join(entry.senses)
    if whole in known and not all(sense in known for sense in entry.senses):
        return (whole,)
    return entry.senses

"""The right senses of a test, from a key file or from labelled instances."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..corpus import Entry, Instance, parse_entries
from ..errors import InputError
from ..files import StrPath, read_text
from .results.signature import digest

if TYPE_CHECKING:
    from ..corpus import InstanceSource


@dataclass(frozen=True)
class Key:
    """The right senses of some instances. Read it once to score many answer files.

    :param entries: Each instance's word, id and senses.
    :param name: What messages call it.
    :param description: What signatures call it: its file, its size and a digest.
    :param repeated: How many lines of its file were repeats.
    :param instances: The instances themselves, unless it was read from a key file.
    """

    entries: Sequence[Entry]
    name: str
    description: str
    repeated: int = 0
    instances: Sequence[Instance] = ()

    @classmethod
    def read(cls, path: StrPath) -> "Key":
        """Read a key file."""
        text = read_text(path)
        entries = parse_entries(text, str(path))
        first: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            earlier = first.setdefault(entry[:2], entry)
            if not entry.senses:
                problem = f"{entry.id!r} has no sense; write 'word id sense'"
            elif entry.weights:
                problem = "a key has no weights; name the answers first and the key last"
            elif earlier is not entry and set(earlier.senses) != set(entry.senses):
                problem = f"{entry.id!r} has another sense on line {earlier.line}; keep one line"
            else:
                continue
            raise InputError(f"{path}, line {entry.line}: {problem}")
        if not entries:
            raise InputError(f"{path}: the key is empty")
        description = f"{Path(path).name}:{len(first)}:{digest(text)}"
        return cls(list(first.values()), str(path), description, len(entries) - len(first))

    @classmethod
    def of(cls, instances: "InstanceSource") -> "Key":
        """Take the senses of the labelled ones among some instances."""
        # These take longer to import than a key file takes to score.
        from ..corpus import as_instances
        from ..model.provenance import describe

        labelled = labelled_only(as_instances(instances, "test"))
        entries = [Entry(i.word, i.id, i.senses, None, 0) for i in labelled]
        return cls(entries, "the instances", describe(labelled), instances=labelled)


def labelled_only(instances: Iterable[Instance]) -> list[Instance]:
    """Return the instances that have a sense, of which there must be some."""
    labelled = [instance for instance in instances if instance.senses]
    if not labelled:
        raise InputError("there is nothing to score: no instance has a sense; give their --key")
    return labelled


def entry_of(word: str, id: str, sense: str | None) -> Entry:
    """Return a single answer, or the lack of one, as an answer file would give it."""
    return Entry(word, id, () if sense is None else (sense,), None, 0)

"""Slips in labelling that a model would learn as if they were meant."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from nltk.metrics import edit_distance

from ..corpus import Instance, InstanceSource, WordIndex, as_dictionary, as_instances, fold
from ..model.provenance import fingerprint

# A sense is taken for a slip only if the one that it resembles is this many times as common.
_TIMES_AS_COMMON = 3
_SHORTEST_NAME = 4
_LETTERS_A_SLIP = 4
_MOST_SLIPS = 2
# Each rare sense is compared with no more than this many common ones.
_MOST_COMPARED = 50
# Numbers and lone letters are how people tell senses apart: "banda.2", "type b".
_NUMBERING = re.compile(r"\d+|(?<![^\W_])[^\W\d_](?![^\W_])")
_WORD = re.compile(r"\w+")
# How many characters of a sentence are shown on each side of its word.
_SHOWN = 50


def check_labels(instances: InstanceSource, dictionary: Any = None) -> list[str]:
    """Describe the senses that look like misspellings, and the sentences that have two labels.

    :param instances: Labelled instances, a corpus, the path of one, or a pandas DataFrame.
    :param dictionary: Definitions, as `train` takes them. Their senses are taken to be spelt right.

    >>> twice = [Instance.from_sentence("banco", "Fui al banco.", s) for s in ("bank", "seat")]
    >>> check_labels(twice)
    ['banco: "Fui al [banco]." is labelled both bank and seat']
    """
    labelled = [instance for instance in as_instances(instances, "train") if instance.senses]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for instance in labelled:
        counts[instance.word].update(instance.senses)
    entries = as_dictionary(dictionary, labelled)
    index = WordIndex(entries)
    slips = []
    for word, senses in counts.items():
        defined = [sense.id for sense in entries.get(index.find(word) or word, ())]
        slips += [
            f"{word}: is the sense {slip!r} a misspelling of {meant!r}? It is learned apart"
            for slip, meant in misspelt_senses(senses, defined)
        ]
    return [*slips, *_contradictions(labelled)]


def misspelt_senses(
    counts: Mapping[str, int], defined: Iterable[str] = ()
) -> Iterator[tuple[str, str]]:
    """Yield each rare sense of a word that looks like a misspelling, with the sense it resembles.

    :param counts: The examples of each sense.
    :param defined: The senses of the dictionary, which are spelt as they were meant.

    >>> list(misspelt_senses({"finance": 9, "bench": 6, "finnace": 1, "banda.1": 9, "banda.2": 1}))
    [('finnace', 'finance')]
    """
    defined = list(defined)
    common = Counter(counts).most_common(_MOST_COMPARED)
    for sense, count in counts.items():
        if sense in defined:
            continue
        likelier = [other for other, n in common if n >= _TIMES_AS_COMMON * count]
        for other in (*defined, *likelier):
            if _are_alike(sense, other):
                yield sense, other
                break


def _are_alike(first: str, second: str) -> bool:
    first, second = fold(first).lower(), fold(second).lower()
    longest = max(len(first), len(second))
    slips = min(longest // _LETTERS_A_SLIP, _MOST_SLIPS)
    return (
        longest >= _SHORTEST_NAME
        and abs(len(first) - len(second)) <= slips
        and _NUMBERING.findall(first) == _NUMBERING.findall(second)
        and edit_distance(first, second, transpositions=True) <= slips
    )


def _contradictions(instances: Sequence[Instance]) -> Iterator[str]:
    """Describe each use of a word that is labelled more than once, with no sense in common."""
    copies: dict[tuple[str, str, int], list[Instance]] = defaultdict(list)
    for instance in instances:
        # Two uses in one sentence may well differ in sense.
        words_before = len(_WORD.findall(instance.text, 0, instance.passage.head[0]))
        copies[instance.word, fingerprint(instance), words_before].append(instance)
    for first, *others in copies.values():
        for other in others:
            if set(first.senses).isdisjoint(other.senses):
                labels = " and ".join(_label(instance) for instance in (first, other))
                yield f'{first.word}: "{_excerpt(first)}" is labelled both {labels}'
                break


def _label(instance: Instance) -> str:
    senses = " or ".join(instance.senses)
    return f"{senses} (in {instance.source})" if instance.source else senses


def _excerpt(instance: Instance) -> str:
    text, (start, end) = instance.text, instance.passage.head
    left = text[:start] if start <= _SHOWN else "..." + text[start - _SHOWN : start]
    right = text[end:] if len(text) - end <= _SHOWN else text[end : end + _SHOWN] + "..."
    return " ".join(f"{left}[{text[start:end]}]{right}".split())

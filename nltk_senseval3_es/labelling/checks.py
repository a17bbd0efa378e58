"""Slips in labelling that a model would learn as if they were meant."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import shorten

from nltk.metrics import edit_distance

from ..corpus import Instance, fold
from .repeats import use_key

# A sense is taken for a slip only if the one that it resembles is this many times as common.
_TIMES_AS_COMMON = 3
_SHORTEST_NAME = 4
_LETTERS_A_SLIP = 4
_MOST_SLIPS = 2
# Each rare sense is compared with no more than this many common ones.
_MOST_COMPARED = 50
# Numbers and lone letters are how people tell senses apart: "banda.2", "type b".
_NUMBERING = re.compile(r"\d+|(?<![^\W_])[^\W\d_](?![^\W_])")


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


def contradictions(instances: Sequence[Instance]) -> Iterator[str]:
    """Describe each use of a word that is labelled more than once, with no sense in common.

    >>> twice = [Instance.from_sentence("banco", "Fui al banco.", s) for s in ("bank", "bench")]
    >>> print(*contradictions(twice))
    banco: "Fui al [banco]." is labelled both bank and bench
    """
    copies: dict[tuple[str, bytes], list[Instance]] = defaultdict(list)
    for instance in instances:
        copies[instance.word, use_key(instance.text, instance.passage.head)].append(instance)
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
    left = shorten(text[:start][::-1], 45, placeholder=" ...")[::-1]
    right = shorten(f"[{text[start:end]}]{text[end:]}", 60, placeholder=" ...")
    return f"{left} {right}".strip()

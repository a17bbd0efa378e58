"""Dividing labelled instances into the folds of a cross-validation."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from ..corpus import Instance
from ..corpus import fold as without_accents
from ..model.provenance import plain_context
from ..systems.base import Example, by_word

# A shorter run of words often recurs as a set phrase, without having been copied.
_SHORTEST_EXCERPT = 8

_Words = tuple[str, ...]


def assign_folds(instances: Sequence[Instance], folds: int = 5, seed: int = 0) -> list[int]:
    """Return each instance's fold, from 0 to `folds` - 1.

    Each sense of each word is spread evenly over the folds. Copies of a context, and excerpts from
    it, share a fold, or a model would be tested on what it was trained on. An instance's fold
    depends on the seed and on the word's other instances, but not on their order or their ids.

    >>> data = [Instance.from_sentence("gato", f"Un gato, {n}.", "a") for n in (1, 2, 3, 1)]
    >>> found = assign_folds(data, folds=3)
    >>> sorted(found[:3]), found[0] == found[3]
    ([0, 1, 2], True)
    """
    rows_of: dict[str, dict[_Words, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, instance in enumerate(instances):
        words = without_accents(plain_context(instance)).split()
        rows_of[instance.word][tuple(words)].append(row)

    assigned = [0] * len(instances)
    for contexts in rows_of.values():
        groups = _copies(contexts)
        groups.sort(key=lambda group: min(_lot(instances[row], seed) for row in group))
        senses = [min(min(instances[row].senses, default="") for row in group) for group in groups]
        for group, fold in zip(groups, _spread(groups, senses, folds), strict=True):
            for row in group:
                assigned[row] = fold
    return assigned


def share_of(examples: Sequence[Example], share: float) -> list[Example]:
    """Draw a share of each word's examples, such that a larger share holds every smaller one."""
    if share == 1:
        return list(examples)
    drawn = []
    for group in by_word(examples).values():
        labelled = sorted((example for example in group if example.instance.senses), key=place)
        # Rounded first, or an error in the product's last digit could add an example.
        drawn += labelled[: max(1, math.ceil(round(share * len(labelled), 9)))]
    return [*drawn, *(example for example in examples if not example.instance.senses)]


def place(example: Example) -> tuple[str, bytes, str, tuple[int, int], tuple[str, ...]]:
    """Return where an example stands in a random order that owes nothing to its file's."""
    instance = example.instance
    return instance.word, _lot(instance, 0), instance.text, instance.passage.head, instance.senses


def _copies(rows_of: dict[_Words, list[int]]) -> list[list[int]]:
    """Return the rows in groups: those of a context, with those of every excerpt from it."""
    # Each context points to another of its group, or to itself if it heads the group.
    link = {context: context for context in rows_of}

    def head(context: _Words) -> _Words:
        while link[context] != context:
            link[context] = link[link[context]]  # keeps the chains short
            context = link[context]
        return context

    for excerpt, whole in _excerpts(rows_of):
        link[head(whole)] = head(excerpt)
    groups: dict[_Words, list[int]] = defaultdict(list)
    for context, rows in rows_of.items():
        groups[head(context)] += rows
    return list(groups.values())


def _excerpts(contexts: Collection[_Words]) -> Iterator[tuple[_Words, _Words]]:
    """Yield each pair of contexts of which the first stands whole in the second."""
    lengths: dict[_Words, set[int]] = defaultdict(set)  # of the contexts with each opening
    for context in contexts:
        lengths[context[:_SHORTEST_EXCERPT]].add(len(context))
    for whole in contexts:
        for start in range(len(whole) - _SHORTEST_EXCERPT + 1):
            for length in lengths.get(whole[start : start + _SHORTEST_EXCERPT], ()):
                if (part := whole[start : start + length]) in contexts:
                    yield part, whole


def _lot(instance: Instance, seed: int) -> bytes:
    """Return a random draw that copies of a context share. Sorting by it is a seeded shuffle."""
    return hashlib.sha256(f"{seed} {plain_context(instance)}".encode(errors="replace")).digest()


def _spread(groups: Sequence[Sequence[int]], senses: Sequence[str], folds: int) -> list[int]:
    """Put each group in the fold that has least of its sense and, of those, least in all."""
    sizes = [0] * min(folds, len(groups))
    of_sense: Counter[tuple[str, int]] = Counter()
    assigned = [0] * len(groups)
    tied = _tied_for_commonest(groups, senses, folds)
    # Large groups go first, so that the small ones can even out the folds.
    for index in sorted(range(len(groups)), key=lambda n: (senses[n], -len(groups[n]))):
        sense, size = senses[index], len(groups[index])
        totals = [0] * len(sizes) if sense in tied else sizes
        _, _, fold = min((of_sense[sense, fold], total, fold) for fold, total in enumerate(totals))
        of_sense[sense, fold] += size
        sizes[fold] += size
        assigned[index] = fold
    return assigned


def _tied_for_commonest(
    groups: Sequence[Sequence[int]], senses: Sequence[str], folds: int
) -> set[str]:
    """Return the senses that share first place, whose leftovers must go to the same folds.

    Otherwise, the sense that a fold has more of would always be the rarer one in its training.
    """
    counts = Counter(sense for group, sense in zip(groups, senses, strict=True) for _ in group)
    most = max(counts.values())
    tied = {sense for sense, count in counts.items() if count == most}
    contexts = Counter(senses)
    return tied if len(tied) > 1 and all(contexts[sense] > folds for sense in tied) else set()

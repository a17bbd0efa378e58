"""Dividing labelled instances into the folds of a cross-validation."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from ..corpus import Instance
from ..model.provenance import plain_context
from ..systems.base import Example, by_word


def assign_folds(instances: Sequence[Instance], folds: int = 5, seed: int = 0) -> list[int]:
    """Return each instance's fold, from 0 to `folds` - 1.

    Each sense of each word is spread evenly over the folds. Copies of a context share a fold,
    or a model would be tested on what it was trained on. An instance's fold depends on the seed
    and on the word's other instances, but not on their order or their ids.

    >>> data = [Instance.from_sentence("gato", f"Un gato, {n}.", "a") for n in (1, 2, 3, 1)]
    >>> found = assign_folds(data, folds=3)
    >>> sorted(found[:3]), found[0] == found[3]
    ([0, 1, 2], True)
    """
    copies: dict[str, dict[bytes, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, instance in enumerate(instances):
        copies[instance.word][_lot(instance, seed)].append(row)

    assigned = [0] * len(instances)
    for contexts in copies.values():
        groups = [contexts[drawn] for drawn in sorted(contexts)]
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

"""Lining up two results instance by instance, as a paired test needs."""

from collections import defaultdict
from collections.abc import Hashable

from ...corpus import FROM_FILE, Instance, fold, key_form, match_ids
from ...errors import InputError
from .scores import Scores


def matching_rows(first: Scores, second: Scores) -> list[int]:
    """Return where each instance of `first` stands in `second`, which must have the same ones."""
    rules, other_rules = first.scoring.signature, second.scoring.signature
    if any(rules.get(name) != other_rules.get(name) for name in ("grain", "sensemap")):
        raise InputError(
            f"{first.name} and {second.name} were scored at different grains, or with different "
            "sense maps; score both by the same rules"
        )
    rows = _by_context(first, second) if _have_like_text(first, second) else _by_id(first, second)
    if not len(set(rows)) == first.total == second.total:
        raise InputError(
            f"{first.name} and {second.name} were scored on different instances ({first.total} "
            f"and {second.total}, of which {len(set(rows))} agree); score both against the same key"
        )
    return rows


def same_folds(first: Scores, second: Scores, rows: list[int]) -> bool:
    """Tell whether two results held out the same instances together, as far as that is known."""
    if not (first.folds and second.folds):
        return True
    pairs = set(zip(first.folds, (second.folds[row] for row in rows), strict=True))
    return len(pairs) == len(set(first.folds)) == len(set(second.folds))


def _have_like_text(first: Scores, second: Scores) -> bool:
    """Tell whether contexts can be compared: a tagged file spaces its text otherwise than a raw."""
    if not (first.instances and second.instances):
        return False
    return (first.instances[0].analysis == FROM_FILE) == (second.instances[0].analysis == FROM_FILE)


def _by_context(first: Scores, second: Scores) -> list[int]:
    def identity(instance: Instance) -> Hashable:
        return instance.lemma, instance.text, instance.passage.head, frozenset(instance.senses)

    free: dict[Hashable, list[int]] = defaultdict(list)
    for row in reversed(range(second.total)):
        free[identity(second.instances[row])].append(row)
    return [rows.pop() for instance in first.instances if (rows := free[identity(instance)])]


def _by_id(first: Scores, second: Scores) -> list[int]:
    if first.key is second.key or first.key == second.key:
        return list(range(first.total))

    def senses(result: Scores, row: int) -> set[str]:
        return {fold(key_form(sense)) for sense in result.key[row].senses}

    rows = match_ids([entry[:2] for entry in first.key], [entry[:2] for entry in second.key])
    # Ids recur across splits, so the senses must agree too.
    return [
        row
        for own, row in enumerate(rows)
        if row is not None and senses(first, own) == senses(second, row)
    ]

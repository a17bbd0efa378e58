"""Telling apart results that have one name, by what differs between them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from .scores import Scores
from .signature import show

# Results in one table share their instances, whatever the file was called.
_NEVER_SHOWN = ("data", "settings")


def distinct_names(results: Sequence[Scores]) -> list[str]:
    """Return a name for each result: its own, with what sets it apart from others of that name."""
    namesakes: dict[str, list[Scores]] = defaultdict(list)
    for result in results:
        namesakes[result.name].append(result)
    differing = {name: _differing(group) for name, group in namesakes.items()}

    names = []
    used: Counter[str] = Counter()
    for result in results:
        facts = _facts(result)
        shown = [f"{fact}={facts[fact]}" for fact in differing[result.name] if facts.get(fact)]
        name = _with_details(result.name, shown)
        used[name] += 1
        names.append(_with_details(name, [f"run {used[name]}"]) if used[name] > 1 else name)
    return names


def _facts(result: Scores) -> dict[str, str]:
    """Return all that may have made a result what it is, each as short text."""
    settings = result.signature.get("settings", {})
    rest = {name: value for name, value in result.signature.items() if name not in _NEVER_SHOWN}
    return {name: _short(value) for name, value in {**settings, **rest}.items()}


def _differing(group: Sequence[Scores]) -> list[str]:
    facts = [_facts(result) for result in group]
    names = dict.fromkeys(name for each in facts for name in each)
    differing = [name for name in names if len({each.get(name, "") for each in facts}) > 1]
    if any(result.chosen is None for result in group):
        return differing
    # A setting that nobody chose only follows another, as boosting's shrinkage does its rounds.
    chosen = {name for result in group for name in result.chosen or ()}
    followers = {name for result in group for name in result.signature["settings"]} - chosen
    return [name for name in differing if name not in followers]


def _short(value: object) -> str:
    if isinstance(value, list | tuple):
        return "+".join(map(show, value))
    return "" if isinstance(value, Mapping) and not value else show(value)


def _with_details(name: str, details: Sequence[str]) -> str:
    if not details:
        return name
    start = f"{name[:-1]}, " if name.endswith(")") else f"{name} ("
    return f"{start}{', '.join(details)})"

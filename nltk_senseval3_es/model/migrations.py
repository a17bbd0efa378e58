"""Bringing the data of an older model file up to today's format.

This is the model's own data. A system upgrades its settings in `System.upgraded_settings`, and a
stored object its state in `Storable.upgraded_state`.
"""

from typing import Any

from ..features.profile import FeatureProfile
from ..knowledge.domains import WithDomains
from .preparation import are_eagles

_OF_MAXENT = "maxent", "retraining", "ls-spa-su", "ls-eng-su", "ls-spa-nosu", "ls-spa-pattern"
# Whose features each supervised system had in format 1, which recorded no profile.
_FEATURE_SOURCES = {
    "boosting": {"default"},
    "linear": {"weighted"},
    "ensemble": {"default", "weighted"},
    "contextual": {"weighted"},
    "sensefinder": {"window"},
    "talp": {"talp"},
    **{name: {"codes"} for name in _OF_MAXENT},
}


def upgraded(data: dict[str, Any], format: int) -> dict[str, Any]:
    """Return what `Model.save` would write today, for the data in a file of this format."""
    return _from_format_1(data) if format == 1 else data


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    classifiers = data["classifiers"].values()
    # The tag set was not recorded, but the rules that test a tag show it.
    tested = (rule.value for classifier in classifiers for rule in classifier.rules())
    from_tagged_corpus = data["tagged"] and data["analysis"] == "file"
    has_domains = any(isinstance(classifier, WithDomains) for classifier in classifiers)
    return data | {
        "nltk_trainer": False,
        "features": None,
        "without": (),
        "eagles": from_tagged_corpus and are_eagles(tested, data["lang"]),
        "versions": {"domains": "3.2"} if has_domains else {},
        "profile": _profile(data["system_name"], data["tagged"]),
    }


def _profile(system: str, tagged: bool) -> FeatureProfile | None:
    if system not in _FEATURE_SOURCES:
        return None
    sources = _FEATURE_SOURCES[system] | ({"tags"} if tagged else set())
    names = {"word vector"} if system == "contextual" else set()
    return FeatureProfile(frozenset(sources), frozenset(names))

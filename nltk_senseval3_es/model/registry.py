"""Systems and feature functions by name: the package's own, and those that users register.

A model file holds only such names. They are looked up here, so opening a file never imports a
module because the file says so.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import Any, TypeGuard

from ..classify.base import Featureset
from ..corpus import Instance
from ..errors import InputError, MissingResourceError
from ..systems.base import System
from .settings import declared_types, field_values, settings_of

#: A function from an instance to its featureset.
Features = Callable[[Instance], Featureset]

#: The module of `systems` and the class behind each name. A module is imported on first use.
BUILT_IN = {
    "mfs": ("supervised", "MostFrequentSense"),
    "sensefinder": ("supervised", "SenseFinder"),
    "talp": ("supervised", "Talp"),
    "boosting": ("supervised", "Boosting"),
    "linear": ("supervised", "Linear"),
    "ensemble": ("supervised", "Ensemble"),
    "contextual": ("contextual", "Contextual"),
    "dictionary": ("contextual", "Dictionary"),
    "wordnet": ("wordnet", "WordNetSystem"),
    "lesk": ("knowledge", "Lesk"),
    "specification-marks": ("knowledge", "SpecificationMarks"),
    "relevant-domains": ("knowledge", "RelevantDomains"),
    "pattern-nica": ("knowledge", "PatternNica"),
    "maxent": ("alicante", "Maxent"),
    "retraining": ("alicante", "Retraining"),
    "ls-spa-su": ("alicante", "LsSpaSu"),
    "ls-spa-nosu": ("alicante", "LsSpaNosu"),
    "ls-spa-pattern": ("alicante", "LsSpaPattern"),
    "ls-eng-su": ("alicante", "LsEngSu"),
    "ls-eng-nosu": ("alicante", "LsEngNosu"),
    "all-nosu": ("alicante", "AllNosu"),
}
SYSTEMS_GROUP = "nltk_senseval3_es.systems"
FEATURES_GROUP = "nltk_senseval3_es.features"

_SYSTEMS_PACKAGE = System.__module__.rpartition(".")[0]
_registered: dict[str, dict[str, Any]] = {SYSTEMS_GROUP: {}, FEATURES_GROUP: {}}


def register(name: str, code: type[System] | Features) -> None:
    """Give a name to your own system or feature function, for the rest of this process.

    `train` then takes the name, and `load` opens the models that were trained with it.

    :param name: Any name but that of a built-in system.
    :param code: A subclass of `System`, or a function from an instance to its featureset.
    """
    if not isinstance(name, str) or not name or not callable(code):
        raise InputError(
            "register takes a name, and a subclass of System or a feature function, "
            f"got {name!r:.60} and {code!r:.60}"
        )
    if not is_system_class(code):
        _registered[FEATURES_GROUP][name] = code
    elif name in BUILT_IN:
        raise InputError(f"{name!r} is a built-in system; choose another name")
    else:
        _registered[SYSTEMS_GROUP][name] = code


def is_system_class(code: object) -> TypeGuard[type[System]]:
    """Tell whether `code` is a subclass of `System`."""
    return isinstance(code, type) and issubclass(code, System)


def system_names() -> list[str]:
    """Return the name of every system: built in, registered, or offered by an entry point."""
    return list(dict.fromkeys([*BUILT_IN, *_outside_names(SYSTEMS_GROUP)]))


def has_system(name: str) -> bool:
    """Tell whether there is a system of this name."""
    return name in BUILT_IN or name in _outside_names(SYSTEMS_GROUP)


def has_features(name: str) -> bool:
    """Tell whether there is a feature function of this name."""
    return name in _outside_names(FEATURES_GROUP)


def system_class(name: str) -> type[System]:
    """Return the class of the system called `name`."""
    if not has_system(name):
        raise InputError(f"unknown system {name!r}; choose from {', '.join(system_names())}")
    if name in BUILT_IN:
        module, attribute = BUILT_IN[name]
        found = getattr(import_module(f"{_SYSTEMS_PACKAGE}.{module}"), attribute)
    else:
        found = _outside(SYSTEMS_GROUP, name)
    if not is_system_class(found):
        raise InputError(f"the entry point {name!r} must name a subclass of System, not {found!r}")
    return found


def feature_function(name: str) -> Features:
    """Return the feature function called `name`."""
    if not has_features(name):
        known = ", ".join(_outside_names(FEATURES_GROUP)) or "none"
        raise InputError(
            f"unknown features {name!r}; give a function, or a name that `register` or an entry "
            f"point of {FEATURES_GROUP} has given to one (there are: {known})"
        )
    function: Features = _outside(FEATURES_GROUP, name)
    return function


def name_of(code: Any) -> str:
    """Return the name of a system's class or of a function: as registered, or else as defined."""
    module, defined = getattr(code, "__module__", ""), _defined_name(code)
    for name, (family, attribute) in BUILT_IN.items():
        if (module, defined) == (f"{_SYSTEMS_PACKAGE}.{family}", attribute):
            return name
    group = SYSTEMS_GROUP if is_system_class(code) else FEATURES_GROUP
    for name, registered in _registered[group].items():
        if registered is code:
            return name
    for name, entry in _entry_points(group).items():
        if (entry.module, entry.attr) == (module, defined):
            return name
    # Under the name of other code, a saved model would be opened with that code.
    taken = defined in (*BUILT_IN, *_outside_names(group))
    return f"{module}.{defined}" if taken else defined


def setting_names(name: str) -> list[str]:
    """Return the settings that the system called `name` takes."""
    return settings_of(system_class(name))


def parse_setting(name: str, setting: str, text: str) -> Any:
    """Read a setting as typed on the command line: JSON, unless it is declared a string."""
    if str in declared_types(name, system_class(name), setting) and text != "null":
        return text
    try:
        return json.loads(text)
    except ValueError:
        return text  # for `field_values` to refuse, saying what the setting takes


def build_system(name: str, settings: Mapping[str, Any]) -> System:
    """Return the system called `name`, with `settings` in place of its defaults."""
    cls = system_class(name)
    return cls(**field_values(name, cls, settings))


def takes_unlabelled(name: str) -> bool:
    """Tell whether the system called `name` can learn from unlabelled instances."""
    needs: Any = system_class(name).needs
    # Needs that depend on the settings cannot be known yet, so such a system is offered them.
    return isinstance(needs, property) or needs.unlabelled != "ignored"


def _defined_name(code: Any) -> str:
    function = getattr(code, "func", code)  # sees through functools.partial
    name: str = getattr(function, "__qualname__", type(function).__name__)
    return name.rpartition("<locals>.")[2]


def _outside_names(group: str) -> list[str]:
    return list(_registered[group] | _entry_points(group))


def _outside(group: str, name: str) -> Any:
    if name in _registered[group]:
        return _registered[group][name]
    entry = _entry_points(group)[name]
    try:
        return entry.load()
    except (ImportError, AttributeError) as error:
        raise MissingResourceError(
            f"the entry point {name} = {entry.value} cannot be loaded ({error}); "
            "install its package again"
        ) from error


@cache
def _entry_points(group: str) -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=group)}

"""Every system, by the name that `--system` takes."""

import json
import os
from collections.abc import Mapping
from dataclasses import fields
from importlib import import_module
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from ..errors import InputError
from ..systems.base import System

SYSTEMS = {
    "mfs": "mfs:MostFrequentSense",
    "sensefinder": "sensefinder:SenseFinder",
    "talp": "talp:Talp",
    "boosting": "boosting:Boosting",
    "maxent": "maxent:Maxent",
    "retraining": "retraining:Retraining",
    "linear": "linear:Linear",
    "ensemble": "ensemble:Ensemble",
    "contextual": "contextual:Contextual",
    "lesk": "lesk:Lesk",
    "specification-marks": "specification_marks:SpecificationMarks",
    "relevant-domains": "relevant_domains:RelevantDomains",
    "pattern-nica": "pattern_nica:PatternNica",
    "dictionary": "dictionary:Dictionary",
    "ls-spa-su": "ls_spa_su:LsSpaSu",
    "ls-spa-nosu": "ls_spa_nosu:LsSpaNosu",
    "ls-spa-pattern": "ls_spa_pattern:LsSpaPattern",
    "ls-eng-su": "ls_eng_su:LsEngSu",
    "ls-eng-nosu": "ls_eng_nosu:LsEngNosu",
    "all-nosu": "all_nosu:AllNosu",
}

#: The types that a setting may be declared with: what each accepts, and its name for users.
_KINDS: dict[type, tuple[Any, str]] = {
    bool: (bool, "true or false"),
    int: (Integral, "a whole number"),
    float: (Real, "a number"),
    str: (str, "a string"),
    tuple: (tuple | list, "a list"),
    NoneType: (NoneType, "null"),
}


def system_class(name: str) -> type[System]:
    """Return the class of the system called `name`."""
    if name not in SYSTEMS:
        raise InputError(f"unknown system {name!r}; choose from {', '.join(SYSTEMS)}")
    module, _, attribute = SYSTEMS[name].partition(":")
    found: type[System] = getattr(import_module(f"..systems.{module}", __package__), attribute)
    return found


def setting_names(name: str) -> list[str]:
    """Return the settings that the system called `name` takes."""
    return [field.name for field in fields(system_class(name))]


def build_system(name: str, settings: Mapping[str, Any]) -> System:
    """Return the system called `name`, with `settings` in place of its defaults."""
    plain = {k: os.fspath(v) if isinstance(v, os.PathLike) else v for k, v in settings.items()}
    for setting, value in plain.items():
        kinds = [_KINDS[declared] for declared in _declared_types(name, setting)]
        if not any(isinstance(value, types) for types, _ in kinds):
            wanted = " or ".join(description for _, description in kinds)
            raise InputError(f"{setting} must be {wanted}, got {value!r}")
    return system_class(name)(**plain)


def parse_setting(name: str, setting: str, text: str) -> Any:
    """Read a setting as typed on the command line: JSON, unless it is declared a string."""
    if str in _declared_types(name, setting) and text != "null":
        return text
    try:
        return json.loads(text)
    except ValueError:
        return text  # for `build_system` to refuse, saying what it takes


def _declared_types(name: str, setting: str) -> list[type]:
    if setting not in (known := setting_names(name)):
        offer = f"its settings are {', '.join(known)}" if known else "it has none"
        raise InputError(f"{name} has no setting {setting!r}; {offer}")
    hint = get_type_hints(system_class(name))[setting]
    options = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    return [get_origin(option) or option for option in options]

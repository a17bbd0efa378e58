"""Checking the settings that a user gives a system, against the fields of its class."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import fields
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np

from ..errors import InputError
from ..systems.base import System

# The types whose settings are checked: what each accepts, and its name for users.
_KINDS: dict[type, tuple[Any, str]] = {
    bool: (bool, "true or false"),
    int: (Integral, "a whole number"),
    float: (Real, "a number"),
    str: (str, "a string"),
    tuple: (tuple | list, "a list"),
    NoneType: (NoneType, "null"),
}


def settings_of(cls: type[System]) -> list[str]:
    """Return the settings that a class takes: its fields and, if it has a paper, `published`."""
    names = [field.name for field in fields(cls)]
    return [*names, "published"] if cls.paper else names


def field_values(name: str, cls: type[System], settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values for a system's fields, refusing unknown settings and wrong types.

    `published` is no field: it stands for the paper's values, where `settings` gives no other.
    """
    values = {}
    for setting, given in settings.items():
        value = _plain(given)
        _check_type(setting, value, declared_types(name, cls, setting))
        values[setting] = value
    if cls.paper and values.pop("published", False):
        in_paper = {f.name: cls.paper[f.name] for f in fields(cls) if f.name in cls.paper}
        return in_paper | values
    return values


def whole_number(name: str, value: object, least: int | None = None) -> int:
    """Return an option that must be a whole number, such as a seed."""
    number = _plain(value)
    if type(number) is not int or (least is not None and number < least):
        bound = "" if least is None else f", {least} or more"
        raise InputError(f"{name} must be a whole number{bound}, got {value!r}")
    return number


def as_typed(value: object) -> str:
    """Return a setting's value as it is typed on the command line."""
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _plain(value: object) -> Any:
    """Return a path or a NumPy number, as from `np.arange`, in a form that JSON has."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.item() if isinstance(value, np.generic) else value


def _check_type(setting: str, value: object, declared: Sequence[type]) -> None:
    if not all(kind in _KINDS for kind in declared):
        return  # a user's own type, which the system checks itself
    is_stray_bool = isinstance(value, bool) and bool not in declared  # Python counts it a number
    if is_stray_bool or not any(isinstance(value, _KINDS[kind][0]) for kind in declared):
        wanted = " or ".join(_KINDS[kind][1] for kind in declared)
        raise InputError(f"{setting} must be {wanted}, got {value!r}")


def declared_types(name: str, cls: type[System], setting: str) -> list[type]:
    """Return the types that a setting may have, refusing a setting that the system lacks."""
    if setting not in (known := settings_of(cls)):
        offer = f"its settings are {', '.join(known)}" if known else "it has none"
        raise InputError(f"{name} has no setting {setting!r}; {offer}")
    hint = bool if setting == "published" else get_type_hints(cls)[setting]
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    return [get_origin(option) or option for option in options]

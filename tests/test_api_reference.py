"""The API reference is made from docstrings, so a missing one is a hole in the manual."""

import inspect
from dataclasses import fields
from pathlib import Path

import pytest

import nltk_senseval3_es
from nltk_senseval3_es.model.registry import BUILT_IN, system_class

REFERENCE = Path(__file__).parents[1] / "docs" / "reference"
PUBLIC = [name for name in nltk_senseval3_es.__all__ if name not in ("sample", "senseval3_es")]


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_name_and_method_is_described(name):
    pages = "".join(page.read_text(encoding="utf-8") for page in REFERENCE.glob("*.rst"))
    found = getattr(nltk_senseval3_es, name)
    packages = [f"automodule:: {found.__module__.rsplit('.', up)[0]}\n" for up in (0, 1)]
    assert any(entry in pages for entry in (f" {name}\n", f".{name}\n", *packages))
    assert inspect.getdoc(found)
    own_members = vars(found) if inspect.isclass(found) else {}
    methods = [
        member
        for member, value in own_members.items()
        if not member.startswith("_")
        and (inspect.isfunction(value) or isinstance(value, property | classmethod))
    ]
    assert [method for method in methods if not inspect.getdoc(getattr(found, method))] == []


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_setting_is_described(name):
    system = system_class(name)
    described = "".join(base.__doc__ or "" for base in system.__mro__)
    assert [f.name for f in fields(system) if f":param {f.name}:" not in described] == []

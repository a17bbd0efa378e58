"""What is needed to obtain a result again."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any


class Signature(dict[str, Any]):
    """The version, data, split, analysis, system, settings and seed behind a result.

    >>> print(Signature(system="boosting", settings={"rounds": 50}, seed=0))
    system:boosting|settings:rounds=50|seed:0
    """

    def __str__(self) -> str:
        return "|".join(f"{name}:{show(value)}" for name, value in self.items())


def digest(text: str) -> str:
    """Return a short fingerprint of some text."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def show(value: object) -> str:
    """Return a value as signatures write it."""
    if isinstance(value, Mapping):
        return ",".join(f"{name}={show(item)}" for name, item in value.items()) or "none"
    if isinstance(value, str):
        return value
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=str)

"""What the systems that use a transformer share."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..corpus import Instance
from ..encoder.excerpts import Excerpt, Vectors, encode_excerpts
from ..encoder.hub import locate
from ..encoder.vectors import DEFAULT_ENCODER, Encoder
from ..encoder.windows import centred
from ..errors import InputError
from .base import System

_REVISION = re.compile(r"[0-9a-f]{40}|sha256:[0-9a-f]{64}")


@dataclass(frozen=True)
class EncoderSystem(System):
    """A system whose model names its encoder, and is only ever applied with that one.

    :param encoder: A name on the Hugging Face hub, or a folder.
    :param revision: The hub's commit, or the digest of the folder. By default, the current one.
    """

    encoder: str = DEFAULT_ENCODER
    revision: str = ""

    def __post_init__(self) -> None:
        if not self.encoder:
            raise InputError(f"encoder must be a hub name or a folder, got {self.encoder!r}")
        name, revision = os.fspath(self.encoder), self.revision
        if not revision:
            name, revision = locate(name)
        elif not _REVISION.fullmatch(revision):
            # A branch moves, and would be served the vectors that were cached under its name.
            raise InputError(f"revision must be a commit's 40 hex digits, got {revision!r}")
        object.__setattr__(self, "encoder", name)
        object.__setattr__(self, "revision", revision)

    @property
    def transformer(self) -> Encoder:
        """The encoder that the settings name."""
        return Encoder(self.encoder, self.revision, precision="bfloat16")

    def encode(self, excerpts: Sequence[Excerpt], progress: bool) -> list[Vectors]:
        """Return each excerpt's vectors."""
        return encode_excerpts(self.transformer, excerpts, centred, progress)

    def vectors(self, instances: Sequence[Instance], progress: bool) -> list[Vectors]:
        """Return the vectors of each instance's head."""
        return self.encode([Excerpt.around(i.text, *i.passage.head) for i in instances], progress)

"""Analysed text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, overload


class Token(NamedTuple):
    """A word or punctuation mark. `span` counts the characters of the text it came from."""

    form: str
    lemma: str
    tag: str | None
    span: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Tokens(Sequence[Token]):
    """A sequence of tokens, kept by column: that is smaller, and features read whole columns."""

    forms: Sequence[str]
    lemmas: Sequence[str]
    tags: Sequence[str | None]
    starts: Sequence[int]
    ends: Sequence[int]

    def __len__(self) -> int:
        return len(self.forms)

    @overload
    def __getitem__(self, index: int) -> Token: ...
    @overload
    def __getitem__(self, index: slice) -> "Tokens": ...
    def __getitem__(self, index: int | slice) -> "Token | Tokens":
        if isinstance(index, slice):
            columns = self.forms, self.lemmas, self.tags, self.starts, self.ends
            return Tokens(*(column[index] for column in columns))  # type: ignore[arg-type]
        span = self.starts[index], self.ends[index]
        return Token(self.forms[index], self.lemmas[index], self.tags[index], span)

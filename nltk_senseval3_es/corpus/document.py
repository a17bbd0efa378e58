"""A whole text of an all-words task, which its instances share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..analysis import Spans, Tokens
from .passage import given_tokens


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """A text with the tokens, lemmas and tags that its file gives. It equals only itself.

    :param sentences: The token indexes of each sentence.
    """

    id: str
    lang: str
    spans: Spans
    lemmas: Sequence[str | None]
    tags: Sequence[str | None]
    sentences: Sequence[range]

    @cached_property
    def text(self) -> str:
        """The forms between single spaces, which is the text that the tokens' spans count."""
        return " ".join(self.spans.forms)

    @cached_property
    def tokens(self) -> Tokens:
        """The tokens. A lemma that the file lacks is the default analysis's."""
        return given_tokens(self.spans, self.lemmas, self.tags, self.lang)

    def __repr__(self) -> str:
        return f"<Document {self.id}: {len(self.sentences)} sentences>"

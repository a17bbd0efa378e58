"""What a token is found to be: its lemma and its word class."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..source import Target
from ..tags import word_class

Lookup = Callable[[str], Sequence[Target]]

#: The class of a proper noun.
NAME = "name"

_NAME_TAGS = ("NP", "NNP", "PROPN")
_DATE_AND_MONEY_TAGS = ("W", "ZM")
_AUXILIARY_TAGS = ("AUX", "MD")


class Reading(NamedTuple):
    """A content word's lemma, and its class: "n", "v", "a", "r" or `NAME`.

    :param plain: The verb whose senses it may also have, as in `Mention`.
    """

    lemma: str
    pos: str
    plain: str | None = None


def tagged_class(tag: str) -> str | None:
    """Return the class of `Reading` that a tag gives, or None if it is no content word's.

    >>> [tagged_class(tag) for tag in ("NCFS000", "PROPN", "VBD", "AUX", "DET")]
    ['n', 'name', 'v', None, None]
    """
    if tag.upper().startswith(_NAME_TAGS):
        return NAME
    if tag.upper() in _DATE_AND_MONEY_TAGS:
        return "n"
    letter = (word_class(tag) or "").lower()
    return letter if letter in ("n", "v", "a", "r") and tag.upper() not in _AUXILIARY_TAGS else None

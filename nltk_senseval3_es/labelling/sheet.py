"""The sheet in which a person labels suggested uses. Filled in, it is a corpus."""

from collections.abc import Sequence

from ..corpus import Instance
from ..files import StrPath
from ..model import Model
from ..model.answers import MIN_FAMILIARITY
from ..sheets import check_sheet_output, write_sheet

_HEADER = "word", "sense", "sentence", "guess", "source"


def write_suggestions(path: StrPath, uses: Sequence[Instance], model: Model | None = None) -> None:
    """Write uses to a ``.csv`` or ``.xlsx`` sheet, with an empty column for their senses.

    A file that is already there is replaced only if it is such a sheet, with no sense filled in.

    :param model: Fills the column ``guess``.
    """
    guesses: list[str | None] = [None] * len(uses)
    if model is not None and uses:
        answers = model.predict(uses, pooled=False, min_familiarity=MIN_FAMILIARITY)
        guesses = ["(none of these)" if each.unfamiliar else each.sense for each in answers]
    rows = [
        (use.word, None, use.marked, guess, use.docsrc or f"{use.source} {use.id}".strip())
        for use, guess in zip(uses, guesses, strict=True)
    ]
    write_sheet(path, _HEADER, rows, to_fill="sense")


def check_suggestions_output(path: StrPath) -> None:
    """Refuse, before the work, a path that `write_suggestions` would refuse."""
    check_sheet_output(path, _HEADER, to_fill="sense")

"""Finding the sentences of a run of tokens."""

from collections.abc import Sequence

import regex

_STOPS = frozenset([*".!?…。！？؟।", "..."])
_CLOSERS = frozenset(")]»”’」』")
_TITLES = frozenset({"Dr", "Dra", "Mr", "Mrs", "Ms", "Prof", "Sr", "Sra", "Srta", "St", "Ud", "Vd"})
# Abbreviations that something always follows, in lower case.
_INTRODUCING = regex.compile(
    """aprox|arq|av|avda|cfr?|cnel|ctra|dña|dpto|dra?|dres|ej|excm[oa]|fdo|gral|ilm[oa]|ing|lcd[oa]
    |lic|mons|núms?|págs?|pdte|profa?|pza|sr|sras?|sres|srta|st[oa]|tte|vs""",
    regex.VERBOSE,
)
# Abbreviations that a number follows. Some are also words, which may end a sentence.
_NUMBERING = regex.compile(
    """ap|apdo|apto|arts?|caps?|cód|doc|ed|exp|ext|figs?|fol|inc|lám|máx|mín|n|nº|nro|num|op|pp?
    |pags?|párr|pto|ref|s|secc?|t|telf?|tfno|tlf|vols?|ene|feb|abr|jun|jul|ago|sept?|oct|nov|dic""",
    regex.VERBOSE,
)
_NUMBER = regex.compile(r"\d.*|[IVXLC]+")
# The first half of a plural's abbreviation, as in EE. UU.
_DOUBLED = regex.compile(r"(\p{Lu})\1")
_STRAIGHT_QUOTES = frozenset("\"'")


def sentence_starts(forms: Sequence[str]) -> list[int]:
    """Return the index of the first token of each sentence.

    >>> sentence_starts("Vea la pág . 5 , Sr . Gil . ¿ Tocó ? , dijo .".split())
    [0, 10]
    """
    return rough_sentence_starts(forms)


def rough_sentence_starts(forms: Sequence[str]) -> list[int]:
    """As `sentence_starts`, but knowing only titles and initials as abbreviations.

    Features take these sentences as their window. Saved models were trained on them, so a change
    here changes their answers.
    """
    starts = [0] if forms else []
    for stop in [index for index, form in enumerate(forms) if form in _STOPS]:
        before = forms[stop - 1] if stop else ""
        if forms[stop] == "." and (before in _TITLES or (len(before) == 1 and before.isupper())):
            continue
        after = stop + 1
        while after < len(forms) and forms[after] in _CLOSERS:
            after += 1
        if after < len(forms) and _can_open(forms[after]):
            starts.append(after)
    return starts


def _can_open(form: str) -> bool:
    return not (form in _STOPS or form[:1].islower() or form in ",;:")

"""Finding the sentences of a run of tokens."""

from collections.abc import Sequence

import regex

_STOPS = frozenset([*".!?…。！？؟।", "..."])
_CLOSERS = frozenset(")]»”’」』")
_TITLES = frozenset({"Dr", "Dra", "Mr", "Mrs", "Ms", "Prof", "Sr", "Sra", "Srta", "St", "Ud", "Vd"})
# Abbreviations that something always follows, in lower case.
_INTRODUCING = regex.compile(
    """arq|av|avda|cfr?|cía|cnel|ctra|dña|de?pto|dra?|dres|ej|excm[oa]|fdo|gral|ilm[oa]|ing|lcd[oa]
    |lic|mons|núms?|págs?|pdte|profa?|pza|sr|sras?|sres|srta|st[oa]|tte|vs""",
    regex.VERBOSE,
)
# Abbreviations that a number follows. Some are also words, which may end a sentence.
_NUMBERING = regex.compile(
    """apdo|aprox|apto|arts?|caps?|cód|doc|ed|exp|ext|figs?|fol|inc|lám|máx|mín|n|nº|nro|num|op
    |pp?|pags?|párr|pto|ref|s|secc?|t|telf?|tfno|tlf|vols?
    |ene|feb|abr|jun|jul|ago|sept?|oct|nov|dic""",
    regex.VERBOSE,
)
_NUMBER = regex.compile(r"\d.*|[IVXLC]+|º")
# The first half of a plural's abbreviation, as in EE. UU.
_DOUBLED = regex.compile(r"(\p{Lu})\1")
_STRAIGHT_QUOTES = '"', "'"


def sentence_starts(forms: Sequence[str]) -> list[int]:
    """Return the index of the first token of each sentence.

    >>> sentence_starts("Vea la pág . 5 , Sr . Gil . ¿ Tocó ? , dijo .".split())
    [0, 10]
    """
    starts = [0] if forms else []
    closing_quotes = _closing_quotes(forms)
    for stop in [index for index, form in enumerate(forms) if form in _STOPS]:
        after = stop + 1
        while after < len(forms) and (forms[after] in _CLOSERS or after in closing_quotes):
            after += 1
        if after == len(forms) or not _can_open(forms[after]):
            continue
        if not (stop and forms[stop] == "." and _is_abbreviation(forms[stop - 1], forms[stop + 1])):
            starts.append(after)
    return starts


def rough_sentence_starts(forms: Sequence[str]) -> list[int]:
    """As `sentence_starts`, but knowing only titles and initials as abbreviations.

    Features take these sentences as their window. Saved models were trained on them, so a change
    here changes their answers.
    """
    starts = [0] if forms else []
    for stop in [index for index, form in enumerate(forms) if form in _STOPS]:
        before = forms[stop - 1] if stop else ""
        if forms[stop] == "." and _is_title_or_initial(before):
            continue
        after = stop + 1
        while after < len(forms) and forms[after] in _CLOSERS:
            after += 1
        if after < len(forms) and _can_open(forms[after]):
            starts.append(after)
    return starts


def _is_abbreviation(word: str, following: str) -> bool:
    """Whether the full stop between two words only shortens the first."""
    if _is_title_or_initial(word) or _INTRODUCING.fullmatch(word.lower()):
        return True
    if _NUMBERING.fullmatch(word.lower()) and _NUMBER.fullmatch(following):
        return True
    is_era = word in ("a", "d") and following == "C"
    return is_era or bool(_DOUBLED.fullmatch(word) and _DOUBLED.fullmatch(following))


def _is_title_or_initial(word: str) -> bool:
    return word in _TITLES or (len(word) == 1 and word.isupper())


def _closing_quotes(forms: Sequence[str]) -> set[int]:
    """Return the index of each straight quotation mark that closes a quotation.

    They open and close in turn, but the marks beside one can show that its partner is missing.
    """
    closing = set()
    is_open = dict.fromkeys(_STRAIGHT_QUOTES, False)
    for index in [index for index, form in enumerate(forms) if form in is_open]:
        quote, before = forms[index], forms[index - 1] if index else ":"
        following = forms[index + 1] if index + 1 < len(forms) else "."
        closes = following in ".,;:)" or (is_open[quote] and before not in ":(")
        is_open[quote] = not closes
        if closes:
            closing.add(index)
    return closing


def _can_open(form: str) -> bool:
    return not (form in _STOPS or form[:1].islower() or form in ",;:")

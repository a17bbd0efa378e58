"""Finding the sentences of a run of tokens."""

from collections.abc import Sequence

import regex

_STOPS = frozenset([*".!?…。！？؟।", "..."])
_CLOSERS = frozenset(")]»”’」』")
_TITLES = frozenset({"Dr", "Dra", "Mr", "Mrs", "Ms", "Prof", "Sr", "Sra", "Srta", "St", "Ud", "Vd"})
# Abbreviations that something always follows, in lower case.
_INTRODUCING = frozenset(
    """aprox arq av avda cf cfr cnel col ctra dña dpto dr dra dres ej excma excmo fdo gral ilma
    ilmo ing lcda lcdo lic mons núm núms pág págs pdte prof profa pza sr sra sras sres srta sta sto
    tte uds vds vid vs""".split()
) - {"col"}
# Abbreviations that a number follows. Some are also words, which may end a sentence.
_NUMBERING = frozenset(
    """abr ago ap apdo apto art arts cap caps cód dic doc ed ene exp ext feb fig figs fol inc jul
    jun lám máx mín n nº nov nro num oct op p pag pags párr pp pto ref s sec secc sep sept t tel
    telf tfno tlf vol vols""".split()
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

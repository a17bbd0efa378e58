"""The language of a corpus: the one that the user names, that its files state, or a guess."""

import re

from ...analysis import guess_language, language_code
from ...errors import InputError

# All that comes before the first element: declarations, and comments of any length.
_PROLOG = re.compile(r"(?:[^<]+|<!--.*?-->|<(?=[!?]))*", re.DOTALL)
_STATED = re.compile(r"""<corpus\b[^<>]*?\b(?:lang|language)\s*=\s*["']\s*([^"'\s][^"']*)""")
_ENOUGH_TO_GUESS = 50_000


class Language:
    """Settles on a language at the first file, and holds the others to it."""

    def __init__(self, named: str | None, notes: list[str]) -> None:
        self._code = language_code(named) if named else None
        self._is_named = bool(named)
        self._notes = notes

    @property
    def code(self) -> str:
        """The ISO 639 code. It is Spanish until a file says otherwise."""
        return self._code or "es"

    def of_xml(self, text: str, source: str) -> str:
        """Return the language in which to read an XML file."""
        prolog = _PROLOG.match(text)
        first = prolog.end() if prolog else 0
        start = text[first : first + _ENOUGH_TO_GUESS]
        stated = None if self._is_named else _STATED.search(start)
        if stated is None:
            return self.of_prose(_without_markup(start), source)
        self._code = self._code or language_code(stated[1])
        if language_code(stated[1]) != self._code:
            raise InputError(
                f"{source} is in {stated[1]!r}, but the files before it are in {self._code!r}; "
                "open them apart, or name the language with --lang"
            )
        return self._code

    def of_prose(self, prose: str, source: str) -> str:
        """Return the language in which to read a file that states none, given some of its text."""
        if self._code is None:
            self._code = guess_language(prose[:_ENOUGH_TO_GUESS])
            if self._code != "es":
                self._notes.append(
                    f"{source} states no language and was taken for {self._code!r}; "
                    "name another with --lang"
                )
        return self._code


def _without_markup(xml: str) -> str:
    """Return the words of some XML, roughly."""
    forms = re.sub(r'<w\s[^<>]*?\bfrm="([^"]*)"[^<>]*>', r"\1 ", xml)
    return re.sub(r"<[^<>]*>?", " ", forms)

"""The Open Multilingual Wordnet, which gives WordNet's synsets words in other languages.

NLTK has two kinds: each language's own wordnet (`omw-2.0`, or else `omw-1.4`), and words drawn from
Wiktionary and the Unicode locale data (`extended_omw`).
"""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from ..errors import MissingResourceError
from ..nltk_data import open_data, open_if_installed

EXTENDED = "extended_omw"
# The files are named for one variety of these languages: Mandarin for Chinese, and so on.
_VARIETIES = {"ara": "arb", "msa": "zsm", "nor": "nob", "sqi": "als", "swa": "swh", "zho": "cmn"}


class NoWordnetError(MissingResourceError):
    """The data is installed, and lacks the language."""

    def __init__(self, lang: str) -> None:
        super().__init__(
            f"NLTK's Open Multilingual Wordnet has no language {lang!r}; check --lang, or use the "
            "lesk or dictionary system, which need no wordnet"
        )


def release() -> str:
    """Return the name of the release that is read: "omw-2.0" if it is installed, or "omw-1.4"."""
    return "omw-2.0" if open_if_installed("omw-2.0") else "omw-1.4"


@cache
def language(lang: str) -> Any:
    """Return the ISO 639 record of a language's code or name."""
    import iso639  # slow to import

    try:
        return iso639.Language.match(lang)
    except iso639.LanguageNotFoundError:
        raise NoWordnetError(lang) from None


def rows(lang: str, package: str | None = None) -> Iterator[tuple[str, str, str]]:
    """Yield (synset, kind, text) for each row in a language. A kind is "lemma", "def" or "exe".

    :param package: `EXTENDED`, or by default the installed `release`.
    :raises NoWordnetError: If the package has no file for the language.
    """
    code = language(lang).part3
    codes = {code, _VARIETIES.get(code, code)}
    corpus = open_data(package or release(), "this system", encoding=None)
    endings = tuple(f"-{code}.tab" for code in codes)
    files = [name for name in corpus.fileids() if name.endswith(endings)]
    if not files:
        raise NoWordnetError(lang)
    for file in files:
        for line in unicodedata.normalize("NFC", corpus.raw(file).decode()).splitlines():
            name, *fields = line.split("\t")
            if len(fields) >= 2 and not name.startswith("#"):
                # A kind may name its language, and Wiktionary's Spanish file has Albanian rows.
                stated, _, kind = fields[0].rpartition(":")
                if not stated or stated in codes:
                    text = fields[1] if kind == "lemma" else fields[-1]
                    yield name.replace("-s", "-a"), kind, text.strip()

"""The names of languages, and the language of a text that does not state it."""

import re

import simplemma

from ..errors import InputError

#: ISO 639's code for a language that is not known.
UNDETERMINED = "und"

# Names that the tasks use, or that ISO 639 spells another way.
_NAMES = {
    **dict.fromkeys(["sp", "spanish", "español", "espanol", "castellano"], "es"),
    **dict.fromkeys(["english", "inglés"], "en"),
    **dict.fromkeys(["català", "catalán"], "ca"),
    **dict.fromkeys(["euskera", "euskara"], "eu"),
    **dict.fromkeys(["galego", "gallego"], "gl"),
    **{"italiano": "it", "svenska": "sv", "română": "ro", "romana": "ro", "rumanian": "ro"},
    **{"cn": "zh", "cz": "cs", "dk": "da", "jp": "ja"},  # countries' codes that no language has
    **{"greek": "el", "malay": "ms", "slovene": "sl", "swahili": "sw"},
}
_CANDIDATES = ("es", "en", "ca", "it", "pt", "fr", "ro", "de")


def language_code(name: str) -> str:
    """Return a language's ISO 639-1 code, else its ISO 639-3 code, else its name in lower case.

    >>> [language_code(name) for name in ("sp", "Spanish", "es-MX", "Basque", "cat")]
    ['es', 'es', 'es', 'eu', 'ca']
    """
    name = re.sub(r"^([a-z]{2,3})[-_].*", r"\1", name.strip().lower())
    if not name:
        raise InputError("the language is blank; give a code such as 'es', or a name")
    if name in _NAMES or len(name) == 2:
        return _NAMES.get(name, name)
    import iso639  # slow to import, and seldom needed

    try:
        language = iso639.Language.match(name, strict_case=False)
    except iso639.LanguageNotFoundError:
        return name
    return language.part1 or language.part3


def guess_language(text: str) -> str:
    """Return the language whose dictionary knows most of `text`, trying Spanish first.

    >>> guess_language("la banda tocó anoche"), guess_language("the band played all night")
    ('es', 'en')
    >>> guess_language("Usa Node.js hoy")
    'es'
    """
    words = [word for word in re.findall(r"\w+", text) if word.isalpha() and word.islower()]
    if not words:  # capitals, or a script that has none
        words = re.findall(r"[^\W\d_]+", text.lower())
    shares = {}
    for lang in _CANDIDATES:
        known = sum(simplemma.is_known(word, lang) for word in words)
        if known >= 0.85 * len(words):  # each dictionary takes a while to load
            return lang
        if lang == "es" and known == len(words) - 1 > 0:  # one odd word is no sign of a language
            return lang
        shares[lang] = known / len(words)
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= 0.6 else UNDETERMINED

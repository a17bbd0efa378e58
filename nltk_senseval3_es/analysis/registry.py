"""The analyses that can be asked for by name."""

import copyreg
from functools import cache
from typing import Any

from ..errors import InputError
from .analyzer import Analyzer
from .languages import language_code


def get_analyzer(name: str = "default", lang: str = "es") -> Analyzer:
    """Return the analyzer `name` for a language, given by code or by name.

    :param name: "default" (lemmas only), "eagles" (Spanish tags), "wordnet" (an English word's
        usual class) or "spacy:PIPELINE" (a spaCy pipeline's name or folder).

    >>> get_analyzer().analyse("Las bandas actúan.").lemmas
    ['el', 'banda', 'actuar', '.']
    """
    return _analyzer(name, language_code(lang))


@cache
def _analyzer(name: str, lang: str) -> Analyzer:
    analyzer = _new_analyzer(name, lang)
    copyreg.pickle(type(analyzer), _by_name)
    return analyzer


def _by_name(analyzer: Analyzer) -> tuple[Any, tuple[str, str]]:
    """Pickle an analyzer as its name, so that its tables and caches stay behind."""
    return get_analyzer, (analyzer.name, analyzer.lang)


def _new_analyzer(name: str, lang: str) -> Analyzer:
    match name.partition(":"):
        case "default", "", "":
            return Analyzer(lang)
        case "eagles", "", "":
            from .spanish.eagles import EaglesAnalyzer

            return EaglesAnalyzer(_only("es", name, lang))
        case "wordnet", "", "":
            from .english import WordNetAnalyzer

            return WordNetAnalyzer(_only("en", name, lang))
        case "spacy", ":", pipeline if pipeline:
            from .spacy_analyzer import SpacyAnalyzer

            return SpacyAnalyzer(lang, pipeline)
    raise InputError(
        f"unknown analysis {name!r}; choose default, eagles, wordnet or spacy:PIPELINE"
    )


def _only(expected: str, name: str, lang: str) -> str:
    if lang != expected:
        raise InputError(
            f"the {name} analysis is for {expected!r} and the text is in {lang!r}; "
            "choose default or spacy:PIPELINE, or name the right language"
        )
    return lang

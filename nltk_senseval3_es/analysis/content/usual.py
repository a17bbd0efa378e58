"""Each token's lemma and word class in a language that has no tagger here."""

from collections.abc import Sequence
from functools import lru_cache

from ...nltk_data import open_data
from .. import english
from ..languages import language_code
from ..registry import get_analyzer
from ..sentences import sentence_starts
from ..tokenizer import CACHE_SIZE
from .reading import NAME, Lookup, Reading, tagged_class

# A language with no list of function words loses its words of this length, or shorter.
_SHORT = 2


class UsualClasses:
    """Gives a word the first class that the source lists for it, whatever its context.

    It passes over NLTK's stop words, and takes a capital inside a sentence for a name.
    """

    def __init__(self, lookup: Lookup, lang: str) -> None:
        self._lookup = lookup
        self._analyzer = get_analyzer("default", lang)
        self._stop_words = _stop_words(lang)
        self._listed = lru_cache(CACHE_SIZE)(self._find_listed)

    def read(self, forms: Sequence[str], tags: Sequence[str | None]) -> list[Reading | None]:
        """Return the reading of each token, or None for one that is no content word."""
        openings = set(sentence_starts(forms))
        found: list[Reading | None] = []
        for index, (form, tag) in enumerate(zip(forms, tags, strict=True)):
            opens = index in openings or not forms[index - 1][:1].isalnum()
            pos = tagged_class(tag) if tag else self._class_at(forms, index, opens)
            if pos is None or pos == NAME:
                found.append(Reading(form, NAME) if pos else None)
            else:
                listed = (reading for reading in self._listed(form) if reading.pos == pos)
                found.append(next(listed, Reading(self._analyzer.lemma(form), pos)))
        return found

    def lemmas(self, form: str) -> Sequence[str]:
        """Return the lemmas that a form may have."""
        word = form.lower()
        if self._analyzer.lang == "en":
            return [lemma for lemma, _ in english.possible_readings(word)]
        return [self._analyzer.lemma(form), word] if self._analyzer.knows_language else [word]

    def _class_at(self, forms: Sequence[str], index: int, opens: bool) -> str | None:
        form, lang = forms[index], self._analyzer.lang
        if not form[:1].isalpha() or self._is_function_word(form):
            return None
        classes = [reading.pos for reading in self._listed(form)]
        # German gives every noun a capital.
        if form[0].isupper() and not (classes and (opens or lang == "de")):
            return NAME
        return (
            english.class_at(forms, index, classes) if lang == "en" else next(iter(classes), None)
        )

    def _is_function_word(self, form: str) -> bool:
        word = form.lower().rstrip("'’")
        if self._stop_words:
            return word in self._stop_words
        return len(word) <= _SHORT and form.lower() != form.upper()

    def _find_listed(self, form: str) -> list[Reading]:
        """Return the readings of a form that the source has senses for, the likeliest first."""
        if self._analyzer.lang == "en":
            return [Reading(*reading) for reading in english.listed_readings(form.lower())]
        return [
            Reading(lemma, target.pos)
            for lemma in self.lemmas(form)
            for target in self._lookup(lemma)
            if target.lemma.lower() == lemma and target.pos
        ]


def _stop_words(lang: str) -> frozenset[str]:
    """Return a language's function words, or none if NLTK has no list of them."""
    if lang == "en":
        return frozenset(english.FUNCTION_TAGS)
    lists = open_data("stopwords", "finding content words")
    names = [name for name in lists.fileids() if name.islower() and language_code(name) == lang]
    return frozenset(lists.raw(names[0]).split() if names else ())

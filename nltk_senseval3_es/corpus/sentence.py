"""Finding the word to disambiguate in a sentence that someone typed."""

import re
import unicodedata

from ..analysis import get_analyzer
from ..errors import InputError
from .names import split_word
from .passage import Passage

_MARKED = re.compile(r"(.*?)<head>(\s*)(\S.*?)(\s*)</head>(.*)", re.DOTALL | re.IGNORECASE)


def marked_passage(word: str, sentence: str, lang: str) -> Passage:
    """Return a sentence whose head is marked with ``<head>``, or else is a form of `word`."""
    sentence = unicodedata.normalize("NFC", sentence).strip()
    lemma = split_word(word)[0].lower()
    if marked := _MARKED.fullmatch(sentence):
        start = len(marked[1] + marked[2])
        return Passage("".join(marked.groups()), (start, start + len(marked[3])), lang)
    tokens = get_analyzer("default", lang).analyse(sentence)
    found = [token.span for token in tokens if lemma in (token.lemma, token.form.lower())]
    if len(found) != 1:
        raise InputError(f"{len(found)} forms of {word!r} in {sentence!r}; mark it with <head>")
    return Passage(sentence, found[0], lang)

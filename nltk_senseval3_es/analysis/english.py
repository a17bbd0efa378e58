"""English tags without a tagger: each word gets its usual class in WordNet."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..wordnet import reader
from .analyzer import Analyzer
from .tags import is_punctuation
from .tokenizer import CACHE_SIZE, Spans
from .tokens import Tokens

_TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV"}
# WordNet has no function words, but has "a" the vitamin and "in" the inch.
_FUNCTION_WORDS = {
    "DET": "a an the this that these those each every some any no all both either neither another "
    "my your his her its our their whose such",
    "PRON": "i me you he him she it we us they them who whom which what there mine yours hers ours "
    "theirs myself yourself himself herself itself ourselves themselves someone somebody "
    "something anyone anybody anything everyone everybody everything nobody nothing",
    "ADP": "of in on at by for with from to into onto upon about over under between among through "
    "during against without within towards toward across after before up down out off per like",
    "CONJ": "and or but nor if as than because while although though whether unless since until "
    "when where why how so",
    "PART": "not n't 's",
    "AUX": "can could may might must shall should will would ca wo 'll 'd 're 've 'm",
}
FUNCTION_TAGS = {word: tag for tag, words in _FUNCTION_WORDS.items() for word in words.split()}
_AUXILIARIES = {"be", "am", "is", "are", "was", "were", "been", "being", "have", "has", "had",
                "do", "does", "did"}  # fmt: skip
#: The words that end a phrasal verb, as in *set up*.
PARTICLES = frozenset(["up", "down", "out", "off"])
_SUBJECTS = {"i", "he", "she", "we", "they", "who"}
# The regular endings of each part of speech, and what takes their place in the lemma.
_ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "r": [],
}


class WordNetAnalyzer(Analyzer):
    """Gives a word, whatever its context, the class and lemma that WordNet counts most often."""

    name = "wordnet"

    def __init__(self, lang: str = "en") -> None:
        super().__init__(lang)
        self._reading = lru_cache(CACHE_SIZE)(self._find_reading)

    @property
    def description(self) -> str:
        return "each word's usual class and lemma in WordNet, as universal tags"

    def annotate(self, spans: Spans) -> Tokens:
        forms, starts, ends = spans
        readings = list(map(self._reading, forms))
        lemmas, tags = [lemma for lemma, _ in readings], [tag for _, tag in readings]
        return Tokens(forms, lemmas, tags, starts, ends)

    def _find_reading(self, form: str) -> tuple[str, str]:
        word = form.lower().replace("’", "'")
        if is_punctuation(word):
            return word, "PUNCT"
        if word in FUNCTION_TAGS:
            return word, FUNCTION_TAGS[word]
        if word[0].isdigit():
            return word, "NUM"
        for lemma, pos in listed_readings(word):
            return lemma, _TAGS[pos]
        return self.lemma(form), "PROPN" if form[0].isupper() else "NOUN"


def listed_readings(word: str) -> list[tuple[str, str]]:
    """Return those of the `possible_readings` that WordNet has, the commonest first."""
    counts = reader.word_counts()
    listed = [reading for reading in possible_readings(word) if reading in counts]
    return sorted(listed, key=lambda reading: -counts[reading])


def possible_readings(word: str) -> Iterator[tuple[str, str]]:
    """Yield each (lemma, part of speech) that a lower-case word could be a form of."""
    for pos, endings in _ENDINGS.items():
        regular = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
        for lemma in word, *reader.irregular_forms(pos).get(word, ()), *regular:
            yield lemma, pos


def class_at(forms: Sequence[str], index: int, classes: Sequence[str]) -> str | None:
    """Choose among a word's classes, commonest first, by its neighbours. An auxiliary has none."""
    word, previous = forms[index].lower(), forms[index - 1].lower() if index else ""
    later = [form.lower() for form in forms[index + 1 : index + 4]]
    following = later[0] if later else ""
    if word in _AUXILIARIES:
        verb = next((form for form in later if form != "not" and not form.endswith("ly")), "")
        if _usual_class(verb) == "v" and (word[0] == "d" or verb.endswith(("ed", "ing", "n", "t"))):
            return None
    before = FUNCTION_TAGS.get(previous) or _usual_class(previous)
    opens_noun_phrase = before in ("DET", "a") or previous == "'s" or previous.isdigit()
    if previous == "to" or previous in _SUBJECTS or before == "AUX":
        preferred = "v" if "v" in classes[:2] else ""
    elif previous in ("that", "this") or (before == "ADP" and word.endswith("ing")):
        preferred = ""
    elif opens_noun_phrase or before == "ADP":
        preferred = "a" if "a" in classes and _usual_class(following) == "n" else "n"
    else:
        preferred = ""
    return preferred if preferred in classes else next(iter(classes), None)


def _usual_class(word: str) -> str | None:
    readings = [] if word in FUNCTION_TAGS else listed_readings(word)
    return readings[0][1] if readings else None

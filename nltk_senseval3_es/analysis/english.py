"""English tags without a tagger: each word gets its usual class in WordNet."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import Any

from ..nltk_data import open_data
from .analyzer import Analyzer
from .tags import is_punctuation
from .tokenizer import CACHE_SIZE, Spans
from .tokens import Tokens

_TAGS = {"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV"}
# The digit after "%" in a sense key. 5 is a satellite adjective.
_KEY_CLASSES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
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
_FUNCTION_TAGS = {word: tag for tag, words in _FUNCTION_WORDS.items() for word in words.split()}
_ENDINGS = {
    "NOUN": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "VERB": [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ed", "e"),
        ("ed", ""),
        ("ing", "e"),
        ("ing", ""),
    ],
    "ADJ": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    "ADV": [],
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

    @cached_property
    def _files(self) -> Any:
        # NLTK's WordNet reader takes seconds to start, and two plain tables are all that is needed.
        return open_data("wordnet", "the wordnet analysis")

    @cached_property
    def _counts(self) -> Counter[tuple[str, str]]:
        """How often each (lemma, tag) was seen, counting each of its senses once more."""
        counts: Counter[tuple[str, str]] = Counter()
        for line in self._files.raw("index.sense").splitlines():
            lemma, _, rest = line.partition("%")
            counts[lemma, _KEY_CLASSES[rest[0]]] += 1 + int(rest.rsplit(None, 1)[1])
        return counts

    @cached_property
    def _irregular(self) -> dict[tuple[str, str], list[str]]:
        return {
            (form, tag): lemmas
            for name, tag in _TAGS.items()
            for form, *lemmas in map(str.split, self._files.raw(f"{name}.exc").splitlines())
        }

    def _find_reading(self, form: str) -> tuple[str, str]:
        word = form.lower().replace("’", "'")
        if is_punctuation(word):
            return word, "PUNCT"
        if word in _FUNCTION_TAGS:
            return word, _FUNCTION_TAGS[word]
        if word[0].isdigit():
            return word, "NUM"
        readings = [
            (lemma, tag)
            for tag, endings in _ENDINGS.items()
            for lemma in [
                word,
                *self._irregular.get((word, tag), ()),
                *(word.removesuffix(old) + new for old, new in endings if word.endswith(old)),
            ]
            if (lemma, tag) in self._counts
        ]
        unknown = self.lemma(form), "PROPN" if form[0].isupper() else "NOUN"
        return max(readings, key=self._counts.__getitem__, default=unknown)

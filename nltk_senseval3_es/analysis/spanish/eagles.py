"""Spanish lemmas and EAGLES tags, from a tagger trained once on NLTK's cess_esp."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import simplemma

from ... import cache
from ...nltk_data import open_data
from ..analyzer import Analyzer
from ..tokenizer import CACHE_SIZE, Spans
from ..tokens import Tokens
from .inflection import infinitive, readings
from .perceptron import Perceptron

#: A token of the treebank: its form, lemma and tag.
Leaf = tuple[str, str, str]

# Rename the cache when training or the features change.
_CACHE = f"eagles-1-simplemma-{simplemma.__version__}.zip"
_LEAF = re.compile(r"\(([A-Za-z0-9]+) ([^\s()]+) ([^\s()]+)\)")
_BRACKETS = {"-Fpa-": "(", "-Fpt-": ")"}
#: The treebank has one kind of quote and of dash.
PLAIN_MARKS = {**dict.fromkeys("«»“”‘’'", '"'), **dict.fromkeys("–—", "-"), "…": "..."}
# Forms of haber that a participle follows, whatever else it could be: ha partido.
_PERFECT = frozenset(["he", "has", "ha", "hemos", "habéis", "han", "habían", "hayan", "hubieran"])


class EaglesAnalyzer(Analyzer):
    """Tags Spanish, and lets the tag choose the lemma: *ha partido* is *partir*.

    :param texts: The treebank to learn from, in place of the cached tagger of all of cess_esp.
    """

    name = "eagles"

    def __init__(self, lang: str = "es", texts: Sequence[Sequence[Leaf]] | None = None) -> None:
        super().__init__(lang)
        self._texts = texts
        self._lemma_as = lru_cache(CACHE_SIZE)(self._find_lemma_as)

    @property
    def description(self) -> str:
        return "EAGLES tags from a perceptron trained on cess_esp, and lemmas that agree with them"

    def annotate(self, spans: Spans) -> Tokens:
        forms, starts, ends = spans
        tags = self.tagger.tag(list(map(PLAIN_MARKS.get, forms, forms)))
        for index in [at for at, form in enumerate(forms[:-1], 1) if form.lower() in _PERFECT]:
            if forms[index].endswith(("ado", "ido")):
                tags[index] = tags[index] if tags[index][0] == "V" else "VMP00SM"
        return Tokens(forms, list(map(self._lemma_as, forms, tags)), tags, starts, ends)

    @cached_property
    def _learnt(self) -> dict[str, Any]:
        if self._texts is not None:
            return _learn(self._texts, self.lemma)
        return cache.built(_CACHE, lambda: _learn(read_cess_esp(), self.lemma))

    @cached_property
    def tagger(self) -> Perceptron:
        """The tagger. The first time ever, it takes some seconds to train."""
        learnt = self._learnt
        return Perceptron(learnt["tags"], learnt["lexicon"], learnt["weights"], self.lemma)

    def treebank_lemma(self, word: str, letter: str) -> str | None:
        """Return the lemma that the treebank gives a lower-case word of a class, such as "N"."""
        lemma: str | None = self._learnt["lemmas"].get(f"{word} {letter}")
        return lemma

    def _find_lemma_as(self, form: str, tag: str) -> str:
        word = form.lower()
        if tag.startswith("NP"):
            return word
        if known := self.treebank_lemma(word, tag[0]):
            return known
        lemma = self.lemma(word)
        verb = infinitive(lemma)
        if tag[0] == "V":
            return verb or next(iter(readings(word).verbs), lemma)
        if tag[0] in "NA" and verb and not word.startswith(lemma):  # a verb's form, to simplemma
            return re.sub("as?$|os$", "o", word) if tag[0] == "A" else word.removesuffix("s")
        return lemma


def read_cess_esp() -> list[list[Leaf]]:
    """Return each file's tokens. Tags are upper-cased, and all proper nouns are NP00000."""
    reader = open_data("cess_esp", "the eagles analysis", r".*\.tbf", "ISO-8859-15")
    return [
        [
            (_BRACKETS.get(form, form), lemma, "NP00000" if tag[:2] == "np" else tag.upper())
            for tag, form, lemma in _LEAF.findall(reader.raw(fileid))
        ]
        for fileid in reader.fileids()
    ]


def _learn(texts: Sequence[Sequence[Leaf]], lemma: Callable[[str], str]) -> dict[str, Any]:
    leaves = Counter(leaf for text in texts for leaf in text)
    usual: dict[str, str] = {}
    lemmas: dict[str, str] = {}
    for (form, gold, tag), _ in leaves.most_common():
        usual.setdefault(form, tag)
        if tag[0] in "NVARDPSC" and tag[:2] != "NP" and gold.replace("_", "").isalpha():
            lemmas.setdefault(f"{form.lower()} {tag[0]}", gold.lower())
    # The treebank joins multiwords with "_", as SENSEVAL-2 does and raw text does not.
    pairs = [
        pair
        for number, text in enumerate(texts)
        for form, _, tag in text
        for pair in (_apart(form, tag, usual) if number % 2 and "_" in form else [(form, tag)])
    ]
    tagger = Perceptron.train([form for form, _ in pairs], [tag for _, tag in pairs], lemma)
    return {
        "tags": tagger.tags,
        "lexicon": tagger.lexicon,
        "weights": tagger.weights,
        "lemmas": lemmas,
    }


def _apart(multiword: str, tag: str, usual: dict[str, str]) -> list[tuple[str, str]]:
    """Return the words of a multiword with their usual tags, or itself if one has none."""
    pairs = [
        (word, tag if tag[:2] == "NP" and word[:1].isupper() else usual.get(word, ""))
        for word in multiword.split("_")
    ]
    return pairs if all(tag for _, tag in pairs) else [(multiword, tag)]

"""Each Spanish token's lemma and word class.

The perceptron scores every class in context. The lexicon then rules out the classes that a form
cannot have, which mends most errors on words that the treebank lacks.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from ..spanish.eagles import PLAIN_MARKS, EaglesAnalyzer
from ..spanish.inflection import is_known, nominal_lemmas, positives, readings, unaccented
from ..spanish.pronominal import is_past_of_ser_or_ir, is_pronominal, ser_or_ir
from ..spanish.small_words import CLITICS, CLOSED, DETERMINERS, OPENERS, QUOTES
from ..tokenizer import CACHE_SIZE
from .reading import NAME, Lookup, Reading, tagged_class

# The classes that the perceptron chooses among. "" stands for every function word.
_CLASSES = ("n", "v", "a", "r", NAME, "")
# Adverbs that serve the grammar, and mean nothing that a wordnet could tell apart.
_PARTICLES = frozenset(
    ["no", "sí", "ni", "más", "menos", "tan", "tanto", "como", "hasta", "mientras"]
)
# The auxiliaries: the word that links each to the next verb, and that verb's form.
_AUXILIARIES = {
    "haber": [("", "participle"), ("de", "infinitive"), ("que", "infinitive")],
    "ser": [("", "participle")],
    "estar": [("", "gerund")],
    "ir": [("a", "infinitive"), ("", "gerund")],
    "venir": [("", "gerund")],
    "poder": [("", "infinitive")],
    "deber": [("", "infinitive"), ("de", "infinitive")],
    "soler": [("", "infinitive")],
    "tener": [("que", "infinitive")],
    "acabar": [("de", "infinitive")],
    "volver": [("a", "infinitive")],
}
_NONFINITE = re.compile(r".*?([aei]r|ando|[iy]endo)(?:me|te|se|nos|os|l[aeo]s?){0,3}")


class SpanishClasses:
    """Reads Spanish with a tagger trained on NLTK's cess_esp.

    :param lookup: Gives the words that have senses. Of two possible lemmas, such a word wins.
    """

    def __init__(self, lookup: Lookup, eagles: EaglesAnalyzer) -> None:
        self._lookup = lookup
        self._eagles = eagles
        self._possible = lru_cache(CACHE_SIZE)(self._find_possible)
        self._reading = lru_cache(CACHE_SIZE)(self._find_reading)

    def read(self, forms: Sequence[str], tags: Sequence[str | None]) -> list[Reading | None]:
        """Return the reading of each token, or None for one that is no content word."""
        words = [form.lower().replace("\xad", "") for form in forms]
        classes = self._classes(forms, words)
        for index, tag in enumerate(tags):
            if tag:
                classes[index] = tagged_class(tag) or ""
        found: list[Reading | None] = []
        for index, (word, pos) in enumerate(zip(words, classes, strict=True)):
            if not pos or word in _PARTICLES:
                found.append(None)
            elif pos == NAME:
                found.append(Reading(forms[index], NAME))
            elif pos == "v":
                found.append(self._verb(words, classes, index))
            else:
                found.append(self._reading(word, pos))
        return found

    def lemmas(self, form: str) -> Sequence[str]:
        """Return the lemmas that a form may have."""
        word = form.lower()
        return [word, *readings(word).verbs, *nominal_lemmas(word)]

    def _classes(self, forms: Sequence[str], words: Sequence[str]) -> list[str]:
        if not forms:
            return []
        forms = _without_shouting(forms)
        tagger = self._eagles.tagger
        of_tag = np.array([_CLASSES.index(tagged_class(tag) or "") for tag in tagger.tags])
        by_tag = np.concatenate(list(tagger.scores([PLAIN_MARKS.get(f, f) for f in forms])))
        scores = np.stack(
            [by_tag[:, of_tag == n].max(axis=1, initial=-np.inf) for n in range(len(_CLASSES))], 1
        )
        possible = np.array(list(map(self._possible, forms)))
        classes = [_CLASSES[n] for n in np.where(possible, scores, -np.inf).argmax(axis=1)]
        for index, form in enumerate(forms):
            if form[:1].isupper():
                classes[index] = self._class_of_capital(forms, classes, index)
        return classes

    def _find_possible(self, form: str) -> list[bool]:
        """Tell for each of the classes whether a form can have it."""
        word = form.lower()
        if not word[:1].isalpha():
            return [not pos for pos in _CLASSES]
        found = readings(word)
        seen = {pos for pos in "nvar" if self._eagles.treebank_lemma(word, pos.upper())}
        possible = {*seen, NAME} if form[0].isupper() else seen
        if word in self._eagles.tagger.lexicon or word in CLOSED:
            possible.add("")
        if found.verbs:
            possible.add("v")
        if word.endswith("mente") or self._is_listed(word, "r"):
            possible.add("r")
        if word not in CLOSED:
            if not (is_known(word) or found.verbs):
                possible |= {"n", "v", "a"} if self._lemmas_as(word, "v") else {"n", "a"}
            elif found.nominals or found.shape == "participle":
                possible |= {"n", "a"}
            else:
                possible |= {
                    pos for pos in "na" if self._is_listed(self._reading(word, pos)[0], pos)
                }
        return [pos in possible for pos in _CLASSES]

    def _class_of_capital(self, forms: Sequence[str], classes: Sequence[str], index: int) -> str:
        """Mend the class of a word with a capital, which the perceptron gives too much weight."""
        word, pos = forms[index].lower(), classes[index]
        before = [form.lower() for form in forms[max(index - 2, 0) : index] if form not in QUOTES]
        previous = before[-1] if before else ""
        following = forms[index + 1] if index + 1 < len(forms) else ""
        found = readings(word)
        if previous not in OPENERS and previous != "-":
            # An institution is still its noun: el Gobierno, la Policía.
            alone = previous in DETERMINERS and not following[:1].isupper()
            if (
                alone
                and "NC" in self._eagles.tagger.lexicon.get(word, "")
                and forms[index].istitle()
            ):
                return "n"
            return NAME if pos and forms[index - 1] not in QUOTES else pos
        if pos == NAME and found.verbs and not found.nominals and found.shape != "participle":
            return "v" if not self._precedes_verb(forms, classes, index) else NAME
        # A singular noun needs an article to be a subject: Rosa llegó, Rosa Montero.
        if pos in ("n", "a") and not word.endswith("s"):
            return (
                NAME if following.istitle() or self._precedes_verb(forms, classes, index) else pos
            )
        return pos

    @staticmethod
    def _precedes_verb(forms: Sequence[str], classes: Sequence[str], index: int) -> bool:
        if index + 1 == len(forms):
            return False
        word = forms[index + 1].lower()
        is_finite = classes[index + 1] == "v" and _shape(word) == "finite"
        return is_finite or word == "no" or word in CLITICS - {"lo"}

    def _verb(self, words: Sequence[str], classes: Sequence[str], index: int) -> Reading | None:
        """Return the reading of a verb, which is None if it is an auxiliary."""
        if is_past_of_ser_or_ir(words[index]):
            verb = ser_or_ir(words, index)
        else:
            verb = self._reading(words[index], "v").lemma
        if _is_auxiliary(verb, words[index + 1 : index + 5], classes[index + 1 : index + 5]):
            return None
        if is_pronominal(words, index, verb):
            return Reading(verb + "se", "v", verb)
        return Reading(verb, "v")

    def _find_reading(self, word: str, pos: str) -> Reading:
        lemmas = self._lemmas_as(word, pos) or [word]
        for lemma in lemmas:
            if self._is_listed(lemma, pos):
                return Reading(lemma, pos)
        found = readings(word)
        of_verb = pos == "a" and found.shape == "participle" and found.verbs
        return Reading(lemmas[0], pos, found.verbs[0] if of_verb else None)

    def _lemmas_as(self, word: str, pos: str) -> list[str]:
        """Return the lemmas that a word may have in a class, the likeliest first."""
        found = readings(word)
        seen = self._eagles.treebank_lemma(word, pos.upper())
        if pos == "r":
            return [word]
        if pos == "v":
            guessed = [verb for verb in found.guessed_verbs if self._is_listed(verb, "v")]
            return [seen] if seen else [*found.verbs] or guessed
        guessed = [lemma for lemma in found.guessed_nominals if lemma != word or word[-1] != "s"]
        if pos == "a":  # its lemma is masculine
            return [
                *filter(None, [seen]),
                *filter(is_known, positives(word)),
                *found.nominals,
                *guessed[::-1],
            ]
        # A feminine noun is a word of its own: la política is no político.
        same_gender = [
            lemma for lemma in guessed if lemma[-1:] != "o" or word.endswith(("o", "os"))
        ]
        nominals = [lemma for lemma in found.nominals if lemma[-1:] != "o" or lemma in same_gender]
        return [*filter(None, [seen]), *nominals, *same_gender]

    def _is_listed(self, lemma: str, pos: str) -> bool:
        names = (lemma, lemma + "se") if pos == "v" else (lemma,)
        return any((t.lemma, t.pos) == (name, pos) for name in names for t in self._lookup(name))


def _without_shouting(forms: Sequence[str]) -> list[str]:
    """Put each run of three or more words in capitals, such as a headline, in lower case."""
    plain = list(forms)
    words = [index for index, form in enumerate(forms) if form[:1].isalpha()]
    for upper, group in groupby(words, lambda index: forms[index].isupper()):
        run = list(group)
        if upper and len(run) >= 3 and any(forms[index].lower() in CLOSED for index in run):
            for index in run:
                plain[index] = forms[index].lower()
    return plain


def _shape(word: str) -> str:
    """Return "finite", "participle", "infinitive" or "gerund" for the form of a verb."""
    match = _NONFINITE.fullmatch(unaccented(word))
    if match and len(word) > 1:
        return "gerund" if match[1].endswith("ndo") else "infinitive"
    return readings(word).shape


def _is_auxiliary(verb: str, words: Sequence[str], classes: Sequence[str]) -> bool:
    """Tell whether a verb is an auxiliary, given the next words and their classes."""
    if verb not in _AUXILIARIES:
        return False
    later = [(word, pos) for word, pos in zip(words, classes, strict=True) if pos != "r"]
    for link, shape in _AUXILIARIES[verb]:
        rest = later[1:] if link and later and later[0][0] == link else [] if link else later
        if rest and _shape(rest[0][0]) == shape and (rest[0][1] == "v" or verb == "haber"):
            return True
    return False

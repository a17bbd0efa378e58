"""Each Spanish token's lemma and word class.

The perceptron scores every class in context. The lexicon then rules out the classes that a form
cannot have, which mends most errors on words that the treebank lacks.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from ..spanish.auxiliaries import is_auxiliary, is_perfect_or_passive
from ..spanish.eagles import PLAIN_MARKS, EaglesAnalyzer
from ..spanish.grammar import Neighbours
from ..spanish.inflection import (
    is_known,
    nominal_lemmas,
    positives,
    readings,
    verb_shape,
)
from ..spanish.pronominal import is_past_of_ser_or_ir, is_pronominal, ser_or_ir
from ..spanish.small_words import CLITICS, CLOSED, DETERMINERS, NUMERAL, OPENERS, PARTICLES, QUOTES
from ..tokenizer import CACHE_SIZE
from .reading import NAME, Lookup, Reading, tagged_class

# The classes that the perceptron chooses among. "" stands for every function word.
_CLASSES = ("n", "v", "a", "r", NAME, "")
# What a class gains if the source lists the word in it, in the units of the perceptron's scores.
_LISTED_BONUS = 400
_OBJECT_PRONOUNS = CLITICS - {"lo"}


class SpanishClasses:
    """Reads Spanish with a tagger trained on NLTK's cess_esp.

    :param lookup: Gives the words that have senses. Of two possible lemmas, such a word wins.
    """

    def __init__(self, lookup: Lookup, eagles: EaglesAnalyzer) -> None:
        self._lookup = lookup
        self._eagles = eagles
        self._bonuses = lru_cache(CACHE_SIZE)(self._find_bonuses)
        self._reading = lru_cache(CACHE_SIZE)(self._find_reading)

    def read(self, forms: Sequence[str], tags: Sequence[str | None]) -> list[Reading | None]:
        """Return the reading of each token, or None for one that is no content word."""
        words = [form.lower().replace("\xad", "") for form in forms]
        guessed = self._classes(_without_shouting(forms), words) if forms else []
        classes = [
            (tagged_class(tag) or "") if tag else pos
            for tag, pos in zip(tags, guessed, strict=True)
        ]
        found: list[Reading | None] = []
        for index, (word, pos) in enumerate(zip(words, classes, strict=True)):
            if not (pos and word[:1].isalpha()) or (pos == "r" and word in PARTICLES):
                found.append(None)
            elif pos == NAME:
                # A name that is usually a noun is not the place that has it: la revista Ciudad.
                found.append(
                    Reading(word if self._tags_of(word).startswith("NC") else forms[index], NAME)
                )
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
        """Return the best class of each token, of those that its form and the grammar allow."""
        plain = [PLAIN_MARKS.get(form, form) for form in forms]
        by_tag = np.concatenate(list(self._eagles.tagger.scores(plain)))
        by_class = [by_tag[:, tags].max(axis=1, initial=-np.inf) for tags in self._tags_by_class]
        scores = np.transpose(by_class) + [self._bonuses(form) for form in forms]
        classes = [_CLASSES[best] for best in scores.argmax(axis=1)]
        for index in range(len(words)):
            classes[index] = self._class_by_grammar(words, index) or classes[index]
        names = set()
        capitals = [n for n, form in enumerate(forms) if form[:1].isupper() and classes[n]]
        for index in capitals:
            if not _opens_sentence(forms, index):
                classes[index] = "n" if self._is_institution(forms, index) else NAME
                names.add(forms[index] if classes[index] == NAME else "")
        for index in capitals:
            if _opens_sentence(forms, index):
                is_name = forms[index] in names and classes[index] != "v"
                classes[index] = NAME if is_name else self._class_of_first(forms, classes, index)
        return classes

    @cached_property
    def _tags_by_class(self) -> list[NDArray[np.bool_]]:
        classes = np.array([tagged_class(tag) or "" for tag in self._eagles.tagger.tags])
        return [classes == pos for pos in _CLASSES]

    def _find_bonuses(self, form: str) -> list[float]:
        """Return what is added to each class's score: minus infinity if the form cannot have it."""
        word = form.lower()
        listed = {pos for pos in "nvar" if self._is_listed(self._reading(word, pos).lemma, pos)}
        possible = self._possible(word, listed) | ({NAME} if form[:1].isupper() else set())
        bonus = 0 if word in CLOSED or form[:1].isupper() else _LISTED_BONUS
        return [(bonus if pos in listed else 0) if pos in possible else -np.inf for pos in _CLASSES]

    def _possible(self, word: str, listed: set[str]) -> set[str]:
        if not word[:1].isalpha() or NUMERAL.fullmatch(word):
            return {""}
        found = readings(word)
        possible = {pos for pos in "nvar" if self._eagles.treebank_lemma(word, pos.upper())}
        if not possible and word.endswith("mente") and not found.verbs:
            return {"r"} | listed
        if word in CLOSED or word in self._eagles.tagger.lexicon:
            possible.add("")
        if found.verbs:
            possible.add("v")
        if word in CLOSED:
            return possible
        if found.nominals or found.shape == "participle" or not found.verbs:
            possible |= {"n", "a"}
        return possible | listed

    def _class_by_grammar(self, words: Sequence[str], index: int) -> str | None:
        """Return the class that the word before leaves no doubt of. News has few such uses."""
        word, previous = words[index], words[index - 1] if index else ""
        if word in ("como", "bajo") and Neighbours(words, index).says_i():
            return "v"
        if word in ("sobre", "bajo") and previous in ("el", "un") and self._is_listed(word, "n"):
            return "n"
        follows_helper = previous in _OBJECT_PRONOUNS or is_perfect_or_passive(words, index)
        return "v" if follows_helper and readings(word).verbs else None

    def _is_institution(self, forms: Sequence[str], index: int) -> bool:
        """Whether a word with a capital is still its common noun: el Gobierno, la Policía."""
        form, following = forms[index], "".join(forms[index + 1 : index + 2])
        is_alone = forms[index - 1].lower() in DETERMINERS and not following[:1].isupper()
        return is_alone and form.istitle() and "NC" in self._tags_of(form.lower())

    def _tags_of(self, word: str) -> str:
        """Return the tags that the treebank often gives a word, the commonest first."""
        return self._eagles.tagger.lexicon.get(word, "")

    def _class_of_first(self, forms: Sequence[str], classes: Sequence[str], index: int) -> str:
        """Mend the class of a sentence's first word, whose capital says nothing."""
        word, pos, found = forms[index].lower(), classes[index], readings(forms[index].lower())
        later = [n for n in range(index + 1, min(index + 4, len(forms))) if classes[n] != "r"]
        following = forms[later[0]] if later else ""
        is_subject = following in _OBJECT_PRONOUNS or (
            bool(later) and classes[later[0]] == "v" and verb_shape(following.lower()) == "finite"
        )
        is_verb = self._is_listed(self._reading(word, "v").lemma, "v")
        if pos == "v":
            return NAME if following.istitle() and not is_verb else pos
        if pos == NAME and is_verb and not found.nominals and found.shape != "participle":
            return NAME if is_subject else "v"
        # A singular noun needs an article to be a subject: Rosa llegó, Rosa Montero, Rosa y Juan.
        joins_name = following in ("y", "e") and forms[min(index + 2, len(forms) - 1)].istitle()
        looks_like_name = is_subject or joins_name or following.istitle()
        if pos == NAME and not (looks_like_name or following == ","):
            return "n" if forms[index].istitle() and "NC" in self._tags_of(word) else NAME
        return NAME if pos in ("n", "a") and not word.endswith("s") and looks_like_name else pos

    def _verb(self, words: Sequence[str], classes: Sequence[str], index: int) -> Reading | None:
        """Return the reading of a verb, which is None if it is an auxiliary."""
        if is_past_of_ser_or_ir(words[index]):
            verb = ser_or_ir(words, index)
        else:
            verb = self._reading(words[index], "v").lemma
        later = range(index + 1, min(index + 5, len(words)))
        if is_auxiliary(verb, [(words[n], classes[n] == "v") for n in later if classes[n] != "r"]):
            return None
        only_pronominal = self._is_listed(verb + "se", "v") and not self._is_listed(verb, "v")
        if only_pronominal or is_pronominal(words, index, verb):
            return Reading(verb + "se", "v", verb)
        return Reading(verb, "v")

    def _find_reading(self, word: str, pos: str) -> Reading:
        seen = self._eagles.treebank_lemma(word, pos.upper()) if pos != "r" else None
        if (
            seen and pos == "a" and seen in ("buen", "mal", "primer", "tercer")
        ):  # it gives bueno the lemma buen
            seen = None
        lemmas = [seen] if seen and pos == "v" else self._lemmas_as(word, pos)
        lemmas = [*filter(None, [seen]), *lemmas] or [word]
        for lemma in lemmas:
            if self._is_listed(lemma, pos):
                return Reading(lemma, pos)
        found = readings(word)
        of_verb = pos == "a" and found.shape == "participle" and found.verbs
        return Reading(lemmas[0], pos, found.verbs[0] if of_verb else None)

    def _lemmas_as(self, word: str, pos: str) -> list[str]:
        """Return the lemmas that a word may have in a class, the likeliest first."""
        found = readings(word)
        if pos == "v" and found.verbs:
            return list(found.verbs)
        if pos == "v":
            regular = () if is_known(word) else found.guessed_verbs
            return [verb for verb in regular if self._is_listed(verb, "v")]
        if pos == "r":
            return []
        singular = word.removesuffix("s")
        if pos == "n":  # a feminine noun is a word of its own: la duquesa is no duque
            first = [singular] if singular.endswith("a") else []
            guessed = [g for g in found.guessed_nominals if not (first and g.endswith("o"))]
            return [*first, *found.nominals, *guessed]
        is_gendered = found.shape == "participle" or is_known(singular[:-1] + "o")
        first = [singular[:-1] + "o"] if singular.endswith(("a", "o")) and is_gendered else []
        return [*filter(is_known, positives(word)), *first, *nominal_lemmas(word)]

    def _is_listed(self, lemma: str, pos: str) -> bool:
        return any((target.lemma, target.pos) == (lemma, pos) for target in self._lookup(lemma))


def _opens_sentence(forms: Sequence[str], index: int) -> bool:
    previous = forms[index - 1] if index else ""
    return previous in OPENERS or previous in QUOTES or previous == "-"


def _without_shouting(forms: Sequence[str]) -> list[str]:
    """Put each run of words in capitals in lower case, if it is a headline and not acronyms."""
    plain = list(forms)
    words = [index for index, form in enumerate(forms) if form[:1].isalpha()]
    for upper, group in groupby(words, lambda index: forms[index].isupper()):
        run = list(group)
        if upper and len(run) >= 3 and any(forms[index].lower() in CLOSED for index in run):
            for index in run:
                plain[index] = forms[index].lower()
    return plain

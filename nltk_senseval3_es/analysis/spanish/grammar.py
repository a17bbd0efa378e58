"""Tell a Spanish word from its look-alikes by the small words around it.

*El toque* is a noun and *que toque* a verb, *ha partido* is a verb and *su partido* a noun. The
rules name only closed classes: articles, pronouns, prepositions, auxiliaries and the like.
"""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from .inflection import has_both_genders, is_known, readings, verb_shape
from .small_words import (
    ADVERBS,
    ARTICLE_OR_PRONOUN,
    BEFORE_VERBS,
    CLAUSE_EDGES,
    CLITICS,
    CLOSED,
    COMPLEMENTS,
    CONJUNCTIONS,
    DEGREES,
    DETERMINERS,
    FEMININE,
    FUNCTION_WORDS,
    MASCULINE,
    OPENERS,
    PRENOMINAL,
    PREPOSITIONS,
    QUANTIFIERS,
    QUOTES,
    SUBJECTS,
    VERB_ADVERBS,
)

#: How many tokens on either side of a word the rules may read.
_REACH = 6
#: How far they may look for the verb of its clause.
_CLAUSE_REACH = 40

_ADJECTIVE_ENDING = re.compile(
    r"(?:al|il|[lr]ar|ior|ble|nte|nse|ve|z|ista|(?:ic|im|iv|os)[oa])(?:e?s)?$"
)
_FEMININE_ENDING = re.compile(r"(?:[^m]a|ión|dad|tad|tud)(?:e?s)?$")


class Neighbours:
    """The lower-case words around a position, without quotation marks. "" is the text's edge."""

    def __init__(self, forms: Sequence[str], index: int) -> None:
        self._forms, self._index = forms, index
        self.form = forms[index].lower()
        left = [f.lower() for f in forms[max(0, index - _REACH) : index] if f not in QUOTES]
        self._right = [f for f in forms[index + 1 : index + 1 + _REACH] if f not in QUOTES]
        # Of a multiword such as a_través_del, the nearest part is what counts.
        self.before = [
            *(word.rpartition("_")[2] or word for word in reversed(left)),
            *[""] * _REACH,
        ]
        self.after = [*map(str.lower, self._right), "", ""]

    def is_function_word(self) -> bool:
        """Whether it is a preposition or the like: *bajo techo*, but not *el bajo*."""
        previous, following = self.before[0], self.after[0]
        if self.form not in FUNCTION_WORDS:
            return False
        if previous in DETERMINERS or previous in CLITICS or previous in DEGREES:
            return False
        if self.form in DETERMINERS:
            return True
        if self.says_i():
            return False
        ends_phrase = not following[:1].isalnum() or following in CONJUNCTIONS
        # A preposition is not followed by another, but the conjunction may be: como en casa.
        has_complement = following in ("a", "al", "en", "del") and self.form != "como"
        return not (ends_phrase or previous == "yo" or has_complement)

    def is_verb(self, seeks_verb: bool, seeks_nominal: bool) -> bool:
        """Whether it is a verb here. The arguments say which of its readings are looked for.

        A word that is looked for exists, whatever the lexicon says, and is likelier than a rival
        that may be obscure. So it wins where the neighbours say little.
        """
        found = readings(self.form)
        if not (seeks_verb or found.verbs):
            return False
        if found.shape == "participle":
            return self._follows_auxiliary(seeks_nominal)
        if not (seeks_nominal or found.nominals) or self.says_i():
            return True
        if found.shape == "infinitive":
            return self._is_infinitive(seeks_nominal)
        decided = self._marked_as_verb()
        return self._seems_verb(found.usually_verb, seeks_verb) if decided is None else decided

    def modifies_noun(self) -> bool:
        """For a noun: whether it serves as an adjective, as in *el asilo político*."""
        previous, second = self.before[:2]
        participle = readings(self.form).shape == "participle"
        if participle and _is_open(previous) and "estar" in readings(previous).verbs:
            return True
        return (
            (participle or has_both_genders(self.form))
            and (second in DETERMINERS or second in PREPOSITIONS)
            and previous.endswith("s") == self.form.endswith("s")
            and self._follows_noun()
            and bool(readings(previous).nominals)
            and not readings(previous).usually_verb
            and not _is_adjective(previous)
        )

    def is_nominalised(self) -> bool:
        """For an adjective: whether it stands for a noun, as in *los verdes han votado*."""
        previous, second, third = self.before[:3]
        if previous in ("y", "e", "o") and _is_open(second) and self.form.endswith("s"):
            previous = third if second.endswith("s") else previous
        following = self.after[0]
        # A bare singular after a preposition is still an adjective: lo tachó de simple.
        bare_plural = previous in PREPOSITIONS and self.form.endswith("s")
        if not (previous in DETERMINERS or bare_plural) or following in QUANTIFIERS:
            return False
        if following in ("y", "e", ",", "pero") and previous in DETERMINERS:
            return not _is_open(self.after[1]) or _is_plain_verb(self.after[1])
        return not _is_open(following) or (
            _is_plain_verb(following) and not self._right[0].istitle()
        )

    def _follows_auxiliary(self, seeks_nominal: bool) -> bool:
        """Whether a participle makes a compound tense or a passive: *ha ganado*, *fue usada*."""
        words = [word for word in self.before if not _is_adverb(word) and word not in SUBJECTS]
        if words[0] in ("y", "e", "o", "ni", ",") and readings(words[1]).shape == "participle":
            words = words[2:]
        verbs = readings(words[0]).verbs
        if "haber" in verbs:
            # Of haber, only hay and hubo are commoner before a noun: no hay partido.
            return words[0] not in ("hay", "hubo") and self.form.endswith("o")
        if seeks_nominal and self.after[0] == "de":  # es partido de liga
            return False
        return "ser" in verbs and words[0] != "se"

    def _is_infinitive(self, seeks_nominal: bool) -> bool:
        """Tell *al poder entrar* from *el poder militar*."""
        previous, second = self.before[:2]
        following = self.after[0]
        if previous in DETERMINERS - {"al"} or (previous in PRENOMINAL and second in DETERMINERS):
            return False
        if not seeks_nominal or following in DETERMINERS - {"del"}:
            return True
        if readings(following).shape == "infinitive":
            return True
        return not (previous == "al" or previous in PREPOSITIONS or self._follows_noun())

    def _marked_as_verb(self) -> bool | None:
        """What the word before says of a form such as *toque* or *baja*. None if it is unsure."""
        previous, second = self.before[:2]
        disagrees = previous.endswith("s") != self.form.endswith("s")
        if previous == "lo" and self.form.endswith("o"):  # lo bajo del precio, no lo bajo
            return second in BEFORE_VERBS | SUBJECTS | CLITICS | CONJUNCTIONS | OPENERS
        if previous in CLITICS or (previous in SUBJECTS and second not in PREPOSITIONS):
            return True
        if previous in ARTICLE_OR_PRONOUN:
            return disagrees or second in CLITICS or second in ("no", "yo", "quien")
        if previous in DETERMINERS or previous in PREPOSITIONS or previous in DEGREES:
            return False
        if previous in QUANTIFIERS:
            return disagrees and previous in ("cuánto", "tanto", "mucho", "poco", "todo")
        return False if previous.isdigit() or _is_plain_verb(previous) else None

    def _seems_verb(self, usually_verb: bool, seeks_verb: bool) -> bool:
        """Weigh the weaker signs, for a form such as *toque* or *baja*."""
        previous, second = self.before[:2]
        following = self.after[0]
        takes_object = following in DETERMINERS - {"del"}
        completed = following in COMPLEMENTS or readings(following).shape == "infinitive"
        # Most texts seldom say "I" or "you": a form in -o or -s needs better evidence.
        third_person = self.form.endswith(("a", "e"))
        if previous in PRENOMINAL:
            return takes_object and third_person and following != "al"
        if previous in BEFORE_VERBS or _is_adverb(previous):
            sure = takes_object or usually_verb or (third_person and (seeks_verb or completed))
            opens_clause = previous in ("no", "cuando", "si", "que") and second not in DEGREES
            return sure or (seeks_verb and opens_clause)
        if previous in OPENERS:
            asks = previous in ("¿", "¡")
            goes_on = completed or (third_person and following in QUANTIFIERS | VERB_ADVERBS)
            return takes_object or usually_verb or (seeks_verb and (goes_on or asks))
        if not third_person:
            return usually_verb and (takes_object or not self._follows_noun())
        if takes_object or usually_verb or not seeks_verb:
            return takes_object or usually_verb
        if previous in ("y", "o", "ni") and _is_finite(second):  # llega y queda
            return True
        if not self._follows_noun():
            return following[:1].isalnum() and (completed or not self._has_masculine())
        if second in MASCULINE and _FEMININE_ENDING.search(self.form):  # el gato gana
            return True
        if following in VERB_ADVERBS or self._follows_subject():
            return True
        if _is_adjective(previous) and second in DETERMINERS:
            return completed or _is_open(following) or _is_adverb(following)
        feminine = _FEMININE_ENDING.search(previous) or second in FEMININE
        return not (feminine and is_known(previous) and self._has_masculine())

    def says_i(self) -> bool:
        """Whether *como* or *bajo* must be the verb of its clause: *a veces como pan*."""
        previous, following = self.before[0], self.after[0]
        if self.form not in ("como", "bajo") or previous in DETERMINERS or previous in DEGREES:
            return False
        opens_object = _is_open(following) or following in DETERMINERS | QUANTIFIERS
        if not (opens_object or following in ("a", "con", "en")) or not self._right[0].islower():
            return False
        if previous in ("cuando", "si"):
            return not _is_finite(following) and following != "en"
        (*adverbial, opening), after = self._clause()
        # A heading, which needs no verb, has no stop either: Bajo presión.
        is_whole = after[-1] not in ("que", ":") and (after[-1] != "" or self.form == "como")
        return (
            opening in OPENERS
            and is_whole
            and _is_adverbial(adverbial[::-1])
            and not self._clause_has_verb()
        )

    def _follows_subject(self) -> bool:
        """Whether a noun phrase opens the clause, and no other word can be its verb."""
        following = self.after[0]
        before, _ = self._clause()
        if len(before) < 3 or before[-2] not in DETERMINERS - {"al", "del"} or "," in before:
            return False
        completed = following[:1].isalnum() and following not in ("de", "del", "que", "y", "o")
        return completed and not self._clause_has_verb()

    def _clause(self) -> tuple[list[str], list[str]]:
        """Return the words on each side, nearest first, up to and with the edge of the clause."""
        forms, index = self._forms, self._index
        before = forms[max(index - _CLAUSE_REACH, 0) : index]
        return _to_edge(before[::-1]), _to_edge(forms[index + 1 : index + 1 + _CLAUSE_REACH])

    def _clause_has_verb(self) -> bool:
        """Whether another word of the clause is a finite verb, before any *y*."""
        before, after = self._clause()
        if "y" in after and "," not in after:
            after = after[: after.index("y")]
        runs = pairwise(before[::-1]), pairwise([self.form, *after])
        return any(_is_finite(word) and left not in DETERMINERS for left, word in chain(*runs))

    def _follows_noun(self) -> bool:
        return _is_open(self.before[0]) and not _is_plain_verb(self.before[0])

    def _has_masculine(self) -> bool:
        """Whether the form may be a feminine adjective, as in *temporada baja*."""
        masculine = readings(self.form[:-1] + "o")
        return self.form.endswith("a") and bool(masculine.nominals) and not masculine.usually_verb


def _to_edge(forms: Sequence[str]) -> list[str]:
    found = []
    for form in forms:
        if form not in QUOTES:
            found.append(form.lower())
            if found[-1] in CLAUSE_EDGES:
                return found
    return [*found, ""]


def _is_finite(word: str) -> bool:
    return readings(word).usually_verb and verb_shape(word) == "finite" and word not in CLOSED


def _is_adverbial(words: Sequence[str]) -> bool:
    """Whether the words that open a sentence may say when or where: *los lunes*, *ya no*."""
    rest = [word for word in words if not (_is_adverb(word) or word in ("no", ","))]
    opens = PREPOSITIONS | {"los", "todos", "todas", "cada"}
    return not rest or (rest[0] in opens and len(rest) <= 3)


def _is_adverb(word: str) -> bool:
    return word in ADVERBS or (word.endswith("mente") and len(word) > 8)


def _is_adjective(word: str) -> bool:
    return (
        word in PRENOMINAL
        or has_both_genders(word)
        or readings(word).shape == "participle"
        or bool(_ADJECTIVE_ENDING.search(word))
    )


def _is_open(word: str) -> bool:
    return word[:1].isalnum() and word not in CLOSED


def _is_plain_verb(word: str) -> bool:
    found = readings(word)
    return bool(found.verbs) and (not found.nominals or found.verbs[0] in ("haber", "ser", "estar"))

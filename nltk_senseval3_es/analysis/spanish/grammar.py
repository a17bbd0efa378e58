"""Tell a Spanish word from its look-alikes by the small words around it.

*El toque* is a noun and *que toque* a verb, *ha partido* is a verb and *su partido* a noun. The
rules name only closed classes: articles, pronouns, prepositions, auxiliaries and the like.
"""

import re
from collections.abc import Sequence

from .inflection import has_both_genders, is_known, readings


def _words(text: str) -> frozenset[str]:
    """Split a list of words, where `tod+` stands for todo, toda, todos and todas."""
    return frozenset(
        word.replace("+", ending) for word in text.split() for ending in ("o", "a", "os", "as")
    )


#: Both articles and pronouns: la banda, la toca.
_ARTICLE_OR_PRONOUN = _words("la las los")
_MASCULINE = _words("el al del un unos los este estos ese esos aquel aquellos algún ningún")
_FEMININE = _words("la las una unas esta estas esa esas aquella aquellas alguna ninguna")
_DETERMINERS = (
    _MASCULINE | _FEMININE | _words("mi mis tu tus su sus nuestr+ vuestr+ cuy+ cada cualquier")
)
_QUANTIFIERS = _words(
    """much+ poc+ tod+ otr+ tant+ cuánt+ vari+ demasiad+ algunos algunas ambos ambas qué
    dos tres cuatro cinco seis siete ocho nueve diez once doce quince veinte treinta cien mil"""
)
#: The few adjectives that usually stand before their noun.
_PRENOMINAL = _words(
    """gran grandes buen buen+ mal mal+ mejor mejores peor peores mayor mayores menor menores
    nuev+ viej+ antigu+ primer primer+ segund+ tercer tercer+ últim+ próxim+ únic+ mism+ propi+
    ciert+ dich+ plen+ medi+ pequeñ+ fuerte fuertes larg+ alt+ escas+ ampli+ verdader+ posible
    tal doble triple enorme suficiente"""
)
_PREPOSITIONS = _words(
    """a ante bajo con contra de desde durante en entre hacia hasta mediante para por salvo según
    sin sobre tras"""
)
_CLITICS = _words("me te se nos os le les lo")
_SUBJECTS = _words("yo tú él ella usted vos éste ésta quien alguien nadie ello esto eso")
_BEFORE_VERBS = _words("no que cuando donde si porque aunque mientras cual cuánto cómo dónde quién")
_ADVERBS = _words(
    """ya también tampoco siempre nunca jamás aún todavía sólo solo apenas casi ahora hoy ayer
    entonces luego después antes incluso además así aquí allí bien prácticamente"""
)
_DEGREES = _words("muy más menos tan bastante")
_CONJUNCTIONS = _words("y e o u ni pero sino como pues")
_COMPLEMENTS = _words("que a con en desde por para")
_OPENERS = frozenset(["", ".", "!", "?", "¡", "¿", ";", ":", "…", "...", "—"])
_QUOTES = frozenset("\"'«»“”‘’")
_CLOSED = (
    _DETERMINERS | _QUANTIFIERS | _PREPOSITIONS | _CLITICS | _SUBJECTS | _BEFORE_VERBS | _ADVERBS
) | (_DEGREES | _CONJUNCTIONS | _words("nada algo cerca fuera"))
#: Look-alikes of nouns and verbs that are nearly always the small word: para, como, sobre, una.
_FUNCTION_WORDS = _PREPOSITIONS | _DETERMINERS | _words("como nada cerca luego uno")
#: How many tokens on either side of a word the rules may read.
_REACH = 6

_ADJECTIVE_ENDING = re.compile(
    r"(?:al|il|[lr]ar|ior|ble|nte|nse|ve|z|ista|(?:ic|im|iv|os)[oa])(?:e?s)?$"
)
_FEMININE_ENDING = re.compile(r"(?:[^m]a|ión|dad|tad|tud)(?:e?s)?$")


class Neighbours:
    """The lower-case words around a position, without quotation marks. "" is the text's edge."""

    def __init__(self, forms: Sequence[str], index: int) -> None:
        self.form = forms[index].lower()
        left = [f.lower() for f in forms[max(0, index - _REACH) : index] if f not in _QUOTES]
        self._right = [f for f in forms[index + 1 : index + 1 + _REACH] if f not in _QUOTES]
        # Of a multiword such as a_través_del, the nearest part is what counts.
        self.before = [
            *(word.rpartition("_")[2] or word for word in reversed(left)),
            *[""] * _REACH,
        ]
        self.after = [*map(str.lower, self._right), "", ""]

    def is_function_word(self) -> bool:
        """Whether it is a preposition or the like: *bajo techo*, but not *el bajo*."""
        previous, following = self.before[0], self.after[0]
        if self.form not in _FUNCTION_WORDS:
            return False
        if previous in _DETERMINERS or previous in _CLITICS or previous in _DEGREES:
            return False
        if self.form in _DETERMINERS:
            return True
        ends_phrase = not following[:1].isalnum() or following in _CONJUNCTIONS
        return not (ends_phrase or previous == "yo" or following in ("a", "al", "en", "del"))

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
        if not (seeks_nominal or found.nominals):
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
            and (second in _DETERMINERS or second in _PREPOSITIONS)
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
        bare_plural = previous in _PREPOSITIONS and self.form.endswith("s")
        if not (previous in _DETERMINERS or bare_plural) or following in _QUANTIFIERS:
            return False
        if following in ("y", "e", ",", "pero") and previous in _DETERMINERS:
            return not _is_open(self.after[1]) or _is_plain_verb(self.after[1])
        return not _is_open(following) or (
            _is_plain_verb(following) and not self._right[0].istitle()
        )

    def _follows_auxiliary(self, seeks_nominal: bool) -> bool:
        """Whether a participle makes a compound tense or a passive: *ha ganado*, *fue usada*."""
        words = [word for word in self.before if not _is_adverb(word) and word not in _SUBJECTS]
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
        if previous in _DETERMINERS - {"al"} or (
            previous in _PRENOMINAL and second in _DETERMINERS
        ):
            return False
        if not seeks_nominal or following in _DETERMINERS - {"del"}:
            return True
        if readings(following).shape == "infinitive":
            return True
        return not (previous == "al" or previous in _PREPOSITIONS or self._follows_noun())

    def _marked_as_verb(self) -> bool | None:
        """What the word before says of a form such as *toque* or *baja*. None if it is unsure."""
        previous, second = self.before[:2]
        disagrees = previous.endswith("s") != self.form.endswith("s")
        if previous == "lo" and self.form.endswith("o"):  # lo bajo del precio, no lo bajo
            return second in _BEFORE_VERBS | _SUBJECTS | _CLITICS | _CONJUNCTIONS | _OPENERS
        if previous in _CLITICS or (previous in _SUBJECTS and second not in _PREPOSITIONS):
            return True
        if previous in _ARTICLE_OR_PRONOUN:
            return disagrees or second in _CLITICS or second in ("no", "yo", "quien")
        if previous in _DETERMINERS or previous in _PREPOSITIONS or previous in _DEGREES:
            return False
        if previous in _QUANTIFIERS:
            return disagrees and previous in ("cuánto", "tanto", "mucho", "poco", "todo")
        return False if previous.isdigit() or _is_plain_verb(previous) else None

    def _seems_verb(self, usually_verb: bool, seeks_verb: bool) -> bool:
        """Weigh the weaker signs, for a form such as *toque* or *baja*."""
        previous, second = self.before[:2]
        following = self.after[0]
        takes_object = following in _DETERMINERS - {"del"}
        completed = following in _COMPLEMENTS or readings(following).shape == "infinitive"
        # Most texts seldom say "I" or "you": a form in -o or -s needs better evidence.
        third_person = self.form.endswith(("a", "e"))
        if previous in _PRENOMINAL:
            return takes_object and third_person and following != "al"
        if previous in _BEFORE_VERBS or _is_adverb(previous):
            sure = takes_object or usually_verb or (third_person and (seeks_verb or completed))
            opens_clause = previous in ("no", "cuando", "si", "que") and second not in _DEGREES
            return sure or (seeks_verb and opens_clause)
        if previous in _OPENERS:
            asks = previous in ("¿", "¡")
            return takes_object or usually_verb or (seeks_verb and (completed or asks))
        if not third_person:
            return usually_verb and (takes_object or not self._follows_noun())
        if takes_object or usually_verb or not seeks_verb:
            return takes_object or usually_verb
        if not self._follows_noun():
            return following[:1].isalnum() and (completed or not self._has_masculine())
        if second in _MASCULINE and _FEMININE_ENDING.search(self.form):  # el gato gana
            return True
        if _is_adjective(previous) and second in _DETERMINERS:
            return completed or _is_open(following) or _is_adverb(following)
        feminine = _FEMININE_ENDING.search(previous) or second in _FEMININE
        return not (feminine and is_known(previous) and self._has_masculine())

    def _follows_noun(self) -> bool:
        return _is_open(self.before[0]) and not _is_plain_verb(self.before[0])

    def _has_masculine(self) -> bool:
        """Whether the form may be a feminine adjective, as in *temporada baja*."""
        masculine = readings(self.form[:-1] + "o")
        return self.form.endswith("a") and bool(masculine.nominals) and not masculine.usually_verb


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("mente") and len(word) > 8)


def _is_adjective(word: str) -> bool:
    return (
        word in _PRENOMINAL
        or has_both_genders(word)
        or readings(word).shape == "participle"
        or bool(_ADJECTIVE_ENDING.search(word))
    )


def _is_open(word: str) -> bool:
    return word[:1].isalnum() and word not in _CLOSED


def _is_plain_verb(word: str) -> bool:
    found = readings(word)
    return bool(found.verbs) and (not found.nominals or found.verbs[0] in ("haber", "ser", "estar"))

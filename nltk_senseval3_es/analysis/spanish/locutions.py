"""Fixed phrases that serve as prepositions, conjunctions and connectives.

The words in one have no sense of their own: *a pesar de* holds no use of *pesar*.
"""

from collections.abc import Sequence

from .inflection import readings
from .small_words import CLITICS, DETERMINERS

# Phrases that are hardly ever meant word for word, so even a user's own word is not found in them.
_OPAQUE = """
    a pesar de, pese a, a partir de, a través de, sin embargo, no obstante, es decir, o sea,
    a saber :, puesto que, dado que, debido a, acerca de, en torno a, junto a, junto con,
    tal vez, en vez de, por supuesto, desde luego, a raíz de, a causa de, a medida que,
    con respecto a, respecto a, respecto de, al respecto, al parecer, a fin de, con el fin de,
    de modo que, de manera que, de forma que, en cuanto a, en virtud de, a fuerza de, en lugar de,
    a lo largo de, por medio de, por parte de, de acuerdo con, con vistas a, con miras a, de cara a,
    a base de, en base a, por consiguiente, al fin y al cabo, conforme a, con arreglo a,
    así como, como mínimo, como máximo, como consecuencia de
"""
# Phrases whose noun keeps some of its meaning. Corpora give it a sense, so own words are found.
_TRANSPARENT = """
    frente a, gracias a, además de, a favor de, en favor de, en contra de, en caso de, en medio de,
    en materia de, al frente de, a diferencia de, a cambio de, en cambio, con motivo de,
    al margen de, en vista de, a la espera de, en relación con, en relación a, con relación a,
    en función de, al cabo de, al igual que, a la vez, a su vez, una vez que, cada vez, a veces,
    por ejemplo, de hecho, en efecto, por cierto, por último, por otra parte, por otro lado,
    por una parte, por un lado, por el contrario, al contrario, de nuevo, de momento, en realidad,
    al menos, por lo menos, a lo mejor, más bien, o bien, si bien, pues bien, ahora bien,
    así que, ya que, siempre que, antes de, después de, dentro de, fuera de, cerca de, lejos de,
    alrededor de, encima de, debajo de, delante de, detrás de, aparte de, mientras tanto, por tanto,
    por lo tanto, sobre todo, en total, en general, en concreto, en especial, en particular,
    en definitiva, por completo, en absoluto, de repente, de pronto, de inmediato, por fin, al fin,
    en fin, en seguida, a menudo, de vez en cuando, por su parte, a principios de,
    a finales de, a fines de, a mediados de, en nombre de, a cargo de, a la hora de, al tiempo que,
    en el marco de, con objeto de, por ciento, gracias por,
    muchas gracias, a consecuencia de, en mitad de
"""
_LONGEST = 5
_CONTRACTED = {"al": "a", "del": "de"}


class Locutions:
    """A list of fixed phrases, set apart by a comma and a blank."""

    def __init__(self, listed: str) -> None:
        phrases = " ".join(listed.split()).split(", ")
        self._phrases = {tuple(phrase.split()) for phrase in phrases}
        self._firsts = {phrase[0] for phrase in self._phrases}
        self._words = {word for phrase in self._phrases for word in phrase}

    def length_at(self, forms: Sequence[str], first: int) -> int:
        """Return how many tokens the longest phrase that starts at `first` has, or 0."""
        if forms[first].lower() not in self._firsts:
            return 0
        words = [form.lower() for form in forms[first : first + _LONGEST]]
        for length in range(len(words), 1, -1):
            *start, last = words[:length]
            if (*start, _CONTRACTED.get(last, last)) in self._phrases:
                return 0 if _is_literal(forms, first, words[0]) else length
        return 0

    def cover(self, forms: Sequence[str], index: int) -> bool:
        """Tell whether the token at `index` is part of a phrase.

        >>> OPAQUE.cover("A pesar del frío".split(), 1), OPAQUE.cover("el puesto que da".split(), 1)
        (True, False)
        """
        if forms[index].lower() not in self._words:
            return False
        firsts = range(max(index - _LONGEST + 1, 0), index + 1)
        return any(first + self.length_at(forms, first) > index for first in firsts)


def _is_literal(forms: Sequence[str], first: int, word: str) -> bool:
    """Whether the word before undoes a phrase: *el puesto que*, *ha dado que*, *va a partir de*."""
    previous = forms[first - 1].lower() if first else ""
    verbs = readings(previous).verbs
    if word == "a":
        return "ir" in verbs and "ser" not in verbs and forms[first + 1].endswith("r")
    is_noun_or_verb = word in ("puesto", "dado", "debido", "frente", "gracias", "acerca", "junto")
    return is_noun_or_verb and (previous in DETERMINERS or previous in CLITICS or "haber" in verbs)


OPAQUE = Locutions(_OPAQUE)
ALL = Locutions(f"{_OPAQUE.strip()}, {_TRANSPARENT}")

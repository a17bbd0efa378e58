"""Telling an auxiliary from a main verb: *ha ganado* and *va a ganar*, but not *va a casa*."""

from collections.abc import Sequence

from .inflection import readings, verb_shape

# Each auxiliary, with the word that links it to the next verb, if any, and that verb's shape.
_CONSTRUCTIONS = {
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
#: The verbs that can be auxiliaries.
AUXILIARIES = frozenset(_CONSTRUCTIONS)


def is_auxiliary(verb: str, later: Sequence[tuple[str, bool]]) -> bool:
    """Tell whether a verb is an auxiliary, given the next words and whether each is a verb.

    >>> is_auxiliary("ir", [("a", False), ("ganar", True)]), is_auxiliary("ir", [("a", False)])
    (True, False)
    """
    for link, shape in _CONSTRUCTIONS.get(verb, ()):
        place = 1 if link else 0
        if len(later) > place and (not link or later[0][0] == link):
            word, is_verb = later[place]
            if is_verb and verb_shape(word) == shape:
                return True
    return False


def is_perfect_or_passive(words: Sequence[str], index: int) -> bool:
    """Tell whether a participle is sure to be a verb: *ha ganado*, *fue ganada por*."""
    if index == 0 or readings(words[index]).shape != "participle":
        return False
    previous, following = words[index - 1], words[index + 1 : index + 2]
    verbs = readings(previous).verbs
    if "haber" in verbs:
        return words[index].endswith("o") and previous not in ("hay", "hubo")
    return "ser" in verbs and (previous in ("ser", "sido") or "por" in following)

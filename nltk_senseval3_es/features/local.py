"""Features of the few tokens around the target, by position."""

from collections.abc import Sequence

from ..corpus import Instance

#: Stands beyond the ends of the context. One character, so that its affixes are itself.
EDGE = "∅"


def local_features(instance: Instance) -> dict[str, str]:
    """Return forms, lemmas, affixes, shapes, tags and pairs at offsets from the target.

    >>> features = local_features(Instance.from_sentence("banda.n", "Oímos la banda sonora."))
    >>> features["lemma[+1]"], features["lemmas[-2,-1]"], features["lemma[-3]"]
    ('sonoro', 'oír el', '∅')
    """
    tokens, head = instance.tokens, instance.position
    written = _around(tokens.forms, head)
    forms = [form.lower() for form in written]
    lemmas = _around(tokens.lemmas, head)
    features = {name: lemmas[offset] for offset, name in _LEMMAS}
    for offset, name in _FORMS:
        features[name] = forms[offset]
    for offset, name in _ENDINGS:
        features[name] = forms[offset][-2:]
    for offset, name in _SHAPES:
        features[name] = _shape(written[offset], lemmas[offset])
    features |= {
        "lemmas[-2,-1]": f"{lemmas[-2]} {lemmas[-1]}",
        "lemmas[-1,+1]": f"{lemmas[-1]} {lemmas[1]}",
        "lemmas[+1,+2]": f"{lemmas[1]} {lemmas[2]}",
        "forms[-1,0]": f"{forms[-1]} {forms[0]}",
        "forms[0,+1]": f"{forms[0]} {forms[1]}",
        "prefix[-1]": lemmas[-1][:4],
        "prefix[+1]": lemmas[1][:4],
        "suffix[-1]": lemmas[-1][-3:],
        "suffix[+1]": lemmas[1][-3:],
    }
    if tokens.tags[head]:
        tags = _around(tokens.tags, head)
        for offset, name in _TAGS:
            features[name] = tags[offset]
    return features


def _around(column: Sequence[str | None], head: int) -> list[str]:
    """Return the values near `head`, in a list that an offset from -3 to 3 indexes."""
    size = len(column)
    return [(column[head + o] or "?") if 0 <= head + o < size else EDGE for o in _OFFSETS]


def _shape(form: str, lemma: str) -> str:
    """Stand in for a tag: short words are mostly function words, and endings show inflection."""
    if form[0].isdigit():
        return "number"
    if form[0].isupper():
        return "capitalised"
    if len(lemma) < 4 or not form[0].isalpha():
        return lemma
    return "uninflected" if form == lemma else f"inflected -{form[-1]}"


def _names(kind: str, reach: int) -> list[tuple[int, str]]:
    """Return each offset up to `reach`, with the name of its feature, such as "lemma[-1]"."""
    offsets = range(-reach, reach + 1)
    return [(offset, f"{kind}[{offset:+}]" if offset else f"{kind}[0]") for offset in offsets]


# In this order, a list's negative indexes are the negative offsets.
_OFFSETS = 0, 1, 2, 3, -3, -2, -1
_LEMMAS = _names("lemma", 3)
_FORMS = _names("form", 1)
_ENDINGS = _names("ending", 2)
_SHAPES = _names("shape", 2)
_TAGS = _names("tag", 2)

"""Every word that a Spanish form can be an inflection of.

A lemmatiser gives one lemma a form: *toque* is a noun to it, and *ganado* is cattle. The other
readings are found by asking it about a neighbouring form that is not ambiguous. *Vuelo* is also a
verb because *vuelan* is one, so no table of irregular stems is needed.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from simplemma.strategies import DictionaryLookupStrategy

Shape = Literal["finite", "participle", "infinitive"]

_LOOKUP = DictionaryLookupStrategy()
_UNACCENT = str.maketrans("áéíóúü", "aeiouu")
_INFINITIVE = re.compile(r"(.*(?:ar|er|ir|ír))(?:se)?")
_PRONOUN = re.compile(r"(?:me|te|se|nos|os|l[aeo]s?)$")
_ORDER_TO_VOS = re.compile(r"(.{2,}?[aei])(?:(?:me|te|se|nos)(?:l[aeo]s?)?|l[aeo]s?)")
_NONFINITE = re.compile(r"(.*?(?:[aei]r|ando|[iy]endo))(?:me|te|se|nos|os|l[aeo]s?){0,3}")
_PARTICIPLE = re.compile(r"(.+(?:[aií]d|t|ch|s))[oa]s?")
_PERSON = re.compile(r"(.{2,}?)(?:o|[ae]s?)")
_STRONG_PARTICIPLES = {
    "abiert": "abrir", "cubiert": "cubrir", "dich": "decir", "scrit": "scribir", "frit": "freír",
    "hech": "hacer", "fech": "facer", "impres": "imprimir", "muert": "morir", "puest": "poner",
    "rot": "romper", "suelt": "solver", "vist": "ver", "vuelt": "volver",
}  # fmt: skip
#: The imperatives of one syllable, which take no accent before a pronoun: hazlo.
SHORT_ORDERS = {
    "da": "dar", "di": "decir", "haz": "hacer", "pon": "poner",
    "sal": "salir", "ten": "tener", "ve": "ver", "ven": "venir",
}  # fmt: skip
_SUPERLATIVE = re.compile(r"(.{2,})[ií]sim[oa]s?")
# How an adjective may end, for each way that its stem ends before -ísimo.
_POSITIVE_ENDINGS = [
    ("", "o"), ("", "e"), ("", ""), ("qu", "co"), ("gu", "go"), ("c", "z"), ("c", ""),
    ("bil", "ble"), ("iqu", "iguo"), ("ort", "uerte"), ("ov", "uevo"), ("on", "ueno"), ("", "io"),
]  # fmt: skip
_FUTURE = "é ás á emos éis án ía ías íamos íais ían"
_SECOND = """o es e en ía ías íamos íais ían í iste ió imos isteis ieron a as amos áis an iendo
    iera ieras iéramos ierais ieran iese ieses iésemos ieseis iesen"""
_ENDINGS = {
    "ar": """o as a amos áis an ás á aba abas ábamos abais aban é aste ó asteis aron e es emos éis
        en ando ad ara aras áramos arais aran ase ases ásemos aseis asen""",
    "er": f"{_SECOND} emos éis és ed",
    "ir": f"{_SECOND} ís id",
}
_REGULAR = {
    theme: frozenset([theme, *endings.split(), *(theme + end for end in _FUTURE.split())])
    for theme, endings in _ENDINGS.items()
}
# Before e, a stem is respelt to keep its sound: toque, juegue, alce.
_RESPELT = {"qu": "c", "gu": "g", "c": "z"}


class Readings(NamedTuple):
    """What a form can be. The guesses follow the regular rules, and need not be real words."""

    verbs: tuple[str, ...]
    nominals: tuple[str, ...]
    guessed_verbs: tuple[str, ...]
    guessed_nominals: tuple[str, ...]
    shape: Shape
    #: The lexicon, which keeps a form's commonest reading, lists it as a verb.
    usually_verb: bool


def unaccented(word: str) -> str:
    """Drop the accents of a lower-case word. The letter ñ stays."""
    return word if word.isascii() else word.translate(_UNACCENT)


def is_known(word: str) -> bool:
    """Whether the lexicon has this spelling."""
    return _lemma(word) is not None


def infinitive(lemma: str) -> str | None:
    """Return a lemma without its *se* if it is shaped like a verb's: *quejarse* gives *quejar*."""
    match = _INFINITIVE.fullmatch(lemma)
    return match[1] if match else None


@lru_cache(maxsize=1 << 14)
def readings(form: str) -> Readings:
    """Return the verbs, and the nouns and adjectives, that a lower-case form can belong to.

    >>> readings("juego")[:2]
    (('jugar',), ('juego',))
    >>> readings("ganárselo").verbs
    ('ganar',)
    """
    listed = _verb(form)
    shape, verbs, guessed_verbs = _as_verb(form, listed)
    nominal = _hidden_nominal(form) if listed else _nominal(form)
    singulars = _singulars(form)
    return Readings(
        verbs=tuple(dict.fromkeys(verbs)),
        nominals=(nominal,) if nominal else (),
        guessed_verbs=(*_orders_to_vos(form), *guessed_verbs),
        guessed_nominals=(*singulars, *filter(None, map(_masculine, singulars))),
        shape=shape,
        usually_verb=listed is not None,
    )


def verb_shape(form: str) -> str:
    """Return "finite", "participle", "infinitive" or "gerund" for a form of a verb.

    >>> [verb_shape(form) for form in ("mando", "mandado", "mandárselo", "mandándolo")]
    ['finite', 'participle', 'infinitive', 'gerund']
    """
    match = _NONFINITE.fullmatch(unaccented(form))
    if match and (readings(match[1]).verbs or not is_known(form)):
        if match[1].endswith("r"):
            return "infinitive"
        if not any(verb[:-2] == match[1][:-1] for verb in readings(match[1]).verbs):
            return "gerund"
    return readings(form).shape


def nominal_lemmas(form: str) -> tuple[str, ...]:
    """Return the nouns and adjectives that a form can belong to, the lexicon's before guesses."""
    found = readings(form)
    return (*found.nominals, *found.guessed_nominals)


def positives(form: str) -> list[str]:
    """Return the adjectives, real or not, that a form in -ísimo can be the superlative of.

    >>> [word for word in positives("riquísimas") if is_known(word)]
    ['rico']
    """
    match = _SUPERLATIVE.fullmatch(form)
    if not match:
        return []
    stem = match[1]
    return [stem.removesuffix(old) + new for old, new in _POSITIVE_ENDINGS if stem.endswith(old)]


def has_both_genders(form: str) -> bool:
    """Whether a form inflects as adjectives do: *blanco* and *blanca* have one lemma."""
    stem = form.removesuffix("s")
    lemma = _nominal(stem[:-1] + "a") if stem.endswith(("o", "a")) else None
    return lemma == stem[:-1] + "o"


def _as_verb(form: str, listed: str | None) -> tuple[Shape, list[str], list[str]]:
    """Return a form's shape, its verbs in the lexicon, and its verbs by the regular rules."""
    if listed and listed == form:
        return "infinitive", [listed], []
    participles = list(_participle_of(form))
    confirmed = [verb for verb in participles if _is_verb(verb) and listed in (None, verb)]
    if confirmed or (participles and not is_known(form)):
        return "participle", confirmed, participles
    guesses = list(_regular_verbs(form))
    if listed:
        # A verb in -ar can hide one in -er or -ir: creo is of crear and of creer.
        hides = listed.endswith("ar") and form.endswith(("o", "e", "es", "en", "emos"))
        return "finite", [listed, *filter(_is_verb, guesses if hides else [])], []
    if person := _PERSON.fullmatch(form):
        plurals = ["an", "en", "ieron"] if form.endswith(("o", "e")) else ["an", "en"]
        if verbs := [verb for ending in plurals if (verb := _verb(person[1] + ending))]:
            return "finite", verbs, []
    for host in _hosts(form):
        if verbs := list(readings(host).verbs):
            return "finite", verbs, []
        guesses += _regular_verbs(host)
    return "finite", [], guesses


@lru_cache(maxsize=1 << 14)
def _lemma(word: str) -> str | None:
    lemma = _LOOKUP.get_lemma(word, "es")
    return lemma and lemma.lower()


@lru_cache(maxsize=1 << 14)
def _is_verb(lemma: str) -> bool:
    """Tell *tocar* from *popular* by whether it conjugates."""
    endings = "ando", "iendo", "amos", "emos", "imos", "ían"
    lemmas = (_lemma(lemma[:-2] + ending) for ending in endings)
    return any(found and infinitive(found) == lemma for found in lemmas)


@lru_cache(maxsize=1 << 14)
def _verb(form: str) -> str | None:
    verb = infinitive(_lemma(form) or "")
    return verb if verb and _is_verb(verb) and form != verb + "es" else None


def _nominal(form: str) -> str | None:
    return None if _verb(form) else _lemma(form)


def _singulars(form: str) -> list[str]:
    """Return the form, and what it would be the plural of."""
    found = [form]
    if form.endswith("s"):
        found.append(form[:-1])
    if form.endswith("es") and form[-3:-2] in tuple("dijlnrsxyíú"):
        found.append(form[:-2])
    if form.endswith("ces"):
        found.append(form[:-3] + "z")
    return found


def _hidden_nominal(form: str) -> str | None:
    """Find a noun or adjective that the lexicon lists as a verb in one number, by the other."""
    if form.endswith("ones"):
        return _nominal(form[:-4] + "ón")
    if form.endswith(("as", "es", "os")):
        return _nominal(form[:-1])
    plural = form + ("es" if form.endswith("r") else "s")
    lemma = _nominal(plural)
    return lemma if lemma != plural and form.endswith(("a", "e", "o", "r")) else None


def _masculine(form: str) -> str | None:
    if not form.endswith("a"):
        return None
    return form[:-1] if form.endswith(("dora", "tora")) else form[:-1] + "o"


def _participle_of(form: str) -> Iterator[str]:
    match = _PARTICIPLE.fullmatch(form)
    stem = match[1] if match else ""
    if stem.endswith("ad"):
        yield stem[:-2] + "ar"
    elif stem.endswith(("id", "íd")):
        yield from (stem[:-2] + theme for theme in ("er", "ir", "ír"))
    else:
        for ending, verb in _STRONG_PARTICIPLES.items():
            if stem.endswith(ending):
                yield stem.removesuffix(ending) + verb


def _regular_verbs(form: str) -> Iterator[str]:
    """Conjugate backwards, for the verbs that the lexicon lacks."""
    for cut in range(max(3, len(form) - 7), len(form)):
        stem, ending = form[:cut], form[cut:]
        for theme, endings in _REGULAR.items():
            if ending in endings:
                yield stem + theme
                if theme == "ar" and ending[0] in "eé":
                    for written, plain in _RESPELT.items():
                        if stem.endswith(written):
                            yield stem.removesuffix(written) + plain + theme


def _hosts(form: str) -> Iterator[str]:
    """Take off up to three attached pronouns: *ganárselo* gives *ganarse*, then *ganar*."""
    rest = form
    for _ in range(3):
        pronoun = _PRONOUN.search(rest)
        if not pronoun or pronoun.start() < 2:
            return
        rest = rest[: pronoun.start()]
        host = unaccented(rest)
        # Pronouns attach to infinitives, gerunds and imperatives, and a longer imperative then
        # takes an accent: tócala is a verb, and escala is not esca + la.
        if host in SHORT_ORDERS:
            yield SHORT_ORDERS[host]
        elif host != rest or host.endswith(("ar", "er", "ir", "ndo", "ad", "ed", "id")):
            yield rest if _verb(rest) else host
            if host.endswith("mo"):  # juguemos + nos loses its s
                yield host + "s"


def _orders_to_vos(form: str) -> list[str]:
    """Return the verb of an order to *vos* with pronouns. The order is the infinitive less r."""
    match = _ORDER_TO_VOS.fullmatch(form)
    return [match[1] + "r"] if match else []

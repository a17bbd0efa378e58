"""Telling a pronominal verb from its plain form: *me quedo* is *quedarse*, *me queda* is not.

A verb is pronominal if its pronoun is of the same person as its subject. The pronoun is attached
to the verb, or stands before it and its auxiliaries: *quedarse*, *se va a quedar*.
"""

import re
from collections.abc import Sequence

from .auxiliaries import AUXILIARIES
from .inflection import SHORT_ORDERS, readings, unaccented, verb_shape
from .small_words import DETERMINERS, QUANTIFIERS, words

_REFLEXIVES = frozenset(["me", "te", "se", "nos", "os"])
_OBJECTS = frozenset(["lo", "la", "los", "las", "le", "les"])
# Verbs that lend their place to the pronoun of the verb after them, and the words in between.
_AUXILIARIES = AUXILIARIES | words("querer empezar comenzar seguir llegar saber pensar intentar")
_LINKS = frozenset(["a", "de", "que"])
_OPEN_NOUN_PHRASE = DETERMINERS | QUANTIFIERS | {"uno", "nada", "algo"}
_LONGEST_CHAIN = 6

_PRONOUNS = r"(me|te|se|nos|os)(?:me|te|nos|os)?(?:l[aeo]s?)?"
_ON_INFINITIVE_OR_GERUND = re.compile(rf".*?(?:[aei]r|ndo){_PRONOUNS}")
_ON_ORDER = re.compile(rf".+?[aeionz]{_PRONOUNS}")
# The stems of the irregular past, whose -e means "I" and whose -o means "he": puse, puso.
_STRONG_PAST = re.compile(r"(?:.*(?:hi[cz]|pus|uv|dij|duj|traj|vin)|pud|quis|sup)([eo])")
_I_OR_HE = re.compile(r".*(?:aba|ía|[ae]ra|ase|iese)|iba|era")


def is_pronominal(forms: Sequence[str], index: int, verb: str) -> bool:
    """Tell whether the form at `index`, which is of `verb`, goes with a reflexive pronoun.

    >>> texts = "me quedo", "me queda", "se va a quedar", "quiere quedarse", "quiere quedar"
    >>> [is_pronominal(text.split(), text.count(" "), "quedar") for text in texts]
    [True, False, True, True, False]
    """
    chain = [form.lower() for form in forms[max(index - _LONGEST_CHAIN, 0) : index + 1]]
    after = forms[index + 1].lower() if index + 1 < len(forms) else ""
    head = _first_auxiliary(chain)
    finite = chain[head] if verb_shape(chain[head]) == "finite" else None
    finite_verb = verb if head == len(chain) - 1 else readings(chain[head]).verbs[0]

    pronouns = [_attached(word) for word in chain[head:]]
    for word in reversed(chain[:head] if finite else []):
        if word not in _REFLEXIVES and word not in _OBJECTS:
            break
        pronouns.append(word)
    if "se" in pronouns:
        return True
    if finite is None:
        return not _REFLEXIVES.isdisjoint(pronouns)
    if _attached(finite):  # an order: quédate and quedémonos, but not dime
        return _attached(finite) in ("te", "os") or "monos" in finite
    return _reflexive_of(finite, finite_verb, after) in pronouns


def is_past_of_ser_or_ir(word: str) -> bool:
    """Tell whether a lower-case word is of the past tenses that *ser* and *ir* share."""
    return word.startswith("fu") and readings(word).verbs[:1] in (("ser",), ("ir",))


def ser_or_ir(forms: Sequence[str], index: int) -> str:
    """Return the verb of a form such as *fue*: "ir" with a destination or a pronoun, else "ser"."""
    following = forms[index + 1].lower() if index + 1 < len(forms) else ""
    goes = following in ("a", "al", "hacia", "hasta") or following.endswith(("ando", "iendo"))
    return "ir" if goes or is_pronominal(forms, index, "ir") else "ser"


def _first_auxiliary(chain: Sequence[str]) -> int:
    """Return where the chain of verbs that ends with the last word starts."""
    head = len(chain) - 1
    while head > 0 and verb_shape(chain[head]) != "finite":
        before = head - 2 if chain[head - 1] in _LINKS and head > 1 else head - 1
        if _AUXILIARIES.isdisjoint(readings(chain[before]).verbs):
            break
        head = before
    return head


def _attached(word: str) -> str | None:
    """Return the first pronoun that is attached to a verb, if it can be reflexive."""
    plain = unaccented(word)
    match = _ON_INFINITIVE_OR_GERUND.fullmatch(plain)
    if match and readings(plain[: match.start(1)]).verbs:
        return match[1]
    match = _ON_ORDER.fullmatch(plain)
    if not match or word.endswith("mos"):
        return None
    # An order keeps its stress, and so gains an accent: quédate has a pronoun, and combate none.
    # The short orders have no accent, nor have those of vosotros and of vos.
    host = word[: match.start(1)]
    is_order = host != unaccented(host) or host in SHORT_ORDERS or match[1] == "os"
    return match[1] if is_order or not readings(word).verbs else None


def _reflexive_of(form: str, verb: str, following: str) -> str:
    """Return the reflexive pronoun for the person of a finite form."""
    if form.endswith("mos"):
        return "nos"
    if form.endswith(("is", "ís")):
        return "os"
    if form.endswith(("s", "aste", "iste")) and form != "es":
        return "te"
    if strong := _STRONG_PAST.fullmatch(form):
        return "me" if strong[1] == "e" else "se"
    if form.endswith(("o", "oy", "é", "í")) or form in ("he", "fui", "vi", "di"):
        return "se" if form in ("dio", "vio", "hubo") else "me"
    subjunctive = form.endswith("e" if verb.endswith("ar") else "a") and form not in ("ha", "va")
    if subjunctive or _I_OR_HE.fullmatch(form):
        # What follows is the subject in "me quedaba un euro".
        return "se" if following in _OPEN_NOUN_PHRASE else "me"
    return "se"

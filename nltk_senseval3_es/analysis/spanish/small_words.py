"""The closed classes of Spanish: articles, pronouns, prepositions and the like."""

import re


def words(text: str) -> frozenset[str]:
    """Split a list of words, where `tod+` stands for todo, toda, todos and todas."""
    return frozenset(
        word.replace("+", ending) for word in text.split() for ending in ("o", "a", "os", "as")
    )


#: Both articles and pronouns: la banda, la toca.
ARTICLE_OR_PRONOUN = words("la las los")
MASCULINE = words("el al del un unos los este estos ese esos aquel aquellos algún ningún")
FEMININE = words("la las una unas esta estas esa esas aquella aquellas alguna ninguna")
DETERMINERS = (
    MASCULINE | FEMININE | words("mi mis tu tus su sus nuestr+ vuestr+ cuy+ cada cualquier")
)
QUANTIFIERS = words(
    """much+ poc+ tod+ otr+ tant+ cuánt+ vari+ demasiad+ algunos algunas ambos ambas qué
    dos tres cuatro cinco seis siete ocho nueve diez once doce quince veinte treinta cien mil"""
)
#: The few adjectives that usually stand before their noun.
PRENOMINAL = words(
    """gran grandes buen buen+ mal mal+ mejor mejores peor peores mayor mayores menor menores
    nuev+ viej+ antigu+ primer primer+ segund+ tercer tercer+ últim+ próxim+ únic+ mism+ propi+
    ciert+ dich+ plen+ medi+ pequeñ+ fuerte fuertes larg+ alt+ escas+ ampli+ verdader+ posible
    tal doble triple enorme suficiente"""
)
PREPOSITIONS = words(
    """a ante bajo con contra de desde durante en entre hacia hasta mediante para por salvo según
    sin sobre tras"""
)
CLITICS = words("me te se nos os le les lo")
SUBJECTS = words("yo tú él ella usted vos éste ésta quien alguien nadie ello esto eso")
BEFORE_VERBS = words("no que cuando donde si porque aunque mientras cual cuánto cómo dónde quién")
ADVERBS = words(
    """ya también tampoco siempre nunca jamás aún todavía sólo solo apenas casi ahora hoy ayer
    entonces luego después antes incluso además así aquí allí bien prácticamente"""
)
DEGREES = words("muy más menos tan bastante")
CONJUNCTIONS = words("y e o u ni pero sino como pues")
COMPLEMENTS = words("que a con en desde por para")
OPENERS = frozenset(["", ".", "!", "?", "¡", "¿", ";", ":", "…", "...", "—"])
QUOTES = frozenset("\"'«»“”‘’")
CLOSED = (
    DETERMINERS | QUANTIFIERS | PREPOSITIONS | CLITICS | SUBJECTS | BEFORE_VERBS | ADVERBS
) | (DEGREES | CONJUNCTIONS | words("nada algo cerca fuera"))
#: Look-alikes of nouns and verbs that are nearly always the small word: para, como, sobre, una.
FUNCTION_WORDS = PREPOSITIONS | DETERMINERS | words("como nada cerca luego uno")
#: Words at which another clause, with a verb of its own, may start.
CLAUSE_EDGES = (OPENERS - {"—"}) | words("que porque cuando si pero aunque mientras donde quien")
#: Adverbs that complete a verb, and seldom follow an adjective: queda lejos.
VERB_ADVERBS = words("lejos cerca bien mal atrás adelante fuera dentro arriba abajo despacio")
#: Adverbs that serve the grammar, and mean nothing that a wordnet could tell apart.
PARTICLES = words("no sí ni más menos tan tanto como hasta mientras")
#: A cardinal number from two up, in one word.
NUMERAL = re.compile(
    """dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|veinte
    |(dieci|veinti)(ún|un[oa]?|dós|trés|cuatro|cinco|séis|siete|ocho|nueve)|treinta|cuarenta
    |(cincu|ses|set|och|nov)enta|cien|(dos|tres|cuatro|seis|sete|ocho|nove)cient[oa]s
    |quinient[oa]s|mil""",
    re.VERBOSE,
)
ARTICLES = words("el la los las un una unos unas")

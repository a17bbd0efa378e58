import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import sample
from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.analysis.targets import Target, TargetFinder, find_word
from nltk_senseval3_es.corpus.names import split_word


def finder(words, lang="es"):
    return TargetFinder([Target(w, *split_word(w)) for w in words.split()], get_analyzer(lang=lang))


def marked(words, text, lang="es"):
    """Return the text with brackets around what is found."""
    tokens = get_analyzer(lang=lang).analyse(text)
    for index, _ in reversed(finder(words, lang).find(tokens)):
        start, end = tokens[index].span
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


CASES = [
    # inflections
    ("actuar.v", "Quien [actúa] así, [actuó] antes y [actuará] después."),
    ("volar.v jugar.v conducir.v", "[Vuelan], [jueguen] y [condujeron]."),
    ("perder.v", "Ha [perdido] el tren, y el tiempo perdido es una pérdida."),
    ("ganar.v", "El ganado no tiene ganas, pero hemos [ganado] y él [gana] más."),
    ("ganar.v", "Habían ya [ganado]; la copa fue [ganada] por otros."),
    ("romper.v volver.v", "Ha [roto] el plato roto y ha [vuelto]."),
    ("órgano.n operación.n", "Dos [órganos] y tres [operaciones]."),
    ("ciego.a feliz.a", "Una fe [ciega] y unos días [felices]."),
    ("partido.n caso.n", "La partida de cartas acabó en casa."),
    # attached pronouns
    ("ganar.v", "Quiere [ganárselo] y acabará [ganándoselo]; ¡[gánatelo]!"),
    ("tocar.v jugar.v", "[Tócala] otra vez y [juguémoslo] todo sin [tocarnos]."),
    ("hacer.v dar.v", "[Hazlo] y [dámelo]."),
    ("quejarse.v", "Se [queja] por [quejarse], sin una sola queja."),
    # capitals, marks and missing accents
    ("banda.n tocar.v", "¿«[Banda]»? ¡[TOCARON] LAS [BANDAS]!"),
    ("partido.n", "Votó al [Partido] Radical."),
    ("actuar.v operación.n", "El juez [actua] en la [OPERACION]."),
    ("corazon organo", "El [corazón] es uno de los [órganos]."),
    ("sábana.n", "Tendió la [sábana] en la sabana."),
    # look-alikes
    ("partido.n", "El tren ha partido y no hay [partido]."),
    ("partido.n", "Salió del [partido] con el labio partido."),
    ("tocar.v", "El toque final: que lo [toque] ella."),
    ("partido.n", "El pan está partido. Este [partido] es [partido] de liga."),
    ("tocar.v", "Quiero que [toques] sin tantos toques."),
    ("ganar", "El gato [gana]. Lo hace de mala gana."),
    ("tocar.v", "La monja se [toca] la toca."),
    ("bajar.v", "Durmió bajo techo, en la planta baja."),
    ("bajar.v", "El paro [baja] y yo [bajo] la voz."),
    ("bajo.a", "Un precio [bajo], bajo la media."),
    ("jugar.v apoyar.v", "El juego tiene nuestro apoyo, pero yo no [juego] ni lo [apoyo]."),
    ("programa.n", "El [programa] se programa solo."),
    ("corona.n", "Quien corona la cima recibe una [corona]."),
    ("popular.a", "Los populares han fichado al [popular] cantante."),
    ("verde.a", "El verde de los campos [verdes]."),
    ("poder.n", "El [poder] teme no poder ganar."),
    ("comer.v parar.v", "Es como un tren para mí: no se [para] ni [come]."),
    # words without a suffix, with another suffix, and unknown to the lexicon
    ("partido tocar", "Ha partido tras el [partido] y la partida, sin [tocar] ni dar un toque."),
    ("sobre.x", "Dejó el [sobre] [sobre] la mesa."),
    (
        "glorficar.v",
        "Lo [glorficó], lo han [glorficado] y quieren [glorficarlo]: que [glorfiquen].",
    ),
    ("zarpuel.n", "Un [zarpuel] y dos [zarpueles]."),
]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(("words", "expected"), CASES)
def test_finds_the_marked_words_and_no_others(words, expected, form):
    expected = unicodedata.normalize(form, expected)
    assert marked(words, re.sub(r"[][]", "", expected)) == expected


def test_one_form_goes_to_the_word_that_fits():
    tokens = get_analyzer().analyse("El partido ha partido. Los verdes llevan ropa verde.")
    found = finder("partir.v partido.n verde.a verde.n").find(tokens)
    assert [word for _, word in found] == ["partido.n", "partir.v", "verde.n", "verde.a"]


@pytest.mark.parametrize(("noun", "verb"), [("ncms000", "VMP00SM"), ("NOUN", "VERB")])
def test_a_tag_overrules_the_grammar(noun, verb):
    tokens = get_analyzer().analyse("ha partido el partido")
    both = finder("partido.n partir.v")
    assert both.find(tokens, [None, noun, None, verb]) == [(1, "partido.n"), (3, "partir.v")]
    assert both.find(tokens, [None, None, "DET", None]) == [(1, "partir.v"), (3, "partido.n")]


def test_other_languages_match_by_lemma_or_by_stem():
    assert marked("bank.n", "Banks bank on a banker.", "en") == "[Banks] [bank] on a banker."
    tokens = get_analyzer(lang="en").analyse("Banks bank")
    assert finder("bank.n", "en").find(tokens, ["NNS", "VBP"]) == [(0, "bank.n")]
    assert marked("mendia.n", "Mendiak eta etxeak", "zz") == "[Mendiak] eta etxeak"


def test_a_sentence_known_to_hold_the_word_falls_back_on_look_alikes():
    analyzer = get_analyzer()
    assert find_word(analyzer.analyse("Ha perdido el perdido"), "perder", "v", analyzer) == [1]
    assert find_word(analyzer.analyse("El tiempo perdido"), "perder", "v", analyzer) == [2]
    assert find_word(analyzer.analyse("Nada de nada"), "perder", "v", analyzer) == []


def test_finds_the_heads_of_the_sample():
    words = finder(" ".join(sample.lexelts()))
    missed = [i for i in sample.instances() if (i.position, i.word) not in words.find(i.tokens)]
    assert len(missed) <= 2, missed


@given(
    st.lists(st.sampled_from(["", "ha", "la", "y", "«", "toca", "partido", "verdes"]) | st.text())
)
def test_any_tokens_give_only_candidates(forms):
    words, tokens = finder("tocar.v partido.n verde.a"), get_analyzer().analyse_forms(forms)
    assert {index for index, _ in words.find(tokens)} <= set(words.candidates(tokens))

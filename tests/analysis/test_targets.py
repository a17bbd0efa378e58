import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import sample
from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.analysis.source import Target
from nltk_senseval3_es.analysis.targets import TargetFinder
from nltk_senseval3_es.analysis.uses import spans_of
from nltk_senseval3_es.corpus import split_word


def finder(words, lang="es"):
    targets = [Target(word, *split_word(word)) for word in words.split()]
    return TargetFinder.of(targets, get_analyzer(lang=lang))


def places(mentions):
    return [(mention.first, mention.target.word) for mention in mentions]


def marked(words, text, lang="es"):
    """Return the text with brackets around what is found."""
    tokens = get_analyzer(lang=lang).analyse(text)
    for mention in reversed(finder(words, lang).find(tokens)):
        start, end = tokens.starts[mention.first], tokens.ends[mention.stop - 1]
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
    ("quedar.v", "La oficina [queda] lejos. La reunión [queda] aplazada. Hay toque de queda."),
    ("limpiar.v", "La empresa [limpia] oficinas. La ropa limpia huele bien."),
    ("comer.v", "A veces [como] pan. [Como] pan todos los días. Los lunes [como] una sopa."),
    ("comer.v", "Como ministro, dijo que no. Países como España. Como siempre. Blanco como nieve."),
    ("comer.v", "Cuando [como] pan engordo, así como al cenar. Como en otras ocasiones, ganó."),
    ("quedar.v", "[Queda] poco tiempo."),
    ("llevarse.v llevar.v", "[Llevatelo], o ven a [llevarlos]."),
    ("llevarse.v", "Ven a llevarlos."),
    ("bajar.v", "Siempre [bajo] las escaleras. Bajo la lluvia se mojó."),
    # orders to vos, and superlatives
    ("tocar.v perder.v", "[Tocalo] despacio. [Perdelo] de vista."),
    ("decir.v sentar.v tomar.v", "[Decime] algo y [sentate]. Quiero un tomate."),
    ("brillante.a popular.a", "Una idea [brillantísima] de dos cantantes [popularísimos]."),
    ("rico.a feliz.a amable.a", "Es [riquísima], [felicísima] y [amabilísima]."),
    # fixed phrases
    ("pesar.v pesar.n", "A pesar de la lluvia. Pese a todo. La caja [pesa], muy a su [pesar]."),
    ("partir.v", "A partir del lunes. El tren va a [partir] de Madrid."),
    ("embargo.n decir.v", "Sin embargo, el [embargo] sigue; es decir, eso [dice]."),
    ("puesto.n", "Puesto que llueve, deja el [puesto] que ocupa."),
    # multiwords
    ("tipo_de_interés.n", "Los [tipos de interés] y el [Tipo de Interes], no este tipo de gente."),
    ("banda_sonora banda.n", "Las [bandas sonoras] de una [banda]."),
    ("primer_ministro.n", "La [primera ministra] y dos [primeros ministros]."),
    ("derechos_humanos", "Los [derechos humanos] y un [derecho humano]."),
    ("llevar_a_cabo.v", "Lo [llevó a cabo] y quiere [llevarlo a cabo]; lleva a casa."),
    ("darse_cuenta.v", "Me [di cuenta], pero él dio cuenta del robo."),
    ("a_pesar_de", "[A pesar del] frío."),
    ("I+D", "Invierte en [I+D]."),
    # pronominal verbs
    ("quedarse.v", "Me [quedo], se ha [quedado], te vas a [quedar] y quieren [quedarse]."),
    ("quedarse.v", "[Quédate], [quedémonos] y [quedaos]. Nos [quedamos]. Me [quedaba] en casa."),
    ("quedarse.v", "Me queda un euro, nos quedan dos, me quedaba uno y quedamos a las tres."),
    ("quedarse", "Me quedaba un euro. Te va a quedar bien. Se lo [quedó]."),
    ("irse.v ponerse.v", "[Vámonos], me [fui] y me [puse] serio; me puso triste y fue allí."),
    ("quedar.v", "Se [quedó] y [queda] uno."),
    # acronyms
    ("PP", "El [PP] lo dice en las pp. 3 y 4, y el [P.P.] también."),
    ("AVE ONG CiU", "El [AVE] no es un ave. Dos [ONGs], [CiU] y [CIU]."),
    ("BANCO Santander", "El [banco] de [Santander] o de [SANTANDER]."),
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
    assert [word for _, word in places(found)] == ["partido.n", "partir.v", "verde.n", "verde.a"]


def test_terms_that_differ_in_a_pronoun_or_in_capitals_are_told_apart():
    tokens = get_analyzer().analyse("Se queda si queda un ave en el AVE, y una rosa para Rosa.")
    found = finder("quedar.v quedarse.v ave.n AVE Rosa rosa").find(tokens)
    words = [word for _, word in places(found)]
    assert words == ["quedarse.v", "quedar.v", "ave.n", "AVE", "rosa", "Rosa"]


@pytest.mark.parametrize(("noun", "verb"), [("ncms000", "VMP00SM"), ("NOUN", "VERB")])
def test_a_tag_overrules_the_grammar(noun, verb):
    tokens = get_analyzer().analyse("ha partido el partido")
    both = finder("partido.n partir.v")
    assert places(both.find(tokens, [None, noun, None, verb])) == [
        (1, "partido.n"),
        (3, "partir.v"),
    ]
    assert places(both.find(tokens, [None, None, "DET", None])) == [
        (1, "partir.v"),
        (3, "partido.n"),
    ]


def test_other_languages_match_by_lemma_or_by_stem():
    assert marked("bank.n", "Banks bank on a banker.", "en") == "[Banks] [bank] on a banker."
    tokens = get_analyzer(lang="en").analyse("Banks bank")
    assert places(finder("bank.n", "en").find(tokens, ["NNS", "VBP"])) == [(0, "bank.n")]
    assert marked("mendia.n", "Mendiak eta etxeak", "zz") == "[Mendiak] eta etxeak"


def test_a_sentence_known_to_hold_the_word_falls_back_on_look_alikes():
    assert spans_of("Ha perdido el perdido", "perder", "v", "es") == [(3, 10)]
    assert spans_of("El tiempo perdido", "perder", "v", "es") == [(10, 17)]
    assert spans_of("Nada de nada", "perder", "v", "es") == []
    assert spans_of("Suben los tipos de interés.", "tipo de interés", None, "es") == [(10, 26)]


def test_finds_the_heads_of_the_sample():
    words = finder(" ".join(sample.lexelts()))
    missed = [
        i for i in sample.instances() if (i.position, i.word) not in places(words.find(i.tokens))
    ]
    assert len(missed) <= 2, missed


@given(
    st.lists(st.sampled_from(["", "ha", "la", "y", "«", "toca", "partido", "verdes"]) | st.text())
)
def test_any_tokens_give_only_candidates(forms):
    words, tokens = finder("tocar.v partido.n verde.a"), get_analyzer().analyse_forms(forms)
    assert all(words.knows(tokens.forms[mention.first]) for mention in words.find(tokens))

"""Finding every content word, for a source that lists only the lemmas below."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nltk_senseval3_es import SenseTagger
from nltk_senseval3_es.analysis.source import Meaning, Target, Verdict
from nltk_senseval3_es.corpus import split_word
from nltk_senseval3_es.tag import stream

SPANISH = """
    banco.n dinero.n dejar.v sentar.v sentarse.v parque.n rosa.n rosa.a comprar.v flor.n tipo.n
    tipo_de_interés.n interés.n subir.v llevar.v llevar_a_cabo.v cabo.n plan.n ir.v casa.n ganar.v
    haber.v ser.v poder.v poder.n pesar.v lluvia.n sin_embargo.r embargo.n España.n Madrid.n
    gobierno.n aprobar.v ley.n rápidamente.r brillante.a idea.n vino.n venir.v beber.v
    darse_cuenta.v dar.v cuenta.n teórico.a práctico.a curso.n
    en_un_banco.r Ciudad.n marzo.n sobre.n comer.v pan.n
"""


class Listed:
    """A source whose one sense for a word is its name."""

    def __init__(self, words, lang="es"):
        self.lang = lang
        names = [word.replace("_", " ") for word in words.split()]
        self._targets = [Target(name, *split_word(name)) for name in names]

    def lookup(self, lemma):
        return [target for target in self._targets if target.lemma.lower().split()[0] == lemma]

    def read(self, stretches):
        return [list(map(self._verdict, stretch.mentions)) for stretch in stretches]

    def _verdict(self, mention):
        return Verdict({mention.target.word: 1.0} if mention.target in self._targets else {})

    def meaning(self, word, sense):
        return Meaning()


def words(text, listed=SPANISH, lang="es"):
    found = SenseTagger(Listed(listed, lang)).annotate(text)
    return " ".join(each.word.replace(" ", "_") for each in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dejé el dinero y me senté en un banco.", "dejar.v dinero.n sentarse.v banco.n"),
        ("Él vino a casa y bebió vino.", "venir.v casa.n beber.v vino.n"),
        ("Rosa compró una rosa a Rosa Aznar.", "comprar.v rosa.n"),
        ("El Real Madrid ganó en España.", "ganar.v España.n"),
        ("El Gobierno ha aprobado la ley.", "gobierno.n aprobar.v ley.n"),
        ("La ley fue aprobada por el poder.", "ley.n aprobar.v poder.n"),
        ("Puede ganar, va a ganar y fue a casa.", "ganar.v ganar.v ir.v casa.n"),
        ("Los tipos de interés suben rápidamente.", "tipo_de_interés.n subir.v rápidamente.r"),
        ("Llevaron a cabo el plan y se dio cuenta.", "llevar_a_cabo.v plan.n darse_cuenta.v"),
        ("Sin embargo, ganó a pesar de la lluvia.", "sin_embargo.r ganar.v lluvia.n"),
        ("Rosa y Juan compran el sobre en marzo.", "comprar.v sobre.n marzo.n"),
        ("Compró la revista Ciudad en Madrid.", "comprar.v Madrid.n"),
        ("¿Banco o parque? Ver www.banco.es o plan@casa.com.", "banco.n parque.n"),
        ("Como pan.", "comer.v pan.n"),
        ("Es una idea brillantísima.", "ser.v idea.n brillante.a"),
        ("Un curso teórico-práctico.", "curso.n teórico.a práctico.a"),
        ("EL BANCO SUBE LOS TIPOS DE INTERÉS", "banco.n subir.v tipo_de_interés.n"),
    ],
)
def test_spanish(nltk_data, text, expected):
    assert words(text) == expected


def test_given_tags_win(nltk_data):
    tagger = SenseTagger(Listed(SPANISH))
    pairs = [("el", "DET"), ("vino", "VERB"), ("rosa", "PROPN"), ("es", "AUX"), ("vino", "NCMS000")]
    assert [sense for _, sense in tagger.tag(pairs)] == [None, "venir.v", None, None, "vino.n"]


def test_other_languages(nltk_data):
    english = "bank.n bank.v be.v open.v open.a a.n bill.n interest_rate.n"
    text = "So Bill has opened a bank, and they bank on interest rates."
    assert words(text, english, "en") == "open.v bank.n bank.v interest_rate.n"
    assert words("They set up the play.", "set.v set_up.v play.n play.v", "en") == "set_up.v play.n"
    assert words("Le banche e la Banca Rosa.", "banca.n la.n rosa.n", "it") == "banca.n"
    assert words("銀行に行く", "銀.n 銀行.n 行く.v", "ja") == "銀行.n 行く.v"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(re.findall(r"\w+", SPANISH) + list("A«.\n-_")) | st.text()))
def test_any_text_gives_words_in_order_that_do_not_overlap(nltk_data, parts):
    text = " ".join(parts)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stream, "PIECE", 60)
        found = list(SenseTagger(Listed(SPANISH)).annotate(text))
    edges = [edge for each in found for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert [text[each.start : each.end] for each in found] == [each.form for each in found]

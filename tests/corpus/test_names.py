"""One identity for a word and for a sense."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.corpus import WordIndex, match_senses, open_corpus
from nltk_senseval3_es.corpus.names import word_spellings

KNOWN = ["Santander", "planta", "banda.n", "banda.v", "papá.n", "música.n", "PP", "pp"]
KNOWN += ["quedar.v", "tipo de interés.n"]


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("santander", "Santander"),
        ("planta.n", "planta"),
        ("planta.v", None),
        ("Banda-v", "banda.v"),
        ("banda", None),
        ("papa.n", None),
        ("papa\N{COMBINING ACUTE ACCENT}", "papá.n"),
        ("musica", "música.n"),
        ("PP.n", "PP"),
        ("pp.n", "pp"),
        ("quedarse", None),
        ("tipo_de_interes", "tipo de interés.n"),
    ],
)
def test_a_name_finds_its_word(name, word):
    assert WordIndex(KNOWN, {"planta": "n"}).find(name) == word


def test_a_keys_names_may_have_lost_any_accent():
    assert WordIndex(["campaña.n"], any_accents=True).find("campana.n") == "campaña.n"


@given(st.lists(st.from_regex(r"[pP][aá][pP][aá](\.[nvN])?", fullmatch=True), max_size=6))
def test_the_chosen_spellings_need_no_more_changes(words):
    chosen = list(word_spellings(words).values())
    assert all(old == new for old, new in word_spellings(chosen).items())


def test_senses_are_matched_one_to_one():
    assert match_senses(["a_b"], ["a b", "a/b"]) == {}
    assert match_senses(["a b", "a/b"], ["a_b"]) == {}
    assert match_senses(["a b", "a_b"], ["a_b"]) == {"a_b": "a_b"}
    assert match_senses(["papa"], ["papá"]) == {}


def test_real_terms_in_a_table(write):
    rows = {
        "Santander;banco;Sube el Santander.": ("Santander", "Santander"),
        "PP;partido;Ver pp. 3 del pacto CiU-PP.": ("PP", "PP"),
        "pp;páginas;Ver pp. 3 y 4.": ("pp", "pp"),
        "GANAR;cobrar;Ganó mucho.": ("ganar", "Ganó"),
        "tipo de interés;tasa;Suben los tipos de interés.": ("tipo de interés", "tipos de interés"),
        "quedarse;estar;Se quedó en casa.": ("quedarse", "quedó"),
        "quedar;cita;Quedamos a las dos.": ("quedar", "Quedamos"),
        "papa;comida;Una papa frita.": ("papa", "papa"),
        "papá;padre;Mi papá.": ("papá", "papá"),
    }
    instances = open_corpus(write("a.csv", "\n".join(["word;sense;sentence", *rows]))).instances()
    assert [(i.word, i.context[i.position][0]) for i in instances] == list(rows.values())


def test_accents_part_the_words_of_another_language(write):
    path = write("a.csv", "word,sentence\ncôte,La <head>côte</head>\ncote,La <head>cote</head>")
    assert open_corpus(path, lang="fr").lexelts() == ["côte", "cote"]

"""Pattern-Nica, on sentences and a corpus written for it."""

import pytest

from nltk_senseval3_es.analysis import Tokens
from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.knowledge.pattern_nica import PatternNicaWSD
from nltk_senseval3_es.knowledge.patterns import patterns, sentences

WATERWAY, STATION = ("3.0", "02947212n"), ("3.0", "03006398n")
CANAL = [
    Sense("agua", synonyms=("acequia", "riego", "vía"), synsets=(WATERWAY,)),
    Sense("tele", synonyms=("emisora", "programa", "vía"), synsets=(STATION,)),
]


def tagged(text):
    words, tags = zip(*(token.split("/") for token in text.split()), strict=True)
    return Tokens(words, words, tags, range(len(words)), range(len(words)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("canal/NC muy/RG ancho/AQ", ["_ ancho"]),
        ("gran/AQ canal/NC cerrado/VMP", ["gran _", "_ cerrado"]),
        ("agua/NC del/SPCMS canal/NC de/SP la/DA villa/NC", ["agua de _", "_ de villa"]),
        ("río/NC ,/Fc canal/NC y/CC lago/NC", ["río , _", "_ y lago"]),
        ("ha/VAI abierto/VMP el/DA canal/NC porque/CS agua/NC", []),
        ("canal/NC de/SP", []),
        ("wide/ADJ canal/NOUN of/ADP the/DET town/NOUN", ["wide _", "_ of town"]),
    ],
)
def test_patterns(text, expected):
    tokens = tagged(text)
    assert list(patterns(tokens, range(len(tokens)), tokens.forms.index("canal"))) == expected


def test_a_pattern_ends_with_its_sentence():
    found = list(sentences(tagged("río/NC ancho/AQ ./Fp Canal/NC")))
    assert found == [[("río", ("_ ancho",))], [("canal", ())]]


def trained(texts, threshold=1, selective=False):
    corpus = [sentence for text in texts for sentence in sentences(tagged(text))]
    entries = {"canal": CANAL}
    return PatternNicaWSD.from_dictionary(entries, "es", None, corpus, threshold, selective)[
        "canal"
    ]


def context(*found, nouns=()):
    return {"patterns": found, "sentence nouns": nouns}


def test_discriminators_belong_to_one_sense(nltk_data):
    discriminators = trained([]).discriminators
    assert discriminators["acequia"] == "agua"
    assert discriminators["camino"] == discriminators["canal_de_suez"] == "agua"  # above, below
    assert not {"vía", "canal", "entidad"} & set(discriminators)


def test_a_sense_needs_both_a_substitute_and_a_neighbour(nltk_data):
    substitute, neighbour = "emisora/NC local/AQ", "canal/NC local/AQ emite/VM programa/NC"
    local = context("_ local")
    assert trained([substitute]).classify(local) is None
    assert trained([neighbour]).classify(local) is None
    assert trained(["acequia/NC local/AQ", neighbour]).classify(local) is None
    canal = trained([substitute, neighbour])
    assert canal.classify(local) == "tele"
    assert [e.test for e in canal.explanation(local)] == ["_ local: emisora fits, programa is near"]
    assert canal.rules() == canal.explanation(local)
    assert trained([substitute]).classify(context("_ local", nouns=("programa",))) == "tele"

    both = [substitute, "acequia/NC local/AQ", neighbour]
    assert [trained(both, selective=s).classify(local) for s in (False, True)] == ["tele", None]

    assert trained([substitute, neighbour], 2).classify(local) is None
    assert trained([substitute] * 2, 2).classify(context("_ local", nouns=("programa",))) is None
    assert trained([substitute, neighbour] * 2, 2).classify(local) == "tele"


def test_most_patterns_win_and_ties_go_to_the_first_sense():
    senses = {"acequia": "agua", "emisora": "tele"}
    canal = PatternNicaWSD(["agua", "tele"], senses, {"_ a": list(senses), "b _": ["emisora"]}, {})
    assert canal.classify(context("_ a", nouns=tuple(senses))) == "agua"
    assert canal.classify(context("_ a", "b _", nouns=tuple(senses))) == "tele"

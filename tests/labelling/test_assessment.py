import pytest

from nltk_senseval3_es import Instance, cross_validate, sample
from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.labelling import assess, check_labels
from nltk_senseval3_es.labelling.checks import misspelt_senses


def labelled(word, **counts):
    return [
        Instance.from_sentence(word, f"Un {word} de {sense} {n}", sense, id=f"{sense}{n}")
        for sense, count in counts.items()
        for n in range(count)
    ]


def test_the_estimate_is_that_of_cross_validation():
    instances = sample.instances(word="banda.n") + sample.instances(word="canal.n")
    result = cross_validate(instances, "linear")
    banda, canal = assess(instances, "linear").words
    assert (banda.accuracy, banda.baseline) == (result.of_words(["banda.n"]).recall, 44 / 104)
    assert canal.interval == result.of_words(["canal.n"]).interval


def test_each_word_is_told_what_it_needs():
    instances = labelled("gato", pelo=9, coche=2) + labelled("banco", euro=6)
    instances += labelled("cabo", mar=6, tropa=6) + labelled("cura", misa=1, herida=1)
    gato, banco, cabo, cura = assess(instances, "linear").words
    assert gato.advice == "needs examples of coche (has 2)"
    assert (banco.accuracy, banco.advice) == (None, "only one sense is labelled")
    assert (cabo.accuracy, cabo.advice) == (1, "")
    assert cura.accuracy is None


def test_a_model_that_learned_nothing_is_said_to_be_poor():
    printed = str(assess(labelled("gato", pelo=9, coche=6), "mfs"))
    assert "No better than always answering the commonest sense: gato." in printed
    assert "--system contextual" in printed


@pytest.mark.parametrize(
    ("counts", "slips"),
    [
        ({"animal": 9, "aniaml": 1, "tool": 9}, [("aniaml", "animal")]),
        ({"herramienta": 9, "eramienta": 2}, [("eramienta", "herramienta")]),
        ({"bank": 9, "banks": 1}, [("banks", "bank")]),
        ({"cargo": 9, "carga": 8}, []),
        ({"banda.1": 9, "banda.2": 1, "banda.12": 1}, []),
        ({"tipo a": 9, "tipo b": 1, "tipo_c": 1}, []),
        ({"mar": 9, "bar": 1}, []),
        ({"bank": 9, "bench": 1}, []),
    ],
)
def test_misspellings_are_told_from_senses_that_are_named_alike(counts, slips):
    assert list(misspelt_senses(counts)) == slips


def test_a_dictionary_says_which_spelling_is_meant():
    dictionary = {"gato.n": [Sense("cargo"), Sense("carga"), Sense("coche")]}
    (slip,) = check_labels(labelled("gato", cargo=9, carga=1, cohce=5), dictionary)
    assert "'cohce' a misspelling of 'coche'" in slip


def test_one_use_with_two_labels_is_named_but_two_uses_in_a_sentence_are_not():
    rows = [
        ("Un <head>banco</head> tras el banco.", "seat"),
        ("Un banco tras el <head>banco</head>.", "bank"),
        ("un  <head>BANCO</head> tras el banco", "seat"),
    ]
    instances = [Instance.from_sentence("banco", *row) for row in rows]
    assert check_labels(instances) == []
    other = Instance.from_sentence("banco", "UN <head>BANCO</head> TRAS EL BANCO", "fish")
    assert check_labels([*instances, other]) == [
        'banco: "Un [banco] tras el banco." is labelled both seat and fish'
    ]

"""Workbooks, DataFrames, plain text and definitions, wherever instances or senses are taken."""

import datetime
import math

import openpyxl
import pytest

from nltk_senseval3_es.corpus import (
    Instance,
    Sense,
    as_dictionary,
    as_instances,
    open_corpus,
    read_dictionary,
    sample,
)
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.sheets import write_sheet

HEADER = ["word", "sense", "sentence"]
DEFINITIONS = """Palabra;Sentido;Definición;Ejemplos
gato.n;Animal;Felino doméstico;El <head>gato</head> maúlla|Un gato negro
gato;útil;Máquina que levanta pesos;
"""


def described(instances):
    return [(each.word, each.senses, each.marked) for each in instances]


def test_a_workbook_with_sentences_and_definitions(tmp_path):
    book = openpyxl.Workbook()
    for row in ["Mis palabras"], HEADER, ["gato", 1, "Un gato."], ["gato", 2.0, "Dos gatos."]:
        book.active.append(row)
    definitions = book.create_sheet("sentidos")
    definitions.append(["word", "sense", "definition"])
    definitions.append(["gato", 1, "Felino"])
    book.save(tmp_path / "a.xlsx")
    for path in tmp_path / "a.xlsx", tmp_path:
        corpus = open_corpus(path)
        assert [each.senses for each in corpus.instances()] == [("1",), ("2",)]
        assert corpus.senses("gato") == (Sense("1", "Felino"),)


def test_a_sense_that_excel_made_a_date_is_refused(tmp_path):
    write_sheet(tmp_path / "a.xlsx", HEADER, [["gato", datetime.date(2004, 2, 1), "Un gato"]])
    with pytest.raises(InputError, match="row 2: the sense is a date"):
        open_corpus(tmp_path / "a.xlsx")


def test_a_dataframe_is_a_corpus():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame([["gato", 0, "Un gato"], ["gato", None, "El gato"]], columns=HEADER)
    assert [each.senses for each in as_instances(frame)] == [("0",), ()]
    assert open_corpus(frame[:1], test=frame[1:]).splits() == ["train", "test"]
    with pytest.raises(InputError, match=r"DataFrame.*columns word, sense and sentence"):
        as_instances(frame[["word", "sense"]])


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_sheets_of_several_rounds_are_one_corpus(tmp_path, suffix):
    header = [*HEADER, "guess", "source"]
    rounds = [
        [["gato.n", "útil", "-Trae el <head>gato</head>.", "", "a.txt"]],
        [["Gato", "Util", "Un gato roto.", "x", "a.txt"], ["gato", "", "Mi gato.", "x", "a.txt"]],
    ]
    paths = [tmp_path / f"gato.{number}{suffix}" for number in (1, 2)]
    for path, rows in zip(paths, rounds, strict=True):
        write_sheet(path, header, rows)
    instances = as_instances(paths)
    assert described(instances) == [
        ("gato.n", ("útil",), "-Trae el <head>gato</head>."),
        ("gato.n", ("útil",), "Un <head>gato</head> roto."),
        ("gato.n", (), "Mi <head>gato</head>."),
    ]
    assert len({each.id for each in instances}) == 3


def test_an_unlabelled_row_with_two_uses_is_two_instances(write):
    path = write("a.csv", "id,word,sense,sentence\nx,gato,NA,De gato a gato")
    assert [(each.id, each.position) for each in as_instances(path)] == [("x.1", 1), ("x.2", 3)]


def test_offsets_count_the_sentence_as_typed(write):
    start = "word;sense;sentence;start;end\ngato;1; Allá de gato a gato;".replace("á", "a\u0301")
    (instance,) = as_instances(write("a.csv", f"{start}17;21"))
    assert instance.marked == "Allá de gato a <head>gato</head>"
    with pytest.raises(InputError, match="line 2: the offsets 18 and 21 give 'ato'"):
        as_instances(write("a.csv", f"{start}18;21"))


@pytest.mark.parametrize(
    ("sense", "senses"),
    [(0, ("0",)), (1.0, ("1",)), (math.nan, ()), ("", ()), ([1, "b"], ("1", "b"))],
)
def test_a_sense_may_be_a_number(sense, senses):
    assert Instance.from_sentence("banco.n", "El banco.", sense).senses == senses


def test_unlabelled_text_may_be_a_plain_file(write):
    text = write("news.txt", "Llueve. Dos gatos duermen.\nEl tren ha partido. ¿Y el gato?")
    sheet = write("a.csv", "word,sense,sentence\ngato.n,1,Un gato\npartido.n,1,Un partido")
    expected = [
        ("gato.n", (), "Dos <head>gatos</head> duermen."),
        ("gato.n", (), "¿Y el <head>gato</head>?"),
    ]
    assert described(open_corpus(sheet, unlabelled=text).instances(split="unlabelled")) == expected
    assert described(as_instances(text, words=["gato.n", "partido.n"])) == expected


def test_instances_from_python_get_one_spelling():
    made = [Instance.from_sentence(word, "El corazón.") for word in ("corazon", "corazón.n")]
    assert [each.word for each in as_instances(iter(made))] == ["corazón.n"] * 2
    assert as_instances(sample, "train") == sample.instances()
    with pytest.raises(InputError, match="expected a list of instances"):
        as_instances(made[0])


def test_definitions_as_a_table_or_a_mapping(write):
    animal = {"definition": "Felino doméstico", "examples": ["El gato maúlla", "Un gato negro"]}
    mapping = {"gato.n": {"Animal": animal, "útil": "Máquina que levanta pesos"}}
    path = write("senses.csv", DEFINITIONS, "cp1252")
    assert as_dictionary(mapping) == as_dictionary(path) == open_corpus(path).dictionary
    assert as_dictionary(path)["gato.n"][0].examples == ("El gato maúlla", "Un gato negro")
    assert open_corpus(path).instances() == []


def test_definitions_follow_the_spelling_of_the_labels(write):
    corpus = open_corpus(
        write("a.csv", "word,sense,sentence\ngato,animal,Un gato"),
        dictionary=write("senses.csv", DEFINITIONS),
    )
    assert [sense.id for sense in corpus.dictionary["gato"]] == ["animal", "útil"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("gato,1,Felino\ngato,1,Máquina", "line 3: .* two definitions"),
        ("gato,1,", "line 2: '1' has no definition"),
        ("gato,,Felino", "line 2: the sense is empty"),
        ("", "no definition follows"),
    ],
)
def test_definitions_that_are_refused(write, rows, message):
    with pytest.raises(InputError, match=message):
        read_dictionary(write("a.csv", f"word,sense,definition\n{rows}"))


@pytest.mark.parametrize("given", [{"gato": "Felino"}, {"gato": {"1": {"gloss": "x"}}}, ["gato"]])
def test_mappings_that_are_refused(given):
    with pytest.raises(InputError, match="definition"):
        as_dictionary(given)


def test_an_inventory_of_synsets(write):
    senses = read_dictionary(write("a.txt", "sal_de_litio#NOUN\twn:14941884n\n"))["sal_de_litio.n"]
    assert senses == (Sense("wn:14941884n", synsets=(("3.0", "14941884n"),), pos="n"),)


def test_the_spanish_all_words_tasks(shared):
    corpus = open_corpus(shared / "data/semeval-spanish-all-words")
    labelled = [each for each in corpus.instances() if each.senses]
    assert sum(each.id.startswith("semeval2013") for each in labelled) == 1260
    assert (len(labelled), corpus.contents.unmatched) == (1260 + 1043, 0)
    for each in labelled:
        assert each.word in corpus.dictionary
        assert each.document.tokens[each.document_position].form == each.context[each.position][0]


def test_an_empty_column_of_definitions_is_no_dictionary(write):
    corpus = open_corpus(write("a.csv", "word,sense,definition,sentence\ngato,1,,Un gato"))
    assert (len(corpus.instances()), corpus.dictionary, corpus.notes) == (1, {}, [])

"""Spreadsheets, and instances made from one sentence."""

import csv
import dataclasses
import io
import unicodedata

import pytest
from nltk.corpus.reader.senseval import SensevalInstance

from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.corpus import Instance, as_instance, open_corpus
from nltk_senseval3_es.errors import InputError


def described(corpus):
    return [(i.word, i.senses, i.text, i.passage.head) for i in corpus.instances()]


@pytest.fixture
def clean(fixtures):
    return fixtures / "own_words.csv"


def test_targets_are_found_by_lemma_or_by_mark(clean):
    instances = open_corpus(clean).instances()
    heads = [(instance.position, instance.tokens[instance.position].form) for instance in instances]
    assert heads == [
        (1, "gato"),
        (1, "gatos"),
        (5, "gato"),
        (12, "gato"),
        (3, "ganado"),
        (4, "ganárselo"),
    ]
    assert instances[3].text == 'El mecánico dijo: "un gato no basta, trae otro gato".'
    assert (instances[0].id, instances[0].senses) == ("gato.n.own_words.1", ("animal",))


@pytest.mark.parametrize(
    "header", ["WORD Sense sentence", "Palabra Acepción Oración", "lema sentido FRASE"]
)
@pytest.mark.parametrize(
    ("name", "delimiter", "encoding"),
    [
        ("a.csv", ";", "cp1252"),
        ("a.tsv", "\t", "utf-8"),
        ("a.txt", "\t", "utf-16"),
        ("a.CSV", ",", "utf-8-sig"),
    ],
)
def test_as_excel_saves_it(clean, write, header, name, delimiter, encoding):
    _, *rows = csv.reader(clean.read_text("utf-8").splitlines())
    rows = [
        ["Mis palabras, 2.ª versión"],
        ["", "", ""],
        header.split(),
        *rows[:2],
        ["", "", ""],
        [],
        *rows[2:],
    ]
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([["", *reversed(row), ""] for row in rows])
    assert described(open_corpus(write(name, saved.getvalue(), encoding))) == described(
        open_corpus(clean)
    )


def test_ids_blank_senses_and_line_breaks(write):
    text = 'id,word,sense,sentence,notes\nx7,gato,,"Un\r\ngato",ojo\n'
    (instance,) = open_corpus(write("a.csv", text)).instances()
    assert (instance.id, instance.senses, instance.text) == ("x7", (), "Un\ngato")


def test_quotes_typed_in_a_tsv_are_text(write):
    for sentences in ['"Ven", dijo al gato.'], ['"Un gato', 'Otro gato"']:
        text = "word\tsentence\n" + "".join(f"gato\t{each}\n" for each in sentences)
        assert [each.text for each in open_corpus(write("a.tsv", text)).instances()] == sentences


def test_a_word_or_a_sense_typed_in_two_ways_is_one(write):
    rows = ["Gato,Ser  vivo,Un gato", "gato.n,ser vivo,El gato", "GATO.N,ser vivo,Mi gato"]
    corpus = open_corpus(write("a.csv", "\n".join(["word,sense,sentence", *rows])))
    assert [(i.word, i.senses) for i in corpus.instances()] == [("gato.n", ("ser vivo",))] * 3


def test_only_the_sentences_tell_the_language(write):
    text = "word,sense,sentence,notes\ngato,pet,Un gato,checked with the other teacher"
    assert open_corpus(write("a.csv", text)).lang == "es"


def test_another_table_in_a_folder_is_passed_over(clean, write, tmp_path):
    write("mine.csv", clean.read_bytes())
    write("results.csv", "system,recall\nmfs,0.5\n")
    corpus = open_corpus(tmp_path)
    assert corpus.fileids() == ["mine.csv"] and "results.csv" in corpus.notes[0]


def test_every_bad_row_is_named(write):
    rows = [
        "gato,1,Un perro",
        "gato,1,Un gato",
        "gato,1,De gato a gato",
        ",1,Un gato",
        "gato,1,<head>gato",
    ]
    with pytest.raises(InputError) as caught:
        open_corpus(write("a.csv", "\n".join(["word,sense,sentence", *rows])))
    missing, twice, empty, unclosed = str(caught.value).splitlines()
    assert "a.csv, line 2: 'gato' was not found" in missing
    assert "line 4: 'gato' occurs 2 times" in twice and "<head>" in twice
    assert "line 5: the word is empty" in empty
    assert "line 6: " in unclosed and "</head>" in unclosed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gato,1,Un gato", "line 1: .*columns word, sense and sentence"),
        ("word,sense,sentence\ngato,1,Un gato, negro", "line 2: more cells"),
        ('word,sense,sentence\ngato,1,"Un gato\ngato,2,Otro', "line 2: malformed row"),
        ('"word,sense,sentence"\n"gato,1,Un gato"', "line 1: .*with a header"),
        ("word,sense,sentence\n", "line 1: no instances"),
        ("word,sense,sentence,label\ngato,1,Un gato,2", "line 1: two columns"),
    ],
)
def test_tables_that_are_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        open_corpus(write("a.csv", text))


def test_a_workbook_is_refused_with_the_remedy(write):
    with pytest.raises(InputError, match="save it as CSV"):
        open_corpus(write("a.xlsx", b"PK\x03\x04\x14\x00\x81\x8d\xff"))


@pytest.mark.parametrize(
    ("word", "sentence", "lang", "head"),
    [
        ("partido.n", "El tren ha partido tras el partido.", "es", (27, 34)),
        ("corazón", unicodedata.normalize("NFD", "  ¡Qué CORAZÓN!"), "es", (5, 12)),
        ("dar", " <head> dio </head>cuenta", "es", (0, 3)),
        ("bank.n", "Two banks closed.", "English", (4, 9)),
        ("kanal.n", "Ura kanalean doa.", "Basque", (4, 12)),
    ],
)
def test_from_sentence(word, sentence, lang, head):
    instance = Instance.from_sentence(word, sentence, "s", lang)
    assert (instance.tokens[instance.position].span, instance.senses) == (head, ("s",))


def test_from_tokens_keeps_the_stretch_of_its_text():
    text = "Ayer, la  banda tocó."
    tokens = get_analyzer().analyse(text)[2:5]
    kept = Instance.from_tokens("banda.n", tokens, 1, text=text)
    assert (kept.text, kept.tokens[1].span, kept.position) == ("la  banda tocó", (4, 9), 1)
    assert Instance.from_tokens("banda.n", tokens, 1).text == "la banda tocó"


def test_instances_are_frozen_hashable_and_share_their_analysis():
    instance = Instance.from_sentence("banda.n", "La banda tocó.", "1")
    with pytest.raises(dataclasses.FrozenInstanceError):
        instance.senses = ()
    assert len({instance, Instance.from_sentence("banda.n", "La banda tocó.", "1")}) == 1
    assert dataclasses.replace(instance, senses=()).tokens is instance.tokens


def test_nltks_instances_mix_pairs_and_strings():
    ours = as_instance(SensevalInstance("line-n", 1, ["two", ("lines", "NNS")], ["cord"]))
    assert (ours.context, ours.tokens[1].lemma) == ([("two", None), ("lines", "NNS")], "line")
    assert ours.analysed(get_analyzer("default", "en")).context[1] == ("lines", None)
    with pytest.raises(InputError, match="expected an instance"):
        as_instance("two lines")


def test_the_marks_are_not_taken_for_english_words(write):
    assert (
        open_corpus(write("a.csv", "word,sentence\ngato,Trae el <head>gato</head>.")).lang == "es"
    )

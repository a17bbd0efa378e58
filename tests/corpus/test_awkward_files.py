"""Files that are easy to misread."""

import os
import sys

import pytest

from nltk_senseval3_es.cli import main
from nltk_senseval3_es.corpus import match_ids, open_corpus, write_corpus, write_key
from nltk_senseval3_es.errors import InputError


@pytest.fixture
def awkward(fixtures):
    return fixtures / "awkward"


@pytest.mark.parametrize(
    ("name", "senses", "last_text"),
    [
        ("macroman.csv", ["animal", "útil"], "Levantó el camión con el gato."),
        ("utf16-no-bom.csv", 2 * ["animal", "herramienta"] + ["órgano", "centro"], "ciudad."),
        ("accents-split.csv", 3 * ["órgano"], "El corazón duele."),
        ("gold-sense-column.tsv", ["1", "2"], "El banco subió los intereses."),
        ("pipe-senses.xml", ["1", "2", "1", "2"], "Te espero en el banco."),
        ("character-entities.xml", ["radiación"], "rayos \N{GREEK SMALL LETTER ALPHA} no"),
        ("sentence-marks.xml", ["asiento", "dinero"], "El banco subió los intereses."),
    ],
)
def test_files_that_are_read(awkward, name, senses, last_text):
    instances = open_corpus(awkward / name).instances()
    assert [sense for instance in instances for sense in instance.senses] == senses
    assert last_text in instances[-1].text


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mixed-encoding.csv", "line 3: the byte 0xFA is not UTF-8"),
        ("comma-into-sense.csv", "line 3: 'dijo' may be the end of 'Mira el gato'"),
    ],
)
def test_files_that_are_refused(awkward, name, message):
    with pytest.raises(InputError, match=message):
        open_corpus(awkward / name)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("word,sense,sentence,notes\ngato,1,Mira el gato, dijo", "may be the end of"),
        ("word,my_label,sentence\ngato,1,Un gato", "the column 'my_label' is not recognised"),
        ("word,sense,sentence\ngato,#¿NOMBRE?,Un gato", "a spreadsheet's error"),
    ],
)
def test_tables_that_would_lose_something(write, rows, message):
    with pytest.raises(InputError, match=message):
        open_corpus(write("a.csv", rows))


def test_blanks_after_every_comma_are_no_cut(write):
    path = write("a.csv", "word, sentence, sense\ngato, Mira el gato, animal")
    assert open_corpus(path).instances()[0].senses == ("animal",)


def test_what_is_not_read_is_named(awkward, write):
    assert "line 6: <postagging> is not read" in open_corpus(awkward / "postagging.xml").notes[0]
    assert "'tipo'" in open_corpus(write("a.csv", "word,tipo,sentence\ngato,1,Un gato")).notes[0]


@pytest.mark.parametrize(
    ("name", "senses"),
    [("placeholder-sense", ["asiento"]), ("word-spelt-otherwise", ["profesional", "asiento"])],
)
def test_a_key_labels_every_instance(awkward, name, senses):
    corpus = open_corpus(awkward / f"{name}-test.xml", key=awkward / f"{name}.key")
    assert [instance.senses for instance in corpus.instances()] == [(s,) for s in senses]


def test_an_id_that_says_nothing_alone_needs_its_word():
    assert match_ids([("arte", "7")], [("banda", "7")]) == [None]
    assert match_ids([("a", "x1"), ("b", "x1")], [("c", "x1")]) == [None, None]


def test_the_language_is_found_after_a_long_preamble(write, xml):
    preamble = "<!-- <corpus lang='en'> " + "." * 200_000 + "-->\n"
    assert open_corpus(write("a.xml", preamble + xml("<head>bank</head>", lang="sv"))).lang == "sv"


@pytest.mark.parametrize("value", ['"ab"', '"&a;&a;"', 'SYSTEM "a"', '""'])
def test_an_entity_of_more_than_a_character_is_refused(write, xml, value):
    prolog = f'<!DOCTYPE corpus [<!ENTITY a "a">\n<!ENTITY b {value}>]>'
    with pytest.raises(InputError, match="line 2: entities are never expanded"):
        open_corpus(write("a.xml", prolog + xml("<head>banda</head> &b;")))


def test_the_old_all_words_layout(awkward):
    cat, sleeps = open_corpus(awkward / "old-all-words.xml").instances()
    assert (cat.id, cat.word, sleeps.word) == ("t1.1", "gato", "dormir")
    assert cat.document is sleeps.document and cat.document.text == "El gato duerme ."


@pytest.mark.parametrize("name", ["senses-merge.csv", "sense-like-comment.csv"])
def test_distinct_senses_stay_distinct_in_a_key(awkward, tmp_path, name):
    instances = open_corpus(awkward / name).instances()
    write_corpus(instances, tmp_path / "a.xml", answers=False)
    write_key(instances, tmp_path / "a.key")
    assert open_corpus(tmp_path / "a.xml", key=tmp_path / "a.key").instances() == instances


@pytest.mark.parametrize("sense", ["a|b", "?"])
def test_a_sense_that_looks_like_two_or_none_survives_xml(write, xml, tmp_path, sense):
    text = xml("<head>banda</head>", sense=sense).replace("<answer", '<answer single="yes"')
    write_corpus(open_corpus(write("a.xml", text)).instances(), tmp_path / "b.xml")
    assert open_corpus(tmp_path / "b.xml").instances()[0].senses == (sense,)


def test_info_shows_escape_codes_as_text(awkward, capsys):
    files = awkward / "escape-codes.xml", "--key", awkward / "escape-codes.key"
    assert main(["info", *map(str, files)]) == 0
    out = capsys.readouterr().out
    assert "[31mx" in out and "\x1b" not in out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_in_latin_1(write, tmp_path, capsys):
    path = write(os.fsdecode(b"in/ca\xf1a.csv"), "word,sense,sentence\ngato,1,Un gato")
    for given in path, path.parent:
        assert main(["info", str(given)]) == 0
        assert r"ca\xf1a.csv" in capsys.readouterr().out
        write_key(open_corpus(given).instances(), tmp_path / "key")


def test_a_file_may_be_both_the_training_and_the_test_split(awkward):
    path = awkward / "macroman.csv"
    assert [i.split for i in open_corpus(path, test=path).instances()] == 2 * ["train"] + 2 * [
        "test"
    ]

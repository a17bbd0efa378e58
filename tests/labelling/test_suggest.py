import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import Instance, WSDError, load, open_corpus, sample, suggest, train
from nltk_senseval3_es.labelling import pile, suggestion, write_suggestions
from nltk_senseval3_es.labelling.choice import representatives

pytestmark = pytest.mark.filterwarnings("ignore:.*that were asked for")

MONEY = [f"El banco central sube el tipo de interés al {n} por ciento." for n in range(40)]
SEATS = [f"Duerme en un banco de madera del parque {n}." for n in range(4)]
FISH = [f"Los pescadores siguen {n} bancos de sardinas mar adentro." for n in range(2)]


def suggested(texts, word="banco.n", *args, **options):
    return suggest(texts, word, *args, encoder=False, **options)


def marked(uses):
    return sorted(use.marked for use in uses)


def test_a_few_suggestions_cover_the_rare_kinds_of_use():
    first, *rest = suggested(MONEY + SEATS + FISH, n=3)
    assert first.text in MONEY
    assert [use.text in SEATS for use in rest] == [True, False]
    assert rest[1].text in FISH


def test_the_encoder_covers_them_too():
    pytest.importorskip("onnxruntime")
    texts = {use.text for use in suggest(MONEY[:12] + SEATS + FISH, "banco.n", 3)}
    assert [len(texts & set(kind)) for kind in (MONEY, SEATS, FISH)] == [1, 1, 1]


def test_a_model_is_offered_what_it_doubts_and_nothing_that_it_was_trained_on():
    labelled = [Instance.from_sentence("banco.n", text, "bank") for text in MONEY[:3]]
    labelled += [Instance.from_sentence("banco.n", text, "seat") for text in SEATS[:3]]
    model = train(labelled, "linear")
    texts = MONEY[:8] + SEATS + FISH
    (best,) = suggested(texts, "Banco", 1, model)
    assert (best.word, best.text in FISH) == ("banco.n", True)
    assert {use.text for use in suggested(texts, "banco", 99, model)} == {
        *MONEY[3:8],
        SEATS[3],
        *FISH,
    }


def test_repeats_and_look_alikes_are_dropped_and_the_shortfall_is_told():
    text = "Riega la planta.\n\nRIEGA  LA PLANTA\n\nElla planta un árbol. Dos plantas\nsecas."
    with pytest.warns(UserWarning, match="planta.n: found 2 of the 20 different uses"):
        uses = suggested(text, "planta.n")
    assert marked(uses) == ["Dos <head>plantas</head> secas.", "Riega la <head>planta</head>."]
    assert sorted(use.docsrc for use in uses) == ["text, line 1", "text, line 5"]


def test_real_terms_are_found():
    text = "Bajan los tipos de interés. El PP calla. Véanse las pp. 3 y 4."
    assert marked(suggested(text, ["tipo de interés.n", "PP"])) == [
        "Bajan los <head>tipos de interés</head>.",
        "El <head>PP</head> calla.",
    ]


def test_lines_can_be_texts_of_their_own():
    assert marked(suggested("hola\nel banco cierra\nadiós", by_line=True)) == [
        "el <head>banco</head> cierra"
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_gives_the_same_uses_however_it_was_saved(tmp_path, encoding, line_end):
    lines = ["Llovió.", "", "El banco cerró ayer.", "Está en un banco del jardín."]
    (path := tmp_path / "a.txt").write_bytes(line_end.join(lines).encode(encoding))
    found = {use.text: use.docsrc for use in suggested(str(path))}
    assert found == {lines[2]: f"{path}, line 3", lines[3]: f"{path}, line 4"}


def test_a_folder_gives_its_text_files(tmp_path):
    (tmp_path / "may").mkdir()
    for name, text in ("a.txt", MONEY[0]), ("may/b.txt", FISH[0]), ("notes.md", SEATS[0]):
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert {use.text for use in suggested(tmp_path)} == {MONEY[0], FISH[0]}


def test_a_long_text_is_cut_between_sentences_and_its_lines_are_counted(monkeypatch):
    monkeypatch.setattr(pile, "_PIECE", 100)
    found = {use.text: use.docsrc for use in suggested("\n".join(MONEY), n=99)}
    assert found == {text: f"text, line {n}" for n, text in enumerate(MONEY, 1)}


def test_a_table_is_read_by_its_column(tmp_path):
    (path := tmp_path / "a.csv").write_text("n,texto\n1,El banco cierra\n2,\n3,Nada\n")
    (use,) = suggested(path, column="Texto")
    assert (use.text, use.docsrc) == ("El banco cierra", f"{path}, line 2")
    with pytest.raises(WSDError, match=r"name the column.*'n', 'texto'"):
        suggested(path)


def test_a_data_frame_and_its_column_are_piles():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"n": [1, 2, 3], "text": ["Santander", "El banco cierra", None]})
    for uses in suggested(frame, column="text"), suggested(frame["text"]):
        assert [use.text for use in uses] == ["El banco cierra"]


def test_instances_come_back_as_they_are_and_their_labels_play_no_part():
    instances = sample.instances()
    chosen = suggested(instances, "banda.n", 5)
    assert all(use in instances and use.word == "banda.n" for use in chosen)
    blank = suggested([replace(each, senses=()) for each in instances], "banda.n", 5)
    assert [use.id for use in blank] == [use.id for use in chosen]


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
def test_a_sheet_reads_back_as_the_same_uses_which_can_be_excluded(tmp_path, name):
    texts = ['=1+1; el "banco" <head>no</head> cierra', "Un banco y otro banco.", *FISH]
    uses = suggested(texts)
    write_suggestions(tmp_path / name, uses)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert marked(open_corpus(tmp_path / name).instances()) == marked(uses)
    assert len(uses) == len(texts)
    assert [use.text for use in suggested([*texts, SEATS[0]], exclude=tmp_path / name)] == SEATS[:1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((MONEY, "banco", 0), "n must be"),
        ((MONEY, ""), "expected a word"),
        ((MONEY, None), "expected a word"),
        ((MONEY, "banco", 5, "es.wsd"), "expected a model"),
        ((b"El banco", "banco"), "expected a text"),
        (([["El", "banco"]], "banco"), "text 1 is not a string"),
        (("missing.txt", "banco"), "missing.txt: No such file"),
        (([Path("missing")], "banco"), "missing: No such file"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(WSDError, match=message):
        suggested(*arguments)


@given(st.integers(0, 1000), st.integers(1, 12))
def test_each_choice_adds_most_to_the_likeness_of_all(seed, n):
    rng = np.random.default_rng(seed)
    likeness, worth = rng.uniform(size=(8, 8)), rng.uniform(size=8)
    chosen = representatives(likeness, n, worth)
    assert len(set(chosen)) == len(chosen) == min(n, 8)
    for step, row in enumerate(chosen):
        totals = [likeness[[*chosen[:step], other]].max(axis=0) @ worth for other in range(8)]
        assert totals[row] == pytest.approx(max(totals))


def test_a_word_asked_for_in_two_spellings_is_one():
    assert [use.word for use in suggested(SEATS, ["banco", "Banco", "banco.n"], 2)] == [
        "banco.n"
    ] * 2


def test_the_uses_of_a_longer_term_are_not_offered_for_a_shorter_one():
    many = [f"Me quedo {n} días." for n in range(400)]
    assert {use.word for use in suggested(many, ["quedar.v", "quedarse.v"], 1)} == {"quedarse.v"}
    model = train([Instance.from_sentence("quedarse.v", "Se queda aquí.", "stay")], "mfs")
    uses = suggested(["Me quedo en casa.", "La casa queda lejos."], "quedar.v", 5, model)
    assert marked(uses) == ["La casa <head>queda</head> lejos."]


def test_a_column_may_have_gaps_and_numbers():
    pandas = pytest.importorskip("pandas")
    texts = pandas.Series(["Un banco.", pandas.NA, 3, pandas.NaT], index=[7, 7, 2, 1])
    assert marked(suggested(texts)) == ["Un <head>banco</head>."]


def test_worksheets_may_differ_in_their_other_columns(tmp_path):
    book = openpyxl.Workbook()
    for header, row in (["n", "text"], [1, "Un banco."]), (["text"], ["Otro banco."]):
        worksheet = book.create_sheet()
        worksheet.append(header)
        worksheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert len(suggested(tmp_path / "a.xlsx", column="text")) == 2


@pytest.mark.usefixtures("nltk_data")
def test_wordnets_multiwords_hide_no_use(monkeypatch):
    pytest.importorskip("onnxruntime")
    monkeypatch.setattr(suggestion, "_worth", lambda uses, model: np.ones(len(uses)))  # no encoding
    uses = suggested(["Me senté en un banco del parque."], "banco.n", 1, load("wordnet"))
    assert len(uses) == 1

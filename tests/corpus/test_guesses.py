"""Where the reader of tables has to guess: distinct things stay distinct, and it says so."""

import openpyxl
import pytest

from nltk_senseval3_es.corpus import Instance, as_dictionary, open_corpus
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.sheets import read_sheet

HEADER = ["word", "sense", "sentence"]


@pytest.fixture
def table(write):
    def table(*rows, header=HEADER, name="a.csv"):
        return write(name, "\n".join(";".join(map(str, row)) for row in [header, *rows]))

    return table


@pytest.fixture
def with_senses(table):
    def with_senses(*senses):
        corpus = open_corpus(table(*(["banco", sense, "El banco"] for sense in senses)))
        return ["".join(each.senses) for each in corpus.instances()], "\n".join(corpus.notes)

    return with_senses


def workbook(path, hidden=(), **worksheets):
    book = openpyxl.Workbook()
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        worksheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            worksheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "senses", [["1", "1.0", "1.1"], ["web 2", "web 2.0"], ["m2", "m²"], ["cortes", "cortés"]]
)
def test_senses_that_only_look_alike_stay_apart(with_senses, senses):
    assert with_senses(*senses) == (senses, "")


@pytest.mark.parametrize(("kept", "other"), [("1", "1.0"), ("1", "1,0"), ("órgano", "organo")])
def test_a_merge_is_noted(with_senses, kept, other):
    note = f"senses that were taken for one: {other!r} and {kept!r}"
    assert with_senses(kept, other) == ([kept, kept], note)


def test_a_merge_across_tables_is_noted(table):
    first = table(["corazón", "a", "Mi corazón"])
    second = table(["corazon", "a", "Su corazón"], name="b.csv")
    (note,) = open_corpus(first, second).notes
    assert note == "words that were taken for one: 'corazon' and 'corazón'"


def test_a_plural_is_not_another_word_without_its_accent(table):
    path = table(["cortés", "a", "Es muy cortés"], ["Cortes", "b", "Las Cortes votan hoy"])
    assert open_corpus(path).lexelts() == ["cortés", "Cortes"]


def test_na_is_a_sense_only_among_other_codes(with_senses):
    senses, notes = with_senses("EU", "NA")
    assert senses == ["EU", "NA"] and "line 3: 'NA' is taken for a sense" in notes
    senses, notes = with_senses("asiento", "NA")
    assert senses == ["asiento", ""] and "line 3: 'NA' is taken for no sense" in notes


def test_invisible_characters_make_no_new_sense(with_senses):
    assert with_senses("asiento", "asien\xadto\u200b") == (["asiento"] * 2, "")


def test_a_sheet_that_is_not_filled_in_needs_no_note(with_senses):
    assert with_senses("", "") == (["", ""], "")


def test_a_date_in_a_csv_file_is_noted(with_senses):
    assert "'01-feb' may be a date" in with_senses("01-feb")[1]


def test_a_gold_column_gives_way_to_the_sense_column(table):
    path = table(["banco", "a", "El banco", "b"], header=[*HEADER, "gold_sense"])
    assert open_corpus(path).instances()[0].senses == ("a",)


@pytest.mark.parametrize("numbers", [(2019, 2020), (9, 14)])
def test_other_numbers_named_start_and_end_are_passed_over(table, numbers):
    path = table(["banco", "a", "El banco cerró ayer", *numbers], header=[*HEADER, "inicio", "fin"])
    corpus = open_corpus(path)
    assert corpus.instances()[0].marked == "El <head>banco</head> cerró ayer"
    assert "start and end" in corpus.notes[0]


def test_offsets_that_give_another_word_are_refused(table):
    good, bad = ["banco", "a", "El banco", "3,0", "8,0"], ["banco", "a", "El banco cerró", 9, 14]
    with pytest.raises(InputError, match=r"line 3: .*'cerró', which is not the 'banco'"):
        open_corpus(table(good, bad, header=[*HEADER, "start", "end"]))
    assert Instance.from_sentence("banco", "El bnco cerró", span=(3, 7)).position == 1


def test_worksheets_that_are_not_read_are_noted(tmp_path):
    rows = [HEADER, ["banco", "a", "El banco"]]
    misnamed = [["word", "sense", "sentense"], ["planta", "a", "La planta"]]
    corpus = open_corpus(workbook(tmp_path / "a.xlsx", ["old"], one=rows, two=misnamed, old=rows))
    assert [note.partition("sheet ")[2] for note in corpus.notes] == [
        "'two' was not read: it lacks the columns",
        "'old' was not read: it is hidden",
    ]


def test_a_formula_with_no_result_is_not_an_empty_cell(tmp_path):
    path = workbook(tmp_path / "a.xlsx", one=[HEADER, ["banco", "=B3", "=El banco"]])
    assert next(read_sheet(path).rows).text(2) == "=El banco"
    with pytest.raises(InputError, match="row 2: the sense is a formula that was never calculated"):
        open_corpus(path)


@pytest.mark.parametrize("examples", [None, float("nan"), [None]])
def test_missing_examples_in_a_mapping(examples):
    entries = as_dictionary({"banco": {"a": {"definition": "Asiento", "examples": examples}}})
    assert entries["banco"][0].examples == ()

"""Tables in and out, checked against openpyxl and the csv module."""

import csv
import datetime
import json

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.sheets import read_sheet, write_sheet

HEADER = ["word", "sense", "sentence"]
FORMULAS = ["=1+1", "+A1", "-Hola", "@SUM(A1)", "\t=1", " =1", "'=1"]


def texts(sheet):
    return [[row.text(at) for at in range(len(sheet.header))] for row in sheet.rows]


def workbook(path, **worksheets):
    book = openpyxl.Workbook()
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@given(cells=st.lists(st.text("añ=+-@' \t\r\n\";,_x0\x1b"), min_size=1, max_size=4))
@example(cells=[*FORMULAS, "_x000D_", "007", "#N/A"])
def test_text_reads_back_the_same(tmp_path_factory, suffix, cells):
    path = tmp_path_factory.mktemp("sheet") / f"a{suffix}"
    rows = [["ñ", cell] for cell in cells]
    assert write_sheet(path, ["n", "text"], iter(rows)) == len(rows)
    assert texts(read_sheet(path, "text")) == rows


def test_a_csv_is_as_excel_in_spain_expects(tmp_path):
    write_sheet(tmp_path / "a.csv", ["año", "p"], [["a, b", 0.987], ["-3", None]])
    assert (tmp_path / "a.csv").read_bytes() == "\ufeffaño;p\r\na, b;0,987\r\n-3;\r\n".encode()


def test_no_cell_is_a_formula(tmp_path):
    for name in "a.csv", "a.xlsx":
        write_sheet(tmp_path / name, ["=head"], [[text] for text in FORMULAS])
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert {cell[0] for (cell,) in csv.reader(stream, delimiter=";")} == {"'"}
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"]
    assert [(cell.value, cell.data_type) for cell in cells[1:]] == [(f, "s") for f in FORMULAS]


def test_numbers_and_dates_keep_their_types(tmp_path):
    day = datetime.datetime(2004, 7, 25)
    for name in "a.xlsx", "a.jsonl":
        write_sheet(tmp_path / name, ["n", "p", "day", "n"], [[7, 0.5, day, float("nan")]])
    assert next(read_sheet(tmp_path / "a.xlsx").rows).cells == [7, 0.5, day, None]
    record = json.loads((tmp_path / "a.jsonl").read_text())
    assert record == {"n": 7, "p": 0.5, "day": "2004-07-25", "n_4": None}


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".jsonl"])
def test_an_output_replaces_only_its_like_with_nothing_filled_in(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    write_sheet(path, HEADER, [["gato", "", "Un gato"]], to_fill="sense")
    write_sheet(path, HEADER, [["gato", "animal", "El gato"]], to_fill="sense")
    before = path.read_bytes()
    with pytest.raises(InputError, match="sense is filled in"):
        write_sheet(path, HEADER, [], to_fill="sense")
    with pytest.raises(InputError, match="not a table with the columns"):
        write_sheet(path, ["client", "debt"], [])
    assert path.read_bytes() == before


def test_a_workbook_with_a_worksheet_of_the_users_is_kept(tmp_path):
    path = workbook(tmp_path / "a.xlsx", ours=[HEADER], mine=[["notes"], ["call Ana"]])
    with pytest.raises(InputError, match="would be lost"):
        write_sheet(path, HEADER, [])


def test_a_failure_on_the_way_leaves_no_file(tmp_path):
    with pytest.raises(InputError, match="32,767"):
        write_sheet(tmp_path / "a.xlsx", ["text"], [["a"], ["a" * 40_000]])
    with pytest.raises(InputError, match="end the name in"):
        write_sheet(tmp_path / "a.txt", ["text"], [])
    assert not list(tmp_path.iterdir())


def test_the_header_is_found_below_a_title_in_every_worksheet(tmp_path):
    rows = [["Noticias"], [], ["Día", "Texto"], [1, "Sube"], [], [2.0]]
    path = workbook(tmp_path / "a.xlsx", enero=rows, notas=[["x"]], marzo=rows[2:4])
    sheet = read_sheet(path, "texto")
    assert (sheet.header, sheet.column("dia")) == (["Día", "Texto"], 0)
    assert texts(sheet) == [["1", "Sube"], ["2", ""], ["1", "Sube"]]
    with pytest.raises(InputError, match=r"no column is named 'cuerpo'; there are .*'Texto'"):
        read_sheet(path, "cuerpo")


def test_one_column_keeps_its_commas(tmp_path):
    (tmp_path / "a.csv").write_text('texto\nSube, baja\n"Dijo ""no"", y se fue"\n')
    assert texts(read_sheet(tmp_path / "a.csv", "texto")) == [
        ["Sube, baja"],
        ['Dijo "no", y se fue'],
    ]


def test_a_dataframe_gives_its_named_index_and_no_missing_value():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"id": ["a", "b"], "n": [1, None], "t": [pandas.NA, "x"]})
    assert texts(read_sheet(frame.set_index("id"), "t")) == [["a", "1", ""], ["b", "", "x"]]

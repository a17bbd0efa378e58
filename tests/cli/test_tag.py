import gzip
import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest

from nltk_senseval3_es import Instance, SenseTagger, load, sample, train
from nltk_senseval3_es.cli import main
from nltk_senseval3_es.sheets import read_sheet

TEXT = "Ayer, la policía detuvo a la banda de ladrones.\r\n¿Él tocó la guitarra?\r\n"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("tag") / "es.wsd"
    train(sample.instances(), dictionary=sample.dictionary).save(path)
    return str(path)


@pytest.fixture
def pipe(monkeypatch):
    return lambda raw: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))


def printed(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_line_shows_the_sense_with_its_probability_and_definition(model, pipe, capsys):
    pipe(TEXT.encode())
    assert main(["tag", model]) == 0
    first, second = (line.split("\t") for line in capsys.readouterr().out.splitlines())
    assert first[:3] == ["29-34", "banda", "banda.2"]
    assert 1 / 3 < float(first[3]) <= 1
    assert first[4] == "Grupo de personas que se organizan para cometer delitos"
    assert second[:2] == ["53-57", "tocó"]


@pytest.mark.parametrize("text", [TEXT, "\ufeff" + TEXT, TEXT.replace("ó", "o\u0301"), ""])
def test_a_file_a_pipe_and_a_string_agree(model, pipe, capsys, tmp_path, text):
    (tmp_path / "a.txt").write_bytes(text.encode())
    pipe(text.encode())
    main(["tag", model, "--json"])
    piped = printed(capsys)
    main(["tag", model, str(tmp_path / "a.txt"), "--json"])
    assert printed(capsys) == piped
    keys = "start", "end", "word", "sense", "probability"
    expected = [[getattr(f, key) for key in keys] for f in SenseTagger(load(model)).annotate(text)]
    assert [[line[key] for key in keys] for line in piped] == expected
    assert len(piped) == (2 if text else 0)


@pytest.mark.parametrize(
    "raw", [TEXT.encode("cp1252"), TEXT.encode("utf-16"), gzip.compress(TEXT.encode(), mtime=0)]
)
def test_a_file_may_have_any_usual_encoding(model, capsys, tmp_path, raw):
    (tmp_path / "a.txt").write_bytes(raw)
    main(["tag", model, str(tmp_path / "a.txt"), "--json"])
    assert [TEXT[line["start"] : line["end"]] for line in printed(capsys)] == ["banda", "tocó"]


@pytest.mark.parametrize(
    ("raw", "line"),
    [("uno\ndos\ntocó ya".encode("cp1252"), 3), (b"uno\ntoc\xc3", 2), (TEXT.encode("utf-16"), 1)],
)
def test_a_pipe_that_is_not_utf8_is_refused(model, pipe, capsys, raw, line):
    pipe(raw)
    assert main(["tag", model]) == 1
    assert f"standard input, line {line}: not UTF-8" in capsys.readouterr().err


def test_a_line_is_answered_while_the_pipe_is_open(model):
    program = "from nltk_senseval3_es.cli import main; main()"
    command = [sys.executable, "-c", program, "tag", model, "--lines", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"El partido de ayer\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["word"] == "partido.n"


def test_control_characters_in_a_model_do_not_reach_the_terminal(tmp_path, pipe, capsys):
    sense = "a\x1b[2J\u202e"
    entry = replace(sample.senses("banda.n")[0], id=sense, definition="b\x07\x9b")
    instances = [Instance.from_sentence("banda.n", "La banda toca.", sense)]
    train(instances, "mfs", dictionary={"banda.n": (entry,)}).save(tmp_path / "model")
    pipe(b"La banda")
    assert main(["tag", str(tmp_path / "model")]) == 0
    assert capsys.readouterr().out.split() == [
        *("3-8", "banda", r"a\x1b[2J\u202e", "1.00", r"b\x07\x9b")
    ]


def test_a_stray_byte_is_refused_by_its_line(model, capsys, tmp_path):
    (tmp_path / "a.txt").write_bytes("La banda tocó.\nY ganó".encode() + b" \xe9l el partido.")
    assert main(["tag", model, str(tmp_path / "a.txt")]) == 1
    assert "line 2" in capsys.readouterr().err


def test_control_characters_in_a_text_do_not_reach_the_terminal(tmp_path, pipe, capsys):
    instance = Instance.from_sentence("banda ancha", "La banda ancha.", "\x9b")
    train([instance], "mfs").save(tmp_path / "model")
    for options in [], ["--json"]:
        pipe(b"La banda\x1b\x07 ancha")
        assert main(["tag", str(tmp_path / "model"), *options]) == 0
        shown = capsys.readouterr().out
        assert "ancha" in shown and shown.replace("\t", "").strip().isprintable()


@pytest.fixture
def table(tmp_path):
    rows = ["id;Texto;sense", '=1+1;"Hola. La banda\ntocó.";x', "2;;y", "3;Ganó el partido;z"]
    (tmp_path / "in.csv").write_text("\n".join(rows), encoding="cp1252")
    return str(tmp_path / "in.csv")


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_column_is_tagged_into_a_table(model, table, tmp_path, capsys, suffix):
    output = tmp_path / f"out.{suffix}"
    for _ in range(2):  # an earlier output is replaced
        assert main(["tag", model, table, "--column", "texto", "-o", str(output)]) == 0
    assert "1 of 3 rows had no word" in capsys.readouterr().err
    sheet = read_sheet(output)
    wanted = list(map(sheet.column, ["id", "sense (input)", "form", "sense", "sentence"]))
    rows = [[row.text(column) for column in wanted] for row in sheet.rows]
    assert rows[:2] == [
        ["=1+1", "x", "banda", "banda.1", "La banda tocó."],
        ["=1+1", "x", "tocó", "tocar.2", "La banda tocó."],
    ]
    assert [row[:3] for row in rows[2:]] == [["3", "z", "Ganó"], ["3", "z", "partido"]]


def test_a_column_is_printed_with_its_row_numbers(model, table, capsys):
    main(["tag", model, table, "--column", "Texto", "--json"])
    assert [(line["row"], line["start"]) for line in printed(capsys)][1:3] == [(2, 15), (5, 0)]


def test_a_text_is_written_as_json_lines(model, pipe, tmp_path):
    pipe(TEXT.encode())
    assert main(["tag", model, "-o", str(tmp_path / "out.jsonl")]) == 0
    first, _ = map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())
    assert (first["form"], first["offset"], first["sense"]) == ("banda", 29, "banda.2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("TABLE --column Texto -o TABLE", "also an input"),
        ("TABLE --column cuerpo", "Texto"),
        ("TABLE --column Texto -o out.txt", ".xlsx"),
        ("--column Texto", "needs a table"),
        ("TABLE --lang en", "language 'es'"),
    ],
)
def test_refusals(model, table, capsys, arguments, message):
    assert main(["tag", model, *(a.replace("TABLE", table) for a in arguments.split())]) == 1
    assert message in capsys.readouterr().err

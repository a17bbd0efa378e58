import gzip
import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest

from nltk_senseval3_es import Instance, SenseTagger, load, sample, train
from nltk_senseval3_es.cli import main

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

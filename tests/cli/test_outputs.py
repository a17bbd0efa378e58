"""No command or call destroys a file of the user's."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nltk_senseval3_es import load, sample, train, write_corpus, write_key
from nltk_senseval3_es.cli import main, options
from nltk_senseval3_es.errors import WSDError

KEY = "task/Spanish-samples.test.key"
SHEET = "word,sense,sentence\nbanda,a,la banda\nbanda,b,una banda\n"


@pytest.fixture(autouse=True)
def folder(fixtures, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(fixtures / "official", "task")
    Path("sheets").mkdir()
    Path("sheets/a.csv").write_text(SHEET)
    Path("notes.txt").write_text("Mis notas, que no quiero perder.\n")
    Path("x.names").write_text("yes, no.\nwords: text.\n")
    Path("x.data").write_text("good day, yes.\nbad day, no.\n")
    assert main(["train", "task", "--system", "mfs", "-o", "m.wsd"]) == 0
    Path("link").symlink_to(KEY)
    os.link(KEY, "hard-link")
    capsys.readouterr()


@pytest.mark.parametrize(
    "command",
    [
        "train sheets --system mfs -o sheets/a.csv",
        "train task --system mfs -o notes.txt",
        f"predict m.wsd task -o {KEY}",
        f"predict m.wsd task -o sheets/../{KEY}",
        "predict m.wsd task -o link",
        "predict m.wsd task -o hard-link",
        "predict m.wsd task -o m.wsd",
        "predict m.wsd task -o notes.txt",
        "predict m.wsd task -o sheets/a.csv",
        "boostexter -S x --model x.data",
        "boostexter -S x --model m.wsd",
    ],
)
def test_a_command_leaves_inputs_and_files_of_other_kinds_alone(command, capsys):
    target = Path(command.split()[-1])
    before = target.read_bytes()
    assert main(command.split()) == 1
    assert "would be lost" in capsys.readouterr().err
    assert target.read_bytes() == before


@pytest.mark.parametrize(
    "command",
    [
        "train task --system mfs -o task/m.wsd",
        "predict m.wsd task -o answers",
        "predict m.wsd task -o task/answers.txt",
        "predict m.wsd task --json -o answers",
        "boostexter -S x",
    ],
)
def test_a_command_replaces_its_own_earlier_output(command):
    assert [main(command.split()) for _ in range(2)] == [0, 0]


def test_python_calls_leave_files_of_other_kinds_alone():
    instances = sample.instances()[:5]
    for write in (
        train(instances, "mfs").save,
        lambda path: write_key(instances, path),
        lambda path: write_corpus(instances, path),
    ):
        with pytest.raises(WSDError, match="would be lost"):
            write("sheets/a.csv")
    assert Path("sheets/a.csv").read_text() == SHEET


def test_a_loaded_model_can_be_saved_again_unless_it_is_read_only():
    load("m.wsd").save("m.wsd")
    Path("m.wsd").chmod(0o444)
    with pytest.raises(WSDError, match="read-only"):
        load("m.wsd").save("m.wsd")


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs /dev/stdout")
def test_standard_output_sent_to_a_log_is_appended_to():
    command = [sys.executable, "-m", "nltk_senseval3_es", "predict", "m.wsd", "task"]
    with Path("notes.txt").open("a") as log:
        subprocess.run([*command, "-o", "/dev/stdout"], stdout=log, check=True)
    lines = Path("notes.txt").read_text(encoding="utf-8").splitlines()
    assert (lines[0], len(lines)) == ("Mis notas, que no quiero perder.", 13)


def test_running_out_of_memory_is_one_message(monkeypatch, capsys):
    def exhaust(args):
        raise MemoryError

    monkeypatch.setattr(options, "corpus_from", exhaust)
    assert main(["train", "task", "-o", "m.wsd"]) == 1
    assert "out of memory" in capsys.readouterr().err


def test_messages_show_escape_codes_as_text(capsys):
    assert main(["info", "\x1b[2J.xml"]) == 1
    assert "\\x1b[2J.xml" in capsys.readouterr().err

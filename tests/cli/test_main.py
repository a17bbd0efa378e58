import json
import subprocess
import sys

import pytest

from nltk_senseval3_es.cli import main


@pytest.fixture
def run(capsys):
    def run(*argv, status=0):
        assert main([str(argument) for argument in argv]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def task(fixtures):
    return fixtures / "official"


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_train_predict_and_score_agree_with_evaluate(run, task, tmp_path):
    model, answers = tmp_path / "model", tmp_path / "answers"
    run("train", task, "-o", model)
    assert "answered 12 of 12" in run("predict", model, task, "-o", answers).err
    scored = json.loads(run("score", answers, task / "Spanish-samples.test.key", "--json").out)
    evaluated = json.loads(run("evaluate", task, "--json").out.splitlines()[0])
    assert scored["total"] == 12
    assert scored["correct"] == evaluated["correct"]
    assert run("predict", model, task).out == answers.read_text(encoding="utf-8")


def test_probabilities_are_written_as_weights(run, tmp_path):
    table = tmp_path / "words.csv"
    table.write_text("word,sense,sentence\n" + "".join(f"banda,{s},la banda\n" for s in "aaab"))
    run("train", table, "--system", "mfs", "-o", tmp_path / "model")
    predict = "predict", tmp_path / "model", table
    assert run(*predict, "--probabilities").out.split()[2:4] == ["a/0.75", "b/0.25"]
    assert json.loads(run(*predict, "--json").out.splitlines()[0])["probability"] == 0.75
    assert run(*predict, "--min-confidence", "0.8").out == ""


def test_a_mistake_is_one_message(run, task, tmp_path):
    model = tmp_path / "model"
    for argv, message in [
        (("train", tmp_path / "absent.xml", "-o", model), "absent.xml"),
        (("train", task, "--set", "round=3", "-o", model), "'round'"),
        (("train", task, "--system", "mfs", "-o", tmp_path / "no" / "model"), "no/model"),
        (("predict", task / "MiniDir.xml", task), "not a model file"),
    ]:
        out, err = run(*argv, status=1)
        assert out == ""
        assert message in err.replace("\\", "/").splitlines()[-1]


def test_an_output_never_overwrites_an_input(run, tmp_path):
    table = tmp_path / "words.csv"
    table.write_text(text := "word,sense,sentence\nbanda,a,la banda\n")
    assert "is also an input" in run("train", table, "-o", table, status=1).err
    assert table.read_text() == text


def test_help_loads_no_heavy_library():
    code = (
        "import sys, nltk_senseval3_es.cli as cli; cli.build_parser().format_help()\n"
        "print(sorted({'nltk', 'numpy', 'lxml'} & set(sys.modules)))"
    )
    assert python(code).stdout == "[]\n"


def test_importing_everything_is_silent_and_needs_no_extra():
    code = (
        "import sys; from nltk_senseval3_es import *\n"
        "assert not {'torch', 'transformers', 'spacy', 'matplotlib', 'jinja2'} & set(sys.modules)"
    )
    result = python(code)
    assert result.stdout + result.stderr == ""


def test_a_model_of_other_words_leaves_the_answers_as_they_were(run, task, tmp_path):
    table, model, answers = (tmp_path / name for name in ("words.csv", "model", "answers"))
    table.write_text("word,sense,sentence\ngato,animal,el gato\n")
    assert "for 1 word to" in run("train", table, "--system", "mfs", "-o", model).err
    answers.write_text(earlier := "gato gato.1 animal\n")
    assert "none of the corpus's words" in run("predict", model, task, "-o", answers, status=1).err
    assert answers.read_text() == earlier


def test_score_points_out_swapped_files_and_a_wrong_word(run, tmp_path):
    answers, key = tmp_path / "answers", tmp_path / "test.key"
    for path in answers, key:
        path.write_text("gato 1 animal\n")
    assert run("score", answers, key).err == ""
    assert "the key goes last" in run("score", key, answers).err
    out, err = run("score", answers, key, "--word", "gata", status=1)
    assert (out, "the words are gato" in err) == ("", True)

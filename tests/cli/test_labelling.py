"""The commands suggest and train, as one loop."""

import csv
import json
from pathlib import Path

import pytest

from nltk_senseval3_es import SenseTagger, load, sample
from nltk_senseval3_es.cli import main, train

INSTANCES = sample.instances(word="banda.n")


@pytest.fixture(autouse=True)
def pile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pile.txt").write_text("\n\n".join(each.text for each in INSTANCES), encoding="utf-8")


def run(command):
    return main(command.split())


def rows_of(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=";"))


def fill_in(name):
    header, *rows = rows_of(name)
    for row in rows:
        sentence = row[2].replace("<head>", "").replace("</head>", "")
        row[1] = next(i.senses[0] for i in INSTANCES if sentence in " ".join(i.text.split()))
    with Path(name).open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *rows])


def test_two_rounds_of_labelling(capsys):
    assert run("suggest pile.txt --word banda.n -n 12 --no-encoder -o 1.csv") == 0
    header, *first = rows_of("1.csv")
    assert header == ["word", "sense", "sentence", "guess", "source"]
    assert [(row[0], row[1], row[3]) for row in first] == [("banda.n", "", "")] * 12
    fill_in("1.csv")
    assert run("train 1.csv --system linear -o m.wsd") == 0
    assert run("suggest pile.txt --word banda -n 8 --model m.wsd --no-encoder -o 2.csv") == 0
    _, *second = rows_of("2.csv")
    assert len({row[2] for row in first + second}) == 20
    assert all(row[3].startswith("banda.") for row in second)
    fill_in("2.csv")
    capsys.readouterr()
    assert run("train 1.csv 2.csv --system linear -o m.wsd --json") == 0
    (estimate,) = json.loads(capsys.readouterr().out)["estimate"]["words"]
    assert sum(estimate["senses"].values()) == 20
    assert estimate["interval"][0] < estimate["accuracy"] < estimate["interval"][1]


def test_only_a_sheet_that_nobody_has_filled_in_is_replaced(capsys):
    command = "suggest pile.txt --word banda.n -n 3 --no-encoder -o 1.csv"
    assert (run(command), run(command)) == (0, 0)
    fill_in("1.csv")
    filled = Path("1.csv").read_bytes()
    assert run(command) == 1
    assert "filled in" in capsys.readouterr().err
    assert Path("1.csv").read_bytes() == filled


def test_a_word_that_is_nowhere_writes_no_sheet(capsys):
    assert run("suggest pile.txt --word zarigüeya -o 1.csv") == 1
    assert "zarigüeya: found 0" in capsys.readouterr().err
    assert not Path("1.csv").exists()


def write_labels():
    rows = [f"gato,animal,El gato duerme {n}" for n in range(5)]
    rows += ["gato,aniaml,El gato maúlla", "gato,tool,El gato duerme 1"]
    Path("a.csv").write_text("\n".join(["word,sense,sentence", *rows]), encoding="utf-8")


def test_train_names_slips_and_estimates_beside_its_note(capsys):
    write_labels()
    assert run("train a.csv -o m.wsd") == 0
    out, err = capsys.readouterr()
    assert out == ""
    assert "'aniaml' a misspelling of 'animal'" in err
    assert "labelled both animal (in a.csv) and tool (in a.csv)" in err
    assert "needs examples of" in err


def test_the_estimate_is_left_out_when_asked_and_on_a_large_corpus(capsys, monkeypatch):
    write_labels()
    assert run("train a.csv -o m.wsd --no-estimate") == 0
    monkeypatch.setattr(train, "_MOST_EXAMPLES", 6)
    assert run("train a.csv -o m.wsd") == 0
    assert "cross-validation" not in capsys.readouterr().err


def write_definitions():
    rows = ["gato.n,animal,Felino que maúlla", "gato.n,tool,Máquina para levantar un coche"]
    Path("d.csv").write_text("\n".join(["word,sense,definition", *rows]), encoding="utf-8")


def test_definitions_need_no_corpus(capsys):
    write_definitions()
    assert run("train --dictionary d.csv --system lesk -o m.wsd") == 0
    assert SenseTagger(load("m.wsd")).tag("Levanta el coche con el gato")[-1] == ("gato", "tool")
    assert run("train -o m.wsd") == 1
    assert "name a corpus" in capsys.readouterr().err


@pytest.mark.parametrize("given", ["d.csv", "--dictionary d.csv --unlabelled pile.txt"])
def test_definitions_alone_train_the_dictionary_system(given):
    pytest.importorskip("onnxruntime")
    write_definitions()
    assert run(f"train {given} -o m.wsd") == 0
    assert load("m.wsd").system_name == "dictionary"


def test_train_says_what_it_left_out(capsys):
    write_labels()
    write_definitions()
    Path("test.csv").write_text("word,sense,sentence\ngato,tool,Trae el gato", encoding="utf-8")
    with Path("d.csv").open("a", encoding="utf-8") as file:
        file.write("\ngato.n,purse,Bolso para el dinero\nbanco.n,seat,Asiento")
    assert run("train a.csv test.csv --dictionary d.csv --no-estimate -o m.wsd") == 0
    err = capsys.readouterr().err
    assert "test.csv is the test split, so it was not trained on" in err
    assert "lacks: 1, such as 'banco.n'" in err
    assert "never answered: 1, such as 'purse' of gato" in err

import io
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from nltk_senseval3_es import BoostingWSD, labeled_featuresets, sample
from nltk_senseval3_es.boostexter.export import export
from nltk_senseval3_es.cli import main
from nltk_senseval3_es.errors import InputError

ORACLES = {"real": "", "bigram": "-N ngram -W 2", "abstaining": "--abstaining-stump"}
NAMES = "| a comment\nyes, no.\nwords: text.\nkind: red, blue.\nsize: continuous.\n"
DATA = "uno dos, blue, 1, yes.\ndos uno, red, ?, no.\n\ntres, ?, 3, no yes.\n"
NUMBER = re.compile(r"-?\d+\.\d+")


@pytest.fixture
def boostexter(tmp_path, monkeypatch, capsys):
    """Run the command on the stem x in a scratch folder, and return what it prints."""
    monkeypatch.chdir(tmp_path)
    Path("x.names").write_text(NAMES)
    Path("x.data").write_text(DATA)

    def run(flags="", stdin="", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        assert main(["boostexter", "-S", "x", *flags.split()]) == status
        return capsys.readouterr()[status]

    return run


def table(text):
    return np.loadtxt(text.splitlines(), ndmin=2)


@pytest.mark.parametrize(("name", "flags"), ORACLES.items())
def test_icsiboosts_scores_by_training_and_by_loading(shared, boostexter, name, flags):
    folder = shared / "oracles" / "icsiboost"
    for suffix in "names", "data", "test":
        shutil.copyfile(folder / f"banda.{suffix}", f"x.{suffix}")
    test, expected = Path("x.test").read_text(), np.loadtxt(folder / f"{name}.scores")
    assert len(boostexter(f"-n 40 -E 1 {flags}").splitlines()) == 40
    shutil.copyfile(folder / f"{name}.shyp", "theirs.shyp")
    for more in flags, "", f"--model theirs.shyp {flags}":
        assert table(boostexter(f"-C {more}", test)) == pytest.approx(expected, abs=1e-9)

    ours, theirs = Path("x.shyp").read_text(), Path("theirs.shyp").read_text()
    assert NUMBER.sub("0", ours) == NUMBER.sub("0", theirs)
    np.testing.assert_allclose(*(np.float64(NUMBER.findall(t)) for t in (ours, theirs)), atol=1e-9)


def test_one_round_worked_by_hand(boostexter):
    Path("x.data").write_text("uno, blue, ?, yes.\nuno, red, ?, no.\n")
    assert (
        boostexter("-n 1 -E 1")
        == "round 1: z= 0.707107 bound= 0.707107 train= 0.000000 (kind = red)\n"
    )
    vote = "0.3465735903"  # ln(2) / 2
    expected = ["1", "1.000000000000", "Text:SGRAM:kind:0", vote, f"-{vote}", f"-{vote}", vote]
    assert Path("x.shyp").read_text().split() == expected
    records = "?, blue, ?, yes.\r\n?, red, 2, .\n?, red, 2.\n"
    assert boostexter("-C", records).splitlines() == [
        f"1 0 {vote}00 -{vote}00",
        *[f"0 0 -{vote}00 {vote}00"] * 2,
    ]
    first = json.loads(boostexter("-C --posteriors --json", records).splitlines()[0])
    assert first == {"labels": ["yes"], "scores": pytest.approx({"yes": 2 / 3, "no": 1 / 3})}
    assert boostexter("-C") == ""


def test_scores_are_divided_by_the_alphas_of_the_rounds_used(boostexter):
    boostexter("-n 5 --algorithm discrete")
    assert abs(table(boostexter("-C -n 1", DATA))[:, 2:]) == pytest.approx(1)


def test_held_out_files_are_reported_each_round(boostexter):
    Path("x.test").write_text("uno dos, blue, 1, no.\nuno dos, blue, 1, yes.\n?, ?, ?, .\n")
    last = json.loads(boostexter("--json").splitlines()[-1])
    assert (last["round"], last["train"], last["test"]) == (10, 0, 0.5)


def test_scored_text_tiny_numbers_and_a_fields_own_ngrams(boostexter):
    names = (
        "a, b, c, d.\ns: scored text.\nid: ignore.\nt: text: expert_type=sgram expert_length=3.\n"
    )
    data = "w 1e-20, 1, ?, a.\nw 3e-20, 2, ?, b.\n?, 3, x y z, c.\n?, 4, y x y, d.\n"
    Path("x.names").write_text(names)
    Path("x.data").write_text(data)
    boostexter("-n 20")
    assert "Text:THRESHOLD:s:w" in Path("x.shyp").read_text()
    assert table(boostexter("-C", data))[:, 4:].argmax(axis=1).tolist() == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("x.names", "yes, no.\nwords: txt.", "x.names, line 2: 'txt' is no type"),
        ("x.names", "words: text.", "x.names, line 1: the first line lists the labels"),
        ("x.names", "yes, no.\na: text.\na: text.", "line 3: each field is declared once"),
        ("x.names", "yes, no.\na: text: cutoff=2.", "line 2: cannot apply cutoff=2"),
        ("x.names", "yes, no.", "x.names: no fields"),
        ("x.data", "| first\nuno, yes.", "x.data, line 2: 2 columns"),
        ("x.data", "uno, green, 1, yes.", "line 1, field kind: 'green' is not among"),
        ("x.data", "uno, red, nan, yes.", "line 1, field size: 'nan' is not a finite number"),
        ("x.data", "uno, red, 1e99, yes.", "'1e99' is not a finite number"),
        ("x.data", "uno, red, 1, maybe.", "line 1: label 'maybe' is not in the .names file"),
        ("x.data", "uno, red, 1, .", "line 1: no label"),
        ("x.data", "", "no records"),
        ("x.data", "?, ?, ?, yes.", "nothing to learn"),
        ("x.test", "uno.", "x.test, line 1"),
    ],
)
def test_a_bad_file_is_named_with_its_line(boostexter, file, text, message):
    Path(file).write_text(text)
    assert message in boostexter(status=1)
    assert not Path("x.shyp").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2\n1 Text:SGRAM:words:a\n0 0\n0 0\n", "cut short"),
        ("1\n1 Text:SGRAM:words:a\n0 0 0\n", "line 3: expected 2 finite numbers"),
        ("1\n1 Text:SGRAM:size:a\n", "line 2: there is no text or discrete field called size"),
        ("1\n1 Text:SGRAM:kind:2\n", "no value number 2"),
        ("1\n1 Text:SGRAM:words:a\n0 0\n0 0\n1 Text:SGRAM:words:b\n", "cut short"),
        ("-1\n", "line 1"),
        ("a model\n", "line 1"),
    ],
)
def test_a_bad_model_is_named_with_its_line(boostexter, text, message):
    Path("x.shyp").write_text(text)
    assert message in boostexter("-C", DATA, status=1)


def test_a_model_that_declares_fewer_stumps_than_follow_uses_those_declared(boostexter):
    """That is how icsiboost writes a model after --optimal-iterations."""
    Path("x.data").write_text(DATA + "uno, red, 3, no.\ntres, blue, ?, yes.\n")
    boostexter("-n 5")
    two, five = boostexter("-C -n 2", DATA), boostexter("-C", DATA)
    Path("x.shyp").write_text("2" + Path("x.shyp").read_text()[1:])
    assert boostexter("-C", DATA) == two != five == boostexter("-C -n 5", DATA)


def test_fgram_learns_from_a_field_of_one_word(boostexter):
    Path("x.data").write_text("uno, ?, ?, yes.\nuno dos, ?, ?, no.\n?, ?, ?, no.\n")
    assert boostexter("-n 1 -N fgram -W 2").endswith("(words has uno)\n")
    scores = table(boostexter("-C -N fgram -W 2", Path("x.data").read_text()))
    assert (scores[:, 2] > 0).tolist() == [True, False, False]


@pytest.mark.parametrize("model", ["x.data", "x.names", "missing/x.shyp"])
def test_a_model_that_cannot_be_written_is_refused_before_training(boostexter, model, monkeypatch):
    monkeypatch.delattr("nltk_senseval3_es.classify.trace.boost_all")
    assert model in boostexter(f"--model {model}", status=1)
    assert (Path("x.data").read_text(), Path("x.names").read_text()) == (DATA, NAMES)


def test_escape_codes_in_the_data_are_shown_as_text(boostexter):
    Path("x.data").write_text("\x1b[2J\x9b, ?, ?, yes.\n?, ?, ?, no.\n", encoding="utf-8")
    assert boostexter("-n 1").endswith("(words has \\x1b[2J\\x9b)\n")
    assert not {"\x1b", "\x9b"} & set(boostexter("-n 1 --json"))


def test_a_second_export_leaves_no_file_of_the_first(tmp_path):
    rows = [({"a": "x"}, ["yes"]), ({"a": "y"}, ["no"])]
    export(tmp_path, "w", rows, [*rows, ({"a": "x"}, [])])
    assert len(list(tmp_path.iterdir())) == 4
    export(tmp_path, "w", rows)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["w.data", "w.names"]


def test_an_export_does_not_remove_a_file_of_another_kind(tmp_path):
    (tmp_path / "w.test").write_text("<corpus>\n</corpus>\n")
    with pytest.raises(InputError, match="would be lost"):
        export(tmp_path, "w", [({"a": "x"}, ["yes"])])
    assert [path.name for path in tmp_path.iterdir()] == ["w.test"]


def test_exported_features_train_to_the_same_scores(boostexter, capsys):
    assert main(["export", "-o", "out"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(sample.lexelts())
    for suffix in "names", "data":
        shutil.copyfile(f"out/banda.n.{suffix}", f"x.{suffix}")
    boostexter("-n 3 -E 1")
    data = labeled_featuresets(sample.instances(word="banda.n"))
    classifier = BoostingWSD.train(data, preset="boostexter", rounds=3)
    expected = classifier.scores([f for f, _ in data])[:, np.argsort(classifier.labels())]
    scores = table(boostexter("-C", Path("x.data").read_text()))[:, len(classifier.labels()) :]
    assert 3 * scores == pytest.approx(expected, abs=1e-8)


def test_export_keeps_every_type_and_awkward_text(boostexter):
    first = {"a:b": ",", "flag one": True, "n": 1, "s": {"?": 2}, "v": [3], "t": {"|x", ""}}
    rows = [(first, ["x.1", "y 2"]), ({"a:b": "."}, ["z."])]
    export(Path(), "x", rows, [({"a:b": "?", "new": "z"}, [])])
    assert Path("x.names").read_text().splitlines() == [
        *["x.1, y%202, z%2E.", "a%3Ab: text.", "#flags: text.", "t: text.", "n: continuous."],
        *["s: scored text.", "v#0: continuous."],
    ]
    assert Path("x.data").read_text().splitlines() == [
        "%2C, flag%20one, % %7Cx, 1.0, %3F 2.0, 3.0, x.1 y%202.",
        "%2E, ?, ?, ?, ?, ?, z%2E.",
    ]
    assert Path("x.unlabelled").read_text() == "%3F, ?, ?, ?, ?, ?, .\n"
    assert "train= 0.000000" in boostexter()
    assert export(Path("out"), "../x", rows).parent == Path("out")
    with pytest.raises(InputError, match="several types"):
        export(Path(), "x", [({"f": 1}, ["a"]), ({"f": "one"}, ["b"])])


def test_export_refuses_a_system_without_features(tmp_path, capsys):
    assert main(["export", "--system", "mfs", "-o", str(tmp_path)]) == 1
    assert "no features" in capsys.readouterr().err

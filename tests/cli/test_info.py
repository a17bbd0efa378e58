import json

from nltk_senseval3_es.cli import main


def test_the_table_counts_each_split_and_sense(fixtures, capsys):
    assert main(["info", str(fixtures / "official")]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[1] == "banco.n 20 6 6 banco.1 (15), banco.2 (11), no sense (6)"
    assert "instances 62: 50 labelled, 12 unlabelled" in lines


def test_json_counts_what_is_unlabelled_unmatched_or_undefined(fixtures, tmp_path, capsys):
    (tmp_path / "key").write_text("banco.n banco.n.1 banco.7\nbanco.n banco.n.99 banco.1\n")
    folder = fixtures / "official"
    arguments = [folder / "Spanish-samples.test.raw.xml", "--key", tmp_path / "key"]
    arguments += ["--dictionary", folder / "MiniDir.xml", "--json"]
    assert main(["info", *map(str, arguments)]) == 0
    out, err = capsys.readouterr()
    summary = json.loads(out)
    names = "words", "instances", "labelled", "unlabelled", "unmatched"
    assert [summary[name] for name in names] == [2, 12, 1, 11, 1]
    assert summary["undefined"] == [["banco.n", "banco.7"]]
    assert "banco.n.99" in err


def test_a_bad_file_is_one_message(tmp_path, capsys):
    (tmp_path / "a.xml").write_text("<corpus lang='es'>\n<lexelt>")
    assert main(["info", str(tmp_path / "a.xml")]) == 1
    out, err = capsys.readouterr()
    assert out == "" and "a.xml, line 2" in err and err.count("\n") == 1

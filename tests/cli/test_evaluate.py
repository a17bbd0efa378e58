import json
import shutil
from dataclasses import replace

import pytest

from nltk_senseval3_es import Instance, open_corpus, sample, train, write_key
from nltk_senseval3_es.classify.evidence import distinct_rules
from nltk_senseval3_es.classify.prior import PriorWSD
from nltk_senseval3_es.cli import main, results
from nltk_senseval3_es.evaluation import Experiment
from nltk_senseval3_es.evaluation.reporting import papers
from nltk_senseval3_es.systems.wordnet import WordNetSystem


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr()

    return command


def records(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_with_no_corpus_the_sample_is_cross_validated_and_says_what_it_is(run):
    lines = run("evaluate").out.splitlines()
    assert "6 words, 5-fold cross-validation" in lines[0]
    assert [line.split()[0] for line in lines[2:4]] == ["boosting", "baseline"]
    assert "model-written and model-labelled" in lines[5]
    assert lines[6].startswith("signature: version:")
    assert len(lines) == 7


@pytest.mark.parametrize("system", ["mfs", "sensefinder", "boosting"])
@pytest.mark.parametrize("confidence", [0, 0.7])
def test_evaluate_equals_train_predict_and_score(run, fixtures, system, confidence):
    folder, sure = fixtures / "official", ("--min-confidence", confidence)
    (direct,) = records(run("evaluate", folder, "--system", system, *sure, "--json", "--tables"))
    run("train", folder, "--system", system, "-o", "model")
    run("predict", "model", folder, *sure, "-o", "answers")
    key = folder / "Spanish-samples.test.key"
    (staged,) = records(run("score", "answers", key, "--train", folder, "--json", "--tables"))
    assert direct["total"] == 12
    for name in ("correct", "attempted", "total", "baseline", "tables"):
        assert direct[name] == staged[name]


def test_a_test_split_without_a_key_names_the_remedy(run, fixtures):
    files = [fixtures / f"official/Spanish-samples.{split}.raw.xml" for split in ("train", "test")]
    output = run("evaluate", *files, "--system", "mfs", "--json")
    assert "give its key with --key" in output.err
    assert (records(output)[0]["total"], records(output)[0]["signature"]["split"]) == (38, "5-fold")


def test_folds_leave_the_test_split_alone(run, fixtures):
    (record,) = records(run("evaluate", fixtures / "official", "--folds", 2, "--json"))
    assert (record["total"], record["signature"]["split"]) == (38, "2-fold")


def test_coarse_grain(run, fixtures, tmp_path):
    lines = [f"{word}.{n} 2 {word}\n" for word in ("banco", "montar") for n in (1, 2)]
    (tmp_path / "map").write_text("".join(lines))
    options = "--system", "mfs", "--grain", "coarse", "--sensemap", "map", "--json"
    assert records(run("evaluate", fixtures / "official", *options))[0]["recall"] == 1


def test_one_table_as_csv_is_all_that_standard_output_holds(run):
    output = run("evaluate", "--system", "mfs", "--table", "by-word", "--format", "csv")
    assert [line.count(",") for line in output.out.splitlines()] == [8] * 7
    assert "signature: " in output.err
    assert "model-written" in output.err


def test_a_words_errors_a_report_and_a_plot(run, tmp_path):
    pytest.importorskip("matplotlib")
    pytest.importorskip("jinja2")
    files = "--report", "out.html", "--plot", "words.png"
    assert "(row = reference" in run("evaluate", "--system", "mfs", "--word", "banda", *files).out
    assert "model-written" in (tmp_path / "out.html").read_text("utf-8")
    assert (tmp_path / "words.png").read_bytes().startswith(b"\x89PNG")


def test_a_closed_output_does_not_cost_the_plot(run, tmp_path, monkeypatch):
    def closed(*_):
        raise OSError("closed")

    pytest.importorskip("matplotlib")
    pytest.importorskip("jinja2")
    monkeypatch.setattr(results, "_print", closed)
    run("evaluate", "--system", "mfs", "--plot", "words.svg", status=1)
    assert "banda.n" in (tmp_path / "words.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--system", "mfs", "--system", "best"], "unknown system 'best'"),
        (["--system", "mfs:rounds=1"], "mfs has no setting 'rounds'"),
        (["--system", "boosting", "--system", "boosting", "--set", "rounds=1"], "boosting:rounds"),
        (["--name", "a", "--name", "b"], "one --name for each"),
        (["--folds", "1"], "folds must be"),
        (["--grain", "coarse"], "--sensemap"),
        (["--word", "nada"], "there is no word 'nada'"),
        (["--word", "banda", "--json"], "--table errors"),
        (["--key", "key"], "name the corpus"),
        (["--report", "training.xml"], "must end in .html"),
        (["--plot", "words.doc"], ".svg, .pdf or .png"),
        (["--report", "absent/out.html"], "no folder absent"),
    ],
)
def test_a_mistake_is_refused_before_any_training(run, monkeypatch, words, message):
    monkeypatch.delattr(Experiment, "run")
    assert message in run("evaluate", *words, status=1).err


def test_score_tells_files_of_one_name_apart(run, tmp_path):
    (tmp_path / "key").write_text("w 1 a\nw 2 a\n")
    for folder, sense in [("x", "b"), ("y", "a")]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "out").write_text(f"w 1 a\nw 2 {sense}\nw 3 a\n")
    output = run("score", "x/out", "y/out", "key", "--json")
    assert [(r["name"], r["correct"], r["rank"], r["unknown"]) for r in records(output)] == [
        ("x/out", 1, 2, 1),
        ("y/out", 2, 1, 1),
    ]
    assert "x/out: ids that the key lacks, ignored: 1" in output.err


def test_explain(run, tmp_path):
    model = train(sample.instances(), dictionary=sample.dictionary)
    model.save(tmp_path / "model")
    strongest = distinct_rules(model["banda.n"].rules())[:3]
    (record,) = records(run("explain", "model", "banda.n", "-n", 3, "--json"))
    assert [rule["test"] for rule in record["rules"]] == [rule.test for rule in strongest]
    assert sample.senses("banda.n")[0].definition in run("explain", "model", "banda").out
    sentence = "La policía detuvo a una banda de ladrones."
    (record,) = records(run("explain", "model", "banda", sentence, "-n", 999, "--json"))
    votes = {s: sum(r["votes"][s] for r in record["rules"]) for s in model["banda.n"].labels()}
    assert record["sense"] == max(votes, key=votes.get)
    assert "banda.n" in run("explain", "model", "nada", status=1).err
    assert "banda" in run("explain", "model", "banda", "Aquí no está.", status=1).err


def test_one_command_runs_both_papers(run, fixtures, shared, nltk_data):
    resources = "--resources", shared / "data/wordnet-maps"
    found = records(run("evaluate", fixtures / "official", "--papers", *resources, "--json"))
    by_name = {record["name"]: record for record in found}
    assert len(by_name) == len(found)
    assert {record["signature"]["system"] for record in found} == set(papers.SPANISH_SYSTEMS)
    assert all("not the official split" in record["notes"][0] for record in found)
    rows = {(r["system"], r["pos"], r["measure"]): r for r in found[0]["tables"]["papers"]}
    maxent = rows["maxent", "all", "recall"]
    assert maxent["paper"] == 0.856
    assert maxent["as_published"] == by_name["maxent (published)"]["recall"]
    assert maxent["improved"] == by_name["maxent (modified)"]["recall"]
    assert rows["sensefinder", "all", "recall"]["improved"] is None
    assert rows["pattern-nica", "n", "precision"]["paper"] == 0.8868


@pytest.mark.parametrize("lacking", ["ili-map-pwn15.tab", "wordnet-domains-3.2-wordnet-3.0.txt"])
def test_papers_fails_early_without_a_resource(
    run, fixtures, shared, nltk_data, monkeypatch, lacking
):
    shutil.copytree(shared / "data/wordnet-maps", "maps", ignore=shutil.ignore_patterns(lacking))
    monkeypatch.delattr(Experiment, "run")
    output = run("evaluate", fixtures / "official", "--papers", "--resources", "maps", status=1)
    assert lacking in output.err


def test_the_official_split_is_known_by_its_size():
    one = sample.instances()[0]
    training = [replace(one, word=f"w{n % 46}") for n in range(8430)]
    assert "has the size of the official" in papers.about_the_split(training, [one] * 4195)
    assert "not the official" in papers.about_the_split(training, [one] * 2107)


def test_two_runs_of_one_system(run, fixtures):
    runs = "--system", "boosting:rounds=2", "--system", "boosting:rounds=3,without=pairs+context"
    command = "evaluate", fixtures / "official", *runs, "--set", "topics=false", "--json"
    first, second = records(run(*command))
    assert first["name"] == "boosting (rounds=2)"
    assert second["name"] == "boosting (rounds=3, without=pairs+context)"
    assert first["signature"]["settings"]["topics"] is False
    assert [r["name"] for r in records(run(*command, "--name", "a", "--name", "b"))] == ["a", "b"]


def test_ablation_and_curves(run, fixtures):
    command = "evaluate", fixtures / "official", "--system", "boosting:rounds=5", "--format", "csv"
    lines = run(*command, "--ablate", "--table", "ablation").out.splitlines()
    assert [line.split(",")[1] for line in lines[:3]] == ["left out", "nothing", "target"]
    (direct,) = records(run(*command[:3], "boosting:rounds=10", "--json"))
    curve = run(*command, "--table", "rounds").out.splitlines()
    assert curve[3].startswith(f"10,{100 * direct['recall']:.2f},")
    assert len(run(*command, "--table", "learning-curve").out.splitlines()) == 6


def test_the_training_file_as_the_test_is_scored_and_said_to_be(run, fixtures):
    file = fixtures / "official/Spanish-samples.train.raw.xml"
    output = run("evaluate", file, "--test", file, "--system", "mfs", "--json")
    (record,) = records(output)
    assert (record["signature"]["split"], record["in_training"]) == ("test", record["total"])
    assert "own training instances" in output.err


def sheet(path, *senses):
    rows = [
        f"{10 - n},gato.n,{sense},El gato caso{'abcd'[n % 2]} {n}."
        for n, sense in enumerate(senses)
    ]
    path.write_text("\n".join(["id,word,sense,sentence", *rows]), "utf-8")


def test_answers_are_sorted_and_keep_their_senses_apart(run, tmp_path):
    sheet(tmp_path / "data.csv", *["a b", "a/b"] * 4)
    write_key(open_corpus(tmp_path / "data.csv").instances(), tmp_path / "gold")
    for system, recall in ("mfs", 0.5), ("sensefinder", 1):
        run("train", "data.csv", "--system", system, "-o", "model")
        run("predict", "model", "data.csv", "-o", "answers")
        lines = (tmp_path / "answers").read_bytes().splitlines()
        assert [line.split()[1] for line in lines] == b"10 3 4 5 6 7 8 9".split()
        assert records(run("score", "answers", "gold", "--json"))[0]["recall"] == recall


def test_answers_do_not_replace_a_key_that_was_not_read(run, tmp_path):
    sheet(tmp_path / "data.csv", "a", "b")
    (tmp_path / "test.key").write_text("gato.n 10 a\n")
    run("train", "data.csv", "--system", "mfs", "-o", "model")
    assert "like a key" in run("predict", "model", "data.csv", "-o", "test.key", status=1).err
    assert (tmp_path / "test.key").read_text() == "gato.n 10 a\n"


@pytest.mark.parametrize("style", ["text", "markdown", "latex", "csv", "html", "json"])
def test_escape_codes_are_shown_as_text(run, tmp_path, style):
    red = "\x1b[31m\x9b"
    data = [Instance.from_sentence("gato.n", f"El gato {n}.", f"{red}x") for n in "ab"]
    train(data, "mfs").save(tmp_path / "model")
    sheet(tmp_path / "data.csv", "a", "b")
    (tmp_path / "answers").write_text(f"w{red} {red}1 {red}x\nw {red}9 y", "utf-8")
    (tmp_path / "key").write_text(f"w{red} {red}1 {red}y\n", "utf-8")
    shown = ["--word", f"w{red}"] if style == "text" else ["--table", "errors"]
    for output in (
        run("predict", "model", "data.csv", *(["--json"] if style == "json" else [])),
        run("score", "answers", "key", "--name", red, "--tables", "--format", style, *shown),
    ):
        assert "31m" in output.out
        assert not set("\x1b\x9b") & set(output.out + output.err)


def test_wordnet_answers_an_all_words_task_with_offsets(run, tmp_path, nltk_data, monkeypatch):
    senses = {"bank.n": "depository_financial_institution.n.01", "bench.n": "bench.n.01"}

    def fit(self, examples, job):  # stands in for the encoder, which is slow to start
        return {word: PriorWSD.train([({}, senses[word])]) for word in examples}

    monkeypatch.setattr(WordNetSystem, "fit", fit)
    monkeypatch.setattr(WordNetSystem, "featuresets", lambda self, found, _: [{} for _ in found])
    for word in "bank", "bench":
        (tmp_path / f"{word}.xml").write_text(
            '<corpus lang="en"><text id="d"><sentence id="s"><wf lemma="a" pos="DET">A</wf>'
            f'<instance id="t1" lemma="{word}" pos="NOUN">{word}</instance>'
            "</sentence></text></corpus>"
        )
    (tmp_path / "key").write_text("t1 bank%1:14:00::\n")
    assert run("predict", "wordnet", "bank.xml").out == "bank.n t1 wn:08420278n\n"
    assert records(run("predict", "wordnet", "bank.xml", "--json"))[0]["synset"] == "wn:08420278n"
    for corpus in ["bank.xml"], ["bench.xml", "--test", "bank.xml"]:
        (record,) = records(
            run("evaluate", *corpus, "--key", "key", "--system", "wordnet", "--json")
        )
        # WordNet's first sense of "bank" is the side of a river.
        assert (record["f1"], record["baseline"]["f1"], record["baseline"]["coverage"]) == (1, 0, 1)


@pytest.mark.parametrize("table", ["rounds", "ablation", "papers"])
def test_a_table_that_no_run_can_give_is_refused_before_training(run, monkeypatch, table):
    monkeypatch.delattr(Experiment, "run")
    output = run("evaluate", "--system", "linear", "--table", table, status=1)
    assert f"the table '{table}' needs" in output.err

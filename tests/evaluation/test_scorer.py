import csv
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import Instance, evaluate, open_corpus, score, train
from nltk_senseval3_es.corpus import parse_sensemap
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.evaluation import Scoring

TREE = parse_sensemap("a1 2 a\na2 2 a\na1x 4 a1 2 a\na1y 4 a1 2 a\nb\na", "map")


@pytest.fixture
def scored(tmp_path):
    def run(answers, key, **options):
        (tmp_path / "answers").write_text(answers, "utf-8")
        (tmp_path / "key").write_text(key, "utf-8")
        return score(tmp_path / "answers", tmp_path / "key", **options)

    return run


def totals(result):
    return result.correct, result.attempted, result.total


def official_totals(shared, name):
    lines = (shared / "oracles/scorer" / name).read_text().splitlines()
    for row in csv.DictReader(lines, delimiter="\t"):
        expected = [float(row[column]) for column in ("correct", "attempted", "total")]
        yield row, pytest.approx(expected, abs=0.00501)


def test_every_participant_gets_the_official_total(shared):
    task = shared / "data/senseval2-spanish"
    rows = list(official_totals(shared, "senseval2-spanish.tsv"))
    assert len(rows) == 13
    for row, expected in rows:
        assert totals(score(task / "answers" / row["answers"], task / "key")) == expected


def test_every_grain_gets_the_official_total_from_unsorted_files(shared):
    task = shared / "data/senseval3-english"
    rows = list(official_totals(shared, "english.tsv"))
    assert len(rows) == 6
    for row, expected in rows:
        result = score(
            shared / "oracles/scorer/english.answers",
            task / "EnglishLS.test.key",
            sensemap=task / "EnglishLS.sensemap",
            grain=row["grain"],
            minimal=row["minimal"] == "yes",
        )
        assert totals(result) == expected


@pytest.mark.parametrize(
    ("gold", "senses", "weights", "fine", "coarse", "mixed"),
    [
        ("a1", "a1", None, 1, 1, 1),
        ("a1", "a2", None, 0, 1, 0),
        ("a", "a1x", None, 0, 1, 1),
        ("a1", "a", None, 0, 1, 1 / 2),
        ("a1x", "a", None, 0, 1, 1 / 8),
        ("a1x a1y", "a1", None, 0, 1, 2 / 4),
        ("a1 a2 a1x", "a", None, 0, 1, 1),
        ("a1", "a1 a2 b", None, 1 / 3, 2 / 3, 1 / 3),
        ("a", "a1 b", [6, 4], 0, 0.6, 0.6),
        ("a1", "a b", [0.6, 0.4], 0, 0.6, 0.3),
    ],
)
def test_credit_worked_by_hand(gold, senses, weights, fine, coarse, mixed):
    for grain, expected in {"fine": fine, "coarse": coarse, "mixed": mixed}.items():
        earned = Scoring(grain, TREE).credit(gold.split(), senses.split(), weights)
        assert earned == pytest.approx((expected, 1))


SENSES = st.lists(st.sampled_from(sorted(TREE)), min_size=1, max_size=3)


@given(SENSES, SENSES, st.lists(st.floats(0, 100), min_size=3, max_size=3))
def test_a_coarser_grain_never_scores_less(gold, senses, weights):
    fine, mixed, coarse = (
        Scoring(grain, TREE).credit(gold, senses, weights[: len(senses)])
        for grain in ("fine", "mixed", "coarse")
    )
    assert 0 <= fine[0] <= mixed[0] <= coarse[0] <= coarse[1] <= 1


def test_weights_that_overflow_are_refused(scored):
    with pytest.raises(InputError, match="line 1: the weights are too large"):
        scored("w 1 a/1e308 b/1e308", "w 1 a")


def test_duplicate_unknown_and_missing_ids_are_counted(scored):
    answers = "w 3 a/0.3\nw 1\nw 1 a\nw 1 b\nw 9 a\nv 2 a\n"
    result = scored(answers, "w 1 a\nw 2 a\nw 3 a\nw 4 a\nw 4 a\n")
    assert totals(result) == (1.3, 1.3, 4)
    assert result.counts == {"duplicate": 1, "unknown": 2, "missing": 2}
    assert (result.precision, result.recall, result.coverage) == (1, 0.325, 0.325)
    assert result.f1 == pytest.approx(2 * 0.325 / 1.325)
    assert "repeated lines, counted once: 1" in result.notes[-1]


def test_minimal_scoring_counts_senses_at_the_grain(scored):
    answers, key = "w 1 a1\nw 2 b\nw 3 b\n", "w 1 a1 a2\nw 2 a b\nw 3 b\n"
    assert totals(scored(answers, key, minimal=True)) == (1, 1, 1)
    assert totals(scored(answers, key, minimal=True, grain="coarse", sensemap=TREE)) == (2, 2, 2)


def test_a_key_may_drop_the_accents_of_ids_and_of_numbered_senses(scored):
    assert scored("cañón.n cañón.n.1 cañón.2", "canon.n canon.n.1 canon.2").recall == 1
    assert scored("papa.n 1 papá", "papa.n 1 papa").recall == 0
    assert scored("w 1 papá.1\nw 2 papá.1", "w 1 papa.1\nw 2 papá.1").recall == 0.5


@pytest.mark.parametrize(
    "answers", ["t1 a\nt2 c\n", "d t1 a\nd t2 c\n", "x.n t1 a\ny.v t2 c", "t1 a/1 b/0\nt2 c/1 a/0"]
)
def test_a_key_without_words_takes_answers_in_either_layout(scored, answers):
    result = scored(answers, "t1 a\nt2 a b\nt3 c\n")
    assert totals(result) == (1, 2, 3)
    assert str(result).startswith("3 instances, fine grain")


def test_an_empty_answer_file_scores_nothing(scored):
    result = scored("", "w 1 a")
    assert (result.precision, result.recall, result.f1) == (0, 0, 0)


def test_senses_spelt_another_way_are_pointed_out(scored):
    assert "'w.1', and the key like '1'" in scored("w 1 w.1", "w 1 1").notes[0]


@pytest.mark.parametrize(
    ("key", "options", "message"),
    [
        ("v 7 a", {}, "ids like 'w 1', and the key like 'v 7'"),
        ("w 1 a\nw 1 b", {}, "key, line 2: '1' has another sense on line 1"),
        ("w 1 a\nw 2", {}, "key, line 2: '2' has no sense"),
        ("w 1 a/0.5", {}, "the key last"),
        ("\n", {}, "empty"),
        ("w 1 a", {"grain": "coarse"}, "needs a sense map"),
        ("w 1 a", {"grain": "rough"}, "got 'rough'"),
        ("w 1 z", {"grain": "mixed", "sensemap": TREE}, "sense map has none of the senses"),
        ("w 1 a b", {"minimal": True}, "leaves nothing"),
    ],
)
def test_refusals(scored, key, options, message):
    with pytest.raises(InputError, match=message):
        scored("w 1 a", key, **options)


def test_calibration_of_weighted_answers(scored):
    answers = "w 1 a/9 b/1\nw 2 b/0.9 a/0.1\nw 3 b/0.4 a/0.6\nw 4 a\n"
    result = scored(answers, "w 1 a\nw 2 a\nw 3 a\nw 4 a\n")
    assert result.calibration_error == pytest.approx((2 * 0.4 + 0.4) / 3)
    assert scored("w 1 a", "w 1 a").calibration_error is None


def test_scoring_files_does_not_wait_for_nltk(tmp_path):
    (tmp_path / "key").write_text("w 1 a\n")
    code = "import sys; from nltk_senseval3_es.cli import main; main(['score', 'key', 'key']);"
    check = "sys.exit('nltk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code + check], cwd=tmp_path).returncode == 0


def test_a_sense_with_a_blank_finds_its_place_in_the_sense_map():
    data = [Instance.from_sentence("gato", "Un gato.", s, id=s) for s in ("a b", "a c")]
    answers = train(data, "mfs").predict(data)
    sensemap = parse_sensemap("a_b 2 a\na_c 2 a", "map")
    assert score(answers, data, grain="coarse", sensemap=sensemap).recall == 1


BANK = "wn:08420278n", "bank%1:14:00::", "depository_financial_institution.n.01"


@pytest.mark.parametrize("gold", BANK)
@pytest.mark.parametrize("given", BANK)
def test_a_synset_is_one_sense_however_it_is_written(scored, nltk_data, gold, given):
    assert totals(scored(f"t1 {given}\nt2 {given}", f"t1 {gold}\nt2 wn:09213565n")) == (1, 2, 2)


def test_senses_that_wordnet_lacks_are_not_one_sense(scored, nltk_data):
    answers, key = "t1 zzz.n.01\nt2 zzz%1:14:00::", "t1 zzz%1:14:00::\nt2 zzz%1:14:00::"
    assert totals(scored(answers, key)) == (1, 2, 2)


def test_one_way_of_writing_synsets_needs_no_wordnet(scored, monkeypatch):
    monkeypatch.setattr("nltk.data.path", [])
    assert (
        scored("t1 wn:00003553s\nt2 wn:00003553a", "t1 wn:00003553a\nt2 wn:00003553s").recall == 1
    )
    assert scored("t1 a%1:14:00::\nt2 a%1:14:00::", "t1 a%1:14:00::\nt2 a%1:17:01::").recall == 0.5


@pytest.mark.parametrize(
    ("data", "dictionary", "recall"),
    [
        ("senseval3-english-all-words/senseval3", None, 0.662),
        ("semeval-spanish-all-words/semeval2013-es", None, 0.605),
        ("semeval-spanish-all-words/semeval2013-es", "inventory.es.txt", 0.640),
    ],
)
def test_the_baseline_of_an_all_words_task_is_wordnets(shared, nltk_data, data, dictionary, recall):
    stem = shared / "data" / data
    corpus = open_corpus(
        f"{stem}.data.xml",
        key=f"{stem}.gold.key.txt",
        dictionary=dictionary and stem.with_name(dictionary),
    )
    result = evaluate(train(corpus, "mfs"), corpus)
    # The Spanish figures were measured apart, with counts from SemCor's own files.
    assert result.baseline.recall == pytest.approx(
        recall, abs=0.01 if "spanish" in data else 0.0005
    )

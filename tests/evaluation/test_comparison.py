from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from nltk_senseval3_es import Instance, compare, cross_validate, evaluate, sample, score, train
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.evaluation.results.statistics import paired_test, wilson_interval


@given(st.integers(0, 300), st.integers(1, 300))
def test_the_interval_is_scipys(right, wrong):
    expected = stats.binomtest(right, right + wrong).proportion_ci(method="wilson")
    assert wilson_interval(right, right + wrong) == pytest.approx(tuple(expected))


@given(st.integers(0, 60), st.integers(1, 60))
def test_hits_and_misses_give_mcnemars_exact_p(wins, losses):
    first = np.array([1.0] * wins + [0.0] * losses + [1.0] * 30)
    second = np.array([0.0] * wins + [1.0] * losses + [1.0] * 30)
    expected = stats.binomtest(wins, wins + losses).pvalue
    assert paired_test(first, second).p_value == pytest.approx(expected, abs=0.02)


def test_partial_credit_gives_the_p_of_an_exhaustive_permutation_test():
    first, second = np.random.default_rng(3).random((2, 12)).round(2)
    exact = stats.permutation_test((first - second,), np.sum, permutation_type="samples")
    found = paired_test(first, second)
    assert found.p_value == pytest.approx(exact.pvalue, abs=0.02)
    assert found == paired_test(first, second)
    assert found.recall == pytest.approx(first.mean() - second.mean())
    margin = 1.96 * stats.sem(first - second)
    assert found.interval == pytest.approx((found.recall - margin, found.recall + margin), abs=1e-4)


@given(st.lists(st.floats(0, 1), min_size=1))
def test_identical_systems_give_p_1(credits):
    assert paired_test(np.array(credits), np.array(credits)).p_value == 1


@pytest.fixture
def scored(tmp_path):
    def run(name, right, ids=range(20), sense="a"):
        (tmp_path / "key").write_text("".join(f"w {n} {sense}\n" for n in ids))
        (tmp_path / name).write_text("".join(f"w {n} {'ba'[n < right]}\n" for n in ids))
        return score(tmp_path / name, tmp_path / "key")

    return run


def test_results_are_ranked_and_tested_against_the_best(scored):
    comparison = compare([scored("poor", 2), scored("best", 18)], scored("close", 17))
    rows = comparison.table().records()
    assert [row["name"] for row in rows] == ["best", "close", "poor"]
    assert [row["p_value"] for row in rows] == [None, 1, pytest.approx(0, abs=0.001)]
    assert [record["rank"] for record in comparison.records()] == [3, 1, 2]
    assert comparison.p_value == 1


def test_instances_are_paired_by_id_whatever_their_order(scored):
    first, second = scored("a", 10), scored("b", 10, range(19, -1, -1))
    assert compare(first, second).difference(first, second) == (0, (0, 0), 1)


@pytest.mark.parametrize("other", [{"ids": range(19)}, {"ids": range(1, 21)}, {"sense": "b"}])
def test_results_of_different_instances_are_not_compared(scored, other):
    with pytest.raises(InputError, match="different instances"):
        compare(scored("a", 5), scored("b", 5, **other))


def cats(cue="caso"):
    return [Instance.from_sentence("gato.n", f"Gato {cue} {n}.", "aab"[n % 3]) for n in range(12)]


def test_other_contexts_are_other_instances_whatever_their_ids_and_senses():
    first = cross_validate(cats(), "mfs")
    with pytest.raises(InputError, match="different instances"):
        compare(first, cross_validate(cats("otro"), "mfs"))
    backwards = cross_validate(cats()[::-1], "mfs")
    assert compare(first, backwards).difference(first, backwards) == (0, (0, 0), 1)


@pytest.mark.parametrize(
    "other",
    [
        lambda: cross_validate(cats(), "mfs", shuffle=1),
        lambda: cross_validate(cats(), "mfs", folds=3),
        lambda: evaluate(train(cats(), "mfs"), cats()),
    ],
)
def test_results_of_other_folds_are_shown_but_not_paired(other):
    comparison = compare(cross_validate(cats(), "mfs"), other())
    assert comparison.table().records()[1]["p_value"] is None
    assert comparison.records()[1]["p_value"] is None
    assert "different folds" in str(comparison)
    with pytest.raises(InputError, match="different folds"):
        _ = comparison.p_value


def test_rows_are_named_by_what_differs_or_by_the_user():
    def names(*results):
        return [result.name for result in compare(*results).results]

    few, more = (cross_validate(cats(), rounds=n, folds=2) for n in (2, 3))
    assert names(few, more) == ["boosting (rounds=2)", "boosting (rounds=3)"]
    assert names(few, cross_validate(cats(), rounds=3, folds=2, seed=1, topics=False)) == [
        "boosting (rounds=2, topics=true, seed=0)",
        "boosting (rounds=3, topics=false, seed=1)",
    ]
    assert names(few, few) == ["boosting", "boosting (run 2)"]
    assert names({"short": few}, replace(more, name="long")) == ["short", "long"]


def test_runs_that_differ_by_a_papers_preset_are_named_by_it():
    data = sample.instances(word="banda.n")[:20]
    options = {"folds": 2, "codes": "0s", "analysis": "default"}
    runs = (cross_validate(data, "maxent", published=p, **options) for p in (True, False))
    names = [result.name for result in compare(runs).results]
    assert [name.endswith("leave_one_out=true)") for name in names] == [False, True]


def test_a_run_without_the_papers_tags_is_not_shown_as_published():
    data = sample.instances(word="banda.n")[:20]
    runs = (cross_validate(data, system, folds=2) for system in ("sensefinder", "mfs"))
    assert [row["system"] for row in compare(runs).table("papers").records()] == ["mfs"]


def test_a_result_can_be_compared_with_its_own_baseline():
    result = cross_validate(sample.instances(word="banda.n"), "linear", folds=2)
    comparison = compare(result, result.baseline)
    assert [row["name"] for row in comparison.table().records()] == ["linear", "baseline"]
    assert "2-fold" in str(result.baseline)
    assert len(comparison.format("json").splitlines()) == 2

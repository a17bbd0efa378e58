"""The engine against the formulas, applied one stump at a time to dense arrays."""

import itertools
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from nltk_senseval3_es.boosting import Options, Problem, boost, plan_batches
from nltk_senseval3_es.boosting.batch import Batch
from nltk_senseval3_es.boosting.search import running
from nltk_senseval3_es.boosting.search.binary import outdone
from nltk_senseval3_es.boosting.search.lazy import draws
from nltk_senseval3_es.boosting.versions import VERSIONS
from nltk_senseval3_es.errors import InputError

seeds = st.integers(0, 10_000)
versions = st.sampled_from(list(VERSIONS))


def generated(seed, examples=12, columns=8, numbers=2, labels=None):
    """Return binary columns, numbers with repeats and unknowns (NaN), and one or more labels."""
    random = np.random.default_rng(seed)
    labels = labels or random.integers(2, 13)
    gold = np.eye(labels, dtype=bool)[random.integers(labels, size=examples)]
    gold[1:] |= random.random((examples - 1, labels)) < 0.1
    values = random.integers(-3, examples // 2, size=(examples, numbers)).astype(float)
    values[1:][random.random((examples - 1, numbers)) < 0.2] = np.nan
    return random.random((examples, columns)) < random.random(columns) ** 3, values, gold


def problem_of(binary, values, gold, rounds):
    known = ~np.isnan(values)
    valued = sparse.csr_array((values[known], known.nonzero()), shape=values.shape)
    return Problem.of(sparse.csr_array(binary.astype(float)), valued, gold, rounds)


def blocks_at(values, threshold):
    return np.where(np.isnan(values), 0, np.where(values < threshold, 2, 1))


def distribution(version, gold, scores):
    """Return D, or for MR the weight of the pairs that each label is in, and their sum."""
    if version != "mr":
        weights = np.exp(np.where(gold, -scores, scores)) / gold.size
        return weights / weights.sum(), weights.sum()
    weights = np.zeros(gold.shape)
    ranked = [i for i, row in enumerate(gold) if row.any() and not row.all()]
    for i in ranked:
        pairs = list(itertools.product(np.flatnonzero(gold[i]), np.flatnonzero(~gold[i])))
        for right, wrong in pairs:
            weight = np.exp((scores[i, wrong] - scores[i, right]) / 2) / len(pairs) / len(ranked)
            weights[i, [right, wrong]] += weight / 2
    return weights / weights.sum(), weights.sum()


def judge(version, blocks, weights, gold, binary):
    """Return a stump's Z, or -r, with its W+ and W-."""
    plus, minus = (
        np.array([(weights * side)[blocks == block].sum(axis=0) for block in range(3)])
        for side in (gold, ~gold)
    )
    if version in ("discrete", "mr"):
        return -abs(plus - minus).sum(), plus, minus
    if version == "abstaining" and binary:
        return weights[blocks == 0].sum() + 2 * np.sqrt(plus[1] * minus[1]).sum(), plus, minus
    return 2 * np.sqrt(plus * minus).sum(), plus, minus


def check_every_round(data, options):
    binary, values, gold = data
    problem = problem_of(*data, options.rounds)
    (stumps,) = boost([problem], options)
    candidates = [(column.astype(int), True) for column in binary.T]
    candidates += [(blocks_at(v, cut), False) for v in values.T for cut in set(v[~np.isnan(v)])]
    scores = np.tile(stumps.prior, (len(gold), 1))
    assert len(stumps.tests) == options.rounds
    for t, (test, threshold) in enumerate(zip(stumps.tests, stumps.thresholds, strict=True)):
        weights, total = distribution(options.version, gold, scores)
        assert stumps.z[: t + 1].prod() == pytest.approx(total)
        if is_binary := np.isnan(threshold):
            blocks = binary[:, problem.first_columns()[test]].astype(int)
        else:
            blocks = blocks_at(values[:, test], threshold)
        cost, plus, minus = judge(options.version, blocks, weights, gold, is_binary)
        if options.sample == 1:
            costs = [judge(options.version, b, weights, gold, kind)[0] for b, kind in candidates]
            assert cost <= min(costs) + 1e-7
        if options.version in ("real", "abstaining"):
            epsilon = options.smoothing / gold.size
            votes, alpha = np.log((plus + epsilon) / (minus + epsilon)) / 2, 1
            if options.version == "abstaining" and is_binary:
                votes[0] = 0
        else:
            votes, alpha = np.where(plus > minus + 1e-14, 1, -1), np.arctanh(min(-cost, 1 - 1e-10))
        assert stumps.votes[t][blocks] == pytest.approx(votes[blocks], abs=1e-9)
        assert stumps.alphas[t] == pytest.approx(alpha * options.shrinkage)
        scores += stumps.alphas[t] * stumps.votes[t][blocks]


@given(seeds, versions, st.sampled_from([(8, 0), (0, 2), (8, 2)]), st.booleans())
def test_each_stump_is_the_best_by_brute_force(seed, version, fields, tuned):
    changes = {"shrinkage": 0.5, "smoothing": 3, "prior": True} if tuned else {}
    check_every_round(generated(seed, 12, *fields), Options(version=version, rounds=6, **changes))


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("shape", [(40, 1000, 0), (600, 0, 2), (30, 3, 400)])
def test_so_it_is_when_screened_in_single_precision_or_cut_into_pieces(version, shape):
    check_every_round(generated(1, *shape, labels=12), Options(version=version, rounds=2))


@given(seeds, versions)
def test_lazy_rounds_vote_and_weigh_as_full_ones(seed, version):
    check_every_round(generated(seed), Options(version=version, rounds=6, sample=0.3, seed=seed))


@given(seeds, versions, st.sampled_from([1, 0.2]), st.sampled_from([(1500, 0), (0, 30), (9, 2)]))
def test_a_problem_in_a_batch_gets_the_same_bits_as_alone(seed, version, sample, fields):
    options = Options(version=version, sample=sample, prior=True)
    problems = [problem_of(*generated(seed + n, 10 + 7 * n, *fields), 9 + n) for n in range(4)]
    for problem, together in zip(problems, boost(problems, options), strict=True):
        np.testing.assert_equal(astuple(together), astuple(boost([problem], options)[0]))


@pytest.fixture
def always_running(monkeypatch):
    monkeypatch.setattr(running, "_FEWEST_ENTRIES", 0)


@pytest.mark.usefixtures("always_running")
@pytest.mark.parametrize("changes", [{}, {"shrinkage": 0.5, "prior": True}, {"smoothing": 0.01}])
@pytest.mark.parametrize("seed", range(4))
def test_running_sums_give_the_best_stump_before_and_after_a_reset(seed, changes):
    check_every_round(generated(seed, 40, 25, 0, labels=4), Options(rounds=55, **changes))


@pytest.mark.usefixtures("always_running")
@pytest.mark.parametrize("smoothing", [1, 0.01])
def test_correcting_the_sums_gives_the_same_bits_as_adding_them_up(monkeypatch, smoothing):
    problems = [problem_of(*generated(n, 30, 60, 0), 120) for n in range(3)]
    runs = []
    for cost_of_correcting in 0, 10**9:
        monkeypatch.setattr(running, "_CORRECTION_PER_ENTRY", cost_of_correcting)
        runs.append([astuple(stumps) for stumps in boost(problems, Options(smoothing=smoothing))])
    alone = [astuple(boost([problem], Options(smoothing=smoothing))[0]) for problem in problems]
    np.testing.assert_equal(runs[0], runs[1])
    np.testing.assert_equal(runs[0], alone)
    assert all(np.isfinite(votes).all() for _, _, _, votes, _, _ in alone)


def test_small_problems_get_the_same_stumps_in_a_batch_that_is_large_enough_for_running_sums():
    problems = [problem_of(*generated(n, 40, 25, 0), 60) for n in range(10)]
    assert running.can_carry_sums(Batch(problems), Options())
    assert not running.can_carry_sums(Batch(problems[:1]), Options())
    for problem, together in zip(problems, boost(problems, Options()), strict=True):
        (alone,) = boost([problem], Options())
        assert together.tests.tolist() == alone.tests.tolist()
        assert together.votes == pytest.approx(alone.votes, abs=1e-10)


def test_a_batch_of_many_tiny_words_keeps_a_bounded_number_of_votes():
    problems = [problem_of(*generated(0, 3, 8, 0, labels=2), 2500)] * 1000
    assert max(map(len, plan_batches(problems, Options.of("default")))) < 250


def test_batches_hold_each_problem_once_and_one_kind_each():
    shapes = [(8, 0), (0, 2), (8, 2), (0, 0)] * 3
    problems = [problem_of(*generated(n, 12, *shape), 3) for n, shape in enumerate(shapes)]
    batches = plan_batches(problems, Options())
    assert sorted(map(sorted, batches)) == [[kind, kind + 4, kind + 8] for kind in range(4)]


def test_identical_columns_become_one_test_in_order_of_appearance():
    binary = np.array([[0, 1, 0, 1, 1], [1, 0, 1, 1, 0]])
    problem = problem_of(binary, np.empty((2, 0)), np.eye(2, dtype=bool), 1)
    assert problem.test_of_column.tolist() == [0, 1, 0, 2, 1]
    assert problem.first_columns().tolist() == [0, 1, 3]


def test_only_a_single_example_inside_a_uniform_test_is_outdone():
    binary = np.array([[1, 1, 0, 0, 0], [0, 1, 1, 0, 0], [0, 0, 1, 1, 0], [0, 0, 0, 0, 1]])
    gold = np.eye(2, dtype=bool)[[0, 0, 1, 1]]
    tests = problem_of(binary, np.empty((4, 0)), gold, 1).tests
    assert outdone(tests, gold).tolist() == [True, False, False, False, False]


def test_draws_are_without_replacement_and_follow_the_number_of_copies():
    copies = [np.ones(100, int), np.array([1, 1, 18])]
    table, groups = next(draws(copies, 0.07, [0], 4000))
    assert {each.sizes[0] for each in groups} == {7}
    shares = np.bincount([test for row in table for test in set(row)]) / 4000
    assert shares == pytest.approx([0.07] * 100 + [0.1, 0.1, 1 - 1 / 190], abs=0.02)


def test_draws_do_not_depend_on_how_many_rounds_are_dealt_at_a_time():
    def first_rounds(at_a_time):
        dealt = itertools.islice(draws([np.arange(1, 30)], 0.02, [0], at_a_time), 12 // at_a_time)
        return [set(row) for table, _ in dealt for row in table]

    assert first_rounds(1) == first_rounds(4) == first_rounds(12)


def test_drawing_every_test_is_the_full_search():
    problem = problem_of(*generated(3), 30)
    (lazy,), (full,) = (boost([problem], Options(sample=share)) for share in (0.9999, 1))
    np.testing.assert_equal(astuple(lazy), astuple(full))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("rounds", 0), ("rounds", 2.5), ("rounds", "9"), ("version", "gentle"), ("seed", -1)],
        *[("shrinkage", 0), ("sample", 1.5), ("smoothing", 0), ("temperature", float("nan"))],
        *[("ngrams", "x"), ("window", 0), ("prior", "yes")],
    ],
)
def test_a_bad_option_is_named_with_its_value(name, value):
    with pytest.raises(InputError, match=f"{name} must be .*, got {value!r}"):
        Options.of("boostexter", **{name: value})


def test_an_unknown_preset_or_option_lists_the_known_ones():
    with pytest.raises(InputError, match="boostexter"):
        Options.of("fast")
    with pytest.raises(InputError, match=r"no option 'round'.*rounds"):
        Options.of("default", round=3)


@pytest.mark.parametrize("smoothing", [1, 0.01, 1e-90])
def test_a_long_run_on_a_large_separable_problem_stays_finite(smoothing):
    binary, values, gold = generated(0, 60, 1500, 0, labels=6)
    problem = problem_of(np.hstack([binary, gold]), values, gold, 400)
    (stumps,) = boost([problem], Options(smoothing=smoothing))
    assert np.isfinite(stumps.votes).all()
    assert stumps.z.max() <= 1 + 1e-9

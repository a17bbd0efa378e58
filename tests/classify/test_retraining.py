import numpy as np
import pytest

from nltk_senseval3_es import MaxentWSD, WSDError, storage
from nltk_senseval3_es.classify.base import label_matrix
from nltk_senseval3_es.classify.maxent.consensus import consensus
from nltk_senseval3_es.classify.maxent.ranking import deal, rank_codes
from nltk_senseval3_es.classify.maxent.retraining import RetrainingWSD
from nltk_senseval3_es.classify.maxent.view import Learner


def context(words, nouns):
    return dict(zip(("word-1", "word+1"), words, strict=False)) | {"nouns": frozenset(nouns)}


LABELLED = [(context("a", "A"), "x"), (context("b", "B"), "y")] * 10
# The views agree on BRIDGE, and only from it can they learn what FAR means.
BRIDGE, FAR, TORN = context("bc", "BC"), context("?c", "C"), context("a", "B")
POOL = [BRIDGE] * 20
OPTIONS = {"views": ["s", "k0"], "variance": 10, "threshold": 0.7}


def answers(classifier, pool):
    rows = classifier.pooled_probabilities(pool)
    return [classifier.labels()[row.argmax()] if row.any() else None for row in rows]


@pytest.mark.parametrize(
    ("first", "second", "sense"),
    [
        ([0.8, 0.5, 0.1], [0.9, 0.2, 0.5], 0),
        ([0.1, 0.1, 0.9], [0.1, 0.1, 0.9], 2),
        ([0.9, 0.1, 0.1], [0.1, 0.9, 0.1], None),
        ([0.9, 0.1, 0.1], [0.9, 0.51, 0.1], None),
        ([0.99, 0.1, 0.1], [0.79, 0.1, 0.1], None),
        ([0.4, 0.1, 0.1], [0.4, 0.1, 0.1], None),
    ],
)
def test_consensus_needs_one_confident_sense_in_both_views(first, second, sense):
    (row,) = consensus(np.array([first]), np.array([second]), 0.8)
    assert (row.argmax() if row.any() else None) == sense
    assert row.sum() == pytest.approx(0 if sense is None else 1)


def test_accepted_contexts_teach_the_next_iteration():
    pool = [FAR, TORN, *POOL]
    once = RetrainingWSD.train(LABELLED, codes=None, iterations=1, **OPTIONS)
    assert answers(once, pool)[:3] == [None, None, "y"]
    to_the_end = RetrainingWSD.train(LABELLED, codes=None, **OPTIONS)
    assert answers(to_the_end, pool)[:3] == ["y", None, "y"]


def test_without_the_pooled_step_the_answers_are_those_of_the_first_iteration():
    classifier = RetrainingWSD.train(LABELLED, codes=None, iterations=1, **OPTIONS)
    pool = [FAR, TORN, *POOL]
    assert classifier.probabilities(pool) == pytest.approx(
        classifier.pooled_probabilities(pool), abs=1e-5
    )


def test_the_pool_of_training_is_kept():
    assert RetrainingWSD.train(LABELLED, codes=None, **OPTIONS).classify(FAR) is None
    assert RetrainingWSD.train(LABELLED, iter(POOL), codes=None, **OPTIONS).classify(FAR) == "y"


def test_the_prior_is_put_back_after_a_pool_of_one_sense():
    def odds(classifier):
        distribution = classifier.prob_classify(FAR)
        return distribution.prob("y") / distribution.prob("x")

    skewed = MaxentWSD.train(LABELLED + [(BRIDGE, "y")] * 20, codes="sk0", variance=10)
    # The pool takes y from 10 examples to 30.
    retrained = RetrainingWSD.train(LABELLED, POOL, codes="sk0", **OPTIONS)
    assert odds(retrained) == pytest.approx(odds(skewed) / 3, rel=0.01)


def test_maximum_entropy_answers_what_the_views_leave():
    classifier = RetrainingWSD.train(LABELLED, codes="s", **OPTIONS)
    expected = MaxentWSD.train(LABELLED, codes="s", variance=10).probabilities([TORN])
    assert np.array_equal(classifier.pooled_probabilities([TORN, *POOL])[:1], expected)


@pytest.mark.parametrize("codes", [None, "sk0"])
def test_pooling_changes_nothing_and_survives_saving(codes, tmp_path):
    classifier = RetrainingWSD.train(LABELLED, codes=codes, **OPTIONS)
    storage.write(tmp_path / "before", classifier)
    found = classifier.pooled_probabilities([FAR, *POOL])
    storage.write(tmp_path / "after", classifier)
    assert (tmp_path / "before").read_bytes() == (tmp_path / "after").read_bytes()
    loaded = storage.read(tmp_path / "after")
    assert np.array_equal(loaded.pooled_probabilities([FAR, *POOL]), found)
    assert loaded.pooled_probabilities([]).shape == (0, 2)


def test_both_views_explain_a_consensus():
    classifier = RetrainingWSD.train(LABELLED, codes=None, **OPTIONS)
    strongest = classifier.explanation(BRIDGE)[:2]
    assert {(e.test, e.sense) for e in strongest} == {
        ("view 1: word-1 = b", "y"),
        ("view 2: nouns has B", "y"),
    }
    assert len(classifier.rules()) == 4


def test_a_rare_sure_code_is_precise_but_not_accurate():
    senses = ["x", "y"] * 30
    # The tag is right nine times in ten. The ANPA code is always right, where there is one.
    featuresets = [
        {"tag-1": sense if i >= 6 else "xy"[sense == "x"]} for i, sense in enumerate(senses)
    ]
    for index in range(12):
        featuresets[index]["ANPA"] = senses[index]
    labels = label_matrix(senses)[1]
    by_accuracy = rank_codes(featuresets, labels, Learner())
    assert list(by_accuracy.items()) == [("p", 0.9), ("a", 0.6)]
    by_precision = rank_codes(featuresets, labels, Learner(), "precision")
    assert list(by_precision.items()) == [("a", 1.0), ("p", 0.9)]


def test_dealing_never_runs_two_codes_together():
    assert deal(["k5", "s", "0", "p"], 10) == ("0k5", "sp")


@pytest.mark.parametrize("size", [1, 2, 3])
def test_views_are_chosen_even_from_fewer_examples_than_folds(size):
    classifier = RetrainingWSD.train(LABELLED[:size], POOL)
    assert answers(classifier, [context("a", "A"), TORN])[0] == "x"


@pytest.mark.parametrize(
    "setting",
    [
        {"threshold": 0.3},
        {"threshold": "high"},
        {"iterations": 0},
        {"views": "0s"},
        {"dealt": 6},
        {"dealt": [1]},
        {"rank_by": "recall"},
    ],
)
def test_bad_settings_are_named(setting):
    with pytest.raises(WSDError, match=next(iter(setting))):
        RetrainingWSD.train(LABELLED, **setting)


def test_the_saved_examples_show_neither_their_words_nor_their_order():
    pairs = [
        (context(["la", w], [w]), sense) for w, sense in [("sonora", "x"), ("armada", "y")] * 2
    ]
    forwards, backwards = (
        RetrainingWSD.train(data, **OPTIONS).state() for data in (pairs, pairs[::-1])
    )
    assert forwards["examples"] == backwards["examples"]
    assert np.array_equal(forwards["senses"], backwards["senses"])
    assert not any(word in repr(forwards["examples"]) for word in ("sonora", "armada"))


def test_as_published_the_prior_keeps_the_skew_of_the_pool():
    skewed = MaxentWSD.train(LABELLED + [(BRIDGE, "y")] * 20, codes="sk0", variance=10)
    retrained = RetrainingWSD.train(LABELLED, POOL, codes="sk0", restore_prior=False, **OPTIONS)
    expected = skewed.prob_classify(FAR).prob("y")
    assert retrained.prob_classify(FAR).prob("y") == pytest.approx(expected)

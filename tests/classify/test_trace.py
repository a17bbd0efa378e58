import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import BoostingWSD
from nltk_senseval3_es.boosting.versions import VERSIONS
from nltk_senseval3_es.classify.trace import BoostingTrace
from nltk_senseval3_es.errors import InputError

T = {"t": True}
values = {
    "word": st.sampled_from("xyz"),
    "bag": st.frozensets(st.sampled_from("pqrs")),
    "size": st.integers(0, 4),
    "scored": st.dictionaries(st.sampled_from("uv"), st.floats(-1, 1)),
    "vector": st.lists(st.integers(0, 2), min_size=2, max_size=2),
}
labels = st.frozensets(st.sampled_from("abcd"), min_size=1, max_size=2)
datasets = st.lists(st.tuples(st.fixed_dictionaries({}, optional=values), labels), min_size=1)
settings = st.fixed_dictionaries(
    {
        "preset": st.sampled_from(["default", "boostexter"]),
        "version": st.sampled_from(list(VERSIONS)),
    }
)


def one_round(version, data):
    return BoostingTrace.train(data, preset="boostexter", version=version, rounds=1)


def test_discrete_mh_worked_by_hand():
    # Each weight is 1/8. Both labels have an edge of 1/8 in both blocks, so r = 1/2.
    trace = one_round("discrete", [(T, "a"), (T, "a"), (T, "b"), ({}, "b")])
    alpha = math.log(3) / 2
    assert trace.classifier.scores([T, {}]) == pytest.approx(alpha * np.array([[1, -1], [-1, 1]]))
    assert trace.z == pytest.approx([math.sqrt(3 / 4)])
    assert trace.weights(0) == pytest.approx(1 / 8)
    assert trace.weights(1)[:, 0] == pytest.approx([1 / 12, 1 / 12, 1 / 4, 1 / 12])
    assert trace.margins() == pytest.approx(2 * alpha * np.array([1, 1, -1, 1]))
    assert (trace.losses.tolist(), trace.errors().tolist()) == ([1 / 4], [1 / 4])
    assert trace.errors([(T, "a"), (T, "unseen")]).tolist() == [1 / 2]


def test_mr_worked_by_hand():
    # A right label weighs 1/8 and a wrong one 1/16: r = 1/2 where t is present, plus 1/4.
    trace = one_round("mr", [(T, "a"), (T, "a"), ({}, "b"), ({}, "c")])
    expected = math.log(7) / 2 * np.array([[1, -1, -1], [-1, 1, 1]])
    assert trace.weights(0)[0] == pytest.approx([1 / 8, 1 / 16, 1 / 16])
    assert trace.classifier.scores([T, {}]) == pytest.approx(expected)
    # Six of the eight pairs are put in order, and b ties with c in the other two.
    assert trace.z == pytest.approx([(6 / math.sqrt(7) + 2) / 8])
    assert trace.losses == pytest.approx([2 / 8])
    assert trace.classifier.probabilities([T])[0] == pytest.approx([7 / 9, 1 / 9, 1 / 9])


@given(datasets, settings)
def test_the_loss_never_exceeds_the_product_of_the_zs(data, options):
    trace = BoostingTrace.train(data, rounds=15, **options)
    assert (trace.losses <= trace.bound + 1e-9).all()
    assert trace.weights().sum() == pytest.approx(1)


@given(datasets, datasets, settings)
def test_each_stage_is_the_classifier_of_that_many_rounds(data, others, options):
    options = {"shrinkage": 0.5, "sample": 0.5} | options  # or the default's follow its rounds
    featuresets = [featureset for featureset, _ in others]
    stages = list(BoostingTrace.train(data, rounds=9, **options).staged_scores(featuresets))
    for rounds, scores in list(enumerate(stages, 1))[::4]:
        classifier = BoostingWSD.train(data, rounds=rounds, **options)
        assert scores == pytest.approx(classifier.scores(featuresets), abs=1e-9)


def test_tests_are_named_and_rounds_are_checked():
    trace = one_round("real", [({"size": 1}, "a"), ({"size": 2}, "b")])
    assert trace.tests == ["size >= 1.5"]
    with pytest.raises(InputError, match="from 0 to 1"):
        trace.weights(2)

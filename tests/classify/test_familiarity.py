import numpy as np
import pytest

from nltk_senseval3_es import LinearWSD, storage
from nltk_senseval3_es.classify.linear.familiarity import FamiliarityTest, OrdinarySpace

SIZE = 200
MEANINGS = dict(zip("abc", np.random.default_rng(0).normal(size=(3, SIZE)), strict=True))
# As in a transformer, all vectors share a large offset, and a few dimensions dwarf the rest.
SCALE = np.where(np.arange(SIZE) < 3, 50, 1)


def uses(senses, count, rng):
    return [
        ({"v": 9 + SCALE * (MEANINGS.get(sense, 0) + rng.normal(size=SIZE))}, sense)
        for sense in senses
        for _ in range(count)
    ]


def featuresets(pairs):
    return [featureset for featureset, _ in pairs]


@pytest.fixture
def space():
    return OrdinarySpace.of(featuresets(uses("?", 200, np.random.default_rng(1))))


@pytest.mark.parametrize("known", ["a", "ab"])
def test_a_sense_that_was_never_shown_is_unfamiliar(space, known):
    rng = np.random.default_rng(2)
    test = FamiliarityTest.train(uses(known, 10, rng), space)
    assert (test(featuresets(uses("c", 100, rng))) < 0.05).all()
    assert (test(featuresets(uses(known, 100, rng))) < 0.05).mean() <= 0.05


def test_repeated_examples_do_not_make_new_uses_look_strange(space):
    rng = np.random.default_rng(3)
    data, new = uses("ab", 5, rng), featuresets(uses("ab", 5, rng))
    once, thrice = (FamiliarityTest.train(data * times, space) for times in (1, 3))
    assert thrice(new) == pytest.approx(once(new))


def test_one_example_rules_out_nothing(space):
    rng = np.random.default_rng(4)
    assert (
        FamiliarityTest.train(uses("a", 1, rng), space)(featuresets(uses("c", 9, rng))) >= 0.5
    ).all()


def test_too_few_ordinary_words_give_no_space():
    assert OrdinarySpace.of(featuresets(uses("?", 5, np.random.default_rng(5)))) is None


def test_a_classifier_has_the_test_only_if_it_is_given_one_and_saves_it(space, tmp_path):
    rng = np.random.default_rng(6)
    data, new = uses("ab", 5, rng), featuresets(uses("ac", 2, rng))
    classifier = LinearWSD.train(data)
    assert classifier.familiarity(new) is None
    classifier.familiarity_test = FamiliarityTest.train(data, space)
    storage.write(tmp_path / "saved", classifier)
    again = storage.read(tmp_path / "saved")
    assert again.familiarity(new).tolist() == classifier.familiarity(new).tolist()


def test_a_use_with_far_less_context_than_the_examples_is_not_judged(space):
    def with_terms(featureset, count):
        return featureset | {"context": dict.fromkeys(map(str, range(count)), 1.0)}

    rng = np.random.default_rng(7)
    data = [(with_terms(featureset, 12), sense) for featureset, sense in uses("ab", 10, rng)]
    (strange,) = featuresets(uses("c", 1, rng))
    short, long = FamiliarityTest.train(data, space)([with_terms(strange, n) for n in (5, 6)])
    assert short == 0.5
    assert long < 0.05

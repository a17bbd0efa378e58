import math

import nltk
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, special

from nltk_senseval3_es import MaxentWSD, WSDError, storage
from nltk_senseval3_es.classify.base import label_matrix, senses_of
from nltk_senseval3_es.classify.maxent.view import Learner

WORDS = st.sampled_from("abcd")
FEATURESETS = st.fixed_dictionaries(
    {"target": WORDS},
    optional={"word-1": WORDS, "word+1": WORDS, "nouns": st.frozensets(WORDS, min_size=1)},
)
LABELS = st.sampled_from(["x", "y", "z", frozenset("xy")])
DATA = st.lists(st.tuples(FEATURESETS, LABELS), min_size=1, max_size=12)


def textbook(data, queries, leave_one_out=True):
    """The model `0Sk0` with its features written out one by one, and fitted by BFGS."""
    classes = sorted({sense for _, label in data for sense in senses_of(label)})

    def active(featureset, sense, own=None):
        names = [("prior", sense), ("target", featureset["target"], sense)]
        names += [("noun", noun, sense) for noun in featureset.get("nouns", ())]
        for field in {"word-1", "word+1"} & featureset.keys():
            if any(
                other.get(field) == featureset[field] and sense in senses_of(label)
                for index, (other, label) in enumerate(data)
                if index != own or not leave_one_out
            ):
                names.append((field, sense))
        return names

    train = [[active(f, sense, i) for sense in classes] for i, (f, _) in enumerate(data)]
    names = sorted({name for row in train for cell in row for name in cell})

    def tensor(rows):
        return np.array([[[name in cell for name in names] for cell in row] for row in rows], float)

    features = tensor(train)
    right = np.array([[sense in senses_of(label) for sense in classes] for _, label in data])

    def loss(weights):
        return weights @ weights / 2 - special.log_softmax(features @ weights, axis=1)[right].sum()

    weights = optimize.minimize(loss, np.zeros(len(names)), method="BFGS").x
    asked = tensor([[active(query, sense) for sense in classes] for query in queries])
    return dict(zip(classes, special.softmax(asked @ weights, axis=1).T, strict=True))


@pytest.mark.parametrize("leave_one_out", [True, False])
@given(data=DATA, queries=st.lists(FEATURESETS, min_size=1, max_size=4))
def test_relaxed_codes_give_the_textbook_model(leave_one_out, data, queries):
    classifier = MaxentWSD.train(data, codes="0Sk0", variance=1, leave_one_out=leave_one_out)
    expected = textbook(data, queries, leave_one_out)
    found = classifier.probabilities(queries)
    for column, sense in enumerate(classifier.labels()):
        assert found[:, column] == pytest.approx(expected[sense], abs=0.01)


@given(data=DATA, queries=st.lists(FEATURESETS, min_size=1, max_size=4))
def test_a_binary_model_is_the_textbook_model_of_two_classes(data, queries):
    senses, labels = label_matrix([label for _, label in data])
    featuresets = [featureset for featureset, _ in data]
    scores = MaxentWSD.fit(featuresets, senses, labels, "0k0", Learner(1), binary=True).scores(
        queries
    )
    for column, has_sense in enumerate(labels.T):
        if not has_sense.all():
            bare = [{k: v for k, v in f.items() if k in ("target", "nouns")} for f in featuresets]
            two = list(zip(bare, np.where(has_sense, "yes", "no").tolist(), strict=True))
            expected = textbook(two, queries)["yes"]
            assert special.expit(scores[:, column]) == pytest.approx(expected, abs=0.01)


def test_a_binary_model_learns_from_values_seen_with_the_other_senses():
    pairs = [({"word-1": word}, sense) for word, sense in zip("aabbcc", "xxyyzz", strict=True)]
    senses, labels = label_matrix([sense for _, sense in pairs])
    classifier = MaxentWSD.fit([f for f, _ in pairs], senses, labels, "S", Learner(), binary=True)
    own, unseen, other = classifier.scores([{"word-1": word} for word in "aqb"])[:, 0]
    assert own > unseen > other


def test_a_weak_prior_gives_the_relative_frequencies_as_nltk_does():
    counts = {("a", "x"): 30, ("a", "y"): 10, ("b", "x"): 10, ("b", "y"): 40}
    data = [({"f": value}, sense) for (value, sense), n in counts.items() for _ in range(n)]
    ours = MaxentWSD.train(data, variance=1e4)
    theirs = nltk.MaxentClassifier.train(data, "gis", trace=0, max_iter=30)
    for value, share in ("a", 0.75), ("b", 0.2):
        assert theirs.prob_classify({"f": value}).prob("x") == pytest.approx(share, abs=0.005)
        assert ours.prob_classify({"f": value}).prob("x") == pytest.approx(share, abs=0.005)


def test_k_keeps_the_nouns_that_reach_its_share_of_some_sense():
    data = [({"nouns": {"everywhere", f"once{n}"}}, "x") for n in range(10)]
    data += [({"nouns": {"half"}}, "y"), ({"nouns": {"everywhere"}}, "y")]

    def kept(codes):
        return {noun for _, noun in MaxentWSD.train(data, codes=codes).most_informative_features()}

    assert len(kept("k10")) == 12
    assert kept("k11") == kept("k50") == {"everywhere", "half"}
    assert kept("k51") == {"everywhere"}


def test_a_parsers_annotations_are_used_when_given():
    data = [({"target": "t", "relation": r}, s) for r, s in [("subj", "x"), ("obj", "y")] * 3]
    assert MaxentWSD.train(data, codes="0r").classify({"relation": "obj"}) == "y"
    assert MaxentWSD.train(data, codes="0d").classify({"relation": "obj"}) == "x"


@pytest.mark.parametrize(
    ("low", "high"),
    [
        (False, True),
        (("a", 1), ("a", 2)),
        (None, "there"),
        (None, 1),
        (1990, 1991),
        (0, 1e-12),
        (-1e200, 1e200),
        ({"rock"}, {"robo"}),
        ({"rock": 0.5}, {"robo": 0.5}),
        (np.array([7.0, 0.0]), np.array([7.0, 1.0])),
    ],
)
def test_every_type_of_value_is_learned_and_saved(low, high, tmp_path):
    classifier = MaxentWSD.train(iter([({"f": low}, "x"), ({"f": high}, "y")] * 5))
    queries = [{"f": low}, {"f": high}]
    assert classifier.classify_many(queries) == ["x", "y"]
    storage.write(tmp_path / "saved", classifier)
    loaded = storage.read(tmp_path / "saved")
    assert np.array_equal(loaded.probabilities(queries), classifier.probabilities(queries))


def test_without_evidence_the_answer_is_the_most_frequent_sense():
    classifier = MaxentWSD.train([({}, "a"), ({}, "b"), ({}, "b")])
    assert classifier.classify({"new": "feature"}) == "b"
    assert classifier.classify_many([]) == []
    assert MaxentWSD.train([({"f": "v"}, "only")]).prob_classify({}).prob("only") == 1


def test_the_evidence_adds_up_to_the_answer():
    data = [({"word": "rock", "size": 2}, "x"), ({"word": "robo", "size": 5}, "y")] * 2
    classifier, query = MaxentWSD.train(data), {"word": "rock", "size": 4, "new": "ignored"}
    evidence = classifier.explanation(query)
    assert {e.test for e in evidence} == {"prior", "word = rock", "size", "size is given"}
    lead = sum(e.votes["x"] - e.votes["y"] for e in evidence)
    assert special.expit(lead) == pytest.approx(classifier.prob_classify(query).prob("x"))


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        ([], {}, "nothing to train on"),
        ([({"f": math.nan}, "x")], {}, "'f'"),
        ([({"f": "v"}, "x")], {"variance": 0}, "variance"),
        ([({"f": "v"}, "x")], {"leave_one_out": "no"}, "leave_one_out"),
        ([({"f": "v"}, "x")], {"codes": "0s"}, "code_features"),
        ([({"target": "v"}, "x")], {"codes": "0q"}, "'0q'"),
    ],
)
def test_bad_input_is_refused(data, options, message):
    with pytest.raises(WSDError, match=message):
        MaxentWSD.train(data, **options)

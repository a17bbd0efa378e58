import re
import zipfile

import joblib
import nltk
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.special import softmax

from nltk_senseval3_es import (
    EnsembleWSD,
    Instance,
    LinearWSD,
    WSDError,
    labeled_featuresets,
    sample,
    train,
)
from nltk_senseval3_es.classify.linear import ridge
from nltk_senseval3_es.classify.linear.blocks import Rows
from nltk_senseval3_es.classify.linear.calibration import mixing_weights
from nltk_senseval3_es.classify.word_vectors import WordVectors
from nltk_senseval3_es.features import weighted_features

both = pytest.mark.parametrize("learner", [LinearWSD, EnsembleWSD])


def normal_equations(x, y, penalty):
    return np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ y)


@given(st.integers(0, 1000), st.integers(2, 12))
def test_held_out_scores_are_those_of_refitting_without_each_example(seed, size):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(size, 7)), rng.normal(size=(size, 3))
    solution = ridge.solve(Rows(sparse.csr_array(x[:, :4]), x[:, 4:]), y, 0.3)
    assert solution.weights == pytest.approx(normal_equations(x, y, 0.3))
    for i in range(size):
        weights = normal_equations(np.delete(x, i, 0), np.delete(y, i, 0), 0.3)
        assert solution.scores[i] == pytest.approx(x[i] @ weights)


def test_a_problem_too_large_for_a_kernel_gets_the_same_solution():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(ridge.MOST_FOR_KERNEL + 1, 7))
    y = x[:, :2] + rng.normal(size=(len(x), 2))
    solution = ridge.solve(Rows(sparse.csr_array(x[:, :4]), x[:, 4:]), y, 0.3)
    assert solution.weights == pytest.approx(normal_equations(x, y, 0.3), abs=1e-3)
    rest = [np.delete(matrix, solution.held_out, 0) for matrix in (x, y)]
    expected = x[solution.held_out] @ normal_equations(*rest, 0.3)
    assert solution.scores == pytest.approx(expected, abs=1e-2)


def test_calibration_recovers_the_weights_behind_the_labels():
    rng = np.random.default_rng(0)
    terms = [rng.normal(size=(4000, senses, 2)) for senses in (2, 3, 3)]
    drawn = [rng.multinomial(1, softmax(t @ [2.0, -1.0], axis=1)).astype(bool) for t in terms]
    assert mixing_weights(terms, drawn, (6, 0), (0, -5)) == pytest.approx([2, -1], abs=0.1)


@both
@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("a", "b"),
        (True, False),
        (1005.0, 995.0),
        ({"a", "c"}, {"b", "c"}),
        ({"a": 0.9}, {"a": 0.1, "b": 0.4}),
        (np.array([1.0, 7.0]), np.array([-1.0, 7.0])),
    ],
)
def test_every_type_of_value_is_learned(learner, yes, no):
    classifier = learner.train(iter([({"f": yes}, "yes"), ({"f": no}, "no")] * 5))
    assert classifier.classify_many([{"f": yes}, {"f": no}]) == ["yes", "no"]
    assert classifier.prob_classify({"f": no}).max() == "no"


@both
def test_degenerate_data_gets_sensible_answers(learner):
    assert learner.train([({}, "only")]).prob_classify({"new": 1}).prob("only") == 1
    classifier = learner.train([({"w": "x"}, "rare"), ({"w": "y"}, "usual"), ({"w": "z"}, "usual")])
    assert classifier.classify_many([{}, {"w": "unseen"}, {"w": "x"}]) == ["usual", "usual", "rare"]
    assert classifier.classify_many([]) == []
    several = learner.train([({"w": "x"}, frozenset("ab")), ({"w": "y"}, "c")])
    assert several.classify({"w": "x"}) in "ab"


@both
def test_bad_training_data_is_named(learner):
    with pytest.raises(WSDError, match="nothing to train on"):
        learner.train([])
    with pytest.raises(WSDError, match="'size'"):
        learner.train([({"size": float("nan")}, "a")])


def test_balanced_examples_do_not_teach_that_rare_senses_are_likely():
    def examples(sense, count):
        return [({"cue": sense, "noise": f"{sense}{n}"}, sense) for n in range(count)]

    noise = [({"noise": str(n)}, "ab"[n % 2]) for n in range(4)]
    words = dict.fromkeys(range(40), noise) | {"w": examples("usual", 4) + examples("rare", 1)}
    assert LinearWSD.train_many(words)["w"].classify({"cue": "usual"}) == "usual"


def test_a_lower_floor_lets_a_sense_with_one_example_win_more_of_its_uses():
    rng = np.random.default_rng(0)
    centres = dict(zip("abc", rng.normal(size=(3, 60)), strict=True))

    def uses(sense, count):
        return [({"v": centres[sense] + 2 * rng.normal(size=60)}, sense) for _ in range(count)]

    data, test = uses("a", 10) + uses("b", 10) + uses("c", 1), uses("c", 200)
    usual, lower = (LinearWSD.train(data, least_prior=floor) for floor in (-0.25, -0.75))
    assert nltk.classify.accuracy(lower, test) > nltk.classify.accuracy(usual, test)


def test_other_words_show_which_directions_to_ignore():
    rng = np.random.default_rng(0)
    noise = rng.normal(size=(12, 300))

    def examples(meaning, count):
        signs = np.resize([1, -1], count)
        vectors = np.outer(signs, meaning) + rng.normal(size=(count, 12)) @ noise
        return [({"v": v}, str(sign)) for v, sign in zip(vectors, signs, strict=True)]

    meanings = rng.normal(size=(20, 300)) / 2
    data = {word: examples(meaning, 12) for word, meaning in enumerate(meanings)}

    def accuracy(**options):
        classifiers = LinearWSD.train_many(data, **options)
        scores = [
            nltk.classify.accuracy(classifiers[w], examples(meanings[w], 50)) for w in range(20)
        ]
        return np.mean(scores)

    assert accuracy(whiten="v") > accuracy() + 0.05
    alone = [LinearWSD.train(data[0], **options) for options in ({}, {"whiten": "v"})]
    assert alone[0].explanation(data[0][0][0]) == alone[1].explanation(data[0][0][0])


def test_the_explanation_adds_up_to_the_probabilities():
    instances = sample.instances(word="banda.n")
    data = labeled_featuresets(instances, weighted_features)
    vectors = WordVectors.fit(instance.tokens.lemmas for instance in sample.instances())
    classifier = LinearWSD.train(data[1:], vectors=vectors)
    reasons = classifier.explanation(data[0][0])
    totals = [sum(reason.votes[sense] for reason in reasons) for sense in classifier.labels()]
    assert softmax(totals) == pytest.approx(classifier.probabilities([data[0][0]])[0])
    assert nltk.classify.accuracy(classifier, data[1:]) == 1


@both
def test_the_telling_feature_is_shown_first(learner, capsys):
    data = [({"next": n, "noise": str(i % 3)}, n) for i in range(9) for n in ("rock", "robo")]
    classifier = learner.train(data)
    assert classifier.most_informative_features(1)[0][0] == "next"
    classifier.explain({"next": "rock", "noise": "1"})
    assert "next = rock" in capsys.readouterr().out


def test_words_of_one_topic_get_near_vectors():
    rng = np.random.default_rng(0)
    topics = [[f"{topic}{n}" for n in range(150)] for topic in "abc"]
    vectors = WordVectors.fit(rng.choice(topics[n % 3], 12).tolist() for n in range(3000))
    a0, a1, b0, unknown = vectors.embed([{"a0": 1}, {"a1": 1}, {"b0": 1}, {"?": 1}])
    assert a0 @ a1 > a0 @ b0 + 0.3
    assert not unknown.any()


@pytest.mark.parametrize("backend", ["multiprocessing", "threading"])
def test_any_backend_of_joblib_gives_the_same_classifiers(backend):
    data = {word: [({"next": "rock"}, "music"), ({"next": word}, "gang")] for word in "ab"}
    expected = LinearWSD.train_many(data)["b"].rules()
    with joblib.parallel_config(backend=backend):
        assert LinearWSD.train_many(data, n_jobs=2)["b"].rules() == expected


@pytest.mark.parametrize("system", ["linear", "ensemble"])
def test_a_model_file_lists_no_words_in_the_order_of_their_sentence(system, tmp_path):
    secret = ["zorro", "mapa", "tigre", "abeja", "queso", "faro"]
    # The word's nearest neighbours are features by their position, so the secret stands further.
    sentences = [f"La banda de la que no se va {' '.join(secret)} {end}" for end in ("uno", "dos")]
    instances = [Instance.from_sentence("banda.n", s, str(n)) for n, s in enumerate(sentences)]
    train(instances, system).save(tmp_path / "model.wsd")
    with zipfile.ZipFile(tmp_path / "model.wsd") as archive:
        listed = re.findall(f'"({"|".join(secret)})"', archive.read("model.json").decode())
    assert set(listed) == set(secret)
    for order in secret, secret[::-1]:
        assert " ".join(order[:4]) not in " ".join(listed)

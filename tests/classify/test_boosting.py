import itertools
import json
import math
import os
import pickle
import random
import subprocess
import sys
import tracemalloc
import zipfile

import joblib
import nltk
import numpy as np
import pytest

from nltk_senseval3_es import BoostingWSD, Instance, labeled_featuresets, sample, storage, train
from nltk_senseval3_es.boosting import PRESETS
from nltk_senseval3_es.boosting.versions import VERSIONS
from nltk_senseval3_es.classify.boosted.topics import TopicBoostingWSD
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.features import window_features

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

BANDA = [
    ({"next": "sonora", "near": {"cine", "tema"}, "length": 9}, "music"),
    ({"next": "de", "near": {"tema", "rock"}, "length": 4}, "music"),
    ({"next": "armada", "near": {"robo"}, "scores": {"robo": 0.5}}, "gang"),
    ({"next": "de", "near": {"robo", "banco"}, "vector": [0.5, 1]}, "gang"),
    ({"next": "de", "near": {"tema"}, "vector": [0.1, 3]}, "music"),
    ({"next": "ancha", "length": 0}, "strip"),
]


def textbook(data, **options):
    return BoostingWSD.train(data, preset="boostexter", **options)


def saved(classifier, path):
    storage.write(path, classifier)
    return path.read_bytes()


@pytest.fixture(scope="module")
def words():
    return {word: labeled_featuresets(sample.instances(word=word)) for word in sample.lexelts()}


@pytest.mark.parametrize("preset", PRESETS)
def test_it_is_an_nltk_classifier(preset):
    classifier = BoostingWSD.train(iter(BANDA), preset=preset)
    assert isinstance(classifier, nltk.ClassifierI)
    assert classifier.labels() == ["music", "gang", "strip"]
    assert nltk.classify.accuracy(classifier, BANDA) == 1
    assert classifier.classify_many([]) == []
    for featureset, sense in BANDA:
        distribution = classifier.prob_classify(featureset)
        assert distribution.max() == sense
        assert sum(map(distribution.prob, classifier.labels())) == pytest.approx(1)


def test_one_round_worked_by_hand():
    # Weights and epsilon are 1/6, so a block with W+ = 2/6 and W- = 0 votes ln(3) / 2.
    data = [({"t": True}, "a"), ({"t": True}, "a"), ({}, "b")]
    classifier = textbook(data, rounds=1)
    expected = np.log([[3, 1 / 3], [1 / 2, 2]]) / 2
    assert classifier.scores([{"t": True}, {}]) == pytest.approx(expected)
    assert classifier.prob_classify({"t": True}).prob("a") == pytest.approx(3 / 4)
    cooler = textbook(data, rounds=1, temperature=0.5)
    assert cooler.prob_classify({"t": True}).prob("a") == pytest.approx(9 / 10)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize(
    ("data", "answer"),
    [
        ([({"a": "x"}, "only")], "only"),
        ([({"a": "x"}, "only"), ({"n": 2}, "only")], "only"),
        ([({}, "rare"), ({}, "usual"), ({"a": None}, "usual")], "usual"),
        ([({"a": "x"}, "rare"), ({"a": "x"}, "usual"), ({"a": "x"}, "usual")], "usual"),
        ([({"a": "x"}, frozenset({"a", "b"}))], "a"),
    ],
)
def test_with_nothing_to_go_by_it_answers_the_most_frequent_sense(version, data, answer):
    classifier = BoostingWSD.train(data, version=version, rounds=20)
    assert classifier.classify_many([{"a": "x"}, {}, {"unseen": 1}]) == [answer] * 3


@pytest.mark.parametrize("version", VERSIONS)
def test_5000_rounds_on_separable_data_stay_finite(version):
    data = [({"f": sense}, sense) for sense in "abc"] + [({"g": True}, frozenset("ab"))]
    classifier = textbook(data, version=version, rounds=5000)
    featuresets = [{"f": "a"}, {"f": "b"}, {"f": "c"}, {}, {"f": "a", "g": True}]
    probabilities = classifier.probabilities(featuresets)
    assert probabilities.sum(axis=1) == pytest.approx(1)
    assert classifier.classify_many(featuresets[:3]) == list("abc")
    assert (probabilities.argmax(axis=1) == classifier.scores(featuresets).argmax(axis=1)).all()


@pytest.mark.parametrize(
    "wrap", [lambda x: x, lambda x: {"word": x}, lambda x: np.array([7, x])], ids=range(3)
)
def test_a_threshold_is_the_midpoint_and_unknown_is_its_own_block(wrap):
    data = [({"f": wrap(-2)}, "low"), ({"f": wrap(0)}, "low"), ({"f": wrap(4)}, "high")]
    classifier = textbook([*data, ({}, "unknown")], rounds=1)
    featuresets = [{"f": wrap(1.999)}, {"f": wrap(2)}, {"f": None}]
    assert classifier.classify_many(featuresets) == ["low", "high", "unknown"]


def test_neighbouring_and_huge_floats_are_told_apart():
    for low, high in [(1.0, math.nextafter(1, 2)), (1e308, 1.7e308), (-1.7e308, 1.7e308)]:
        data = [({"x": low}, "low"), ({"x": high}, "high")]
        assert nltk.classify.accuracy(textbook(data, rounds=1), data) == 1


def test_a_number_that_is_either_one_or_absent_is_learned():
    data = [({"has(rock)": 1}, "music"), ({"has(robo)": 1}, "gang")]
    classifier = textbook(data, rounds=1)
    assert nltk.classify.accuracy(classifier, data) == 1
    assert classifier.rules()[0].test == "has(rock) is known"


@pytest.mark.parametrize("ngrams", ["ngram", "fgram", "sgram"])
def test_ngrams_see_the_order_of_words(ngrams):
    data = [({"text": ["a", "b"]}, "forwards"), ({"text": ["b", "a"]}, "backwards")]
    classifier = textbook(data, rounds=1, ngrams=ngrams, window=2)
    assert classifier.classify({"text": ["c", "a", "b"]}) == "forwards"
    assert classifier.most_informative_features() == [("text", "a#b")]


def test_identical_features_share_a_vote():
    data = [({"x": True, "y": True}, "a"), ({}, "b")]
    featuresets = [{}, {"x": True}, {"y": True}, {"x": True, "y": True}]
    none, x, y, both = textbook(data, rounds=1).scores(featuresets)
    assert (list(x), list(y)) == (list(both), list(none))
    shared = textbook(data, rounds=1, share_votes=True).scores(featuresets)
    assert shared == pytest.approx(np.array([none, (none + both) / 2, (none + both) / 2, both]))


@pytest.mark.parametrize("preset", PRESETS)
def test_an_explanation_adds_up_to_the_scores(preset):
    classifier = BoostingWSD.train(BANDA, preset=preset, rounds=60)
    for featureset, _ in BANDA:
        votes = [list(evidence.votes.values()) for evidence in classifier.explanation(featureset)]
        assert np.sum(votes, axis=0) == pytest.approx(classifier.scores([featureset])[0])
    tests = [rule.test for rule in classifier.rules()]
    assert len(set(tests)) == len(tests)


def test_saving_and_pickling_keep_the_scores(tmp_path):
    classifier = BoostingWSD.train(BANDA, rounds=200)
    storage.write(tmp_path / "model", classifier)
    featuresets = [featureset for featureset, _ in BANDA]
    for copy in storage.read(tmp_path / "model"), pickle.loads(pickle.dumps(classifier)):
        assert (copy.probabilities(featuresets) == classifier.probabilities(featuresets)).all()
        assert copy.rules() == classifier.rules()


@pytest.mark.parametrize("preset", PRESETS)
def test_each_word_of_a_batch_is_as_if_trained_alone(words, preset, tmp_path):
    rounds = {word: 20 + 5 * place for place, word in enumerate(words)}
    for word, classifier in BoostingWSD.train_many(words, preset=preset, rounds=rounds).items():
        alone = BoostingWSD.train(words[word], preset=preset, rounds=rounds[word])
        assert saved(classifier, tmp_path / "a") == saved(alone, tmp_path / "b")


def test_workers_and_a_dask_cluster_give_the_same_models(words, tmp_path):
    distributed = pytest.importorskip("distributed")
    data = {**words, "mixed": BANDA}

    def trained(n_jobs):
        return saved(BoostingWSD.train_many(data, rounds=30, n_jobs=n_jobs), tmp_path / "model")

    assert trained(2) == trained(1)
    local = {"processes": False, "dashboard_address": None, "threads_per_worker": 2}
    with distributed.Client(**local) as client, joblib.parallel_config("dask"):
        with distributed.get_task_stream(client) as stream:
            on_cluster = trained(2)
        assert stream.data
    assert on_cluster == trained(1)


def test_the_seed_matters_and_the_hash_seed_does_not(tmp_path):
    script = (
        "import sys; from nltk_senseval3_es import BoostingWSD, storage\n"
        f"storage.write(sys.argv[1], BoostingWSD.train({BANDA}, rounds=50))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "4242"}
    subprocess.run([sys.executable, "-c", script, tmp_path / "a"], env=environment, check=True)
    same, other = (
        saved(BoostingWSD.train(BANDA, rounds=50, seed=s), tmp_path / "b") for s in (0, 1)
    )
    assert same == (tmp_path / "a").read_bytes() != other


@pytest.mark.parametrize("value", [True, 0.5])
def test_memory_follows_the_non_zeros(value):
    data = [({n: value, n + 1: value}, "ab"[n % 2]) for n in range(10_000)]
    tracemalloc.start()
    textbook(data, rounds=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 25e6  # examples x features would be 100e6, at one byte each


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "nothing to train on"),
        ([({"a": "x"}, None)], "needs a label"),
        ([({"a": "x"}, ["a", "b"])], "frozenset"),
        ([{"a": "x"}], "pairs"),
        ([("a sentence", "a")], "must be a dict"),
        ([({"size": math.nan}, "a")], "feature 'size'"),
    ],
)
def test_bad_training_data_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        BoostingWSD.train(data)


@pytest.mark.parametrize("bad", [{"length": math.nan}, {"vector": [1]}, {"next": ("a", [])}, "x"])
def test_a_bad_featureset_is_refused_when_classifying(bad):
    with pytest.raises(InputError):
        BoostingWSD.train(BANDA).classify(bad)


def test_a_topic_classifier_trains_nltks_way_as_a_plain_one():
    assert type(TopicBoostingWSD.train(BANDA, rounds=5)) is BoostingWSD


@pytest.mark.parametrize("method", ["classify", "prob_classify", "explain", "explanation"])
def test_a_models_classifier_refuses_text_and_other_featuresets(method):
    instances = sample.instances(word="banda.n")[:12]
    call = getattr(train(instances, rounds=5)["banda.n"], method)
    with pytest.raises(InputError, match="SenseTagger"):
        call("Tocó la banda.")
    with pytest.raises(InputError, match=r"model\.labeled_featuresets\(instances\)"):
        call(window_features(instances[0]))


def lists_of_text(value):
    """Yield every list of strings in the JSON of a model's file."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from lists_of_text(item)


@pytest.mark.parametrize("system", ["boosting", "ensemble"])
def test_a_model_file_does_not_list_words_in_the_order_of_the_text(system, tmp_path):
    words = ["".join(letters) for letters in itertools.product("ptkb", "aeiou", "lmnrs", "z")]
    random.Random(0).shuffle(words)
    text = " ".join(words)
    sentences = [f"banda {text}", f"La banda {text}", "Otra banda"]
    instances = [
        Instance.from_sentence("banda.n", *pair) for pair in zip(sentences, "aab", strict=True)
    ]
    train(instances, system).save(tmp_path / "m")
    place = {lemma: n for n, lemma in enumerate(instances[0].tokens.lemmas[1:])}
    checked = 0
    for strings in lists_of_text(json.loads(zipfile.ZipFile(tmp_path / "m").read("model.json"))):
        lemmas = dict.fromkeys(string.partition(":")[0] for string in strings)
        places = [place[lemma] for lemma in lemmas if lemma in place]
        if len(places) > 20:
            checked += 1
            assert np.mean(np.abs(np.diff(places)) == 1) < 0.2
    assert checked >= 3  # the rules, the word vectors and the topics

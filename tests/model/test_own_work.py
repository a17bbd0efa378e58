"""A user's own features, systems and classifiers, from outside the package."""

import json
import os
import subprocess
import sys
import zipfile
from dataclasses import dataclass, field
from functools import partial

import nltk
import numpy as np
import pytest

from nltk_senseval3_es import (
    Experiment,
    Instance,
    LinearWSD,
    SenseTagger,
    System,
    WSDError,
    compare,
    cross_validate,
    load,
    register,
    sample,
    train,
)
from nltk_senseval3_es.classify.prior import PriorWSD
from nltk_senseval3_es.model import registry
from nltk_senseval3_es.systems import Needs, labelled

TRAINING, TEST = (sample.instances(word="banda.n")[start::2] for start in (0, 1))


def bag(instance):
    return {f"has({lemma})": True for lemma in instance.tokens.lemmas}


@dataclass(frozen=True)
class Bag(System):
    ridge: float = 0.1
    device: str = field(default="auto", compare=False)

    def featuresets(self, instances, progress):
        return list(map(bag, instances))

    def fit(self, examples, job):
        return LinearWSD.train_many(labelled(examples), ridge=self.ridge)


@pytest.fixture(autouse=True)
def empty_registry(monkeypatch):
    for group in registry._registered:
        monkeypatch.setitem(registry._registered, group, {})


@pytest.mark.parametrize(
    "system", ["boosting", "linear", "maxent", "ensemble", nltk.NaiveBayesClassifier.train]
)
def test_a_learner_sees_the_users_features_and_no_others(system, tmp_path):
    def length(instance):
        return {"long": len(instance.tokens) > 3}

    pairs = [("la banda", "short"), ("una banda de rock duro", "long")] * 5
    model = train(
        [Instance.from_sentence("banda.n", *pair) for pair in pairs], system, features=length
    )
    texts = "de rock banda", "la banda y la otra"
    asked = [Instance.from_sentence("banda.n", text) for text in texts]
    assert [answer.sense for answer in model.predict(asked)] == ["short", "long"]
    assert [found.sense for found in SenseTagger(model).annotate(texts[1])] == ["long"]
    assert model.settings["features"] == "length"

    model.save(tmp_path / "model")
    with pytest.raises(WSDError, match=r"'length'.*features="):
        load(tmp_path / "model")
    assert load(tmp_path / "model", features=length).predict(asked) == model.predict(asked)


def test_a_system_is_opened_with_its_saved_settings_when_given_again(tmp_path):
    model = train(TRAINING, Bag(ridge=2.0, device="cuda"))
    assert (model.system_name, model.settings) == ("Bag", {"ridge": 2.0})
    model.save(tmp_path / "model")
    with pytest.raises(WSDError, match=r"'Bag'.*system="):
        load(tmp_path / "model")
    for given in Bag, Bag():
        loaded = load(tmp_path / "model", system=given)
        assert (loaded.system.ridge, loaded.system.device) == (2.0, "auto")
        assert loaded.predict(TEST) == model.predict(TEST)
    assert load(tmp_path / "model", system=Bag, device="cpu").system.device == "cpu"


def test_registered_code_is_taken_by_name_and_needs_no_help_to_open(tmp_path):
    register("bag", Bag)
    register("lemmas", bag)
    for model in train(TRAINING, "bag"), train(TRAINING, Bag), train(TRAINING, features="lemmas"):
        model.save(tmp_path / "model")
        assert load(tmp_path / "model").predict(TEST) == model.predict(TEST)
    with pytest.raises(WSDError, match="built-in"):
        register("boosting", Bag)


def test_a_system_gets_the_folds_that_the_same_features_get():
    by_system = cross_validate(TRAINING, Bag(), ridge=0.05)
    by_features = cross_validate(TRAINING, "linear", features=bag)
    assert by_system.answers == by_features.answers
    assert by_system.recall > by_system.baseline.recall


def test_a_system_without_labels_is_shown_none():
    class Blind(System):
        needs = Needs(labels=False)

        def featuresets(self, instances, progress):
            return [{} for _ in instances]

        def fit(self, examples, job):
            assert not any(e.instance.senses for group in examples.values() for e in group)
            return {word: PriorWSD({"guess": 1.0}) for word in examples}

    assert train(TRAINING, Blind()).predict(TEST)[0].sense == "guess"


@pytest.mark.parametrize("entry", ["system_name", "features"])
def test_opening_a_file_never_imports_what_it_names(entry, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("raise SystemExit('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    train(TRAINING, "mfs").save(tmp_path / "model")
    with zipfile.ZipFile(tmp_path / "model") as archive:
        index = json.loads(archive.read("model.json"))
    names, values = index["data"]["dict"]
    for name in "planted", "planted:Code", "planted.Code":
        values[names.index(entry)] = name
        with zipfile.ZipFile(tmp_path / "edited", "w") as archive:
            archive.writestr("model.json", json.dumps(index))
        with pytest.raises(WSDError, match="not registered"):
            load(tmp_path / "edited")


def test_the_commands_find_a_system_through_an_entry_point(tmp_path, fixtures):
    (tmp_path / "my_system.py").write_text(
        "from nltk_senseval3_es.systems.supervised import Linear\nclass Mine(Linear): pass\n"
    )
    info = tmp_path / "my_system-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: my-system\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[nltk_senseval3_es.systems]\nmine = my_system:Mine\n")
    corpus = str(fixtures / "own_words.csv")
    commands = (
        ["train", corpus, "--system", "mine", "--set", "ridge=1", "-o", "mine.wsd"],
        ["predict", "mine.wsd", corpus],
    )
    for command in commands:
        # With -m, Python looks for packages in the working directory.
        done = subprocess.run(
            [sys.executable, "-m", "nltk_senseval3_es", *command],
            cwd=tmp_path,
            env=os.environ,
            stdout=subprocess.PIPE,
            check=True,
        )
    assert done.stdout


@pytest.mark.parametrize(
    "trainer",
    [
        nltk.NaiveBayesClassifier.train,
        partial(nltk.NaiveBayesClassifier.train, estimator=nltk.MLEProbDist),
        partial(nltk.DecisionTreeClassifier.train, depth_cutoff=2, support_cutoff=1),
        partial(nltk.DecisionTreeClassifier.train, depth_cutoff=2, binary=True),
        partial(nltk.MaxentClassifier.train, trace=0, max_iter=2),
        partial(nltk.MaxentClassifier.train, algorithm="gis", trace=0, max_iter=2),
    ],
)
def test_nltks_own_classifiers_open_as_they_were(trainer, tmp_path):
    def near(instance):
        lemmas, at = instance.tokens.lemmas, instance.position
        return {"next": lemmas[(at + 1) % len(lemmas)], "last": lemmas[at - 1], **bag(instance)}

    model = train(TRAINING[:15], trainer, features=near)
    model.save(tmp_path / "first")
    loaded = load(tmp_path / "first", features=near)
    assert type(loaded["banda.n"]) is type(model["banda.n"])
    for before, after in zip(model.predict(TEST), loaded.predict(TEST), strict=True):
        assert after.sense == before.sense
        assert after.probabilities == pytest.approx(before.probabilities)
    loaded.save(tmp_path / "second")
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_what_cannot_be_saved_is_named(tmp_path):
    class Constant(nltk.ClassifierI):
        def classify(self, featureset):
            return "a"

    class Renamed(PriorWSD):
        pass

    for classifier in Constant(), Renamed({"a": 1.0}):
        model = train(TRAINING, lambda pairs, classifier=classifier: classifier)
        assert model.predict(TEST)[0].sense == "a"
        with pytest.raises(WSDError, match=f"cannot save a {type(classifier).__name__}"):
            model.save(tmp_path / "model")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"features": lambda instance: instance.tokens.lemmas}, "a dict"),
        ({"features": 3}, "function of an instance"),
        ({"features": "nope"}, "unknown features 'nope'"),
        ({"system": "lesk", "features": bag}, "learns from labels"),
        ({"system": Bag, "ridge": "high"}, "ridge must be a number"),
        ({"without": ["sufixes"]}, "affixes"),
    ],
)
def test_mistakes_are_named(options, message):
    with pytest.raises(WSDError, match=message):
        train(TRAINING, **options)


def test_features_cannot_read_the_sense():
    result = cross_validate(TRAINING, "linear", features=lambda instance: {"s": instance.senses})
    assert result.recall == result.baseline.recall


def test_settings_that_a_file_would_lose_are_not_saved(tmp_path):
    class Plain(Bag):
        def __init__(self, depth=1):
            self.depth = depth

    with pytest.raises(WSDError, match="settings depth; make the class a frozen dataclass"):
        train(TRAINING, Plain(2)).save(tmp_path / "plain.wsd")


def test_a_function_around_one_sklearn_classifier_gives_each_word_its_own():
    shared = nltk.SklearnClassifier(pytest.importorskip("sklearn.naive_bayes").BernoulliNB())

    def refit(pairs):
        return shared.train(pairs)

    model = train([*TRAINING, *sample.instances(word="partido.n")[::4]], refit, features=bag)
    assert all(answer.sense.startswith("banda") for answer in model.predict(TEST))


def test_two_runs_of_an_outside_system_are_named_by_their_settings():
    comparison = compare(cross_validate(TRAINING, Bag(ridge), folds=2) for ridge in (1, 2))
    assert [result.name for result in comparison.results] == ["Bag (ridge=1)", "Bag (ridge=2)"]


def test_an_experiment_gives_its_features_to_every_run():
    for experiment in Experiment(TRAINING, TEST, features=bag), Experiment.on(sample, features=bag):
        assert experiment.run("mfs").signature["settings"] == {"features": "bag"}


def test_numpy_numbers_are_numbers_and_true_is_not():
    two = np.int64(2)
    result = cross_validate(TRAINING, folds=two, shuffle=two, seed=two, rounds=two, topics=False)
    signature = json.loads(result.format("json"))["signature"]
    assert (signature["shuffle"], signature["seed"], signature["settings"]["rounds"]) == (2, 2, 2)
    with pytest.raises(WSDError, match="rounds must be a whole number"):
        train(TRAINING, rounds=True)
    with pytest.raises(WSDError, match="scoring takes a Scoring"):
        Experiment(TRAINING, scoring="coarse")

import os
import subprocess
import sys
from dataclasses import replace

import nltk
import pytest

from nltk_senseval3_es import (
    BoostingWSD,
    Instance,
    WSDError,
    cross_validate,
    evaluate,
    labeled_featuresets,
    load,
    open_corpus,
    sample,
    train,
)
from nltk_senseval3_es.analysis import Tokens
from nltk_senseval3_es.errors import WSDWarning

CORE = ["mfs", "sensefinder", "boosting", "linear", "ensemble"]


def sentence(text, sense=None, word="banda.n", **fields):
    return replace(Instance.from_sentence(word, text, sense), **fields)


@pytest.fixture(scope="module")
def halves():
    instances = sample.instances(word="banda.n") + sample.instances(word="ganar.v")
    return instances[::2], instances[1::2]


@pytest.mark.parametrize("system", CORE)
def test_a_model_has_the_same_bytes_in_another_process_and_on_two_cores(system, halves, tmp_path):
    script = (
        "from nltk_senseval3_es import sample, train\n"
        "instances = sample.instances(word='banda.n') + sample.instances(word='ganar.v')\n"
        f"train(instances[::2], {system!r}, n_jobs=2).save('there.wsd')"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    model = train(halves[0], system)
    model.save(tmp_path / "here.wsd")
    assert (tmp_path / "here.wsd").read_bytes() == (tmp_path / "there.wsd").read_bytes()
    assert load(tmp_path / "there.wsd").predict(halves[1]) == model.predict(halves[1])


def test_a_words_classifier_takes_the_default_featuresets(halves):
    model = train(halves[0])
    test = [instance for instance in halves[1] if instance.word == "banda.n"]
    assert isinstance(model["banda.n"], BoostingWSD)
    accuracy = nltk.classify.accuracy(model["banda.n"], labeled_featuresets(test))
    assert accuracy == pytest.approx(evaluate(model, test).recall)


def test_test_labels_are_never_learned():
    instances = [sentence("la banda", "a"), *[sentence("una banda", "b", split="test")] * 3]
    assert train(instances, "mfs")["banda.n"].labels() == ["a"]
    assert train(instances[1:], "mfs")["banda.n"].labels() == ["b"]


def test_an_unknown_word_gets_no_answer_and_accents_do_not_matter():
    model = train([sentence("el corazón", "1", "corazón.n")], "mfs")
    asked = [sentence("el corazón", word="corazon.n"), sentence("la banda")]
    assert [answer.sense for answer in model.predict(asked)] == ["1", None]
    assert model["corazon"] is model["corazón.n"]
    assert "corazón.v" not in model


def test_min_confidence_abstains():
    model = train([sentence("la banda", sense) for sense in "aaab"], "mfs")
    asked = [sentence("la banda")]
    assert model.predict(asked, min_confidence=0.75)[0].sense == "a"
    assert model.predict(asked, min_confidence=0.76)[0].sense is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"system": "bosting"}, "unknown system 'bosting'"),
        ({"system": nltk.NaiveBayesClassifier}, "NaiveBayesClassifier.train"),
        ({"round": 3}, "no setting 'round'"),
        ({"topics": "no"}, "topics must be true or false"),
        ({"rounds": 0}, "rounds must be"),
        ({"system": "lesk"}, "needs a dictionary"),
        ({"n_jobs": 0}, "n_jobs"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(WSDError, match=message):
        train([sentence("la banda", "a")], **options)


def test_nothing_to_learn_from_is_an_error():
    with pytest.raises(WSDError, match="no training instances"):
        train([])
    with pytest.raises(WSDError, match="--key"):
        train([sentence("la banda")])


@pytest.fixture
def official(fixtures):
    def instances(split, kind, **options):
        path = fixtures / "official" / f"Spanish-samples.{split}.{kind}.xml"
        return open_corpus(path, **options).instances()

    return instances


def test_a_model_of_raw_text_answers_a_tagged_file_as_it_does_the_raw_one(official):
    model = train(official("train", "raw"), "sensefinder")
    assert model.predict(official("test", "tagged")) == model.predict(official("test", "raw"))


@pytest.mark.usefixtures("nltk_data")
def test_a_model_of_eagles_tags_tags_raw_text(official, fixtures):
    trained = train(official("train", "tagged"), "sensefinder")
    for model in trained, load(fixtures / "models" / "format-1" / "sensefinder.wsd"):
        with pytest.warns(WSDWarning, match="gets the eagles analysis"):
            examples = model.examples(official("test", "raw"))
        assert all(example.featureset["tag[0]"] for example in examples)
        assert all(answer.sense for answer in model.answer(examples))


def test_a_model_of_other_tags_refuses_text_without_them():
    tokens = Tokens(["la", "banda"], ["el", "banda"], ["DET", "NOUN"], [0, 3], [2, 8])
    tagged = Instance.from_tokens("banda.n", tokens, 1, analysis="file", senses=("a",))
    with pytest.raises(WSDError, match="--analysis spacy"):
        train([tagged], "sensefinder").predict([sentence("la banda")])


def test_tagged_and_raw_examples_together_get_one_analysis(official):
    raw, test = official("train", "raw"), official("test", "raw")
    with pytest.warns(WSDWarning, match="one analysis"):
        mixed = train([*official("train", "tagged")[:-1], raw[-1]], "sensefinder")
    assert mixed.predict(test) == train(raw, "sensefinder").predict(test)


def test_raw_unlabelled_text_adds_to_a_tagged_corpus(official):
    alone = train(official("train", "tagged"), "ensemble")
    model = train(official("train", "tagged"), "ensemble", unlabelled=official("unlab", "raw"))
    test = official("test", "tagged")
    assert model.predict(test) != alone.predict(test)


@pytest.mark.usefixtures("nltk_data")
def test_a_named_tagger_stands_in_for_the_corpuss_own(official):
    model = train(official("train", "tagged"), "sensefinder")
    with pytest.warns(WSDWarning, match="eagles"):
        answers = model.predict(official("test", "raw", analysis="eagles"))
    assert all(answer.sense for answer in answers)


@pytest.mark.parametrize(
    ("system", "least"),
    [("mfs", 0.4755), ("sensefinder", 0.62), ("boosting", 0.71), ("ensemble", 0.735)],
)
def test_accuracy_on_senseval_2(shared, system, least):
    corpus = open_corpus(shared / "data" / "senseval2-spanish")
    result = evaluate(train(corpus.instances(), system), corpus.instances())
    assert result.recall >= least
    assert system in ("mfs", "sensefinder") or result.calibration_error < 0.05


def test_accuracy_on_senseval_3(shared):
    result = cross_validate(open_corpus(shared / "data" / "senseval3-spanish").instances())
    assert (result.total, result.recall >= 0.76) == (2107, True)


def test_few_rounds_of_the_default_preset_still_learn(halves):
    data = labeled_featuresets(halves[0][:50])
    assert nltk.classify.accuracy(BoostingWSD.train(data, rounds=30), data) > 0.95


def test_words_with_their_own_rounds_get_what_they_would_alone(halves):
    data, rounds = labeled_featuresets(halves[0][:50]), {"a": 40, "b": 700}
    together = BoostingWSD.train_many(dict.fromkeys(rounds, data), rounds=rounds)
    for word, count in rounds.items():
        assert together[word].rules() == BoostingWSD.train(data, rounds=count).rules()

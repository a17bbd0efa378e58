from dataclasses import replace

import joblib
import nltk
import numpy as np
import pytest

from nltk_senseval3_es import (
    Instance,
    SenseTagger,
    WSDError,
    evaluate,
    labeled_featuresets,
    load,
    open_corpus,
    sample,
    train,
)
from nltk_senseval3_es.classify.prior import PriorWSD
from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.errors import ModelError, WSDWarning
from nltk_senseval3_es.model import Trainer
from nltk_senseval3_es.model.provenance import fingerprint

TRAINING, TEST = (sample.instances(word="banda.n")[start::2] for start in (0, 1))
DEFINITIONS = {"banco": {"seat": "Asiento largo de un parque.", "bank": "Guarda el dinero."}}


@pytest.mark.filterwarnings("ignore:talp runs")
@pytest.mark.parametrize("system", ["linear", "ensemble", "talp", "sensefinder", "maxent"])
def test_nltks_accuracy_is_evaluates_or_an_error(system, tmp_path):
    train(TRAINING, system, analysis="default").save(tmp_path / "model")
    model = load(tmp_path / "model")
    accuracy = nltk.classify.accuracy(model["banda.n"], model.labeled_featuresets(TEST))
    assert accuracy == pytest.approx(evaluate(model, TEST).recall)
    with pytest.raises(WSDError, match=r"model\.labeled_featuresets"):
        nltk.classify.accuracy(model["banda.n"], labeled_featuresets(TEST))


@pytest.mark.parametrize("system", ["linear", "ensemble", "talp", "maxent", "retraining"])
def test_a_model_of_format_1_refuses_other_featuresets_too(system, fixtures):
    test = open_corpus(fixtures / "official").instances("banco.n", "test")
    model = load(fixtures / "models" / "format-1" / f"{system}.wsd")
    accuracy = nltk.classify.accuracy(model["banco.n"], model.labeled_featuresets(test))
    answers = model.predict(test, pooled=False)
    assert accuracy == np.mean([a.sense == i.senses[0] for a, i in zip(answers, test, strict=True)])
    with pytest.raises(WSDError, match=r"model\.labeled_featuresets"):
        nltk.classify.accuracy(model["banco.n"], labeled_featuresets(test))


def test_a_word_is_found_however_it_is_spelt(tmp_path):
    sheet = tmp_path / "words.csv"
    sheet.write_text("word,sense,sentence\nSantander,city,Vive en Santander.\n", encoding="utf-8")
    model = train(sheet, "mfs")
    assert model["Santander"] is model["santander"] is model["Santander.n"]
    assert model.predict([Instance.from_sentence("Santander", "En Santander.")])[0].sense == "city"
    assert "Bilbao" not in model
    assert 3 not in model


def test_definitions_alone_give_a_tagger():
    model = train([], "lesk", dictionary=DEFINITIONS)
    found = SenseTagger(model).annotate("Dejó el dinero en el banco.")
    assert [(each.sense, each.definition) for each in found] == [("bank", "Guarda el dinero.")]
    assert (
        model.predict([Instance.from_sentence("banco.n", "El banco del parque.")])[0].sense
        == "seat"
    )
    with pytest.raises(WSDError, match="definitions alone"):
        train([], dictionary=DEFINITIONS)


def test_unlabelled_text_may_be_a_plain_file(tmp_path):
    sentences = [f"La banda tocó rock en el concierto {n}." for n in range(3)]
    (tmp_path / "news.txt").write_text("\n\n".join(sentences), encoding="utf-8")
    trainer = Trainer(TRAINING, "ensemble", unlabelled=tmp_path / "news.txt")
    assert trainer.fit().predict(TEST) != train(TRAINING, "ensemble").predict(TEST)


def test_another_release_of_the_lemmatiser_is_not_passed_over(tmp_path):
    model = train(TRAINING, "mfs")
    replace(model, versions={"simplemma": "0.9.1"}).save(tmp_path / "model")
    with pytest.warns(WSDWarning, match=f"0.9.1, and {model.versions['simplemma']} is installed"):
        load(tmp_path / "model")


def test_links_to_wordnet_3_need_no_resources_and_older_ones_the_maps(shared):
    senses = [
        Sense("a", synsets=(("3.0", "08420278n"),)),
        Sense("b", synsets=(("1.5", "05259394n"),)),
    ]
    model = train(TRAINING, "mfs", dictionary={"banda.n": senses})
    assert model.synsets == {"banda.n": {"a": ("wn:08420278n",)}}
    maps = shared / "data" / "wordnet-maps"
    model = train(TRAINING, "mfs", dictionary={"banda.n": senses}, resources=maps)
    assert model.synsets["banda.n"]["b"] == ("wn:08256968n",)  # party.n.01


def test_an_unfamiliar_use_gets_no_sense_only_when_asked():
    class Wary(PriorWSD):
        def familiarity(self, featuresets):
            return np.array([0.01, 0.5])

    model = replace(train(TRAINING, "mfs"), classifiers={"banda.n": Wary({"a": 1.0})})
    assert [answer.sense for answer in model.predict(TEST[:2])] == ["a", "a"]
    strange, usual = model.predict(TEST[:2], min_familiarity=0.05)
    assert (strange.sense, strange.unfamiliar, strange.probabilities) == (None, True, {"a": 1.0})
    assert (usual.sense, usual.unfamiliar, usual.familiarity) == ("a", False, 0.5)


def test_a_setting_means_the_same_in_fit_and_in_train():
    again = Trainer(TRAINING, topics=False).fit(rounds=50)
    assert again.settings == train(TRAINING, topics=False, rounds=50).settings


def test_a_model_recognises_copies_of_its_training_contexts():
    model = train([Instance.from_sentence("banda.n", "La banda tocó.", "a")], "mfs")
    texts = "la  BANDA tocó", "La banda robó."
    found = [fingerprint(Instance.from_sentence("banda", text)) for text in texts]
    assert [each in model.training_contexts for each in found] == [True, False]


@pytest.mark.parametrize("backend", ["multiprocessing", "threading"])
@pytest.mark.parametrize("system", ["boosting", "linear", "maxent"])
def test_any_backend_of_joblib_gives_the_same_model(system, backend):
    instances = sample.instances()[::10]
    with joblib.parallel_config(backend):
        model = train(instances, system, analysis="default", n_jobs=2)
    assert model.predict(TEST) == train(instances, system, analysis="default").predict(TEST)


@pytest.mark.parametrize("name", ["nope.wsd", "."])
def test_a_missing_model_is_named(name, tmp_path):
    with pytest.raises(ModelError, match="cannot open the model"):
        load(tmp_path / name)


@pytest.mark.parametrize("text", ["La banda tocó.", ["La banda tocó."], "La banda tocó. " * 99])
def test_text_in_place_of_instances_is_named(text):
    with pytest.raises(WSDError, match="SenseTagger"):
        train(TRAINING, "mfs").predict(text)


def test_a_file_called_wordnet_wins_over_the_built_in_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nltk_senseval3_es.model.wordnet.built_in", lambda *given: given)
    assert load("wordnet", lang="ca") == ("ca", "auto")
    train(TRAINING, "mfs").save("wordnet")
    assert load("wordnet").system_name == "mfs"
    with pytest.raises(ModelError, match="language 'es', not 'ca'"):
        load("wordnet", lang="ca")

import random

import nltk
import pytest

from nltk_senseval3_es import BoostingWSD, Instance, labeled_featuresets, open_corpus, sample
from nltk_senseval3_es.features import default_features, weighted_features, window, window_features
from nltk_senseval3_es.features.default import context_flags


def tagged(tmp_path, *tokens, head, extra=""):
    words = "".join(
        f'<w frm="{form}" lem="{lemma}" pos="{tag}"{" head=" + repr("yes") if n == head else ""}/>'
        for n, (form, lemma, tag) in enumerate(tokens)
    )
    path = tmp_path / "train.xml"
    path.write_text(
        f'<corpus lang="Spanish"><lexelt item="arte.n"><instance id="1">{extra}'
        f"<context>{words}</context></instance></lexelt></corpus>",
        encoding="utf-8",
    )
    return open_corpus(path).instances()[0]


def test_the_window_is_figure_2_of_the_paper(tmp_path):
    instance = tagged(
        tmp_path,
        ("cultura", "cultura", "NCFS000"),
        ("popular", "popular", "AQ0CS0"),
        (",", ",", "Fc"),
        ("arte", "arte", "NCCS000"),
        ("y", "y", "CC"),
        ("tradición", "tradición", "NCFS000"),
        head=3,
    )
    assert (
        ", ".join(window(instance))
        == "cultura NCFS000, popular AQ0CS0, arte NCCS000, y CC, tradicion NCFS000"
    )
    features = window_features(instance)
    assert len(features) == 15
    assert features["lemma[+2]"] == "tradicion"
    assert features["tag[-1]"] == "AQ0CS0"
    assert features["lemma tag[+1]"] == "y CC"
    assert default_features(instance)["tag[-1]"] == "Fc"


def test_the_window_keeps_enye_and_joins_multiwords(tmp_path):
    tokens = ("Año", "Año", "N"), ("arte", "arte", "N"), ("x", "sin vergüenza", "R")
    instance = tagged(tmp_path, *tokens, head=1)
    assert window(instance) == [None, "año N", "arte N", "sin_verguenza R", None]


def test_categories_reach_both_featuresets(tmp_path):
    cat = '<cat scheme="ANPA" code="CUL:CULTURA,CINE"/>'
    instance = tagged(tmp_path, ("arte", "arte", "N"), head=0, extra=cat)
    assert weighted_features(instance)["context"] == {"ANPA CUL:CULTURA,CINE": 0.5, "ANPA CUL": 0.5}
    flags = {name for name, value in default_features(instance).items() if value is True}
    assert flags == {"category ANPA CUL:CULTURA,CINE", "category ANPA CUL"}


def test_nearer_words_weigh_more():
    sentence = "banda: rock y y y metal y y y y jazz"
    features = default_features(Instance.from_sentence("banda.n", sentence))
    weights = {
        lemma: sum(flag.weight for flag in context_flags(lemma) if flag.name in features)
        for lemma in ("rock", "metal", "jazz")
    }
    assert weights["rock"] > weights["metal"] > weights["jazz"] > 0


def test_default_featuresets_suit_nltk_trainers():
    data = labeled_featuresets(sample.instances(word="partido.n"))
    assert {type(value) for features, _ in data for value in features.values()} == {str, bool}
    assert nltk.classify.accuracy(nltk.NaiveBayesClassifier.train(data), data) > 0.9


def test_several_senses_are_one_label_unless_asked(tmp_path):
    answers = '<answer senseid="b"/><answer senseid="a"/>'
    instance = tagged(tmp_path, ("arte", "arte", "N"), head=0, extra=answers)
    assert labeled_featuresets([instance])[0][1] == "b"
    assert labeled_featuresets([instance], multilabel=True)[0][1] == frozenset("ab")
    assert labeled_featuresets([Instance.from_sentence("arte.n", "el arte")]) == []


@pytest.mark.usefixtures("nltk_data")
def test_instances_of_nltks_own_corpus():
    data = labeled_featuresets(nltk.corpus.senseval.instances("interest.pos"))
    random.Random(0).shuffle(data)
    assert nltk.classify.accuracy(BoostingWSD.train(data[400:]), data[:400]) >= 0.88

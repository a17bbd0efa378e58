"""The knowledge-based systems from end to end."""

import math
import shutil
from dataclasses import replace

import pytest

from nltk_senseval3_es import Instance, evaluate, load, open_corpus, sample, train
from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.errors import InputError, MissingResourceError, WSDWarning

LABEL_FREE = ["lesk", "specification-marks", "relevant-domains", "pattern-nica"]
BANCO = {
    "banco.n": [
        Sense("asiento", "Asiento del parque"),
        Sense("dinero", "Empresa que presta dinero", examples=("un banco del barrio",)),
        Sense("peces", "Grupo de peces", used=False),
    ]
}


@pytest.fixture
def resources(shared, nltk_data):
    return shared / "data/wordnet-maps"


@pytest.fixture(scope="module")
def spanish(shared):
    return open_corpus(shared / "data/senseval2-spanish")


def banco(sentence):
    return Instance.from_sentence("banco.n", sentence)


def test_lesk_weighs_shared_words_and_abstains():
    instances = [banco("El banco me prestó dinero."), banco("Vi un banco"), banco("Banco gris")]
    model = train(instances[2:], "lesk", dictionary=BANCO)
    assert [a.sense for a in model.predict(instances[::2])] == ["dinero", None]
    assert model["banco.n"].labels() == ["asiento", "dinero"]
    evidence = model["banco.n"].explanation(model.examples(instances)[0].featureset)
    # Each is in one of three documents: two senses and one context.
    assert {e.value: e.votes["dinero"] for e in evidence} == dict.fromkeys(
        ["prestar", "dinero"], math.log(3)
    )
    always = train(instances, "lesk", dictionary=BANCO, fallback=True)
    assert [a.sense for a in always.predict(instances[::2])] == ["dinero", "asiento"]


def test_a_window_hides_far_words():
    instance = banco("El dinero quedó , ayer , bajo el banco")
    answers = [
        train([instance], "lesk", dictionary=BANCO, window=window).predict([instance])[0].sense
        for window in (4, 5)
    ]
    assert answers == [None, "dinero"]


def test_the_dictionarys_other_words_are_answered_and_unlisted_words_are_not():
    stranger = Instance.from_sentence("mesa.n", "Una mesa")
    with pytest.warns(WSDWarning, match=r"no answers for mesa\.n"):
        model = train([stranger], "lesk", dictionary=BANCO)
    answers = model.predict([stranger, banco("El banco del parque")])
    assert [answer.sense for answer in answers] == [None, "asiento"]


@pytest.mark.parametrize(
    ("system", "settings"),
    [
        ("lesk", {"window": 0}),
        ("lesk", {"fallback": "no"}),
        ("relevant-domains", {"levels": 1}),
        ("relevant-domains", {"margin": float("nan")}),
        ("all-nosu", {"extended": "False"}),
        ("specification-marks", {"scheme": "lottery"}),
        ("ls-spa-nosu", {"steps": "descent,guess"}),
        ("ls-spa-pattern", {"threshold": 0}),
    ],
)
def test_bad_settings_are_refused(system, settings):
    with pytest.raises(InputError, match=f"{next(iter(settings))} must be"):
        train([banco("Un banco")], system, dictionary=BANCO, **settings)


@pytest.mark.parametrize("system", [*LABEL_FREE, "all-nosu"])
def test_spanish_needs_a_dictionary(nltk_data, system):
    with pytest.raises(InputError, match="--dictionary"):
        train([banco("Un banco")], system)


@pytest.mark.parametrize("system", LABEL_FREE[1:])
def test_a_missing_resource_is_named(nltk_data, system):
    with pytest.raises(MissingResourceError, match=r"(ili-map|wordnet-domains).*--resources"):
        train(sample.instances()[:3], system, dictionary=sample.dictionary)


@pytest.mark.parametrize("system", LABEL_FREE)
def test_labels_change_nothing_and_a_saved_model_stands_alone(system, resources, tmp_path):
    instances = sample.instances()
    copy = shutil.copytree(resources, tmp_path / "maps", copy_function=shutil.copyfile)
    copy.chmod(0o700)
    options = {"dictionary": sample.dictionary, "resources": copy}
    model = train(instances[::2], system, **options)
    blind = train([replace(i, senses=()) for i in instances[::2]], system, **options)
    answers = model.predict(instances)
    assert blind.predict([replace(i, senses=()) for i in instances]) == answers
    assert len({answer.sense for answer in answers}) > 3

    model.save(tmp_path / "model.wsd")
    shutil.rmtree(copy)
    loaded = load(tmp_path / "model.wsd")
    assert loaded.predict(instances) == answers
    for example, answer in zip(loaded.examples(instances), answers, strict=True):
        if answer.sense:
            assert loaded[answer.word].explanation(example.featureset)


@pytest.mark.parametrize(
    ("system", "method", "settings"),
    [
        ("ls-spa-nosu", "specification-marks", {"scheme": "vote"}),
        ("ls-spa-pattern", "pattern-nica", {"search": None}),
    ],
)
def test_the_mixed_systems_answer_as_their_parts(system, method, settings, resources, tmp_path):
    instances = sample.instances()
    options = {"dictionary": sample.dictionary, "resources": resources, **settings}
    train(instances[::2], system, **options).save(tmp_path / "model.wsd")
    nouns, others = train(instances[::2], method, **options), train(instances[::2], "maxent")
    expected = [(nouns if i.pos == "n" else others).predict([i])[0].sense for i in instances[1::2]]
    assert [a.sense for a in load(tmp_path / "model.wsd").predict(instances[1::2])] == expected
    assert set(nouns) == {i.word for i in instances if i.pos == "n"}


def test_patterns_are_searched_in_a_file_and_in_unlabelled_text(nltk_data, tmp_path):
    senses = [
        Sense("agua", synsets=(("3.0", "02947212n"),)),
        Sense("tele", synonyms=("emisora", "programa")),
    ]
    text = "La emisora local cambia de canal."
    (tmp_path / "news.txt").write_text(text, encoding="utf8")
    instances = [Instance.from_sentence("canal.n", "El canal local estrena un programa.")]

    def answer(**options):
        model = train(instances, "pattern-nica", dictionary={"canal.n": senses}, **options)
        model.save(tmp_path / "model.wsd")
        return model.predict(instances)[0].sense

    assert answer(search=None) is None
    assert answer(search=tmp_path / "news.txt") == "tele"
    assert answer(search=None, unlabelled=[Instance.from_sentence("canal.n", text)]) == "tele"


def test_patterns_without_tags_are_refused():
    instance = Instance.from_sentence("banco.n", "Un <head>banco</head> nuovo", lang="it")
    with pytest.raises(InputError, match="part-of-speech tags"):
        train([instance], "pattern-nica", dictionary=BANCO)


def test_english_falls_back_on_wordnets_senses_and_says_so(resources):
    sentence = "Each plant in the garden is a tree or a perennial with green leaves."
    instances = [Instance.from_sentence("plant.n", sentence, lang="en")]
    for system in "specification-marks", "relevant-domains":
        with pytest.warns(WSDWarning, match="sense keys"):
            model = train(instances, system, resources=resources)
        assert model.predict(instances)[0].sense == "plant%1:03:00::"


def test_specification_marks_reaches_its_published_figure(spanish, resources):
    nouns = [i for i in spanish.instances() if i.pos == "n"]
    model = train(nouns, "specification-marks", dictionary=spanish.dictionary, resources=resources)
    assert evaluate(model, nouns).recall >= 0.464


@pytest.mark.parametrize(
    ("system", "folder", "precision", "recall"),
    [
        ("ls-eng-nosu", "senseval3-english", 0.32, 0.20),
        ("all-nosu", "senseval3-english-all-words", 0.34, 0.28),
    ],
)
def test_the_english_systems_reach_their_published_figures_with_no_labels(
    system, folder, precision, recall, shared, resources
):
    corpus = open_corpus(shared / "data" / folder)
    test = corpus.instances(split=corpus.splits()[-1])
    blank = [replace(instance, senses=()) for instance in test]
    model = train(blank, system, dictionary=corpus.dictionary, resources=resources)
    result = evaluate(model, test)
    assert result.precision >= precision
    assert result.recall >= recall

from dataclasses import replace

import pytest

from nltk_senseval3_es import MaxentWSD, WSDError, load, open_corpus, sample, train
from nltk_senseval3_es.classify.maxent.retraining import RetrainingWSD

SYSTEMS = ["maxent", "retraining", "ls-spa-su", "ls-eng-su"]
TRAINING, TEST = sample.instances()[::2], sample.instances()[1::2]


def precision_and_recall(answers, instances):
    right = sum(a.sense in i.senses for a, i in zip(answers, instances, strict=True))
    return right / sum(answer.sense is not None for answer in answers), right / len(instances)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_saved_model_answers_and_explains_as_before(system, tmp_path):
    model = train(TRAINING, system, analysis="default")
    answers = model.predict(TEST)
    model.save(tmp_path / "first")
    train(TRAINING, system, analysis="default").save(tmp_path / "second")
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()
    loaded = load(tmp_path / "first")
    assert loaded.settings == model.settings
    assert loaded.predict(TEST) == answers
    baseline = precision_and_recall(train(TRAINING, "mfs").predict(TEST), TEST)[0]
    assert precision_and_recall(answers, TEST)[0] > baseline + 0.1
    assert any(answer.sense is None for answer in answers) == (system == "ls-eng-su")
    (example,) = loaded.examples(TEST[:1])
    assert len(loaded[TEST[0].word].explanation(example.featureset)) > 1


def test_the_pooled_step_reads_no_test_label():
    model = train(TRAINING, "ls-eng-su", analysis="default")
    assert model.predict([replace(i, senses=()) for i in TEST]) == model.predict(TEST)


def test_the_pooled_step_keeps_the_plain_answers_and_adds_to_them():
    model = train(TRAINING, "ls-eng-su", analysis="default")
    plain, pooled = (
        {(a.id, a.sense) for a in model.predict(TEST, pooled=pooled) if a.sense}
        for pooled in (False, True)
    )
    assert plain < pooled


def test_the_unlabelled_pool_is_learned_from_without_its_labels():
    def answers(pool):
        return train(
            TRAINING, "retraining", analysis="default", unlabelled=pool, threshold=0.7
        ).predict(TEST)

    assert answers(TEST) == answers([replace(i, senses=("wrong",)) for i in TEST]) != answers([])


@pytest.mark.parametrize(("frequent", "kind"), [(6, RetrainingWSD), (7, MaxentWSD)])
def test_ls_spa_su_retrains_the_words_with_under_70_percent_in_one_sense(frequent, kind):
    instances = [
        replace(instance, senses=("a" if index < frequent else "b",))
        for index, instance in enumerate(sample.instances(word="banda.n")[:10])
    ]
    assert type(train(instances, "ls-spa-su", analysis="default")["banda.n"]) is kind


@pytest.mark.parametrize(
    "setting", [{"variance": -1}, {"threshold": 2}, {"mfs_below": 70}, {"abstain": "no"}]
)
def test_bad_settings_are_named(setting):
    with pytest.raises(WSDError, match=next(iter(setting))):
        train(TRAINING, "ls-spa-su", **setting)


def test_the_published_spanish_recall_is_reached(shared, nltk_data):
    corpus = open_corpus(shared / "data" / "senseval2-spanish")
    test = corpus.instances(split="test")
    for system in "maxent", "ls-spa-su":
        answers = train(corpus.instances(split="train"), system).predict(test)
        assert precision_and_recall(answers, test)[1] >= 0.671


def test_the_published_english_precision_and_recall_are_reached(shared, nltk_data):
    corpus = open_corpus(shared / "data" / "senseval3-english")
    test = corpus.instances(split="test")
    answers = train(corpus.instances(split="train"), "ls-eng-su").predict(test)
    precision, recall = precision_and_recall(answers, test)
    assert precision >= 0.782
    assert recall >= 0.31

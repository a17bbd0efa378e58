from dataclasses import replace

import nltk
import pytest

from nltk_senseval3_es import (
    Instance,
    System,
    cross_validate,
    evaluate,
    load,
    open_corpus,
    sample,
    score,
    train,
)
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.evaluation import Experiment, ablate, compare, explain
from nltk_senseval3_es.evaluation.results import curves
from nltk_senseval3_es.systems.base import labelled


def instances(*senses, word="banda.n"):
    sentence = "La banda {} sigue, caso{}."
    cues = {"m": "toca", "c": "roba"}
    return [
        Instance.from_sentence(word, sentence.format(cues.get(sense, "va"), n), sense, id=str(n))
        for n, sense in enumerate(senses)
    ]


def test_the_baseline_comes_from_training_not_from_the_test():
    result = evaluate(train(instances(*"mmmcc"), "sensefinder"), instances(*"cccm"))
    assert (result.recall, result.baseline.recall) == (1, 0.25)
    assert result.table("bands").records()[0]["band"] == "0 to 40"
    assert result.table("words").records()[0]["train"] == 5


def test_a_senses_blanks_and_slashes_do_not_matter():
    data = instances("rock band", "rock band", "and/or")
    model = train(data, "mfs")
    assert evaluate(model, data).correct == score(model.predict(data), data).correct == 2
    assert "own training instances" in evaluate(model, data).notes[0]


def test_unknown_words_and_unlabelled_instances_are_counted():
    test = [*instances("m", None), replace(instances("m")[0], word="banda.v")]
    result = evaluate(train(instances(*"mmc"), "mfs"), test)
    assert (result.correct, result.attempted, result.total) == (1, 1, 2)
    assert "not scored: 1" in result.notes[0]
    assert "not answered: 1, such as 'banda.v'" in result.notes[1]
    assert result.confusion_matrix("banda.v")["m", "(none)"] == 1


def test_min_confidence_abstains_and_calibration_is_the_gap():
    model, test = train(instances(*"mmmc"), "mfs"), instances(*"mc")
    assert evaluate(model, test, min_confidence=0.75).calibration_error == 0.25
    unsure = evaluate(model, test, min_confidence=0.76)
    assert (unsure.coverage, unsure.baseline.coverage, unsure.calibration_error) == (0, 1, None)


def test_of_several_splits_the_test_is_scored():
    data = [*instances(*"mmm"), *(replace(i, split="test") for i in instances(*"mc"))]
    result = evaluate(train(data, "mfs"), data)
    assert (result.correct, result.total) == (1, 2)


def test_folds_share_features_and_never_see_their_test_instances():
    extracted, seen = [], []

    def features(instance):
        extracted.append(instance.id)
        return {"id": int(instance.id)}

    def trainer(pairs):
        seen.append([featureset["id"] for featureset, _ in pairs])
        return nltk.NaiveBayesClassifier.train(pairs)

    result = cross_validate(instances(*"mmcmcmm"), trainer, folds=3, features=features)
    assert extracted == list("0123456")
    held_out = [set(range(7)) - set(ids) for ids in seen]
    assert sorted(n for fold in held_out for n in fold) == list(range(7))
    assert [entry.id for entry in result.key] == list("0123456")


def test_each_fold_has_its_own_baseline():
    # Leaving one out of a tie always makes the other sense the most frequent.
    assert cross_validate(instances(*"mmcc"), "sensefinder", folds=9).baseline.recall == 0


def test_a_system_without_labels_answers_words_that_occur_once():
    lone = [sample.instances(word=word)[0] for word in sample.lexelts()]
    result = cross_validate(lone, "lesk", dictionary=sample.dictionary)
    direct = train(lone, "lesk", dictionary=sample.dictionary).predict(lone)
    assert result.attempted == score(direct, lone).attempted > 0
    assert (result.signature["split"], result.baseline) == ("all", None)


def test_the_signature_runs_the_experiment_again():
    first = cross_validate(sample.instances(), "boosting", folds=2, shuffle=4, seed=7, rounds=20)
    signed = first.signature
    again = cross_validate(
        sample.instances(),
        signed["system"],
        folds=int(signed["split"].removesuffix("-fold")),
        **{name: signed[name] for name in ("shuffle", "seed", "analysis", "grain")},
        **signed["settings"],
    )
    assert again.to_dict() == first.to_dict()
    relabelled = [replace(sample.instances()[0], senses=("x",)), *sample.instances()[1:]]
    assert cross_validate(relabelled, "mfs").signature["data"] != signed["data"]


@pytest.mark.parametrize(
    ("senses", "options", "message"),
    [
        ("mc", {"folds": 1}, "folds must be"),
        ("mc", {"min_confidence": 2}, "min_confidence"),
        ("m", {}, "two labelled instances"),
        ([None, None], {}, "--key"),
        ([], {}, "nothing to score"),
    ],
)
def test_refusals(senses, options, message):
    with pytest.raises(InputError, match=message):
        cross_validate(instances(*senses), "mfs", **options)


def test_answers_are_not_matched_to_ids_that_recur():
    with pytest.raises(InputError, match=r"2 instances of banda\.n have the id '0'"):
        score([], instances("m") + instances("c"))


def test_an_error_shows_its_context_and_the_rules_for_the_wrong_answer():
    model = train(instances(*"mmmccc"), "sensefinder")
    (error,) = evaluate(model, [replace(instances("m")[0], senses=("c",))]).errors("banda.n")
    assert (error.gold, error.answer) == (("c",), "m")
    assert error.concordance(6) == "   La [banda] toca "
    assert all(rule.votes["m"] > rule.votes["c"] for rule in error.rules)
    assert any("toca" in rule.wording for rule in error.rules)


@pytest.mark.parametrize(
    "system",
    ["mfs", "boosting", nltk.NaiveBayesClassifier.train, nltk.DecisionTreeClassifier.train],
)
def test_any_model_can_be_analysed_and_explained(system):
    model = train(instances(*"mmmmccc"), system)
    result = evaluate(model, [replace(instances("m")[0], senses=("unseen",))])
    assert "0: unseen, answered m" in result.error_analysis("banda")
    assert explain(model, "banda", "La banda toca sigue, caso9.").to_dict()["sense"] == "m"
    assert explain(model, "banda").to_dict()["senses"][0] == {"sense": "m", "examples": 4}


def test_curves_agree_with_running_again():
    data = sample.instances()
    experiment = Experiment(data[::2], data[1::2])
    result = experiment.run("sensefinder")
    assert result.retrain(rounds=3).recall == experiment.run("sensefinder", rounds=3).recall
    assert result.retrain(share=1.0).recall == result.recall
    half = result.retrain(share=0.5).table("words").records()
    whole = result.table("words").records()
    assert [row["train"] for row in half] == [(row["train"] + 1) // 2 for row in whole]
    sure = replace(experiment, min_confidence=0.9).run("sensefinder")
    points = zip(*curves.precision_by_coverage(result), strict=True)
    assert pytest.approx((sure.coverage, sure.precision)) in list(points)


def test_published_and_known_baselines(shared):
    english = open_corpus(shared / "data/senseval3-english")
    model, test = train(english.instances(), "mfs"), english.instances(split="test")
    assert evaluate(model, test).recall == pytest.approx(0.552, abs=5e-4)
    coarse = evaluate(model, test, grain="coarse", sensemap=english.sensemap)
    assert coarse.recall == coarse.baseline.recall == pytest.approx(0.645, abs=5e-4)
    spanish = cross_validate(open_corpus(shared / "data/senseval3-spanish").instances(), "mfs")
    assert (spanish.total, spanish.recall) == (2107, pytest.approx(0.683, abs=5e-4))


def test_a_copy_of_the_training_file_is_recognised():
    data = instances(*"mmc")
    copy = [replace(instance, source="copy.xml") for instance in data]
    assert "own training instances" in evaluate(train(data, "mfs"), copy).notes[0]


def test_a_key_may_name_a_word_without_its_suffix(tmp_path):
    key = tmp_path / "key"
    key.write_text("banda 1 m\nbanda 2 c\n")
    result = score(key, key, training=instances(*"mmc"))
    assert result.baseline.recall == 0.5
    assert result.table("words").records() == [
        {"word": "banda", "pos": "n", "senses": 2, "train": 3, "test": 2}
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model, data: evaluate("es.wsd", data), "expected a model"),
        (lambda model, data: evaluate(data, model), "expected a model"),
        (lambda model, data: explain("es.wsd", "banda"), "expected a model"),
        (lambda model, data: explain(model, "banda", ["La", "banda"]), "one string"),
        (lambda model, data: compare(model, model), "expected results"),
        (lambda model, data: score(model, data), "Model.predict"),
        (lambda model, data: Experiment.on(data), "expected a corpus"),
        (lambda model, data: cross_validate(data, shuffle=False), "shuffle, a seed, must be"),
    ],
)
def test_one_kind_of_argument_given_for_another_is_named(call, message):
    data = instances(*"mmc")
    with pytest.raises(InputError, match=message):
        call(train(data, "mfs"), data)


def test_senses_that_a_key_file_would_spell_alike_stay_distinct():
    assert cross_validate(instances(*["a b", "a/b"] * 10), "mfs").recall == 0.5
    for trained, tested in ("a b", "a_b"), ("organo", "órgano"):
        model = train(instances(trained, trained, tested), "mfs")
        assert evaluate(model, instances(tested)).recall == 0


def test_test_instances_that_occur_in_training_are_counted(tmp_path):
    training = instances(*"mmmcc")
    copy = Instance.from_sentence("banda.n", "LA BANDA toca sigue caso0", "m", id="copy")
    test = [copy, *instances(*"cccccc")[5:], *instances(*"c")]
    train(training, "mfs").save(tmp_path / "model")
    model = load(tmp_path / "model")
    for result in (
        evaluate(model, test),
        Experiment(training, test).run("mfs"),
        score(model.predict(test), test, training=training),
    ):
        assert result.to_dict()["in_training"] == 1
        assert "3 instances of 1 word (1 also in training)" in result.format()
        assert result.unseen_recall == 0
        (note,) = compare({"one": result, "two": result}).notes
        assert note.endswith("also occur in training: one 0.00; two 0.00")


@pytest.mark.parametrize("settings", [{"rounds": 10}, {"without": ["context"], "rounds": 10}])
def test_training_again_gives_what_the_setting_gives(settings):
    data = sample.instances(word="banda.n")
    experiment = Experiment(data[::2], data[1::2])
    again, direct = experiment.run().retrain(**settings), experiment.run(**settings)
    assert [case.answer for case in again.cases] == [case.answer for case in direct.cases]
    assert again.signature == direct.signature


def test_curves_as_numbers():
    data = instances(*"mc" * 10)
    result = Experiment(data, instances(*"cm")).run("sensefinder")
    rows = result.learning_curve([0.01, 0.35, 1]).records()
    assert [row["examples"] for row in rows] == [1, 7, 20]
    assert [row["recall"] for row in rows] == [0.5, 1, 1]
    assert [row[:2] for row in result.rounds_curve([1, 2]).rows] == [[1, 1], [2, 1]]
    with pytest.raises(InputError, match="the setting rounds"):
        cross_validate(data, "mfs").rounds_curve()
    with pytest.raises(InputError, match="share must be"):
        result.learning_curve([50])


def test_ablation_finds_the_group_that_matters():
    def features(instance):
        return {"cue": instance.tokens.forms[2], "noise": instance.id}

    found = ablate(instances(*"mc" * 10), features=features, rounds=20, name="mine")
    assert [result.name for result in found.results] == [
        *("mine", "mine (without=cue)", "mine (without=noise)")
    ]
    rows = {row["without"]: row for row in found.table("ablation").records()}
    assert [rows[group]["change"] for group in ("nothing", "cue", "noise")] == [None, -0.5, 0]
    assert rows["cue"]["p_value"] < 0.01
    with pytest.raises(InputError, match="two groups"):
        ablate(instances(*"mc"), "mfs")


def test_a_system_from_outside_gets_folds_tests_and_tables():
    class Cue(System):
        def featuresets(self, instances, progress):
            return [{"cue": instance.tokens.forms[2]} for instance in instances]

        def fit(self, examples, job):
            pairs = labelled(examples)
            return {word: nltk.NaiveBayesClassifier.train(pairs[word]) for word in pairs}

    experiment = Experiment(iter(instances(*"mc" * 10)))
    comparison = compare(experiment.run("mfs"), experiment.run(Cue()))
    assert comparison.table("words-by-system").records()[0] == {
        **{"word": "banda.n", "total": 20, "mfs": 0.5, "Cue": 1, "baseline": 0.5}
    }
    assert comparison.p_value < 0.01


def test_paths_and_data_frames_stand_for_their_instances(fixtures):
    pandas = pytest.importorskip("pandas")
    rows = [("banda.n", instance.senses[0], instance.text) for instance in instances(*"mmc" * 5)]
    frame = pandas.DataFrame(rows, columns=["word", "sense", "sentence"])
    assert (
        cross_validate(frame, "mfs").correct == evaluate(train(frame, "mfs"), frame).correct == 10
    )
    folder = fixtures / "official"
    assert cross_validate(folder, "lesk").total == 38  # with the folder's dictionary
    assert (
        Experiment.on(folder).run("mfs").total == Experiment(folder, folder).run("mfs").total == 12
    )

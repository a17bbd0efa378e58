"""`contextual` and `dictionary`, with a real encoder that is small and knows English."""

import subprocess
import sys
from dataclasses import replace

import pytest

from nltk_senseval3_es import SenseTagger, load, train
from nltk_senseval3_es.corpus import Instance, Sense
from nltk_senseval3_es.errors import InputError, WSDWarning
from nltk_senseval3_es.knowledge.unseen_senses import clue_words

pytest.importorskip("onnxruntime")

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
DICTIONARY = {
    "bank.n": (
        Sense("money", "a firm that keeps and lends money", ("the bank raised its fees",)),
        Sense("river", "the sloping land beside a river", ("reeds grew on the bank",)),
    )
}


def banks(**sentences):
    return [
        Instance.from_sentence("bank.n", sentence, sense, "en", id=sentence)
        for sense, group in sentences.items()
        for sentence in group
    ]


TRAINING = banks(
    money=[
        "The bank refused her a loan.",
        "Savers queued at the bank.",
        "His bank charges interest.",
    ],
    river=[
        "The bank was thick with mud.",
        "Otters slid down the bank.",
        "We fished from the bank.",
    ],
)
# No content word here is in the training set or the dictionary, so only the encoder can tell.
TEST = banks(
    money=["Two banks went bankrupt over mortgages.", "I deposited my salary in a bank account."],
    river=["Our canoe drifted towards a grassy bank.", "Willows shade both banks of that stream."],
)


def trained(system, instances=TRAINING, dictionary=DICTIONARY, **options):
    return train(instances, system, encoder=SMALL, dictionary=dictionary, **options)


@pytest.fixture(scope="module", params=["contextual", "dictionary"])
def model(request):
    return trained(request.param)


def test_senses_are_told_from_words_never_seen(model):
    assert [answer.sense for answer in model.predict(TEST)] == [i.senses[0] for i in TEST]


def test_an_answer_is_the_same_alone_or_in_a_batch(model, tmp_path, monkeypatch):
    together = model.predict(TRAINING + TEST)[len(TRAINING) :]
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for instance, answer in zip(TEST, together, strict=True):
        (alone,) = model.predict([instance])
        assert alone.probabilities == pytest.approx(answer.probabilities, abs=1e-12)


def test_a_saved_model_pins_its_encoder_and_answers_the_same(model, tmp_path):
    model.save(tmp_path / "bank.wsd")
    loaded = load(tmp_path / "bank.wsd")
    assert (loaded.settings["encoder"], len(loaded.settings["revision"])) == (SMALL, 40)
    assert loaded.predict(TEST) == model.predict(TEST)


def test_the_bytes_do_not_depend_on_the_cache(model, tmp_path, monkeypatch):
    model.save(tmp_path / "first")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    trained(model.system_name).save(tmp_path / "second")
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_the_explanation_rests_on_the_words_vector(model):
    (example,) = model.examples(TEST[-1:])
    strongest = model["bank.n"].explanation(example.featureset)[0]
    assert (strongest.feature, strongest.sense) == ("word vector", "river")


def test_the_device_is_not_saved(tmp_path):
    trained("contextual", device="cpu").save(tmp_path / "bank.wsd")
    assert load(tmp_path / "bank.wsd").system.device == "auto"
    assert load(tmp_path / "bank.wsd", device="cpu").system.transformer.device == "cpu"


def test_definitions_alone_give_a_tagger():
    definitions = {sense.id: sense.definition for sense in DICTIONARY["bank.n"]}
    model = train(system="dictionary", dictionary={"bank": definitions}, lang="en", encoder=SMALL)
    found = [SenseTagger(model).annotate(instance.text) for instance in TEST]
    assert [occurrence.sense for (occurrence,) in found] == [i.senses[0] for i in TEST]


def test_a_sense_with_a_definition_and_no_example_is_answered(tmp_path):
    trained("contextual", TRAINING[:3]).save(tmp_path / "bank.wsd")
    model = load(tmp_path / "bank.wsd")
    answers = model.predict(TEST)
    assert [answer.sense for answer in answers] == [i.senses[0] for i in TEST]
    assert [sum(answer.probabilities.values()) for answer in answers] == pytest.approx([1] * 4)
    assert [found.sense for found in SenseTagger(model).annotate(TEST[-1].text)] == ["river"]
    (example,) = model.examples(TEST[-1:])
    reasons = {each.test: each.sense for each in model["bank.n"].explanation(example.featureset)}
    assert reasons["like the definition"] == "river"


def test_the_labelled_senses_need_no_definition():
    model = trained("contextual", TRAINING[:3], {"bank.n": DICTIONARY["bank.n"][1:]})
    river = [answer.probabilities["river"] for answer in model.predict(TEST)]
    assert min(river[2:]) > max(*river[:2], 0.5)


def test_a_clue_is_a_word_that_only_one_definition_has_and_no_example():
    senses = [Sense("money", "a firm that lends money"), Sense("river", "land that a river floods")]
    clues = clue_words(senses, [{"context": {"land": 0.5, "firm": 0.3}}], "en")
    assert clues == {"money": {"lend", "money"}, "river": {"river", "flood"}}


def test_unseen_senses_can_be_turned_off():
    assert trained("contextual", TRAINING[:3], unseen_senses=False)["bank.n"].labels() == ["money"]


def test_a_dictionary_that_names_the_senses_otherwise_adds_none():
    renamed = {"bank.n": {"1": "a firm that lends money", "2": "the land beside a river"}}
    with pytest.warns(WSDWarning, match="not named as the labels are"):
        model = trained("contextual", dictionary=renamed)
    assert model["bank.n"].labels() == ["money", "river"]


def test_without_its_vectors_contextual_still_trains():
    assert trained("contextual", without=["vectors"]).predict(TRAINING)[0].sense == "money"


def test_dictionary_reads_no_label():
    blank = [replace(instance, senses=()) for instance in TRAINING]
    assert trained("dictionary", blank).predict(TEST) == trained("dictionary").predict(TEST)


@pytest.mark.parametrize(
    "setting",
    [
        *({"encoder": ""}, {"encoder": 3}, {"revision": "main"}, {"self_training": "no"}),
        *({"device": "gpu"}, {"precision": "int4"}, {"window": "wide"}),
    ],
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        train(TRAINING, "dictionary", dictionary=DICTIONARY, **{"encoder": SMALL} | setting)


def test_tagging_from_the_command_line_prints_no_library_noise(tmp_path):
    trained("contextual").save(tmp_path / "bank.wsd")
    command = [sys.executable, "-m", "nltk_senseval3_es", "tag", tmp_path / "bank.wsd", "--json"]
    text = "Herons waded along the far bank of the lake.\n"
    result = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    assert '"sense": "river"' in result.stdout
    assert "Loading" not in result.stderr
    assert "UNEXPECTED" not in result.stderr

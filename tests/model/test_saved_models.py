import json
import pickle
import subprocess
import sys

import pytest

from nltk_senseval3_es import Instance, load, open_corpus, sample, storage, train
from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.errors import ModelError
from nltk_senseval3_es.model.registry import BUILT_IN

ENGLISH = ["ls-eng-nosu", "all-nosu"]
WITH_ENCODER = ["contextual", "dictionary"]
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
PREDICT = """
import json, pickle, sys
from nltk_senseval3_es import load
jobs = pickle.load(sys.stdin.buffer)
print(json.dumps([[a.probabilities for a in load(path).predict(test)] for path, test in jobs]))
"""


def answers_here_and_in_a_new_process(models, folder):
    jobs = []
    for number, (model, test) in enumerate(models):
        model.save(folder / str(number))
        jobs.append((folder / str(number), test))
    command = [sys.executable, "-c", PREDICT]
    output = subprocess.run(command, input=pickle.dumps(jobs), stdout=subprocess.PIPE, check=True)
    here = [[answer.probabilities for answer in model.predict(test)] for model, test in models]
    return here, json.loads(output.stdout)


@pytest.fixture(scope="module")
def task(fixtures):
    return open_corpus(fixtures / "official")


def test_every_system_answers_alike_in_a_new_process(task, shared, nltk_data, tmp_path):
    options = {"resources": shared / "data" / "wordnet-maps"}
    spanish = [name for name in BUILT_IN if name not in [*ENGLISH, *WITH_ENCODER, "wordnet"]]
    test = task.instances(split="test")
    models = [
        (train(task.instances(), name, dictionary=task.dictionary, **options), test)
        for name in spanish
    ]
    texts = "The bank lent money at interest.", "They fished from the bank of the river."
    english = [Instance.from_sentence("bank.n", text, lang="en") for text in texts]
    entries = {"bank.n": [Sense("1", "a firm that keeps money"), Sense("2", "a river's edge")]}
    models.append((train(english, "ls-eng-nosu", dictionary=entries, **options), english))
    models.append((train(english, "all-nosu", **options), english))
    here, there = answers_here_and_in_a_new_process(models, tmp_path)
    assert here == there


def test_encoder_systems_answer_alike_in_a_new_process(task, tmp_path):
    pytest.importorskip("transformers")
    options = {"dictionary": task.dictionary, "encoder": ENCODER}
    test = task.instances(split="test")
    models = [(train(task.instances(), name, **options), test) for name in WITH_ENCODER]
    here, there = answers_here_and_in_a_new_process(models, tmp_path)
    assert here == there


def test_models_of_format_1_give_the_answers_that_they_gave_when_saved(task, fixtures):
    folder = fixtures / "models" / "format-1"
    recorded = json.loads((folder / "answers.json").read_text(encoding="utf-8"))
    assert set(recorded) == {path.stem for path in folder.glob("*.wsd")} != set()
    for name, expected in recorded.items():
        model = load(folder / f"{name}.wsd")
        assert model.definitions["banco.n"]
        answers = model.predict(task.instances(split="test"))
        assert [answer.sense for answer in answers] == [sense for sense, _ in expected]
        assert [a.probability for a in answers] == pytest.approx([p for _, p in expected], abs=1e-3)


@pytest.mark.parametrize("name", ["lang", "analysis", "context", "training_data", "without"])
def test_a_field_of_the_wrong_type_is_found_on_opening(name, tmp_path):
    path = tmp_path / "m.wsd"
    train(sample.instances(word="banda.n"), "mfs").save(path)
    storage.write(path, storage.read(path) | {name: 3})
    with pytest.raises(ModelError, match="damaged"):
        load(path)

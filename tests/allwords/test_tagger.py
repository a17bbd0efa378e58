"""The WordNet tagger from end to end, on few words, since each new synset must be encoded."""

import io
import json
import pickle

import numpy as np
import pytest

from nltk_senseval3_es import Instance, SenseTagger, disambiguate, load, open_corpus, train
from nltk_senseval3_es.allwords.contexts import Sentence, read_contexts
from nltk_senseval3_es.allwords.space import open_space
from nltk_senseval3_es.allwords.synsets import SynsetVectors
from nltk_senseval3_es.cli import main
from nltk_senseval3_es.errors import InputError, MissingResourceError, ModelError
from nltk_senseval3_es.evaluation import explain

pytest.importorskip("onnxruntime")
pytestmark = pytest.mark.usefixtures("nltk_data")

BANK, BENCH = "depository_financial_institution.n.01", "bench.n.01"
MONEY, PARK = "Dejé el dinero en el banco.", "Me senté en un banco del parque."
TASK = """<corpus lang="es"><text id="d">
<sentence id="d.1"><wf lemma="dinero" pos="NOUN">Dinero</wf><wf lemma="en" pos="X">en</wf>
<wf lemma="el" pos="X">el</wf><instance id="d.1.1" lemma="banco" pos="NOUN">banco</instance>
</sentence><sentence id="d.2"><instance id="d.2.1" lemma="parques" pos="NOUN">Parques</instance>
<wf lemma="con" pos="X">con</wf><instance id="d.2.2" lemma="banco" pos="NOUN">bancos</instance>
</sentence></text></corpus>"""


@pytest.fixture
def task(tmp_path):
    path = tmp_path / "task.data.xml"
    path.write_text(TASK, encoding="utf-8")
    return path


def test_the_context_decides_the_sense():
    *_, bank = disambiguate(MONEY)
    sit, bench, _ = disambiguate(PARK)
    assert (bank.sense, bank.synset_id) == (BANK, "wn:08420278n")
    assert (bench.sense, bench.synset.name(), bench.note) == (BENCH, BENCH, None)
    assert bench.definition == "a long seat for more than one person"
    assert bench.synonyms == ("banco", "banquillo")
    assert sum(bench.probabilities.values()) == pytest.approx(1)
    assert "sentarse" in sit.synonyms


def test_a_text_gets_the_same_answers_however_it_arrives():
    text, tagger = f"{MONEY} {PARK}\n\n{PARK}", SenseTagger(load("wordnet"))
    found = list(tagger.annotate(text))
    assert found == list(tagger.annotate(io.StringIO(text))) == list(tagger.annotate(iter(text)))
    copy = pickle.loads(pickle.dumps(tagger))
    assert [o.probabilities for o in copy.annotate(PARK)] == [o.probabilities for o in found[-3:]]


def test_a_synsets_vectors_do_not_depend_on_what_the_cache_held():
    synsets = ["02828884-n", "08420278-n", "08615149-n"]
    together = SynsetVectors(open_space(), name="together").views(synsets)
    apart = SynsetVectors(open_space(), name="apart")
    for synset in [*synsets, *synsets]:  # computed alone, then read back
        assert np.array_equal(apart.views([synset])[synset], together[synset])


def test_a_word_sees_the_uses_of_its_own_lemma_only():
    sentences = [
        Sentence("un banco del parque", [(3, 8), (13, 19)], ["banco", "parque"]),
        Sentence("el banco", [(3, 8)], ["banco"]),
    ]
    ((first, park, second),) = read_contexts(open_space(), [sentences], "es")
    both = first.views[0] + second.views[0]
    assert first.views[-1] == pytest.approx(both / np.linalg.norm(both), abs=1e-6)
    assert park.views[-1] == pytest.approx(park.views[0], abs=1e-6)


def test_guesses_are_marked_and_names_and_nonsense_are_passed_over():
    found = disambiguate("Rosa, los tipos de interés, la biodiversidad y la xqzzrt de España.")
    assert [(o.form, o.sense, o.note) for o in found] == [
        ("tipos de interés", "interest_rate.n.01", "guess"),
        ("biodiversidad", "biodiversity.n.01", found[1].note),
        ("España", "spain.n.01", None),
    ]


def test_english_takes_the_same_path():
    assert disambiguate("The money is in the bank.", lang="en")[-1].sense == BANK


def test_a_language_with_no_wordnet_is_named():
    with pytest.raises(MissingResourceError, match="no language 'it'"):
        load("wordnet", lang="Italian")


def test_an_answer_does_not_depend_on_which_others_are_asked(task):
    instances, model = open_corpus(task).instances(), load("wordnet")
    answers = model.predict(instances)
    assert answers == [model.predict([instance])[0] for instance in instances]
    assert answers[1].sense.startswith("park.n.")  # though its lemma is given as a plural


def test_a_dictionary_gives_the_candidates_and_the_model_saves(task, tmp_path):
    inventory = tmp_path / "inventory.es.txt"
    inventory.write_text("banco#NOUN\twn:02828884n\twn:08420278n\n")
    instances = open_corpus(task).instances()
    model = train(instances, "wordnet", dictionary=inventory)
    answers = model.predict(instances)
    assert set(answers[0].probabilities) == {"wn:02828884n", "wn:08420278n"}
    assert answers[0].sense == "wn:08420278n"
    model.save(tmp_path / "task.wsd")
    assert load(tmp_path / "task.wsd").predict(instances) == answers


def test_the_built_in_model_maps_words_to_classifiers(tmp_path):
    model = load("wordnet")
    assert ("banco.n" in model, "banco.v" in model, "xqzzrt" in model) == (True, False, False)
    (example,) = model.examples([Instance.from_sentence("banco.n", PARK)])
    assert model["banco"].classify(example.featureset) == BENCH
    with pytest.raises(InputError, match="another system's featuresets"):
        model["banco.n"].classify({"lemma[0]": "banco"})
    with pytest.raises(InputError, match="lang='en'"):
        model.predict([Instance.from_sentence("bank.n", "The bank.", lang="en")])
    with pytest.raises(ModelError, match="built in"):
        model.save(tmp_path / "wordnet.wsd")


def test_the_explanation_credits_the_context():
    explanation = explain(load("wordnet"), "banco.n", PARK)
    votes = [rule.votes for rule in explanation.rules if rule.test.startswith("likeness")]
    assert explanation.answer.sense == BENCH
    assert sum(vote[BENCH] - vote[BANK] for vote in votes) > 0


def test_the_commands(task, tmp_path, capsys):
    text = tmp_path / "text.txt"
    text.write_text(PARK, encoding="utf-8")
    assert main(["download", "--no-vectors"]) == 0
    assert "licence: Apache 2.0" in capsys.readouterr().err
    assert main(["tag", "wordnet", str(text), "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[1])["synset"] == "wn:02828884n"
    assert main(["predict", "wordnet", str(task)]) == 0
    assert "d.1.1 wn:08420278n" in capsys.readouterr().out

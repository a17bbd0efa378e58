import json

import pytest

from nltk_senseval3_es import Instance, sample, train
from nltk_senseval3_es.cli import main
from nltk_senseval3_es.evaluation import explain

SANTANDER = [
    ("Las acciones de Santander suben.", "banco"),
    ("El beneficio de Santander crece.", "banco"),
    ("Llueve en Santander \x1b[2J hoy.", "ciudad\x1b[31m"),
    ("Veraneo en Santander \x1b[2J siempre.", "ciudad\x1b[31m"),
]


@pytest.fixture
def command(tmp_path, capsys):
    instances = [Instance.from_sentence("Santander", *pair) for pair in SANTANDER]
    train(instances, rounds=100).save(tmp_path / "m")

    def run(*arguments, status=0):
        assert main(["explain", str(tmp_path / "m"), *arguments]) == status
        return capsys.readouterr()[status]

    return run


@pytest.mark.parametrize("word", ["Santander", "santander", "Santander.n"])
def test_a_word_is_found_however_it_is_typed(command, word):
    assert command(word, "Nieva en Santander.").startswith("Santander: ciudad")


def test_an_unknown_word_lists_the_known_ones(command):
    assert "the words are Santander" in command("Bilbao", status=1)


@pytest.mark.parametrize("more", [[], ["--json"], ["Vivo en Santander \x1b[2J ya."]])
def test_escape_codes_are_shown_as_text(command, more):
    assert "\x1b" not in command("Santander", *more, "-n", "99")


def test_json_has_the_test_and_its_wording(command):
    rules = json.loads(command("Santander", "Vivo en Santander.", "--json"))["rules"]
    assert any(rule["wording"] != rule["test"] and '"en"' in rule["wording"] for rule in rules)


@pytest.mark.parametrize("system", ["boosting", "linear", "ensemble", "sensefinder", "talp"])
@pytest.mark.filterwarnings("ignore::nltk_senseval3_es.errors.WSDWarning")
def test_every_rule_is_in_words_and_listed_once(system):
    model = train(sample.instances(word="banda.n")[::3], system)
    rules = explain(model, "banda", n=10**6).rules
    assert [rule.test for rule in rules if rule.wording == rule.test] == []
    assert len({rule.wording for rule in rules}) == len(rules)
    assert len({tuple(rule.votes.values()) for rule in rules}) == len(rules)


def test_listing_reasons_once_keeps_their_total():
    model = train(sample.instances(word="banda.n"), rounds=300)
    sentence = "La policía detuvo a una banda de ladrones."
    (example,) = model.examples([Instance.from_sentence("banda.n", sentence)])
    reasons = explain(model, "banda", sentence, n=10**6).rules
    assert len(reasons) < len(model["banda"].explanation(example.featureset))
    totals = [sum(each.votes[sense] for each in reasons) for sense in model["banda"].labels()]
    assert totals == pytest.approx(model["banda"].scores([example.featureset])[0])

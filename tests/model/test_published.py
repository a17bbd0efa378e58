from dataclasses import fields

import pytest

from nltk_senseval3_es import WSDError, load, sample, train
from nltk_senseval3_es.model.registry import BUILT_IN, build_system, setting_names, system_class

OF_THE_PAPERS = [
    *("sensefinder", "talp", "maxent", "retraining", "specification-marks", "relevant-domains"),
    *("pattern-nica", "ls-spa-su", "ls-spa-nosu", "ls-spa-pattern", "ls-eng-su", "ls-eng-nosu"),
    "all-nosu",
]
INSTANCES = sample.instances(word="banda.n")[:20]


def test_exactly_the_systems_of_the_papers_take_published():
    assert {name for name in BUILT_IN if "published" in setting_names(name)} == set(OF_THE_PAPERS)


@pytest.mark.parametrize("name", OF_THE_PAPERS)
def test_published_turns_off_every_improvement(name):
    settings = build_system(name, {"published": True}).settings
    improvements = "leave_one_out", "restore_prior", "extended", "selective", "margin"
    assert not any(settings.get(improvement) for improvement in improvements)
    assert settings != build_system(name, {}).settings
    assert build_system(name, {"published": False}) == build_system(name, {})


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_setting_is_described(name):
    cls = system_class(name)
    docs = "".join(base.__doc__ or "" for base in cls.__mro__)
    assert [f.name for f in fields(cls) if f":param {f.name}:" not in docs] == []


def test_a_setting_that_is_given_wins_over_the_papers():
    system = build_system("ls-spa-pattern", {"published": True, "threshold": 1})
    assert (system.threshold, system.selective, system.leave_one_out) == (1, False, False)


def test_a_model_says_how_it_departs_from_its_paper():
    def model(system, **options):
        return train(INSTANCES, system, analysis="default", **options)

    assert (model("linear").label, model("linear").published) == ("linear", None)
    assert model("sensefinder").label == "sensefinder (no tags)"
    assert model("maxent").label == "maxent (modified, no tags)"
    assert model("maxent").departures == ["codes=0LWsBCk0ai", "leave_one_out=true", "tags=false"]
    assert model("sensefinder", without=["target"]).departures[-1] == 'without=["target"]'


@pytest.mark.usefixtures("nltk_data")
def test_as_published_sensefinder_has_tags(tmp_path):
    train(INSTANCES, "sensefinder", published=True).save(tmp_path / "model")
    model = load(tmp_path / "model")
    assert (model.label, model.settings["published"]) == ("sensefinder (published)", True)
    assert model.examples(INSTANCES)[0].featureset["tag[0]"].startswith("NC")


@pytest.mark.usefixtures("nltk_data")
def test_as_published_talp_has_tags_and_domains(shared):
    with pytest.raises(WSDError, match="--resources"):
        train(INSTANCES, "talp", published=True)
    model = train(INSTANCES, "talp", published=True, resources=shared / "data" / "wordnet-maps")
    assert (model.tagged, model.departures, model.versions["wordnet"]) == (True, [], "omw-1.4")

import shutil

import pytest

from nltk_senseval3_es import Instance, load, sample, train
from nltk_senseval3_es.analysis import Tokens
from nltk_senseval3_es.errors import WSDWarning
from nltk_senseval3_es.features.talp import context_nouns, talp_features


def test_the_features_of_a_tagged_sentence():
    forms = ["Hubo", "fiesta", ".", "La", "banda", "tocó", "dos", "temas", "hoy"]
    lemmas = ["haber", "fiesta", ".", "el", "banda", "tocar", "dos", "tema", "hoy"]
    tags = ["VM", "NC", "Fp", "DA", "NC", "VM", "Z", "NC", "RG"]
    starts = [sum(len(form) + 1 for form in forms[:n]) for n in range(len(forms))]
    ends = [start + len(form) for start, form in zip(starts, forms, strict=True)]
    tokens = Tokens(forms, lemmas, tags, starts, ends)
    instance = Instance.from_tokens("banda.n", tokens, 4, lang="es", analysis="file")
    assert talp_features(instance) == {
        **{"tag[-3]": "NC", "tag[-2]": "Fp", "tag[-1]": "DA"},
        **{"tag[+1]": "VM", "tag[+2]": "Z", "tag[+3]": "NC"},
        **{"word[-2]": ".", "word[-1]": "la", "word[+1]": "tocó", "word[+2]": "dos"},
        **{"words[-2,-1]": ". la", "words[-1,+1]": "la tocó", "words[+1,+2]": "tocó dos"},
        **{"topic(tocar)": True, "topic(tema)": True, "topic(hoy)": True},
    }
    assert context_nouns(instance) == ["fiesta", "tema"]


def test_without_resources_it_says_so_and_still_learns():
    instances = sample.instances(word="banda.n")
    with pytest.warns(WSDWarning, match="without its domain feature"):
        model = train(instances, "talp", rounds=200)
    answers = model.predict(instances)
    assert all(a.sense in i.senses for a, i in zip(answers, instances, strict=True))
    assert not {"domain", "nouns"} & {rule.feature for rule in model["banda.n"].rules()}


def test_domains_reach_unseen_nouns_and_the_model_needs_no_resources(shared, nltk_data, tmp_path):
    resources = shutil.copytree(
        shared / "data" / "wordnet-maps", tmp_path / "maps", copy_function=shutil.copyfile
    )
    nouns = {"music": ["guitarra", "violín", "trompeta"], "law": ["juez", "abogado", "fiscal"]}
    instances = [
        Instance.from_sentence("banda.n", f"La banda y el {noun}", sense)
        for sense in nouns
        for noun in nouns[sense]
    ]
    train(instances, "talp", resources=resources, sample=1).save(tmp_path / "model")
    resources.rename(tmp_path / "gone")
    model = load(tmp_path / "model")
    unseen = [Instance.from_sentence("banda.n", f"La banda y el {n}") for n in ("oboe", "tribunal")]
    assert [answer.sense for answer in model.predict(unseen)] == ["music", "law"]
    assert model["banda.n"].rules()[0].feature == "domain"

"""Groups, wordings and profiles: all that rests on knowing this package's features by name."""

import pytest

from nltk_senseval3_es import Instance, sample
from nltk_senseval3_es.features import (
    GROUPS,
    default_features,
    group_of,
    groups_in,
    weighted_features,
    window_features,
    without,
)
from nltk_senseval3_es.features.codes import code_features
from nltk_senseval3_es.features.profile import FeatureProfile
from nltk_senseval3_es.features.talp import context_nouns, talp_features
from nltk_senseval3_es.features.wording import in_words

EXTRACTORS = {
    "default": default_features,
    "weighted": weighted_features,
    "window": window_features,
    "talp": lambda instance: {**talp_features(instance), "nouns": context_nouns(instance)},
    "codes": code_features,
    "bag": lambda instance: {f"has({lemma})": True for lemma in instance.tokens.lemmas},
    "length": lambda instance: {"length": len(instance.tokens)},
}
ALONE = Instance.from_sentence("banda.n", "Banda")


@pytest.fixture(scope="module")
def featuresets():
    instances = sample.instances(word="banda.n")[:20]
    return {name: list(map(extract, instances)) for name, extract in EXTRACTORS.items()}


def test_every_feature_of_ours_is_in_a_named_group(featuresets):
    local = ["target", "neighbours", "pairs", "affixes", "shapes"]
    assert {name: groups_in(each) for name, each in featuresets.items()} == {
        "default": [*local, "context", "categories"],
        "weighted": [*local, "context"],
        "window": ["target", "neighbours"],
        "talp": ["neighbours", "pairs", "context", "nouns"],
        "codes": ["target", "neighbours", "pairs", "categories"],
        "bag": ["has"],
        "length": ["length"],
    }
    assert {group_of(name) for name in ["tag[0]", "tag-3", "lemma tag[+1]"]} == {"tags"}


def test_the_groups_divide_a_featureset(featuresets):
    featureset = featuresets["default"][0]
    sizes = [len(featureset) - len(without(featureset, [group])) for group in GROUPS]
    assert sum(sizes) == len(featureset)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("lemma[+1]", "él", 'the next word is a form of "él"'),
        ("form[-1]", "las", 'the previous word is written "las"'),
        ("ending[-2]", "∅", "there is no second word before"),
        ("shape[+2]", "inflected -s", 'the second word after is inflected and ends in "s"'),
        ("lemmas[-1,+1]", "el de", 'the words on either side are forms of "el" and "de"'),
        ("lemmas[+1,+2]", ". ∅", 'the next word is "." and there is no second word after'),
        ("words-2-1", "a la", 'the two previous words are written "a la"'),
        ("lemma tag[0]", "arte NC", 'the word itself is a form of "arte", tagged NC'),
        (":: within 3", True, '":" is within 3 words'),
        ("about x: in context", True, '"about x" is in the context'),
        ("context", "guit-", 'a word of the context starts with "guit"'),
        ("context", "ANPA CUL", "the document has the category ANPA CUL"),
        ("next", "de", None),
        (("lemma", 1), "de", None),
        ("context", ("rock", 0.5, 1.0), None),
    ],
)
def test_wording(name, value, words):
    assert in_words(name, value) == words


@pytest.mark.parametrize("own", EXTRACTORS)
def test_a_profile_fits_its_own_featuresets_and_no_others(featuresets, own):
    profile = FeatureProfile.of([EXTRACTORS[own](ALONE), *featuresets[own][:10]])
    assert all(map(profile.fits, [*featuresets[own], EXTRACTORS[own](ALONE), {}]))
    fitting = {name for name, each in featuresets.items() if any(map(profile.fits, each))}
    # Nothing marks a bag of flags, so its classifier cannot refuse what is not one of ours.
    assert fitting == ({"bag", "length"} if own == "bag" else {own})


def test_a_profile_misses_an_added_feature_and_tags_but_allows_spare_ones(featuresets):
    plain = featuresets["default"]
    for extra in {"length": 3}, {"tag[0]": "N"}:
        extended = [featureset | extra for featureset in plain]
        assert not FeatureProfile.of(extended).fits(plain[0])
        assert FeatureProfile.of(plain).fits(extended[0])
    assert FeatureProfile.of(plain).fits({"lemma[+1]": "de"})

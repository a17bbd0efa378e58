"""Specification Marks, on cases worked by hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.knowledge.senses import wordnet_senses
from nltk_senseval3_es.knowledge.specification_marks import BEST_ORDER, STEPS, SpecificationMarksWSD
from nltk_senseval3_es.knowledge.taxonomy import Taxonomy

# root ─ thing ─ tool ─ {key, hammer}, thing ─ {island, beach}, and root ─ idea ─ {tone, chord}
PARENTS = {
    **dict.fromkeys(["thing", "idea"], ("root",)),
    **dict.fromkeys(["tool", "island", "beach"], ("thing",)),
    **dict.fromkeys(["key", "hammer"], ("tool",)),
    **dict.fromkeys(["tone", "chord"], ("idea",)),
}
LINKS = {"music": ["tone"], "lock": ["key"], "reef": ["island"]}


def key(scheme="cascade", steps=STEPS, **cues):
    """Each keyword names a heuristic, and gives the one word that speaks for each sense."""
    taxonomy = Taxonomy({noun: [noun] for noun in ("hammer", "beach", "chord")}, PARENTS)
    names = {mark: mark for mark in sorted(taxonomy.lineage(["tone", "key", "island"]))}
    by_sense = {
        sense: {step: [{cues.get(step, {}).get(sense): 1}] for step in STEPS} for sense in LINKS
    }
    return SpecificationMarksWSD(LINKS, taxonomy, names, by_sense, scheme, steps)


def among(*nouns):
    return {"sentence nouns": nouns}


def test_the_descent_follows_the_top_count_and_stops_at_one():
    marks = key(steps=["descent"])
    assert marks.classify(among("hammer", "beach", "chord")) == "lock"
    assert marks.classify(among("chord")) == "music"
    assert marks.probabilities([among("beach")]).tolist() == [[0, 0.5, 0.5]]
    assert [e.test for e in marks.explanation(among("beach"))] == [
        "descent: thing covers beach",
        "tie: the first sense",
    ]


def test_the_common_mark_is_the_deepest():
    (evidence,) = key(steps=["common-mark"]).explanation(among("hammer", "chord"))
    assert evidence.votes == {"music": 2, "lock": 3, "reef": 2}


def test_a_cascade_never_revives_a_sense_and_a_vote_can():
    cues = {"definition": {"music": "song", "reef": "sand"}, "hyponym": {"music": "song"}}
    steps = ["descent", "definition", "hyponym"]
    context = among("beach", "song", "sand")
    assert key("cascade", steps, **cues).classify(context) == "reef"
    # Half a vote each to lock and reef, half each to music and reef, and one to music.
    assert key("vote", steps, **cues).scores([context]).tolist() == [[1.5, 0.5, 1]]


def test_a_nearer_word_outweighs_a_farther():
    marks = key(definition={"music": "song", "reef": "sand"})
    assert marks.classify(among() | {"weights": {"song": 0.25, "sand": 1}}) == "reef"


@given(
    st.lists(st.sampled_from(["hammer", "beach", "chord", "song", "sand"])),
    st.sampled_from(["cascade", "vote"]),
    st.permutations(STEPS),
)
def test_there_is_always_an_answer_whatever_the_order_of_the_nouns(nouns, scheme, steps):
    marks = key(scheme, steps, definition={"music": "song", "reef": "sand"})
    forwards, backwards = marks.probabilities([among(*nouns), among(*reversed(nouns))])
    assert forwards.sum() == pytest.approx(1)
    assert forwards.tolist() == backwards.tolist()


def test_another_systems_features_are_refused():
    with pytest.raises(InputError, match=r"model\.examples"):
        key().classify({"lemma-1": "the"})


def with_steps(marks, steps):
    return SpecificationMarksWSD(**marks.state() | {"steps": steps})


def test_the_worked_example_and_each_heuristic_in_wordnet(nltk_data):
    entries = {word: wordnet_senses(word, "n") for word in ("plant", "leaf")}
    plant, leaf = SpecificationMarksWSD.from_dictionary(entries, "en").values()
    factory, flora, actor, trick = plant.labels()
    context = among("tree", "perennial", "leaf")
    assert plant.classify(context) == with_steps(plant, BEST_ORDER).classify(context) == flora
    assert [(e.test.split()[1], e.votes) for e in plant.explanation(context)] == [
        ("physical_entity", {factory: 4, flora: 4, actor: 4, trick: 3}),
        ("living_thing", {factory: 1, flora: 3, actor: 3, trick: 0}),
        ("plant", {factory: 0, flora: 3, actor: 2, trick: 0}),
    ]

    (evidence,) = with_steps(leaf, ["hypernym"]).explanation(among("plant"))
    assert evidence.votes[leaf.labels()[0]] == 6 / 8 + 7 / 8

    # "an actor situated in the audience"; a scheme is "an elaborate and systematic plan";
    # a recycling_plant is one link below the factory; a brewery is "where beer is brewed".
    cases = ("definition", "audience", actor), ("gloss-hypernym", "plan", trick)
    cases += ("hyponym", "recycling", factory), ("gloss-hyponym", "beer", factory)
    for step, noun, sense in cases:
        assert with_steps(plant, [step]).prob_classify(among(noun)).prob(sense) == 1


def test_spanish_meets_english_glosses_through_its_synsets(nltk_data):
    senses = [
        Sense("flora", "Ser vivo con hojas", synsets=(("3.0", "00017222n"),)),
        Sense("fábrica", "Instalación industrial", synsets=(("3.0", "03956922n"),)),
        Sense("piso", "Nivel de un edificio"),
    ]
    published, extended = (
        SpecificationMarksWSD.from_dictionary({"planta": senses}, "es", extended=flag)["planta"]
        for flag in (False, True)
    )
    assert with_steps(published, ["descent"]).classify(among("escuela", "almacén")) == "fábrica"
    assert with_steps(published, ["gloss-hyponym"]).classify(among("cerveza")) == "fábrica"
    assert published.labels() == ["flora", "fábrica"]
    assert with_steps(extended, BEST_ORDER).classify(among("edificio")) == "piso"

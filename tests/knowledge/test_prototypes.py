import numpy as np
import pytest

from nltk_senseval3_es import storage
from nltk_senseval3_es.corpus import Sense
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.knowledge.prototypes import PrototypeWSD, sense_views


def views(*entries):
    return {
        name: {"examples": [], "entry": [np.array(entry, float)], "definition": []}
        for name, entry in zip("abc", entries, strict=False)
    }


def at(*vector):
    return {"word vector": np.array(vector, float)}


def test_probabilities_worked_by_hand():
    classifier = PrototypeWSD.from_views(views([1, 0], [-1, 0]))
    # Cosines of -1 and 1 in one view of three, less the second sense's 0.04 ln 2, over 0.03.
    odds = np.exp((2 / 3 - 0.04 * np.log(2)) / 0.03)
    assert classifier.prob_classify(at(-5, 0)).prob("a") == pytest.approx(1 / (1 + odds), rel=1e-4)
    assert classifier.explanation(at(-5, 0))[0].votes == pytest.approx({"a": -1, "b": 1})
    assert classifier.classify(at(0, 1)) == "a"


def test_the_dictionarys_own_style_is_taken_out():
    contexts = [np.array([x, 0.0]) for x in (-2, -1, 1, 2)]
    classifier = PrototypeWSD.from_views(views([3, 9], [1, 9]), contexts)
    assert classifier.classify_many([at(2, 0), at(-1, 0)]) == ["a", "b"]


def test_self_training_follows_the_clusters_of_unlabelled_contexts():
    # The dictionary knows only the first axis, on which the two clusters overlap.
    rng = np.random.default_rng(0)
    side = np.tile([1, -1], 300)
    points = side[:, None] * np.r_[0.7, np.full(30, 3)] + rng.normal(size=(600, 31))
    entries = views(np.eye(31)[0], -np.eye(31)[0])

    def accuracy(self_training):
        classifier = PrototypeWSD.from_views(entries, list(points[:60]), self_training)
        answers = classifier.classify_many([at(*point) for point in points[60:]])
        return np.mean((np.array(answers) == "a") == (side[60:] > 0))

    assert accuracy(True) > accuracy(False) + 0.05


def test_one_context_does_not_decide_every_answer():
    classifier = PrototypeWSD.from_views(views([1, 0], [-1, 0]), [np.array([1.0, 0.5])])
    assert classifier.classify_many([at(1, 0), at(-1, 0)]) == ["a", "b"]


def test_a_lone_sense_is_always_the_answer():
    classifier = PrototypeWSD.from_views(views([1, 2]), [np.array([1.0, 2.0])])
    assert classifier.prob_classify(at(7, 7)).prob("a") == 1


def test_saving_keeps_the_probabilities(tmp_path):
    contexts = list(np.random.default_rng(0).normal(size=(20, 2)))
    classifier = PrototypeWSD.from_views(views([1, 0], [-1, 0], [0, 1]), contexts)
    storage.write(tmp_path / "saved", classifier)
    featuresets = [at(*context) for context in contexts]
    expected = classifier.probabilities(featuresets)
    np.testing.assert_array_equal(
        storage.read(tmp_path / "saved").probabilities(featuresets), expected
    )


@pytest.mark.parametrize("featureset", [{}, at(1, 2, 3), at(1, np.nan), {"word vector": "banda"}])
def test_another_featureset_is_refused(featureset):
    with pytest.raises(InputError, match="array of 2 finite numbers"):
        PrototypeWSD.from_views(views([1, 0], [-1, 0])).classify(featureset)


def test_an_english_gloss_is_split_from_its_examples():
    examples = "steep banks", "a muddy shore"
    sense = Sense(
        "1", 'land by water; "steep banks"; "a muddy shore"', examples, (), ("bank", "rim")
    )
    assert sense_views("bank", sense, "en") == {
        "examples": [("steep ", "banks", " (land by water, rim)")],
        "entry": [("", "bank", ", rim: land by water; steep banks; a muddy shore")],
        "definition": [("bank: ", "land by water", "")],
    }


def test_a_bare_sense_has_only_its_entry():
    assert sense_views("banda", Sense("1"), "es") == {
        "examples": [],
        "entry": [("", "banda", ":")],
        "definition": [],
    }

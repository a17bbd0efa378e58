import numpy as np
import pytest

from nltk_senseval3_es import storage
from nltk_senseval3_es.classify.fields import text_terms
from nltk_senseval3_es.classify.vectorizer import Vectorizer
from nltk_senseval3_es.errors import InputError


@pytest.mark.parametrize(
    ("value", "terms"),
    [
        *[("a b", ["a b"]), (False, [False]), (np.True_, [True]), (np.str_("a"), ["a"])],
        *[(("a", 1), [("a", 1)]), (b"a", [b"a"]), ({1, 2}, [frozenset({1, 2})]), (None, [])],
        *[({"b", "a"}, ["a", "b"]), (["b", "a", "b"], ["b", "a"]), ([], [])],
    ],
)
def test_discrete_values_and_text_give_binary_columns(value, terms):
    vectorizer, matrices = Vectorizer.fit_in_order([{"f": value}])
    assert vectorizer.terms == [("f", term) for term in terms]
    assert matrices.binary.toarray().tolist() == [[1] * len(terms)]
    assert matrices.valued.shape == (1, 0)


def test_zero_is_a_known_number_and_one_is_not_true():
    vectorizer, matrices = Vectorizer.fit([{"n": 0}, {"n": True}, {"n": 1, "s": {"a": np.int8(2)}}])
    assert (vectorizer.terms, vectorizer.numbers) == ([("n", True)], [("n", None), ("s", "a")])
    assert matrices.valued.data.tolist() == [0, 1, 2]
    assert matrices.valued.indptr.tolist() == [0, 1, 1, 3]


def test_arrays_give_dense_blocks():
    _, matrices = Vectorizer.fit([{"v": np.float32([1, 2])}, {}, {"v": [3, 4]}])
    np.testing.assert_equal(matrices.dense["v"], [[1, 2], [np.nan, np.nan], [3, 4]])


def test_what_was_not_seen_is_ignored():
    vectorizer, _ = Vectorizer.fit([{"a": "x", "n": 1}])
    matrices = vectorizer.transform([{"a": "y", "m": 2, "v": [1]}, {"b": "z", "a": "x", "n": 5}])
    assert matrices.binary.toarray().tolist() == [[0], [1]]
    assert matrices.valued.toarray().tolist() == [[0], [5]]
    assert vectorizer.transform([]).binary.shape == (0, 1)


def test_sgrams_replace_any_of_the_inner_words():
    terms = text_terms(list("abcd"), "sgram", 4)
    gapped = {"a#*#c", "b#*#d", "a#*#c#d", "a#b#*#d", "a#*#*#d"}
    assert set(terms) == set(text_terms(list("abcd"), "ngram", 4)) | gapped


def test_as_in_icsiboost_fgram_keeps_a_lone_word_but_no_other_short_text():
    assert text_terms(["a"], "fgram", 3) == ["a"]
    assert text_terms(["a", "b"], "fgram", 3) == []


@pytest.mark.parametrize(
    "value",
    [
        float("nan"),
        float("inf"),
        10**400,
        {"a": np.nan},
        {"a": "b"},
        [1, np.nan],
        [1, "a"],
        [1, [2]],
    ],
    ids=range(8),
)
def test_a_bad_value_names_its_feature(value):
    with pytest.raises(InputError, match="feature 'size'"):
        Vectorizer.fit([{"size": value}])


def test_other_mistakes_are_input_errors():
    with pytest.raises(InputError, match="one length"):
        Vectorizer.fit([{"v": [1, 2]}, {"v": [1]}])
    with pytest.raises(InputError, match="must be a dict"):
        Vectorizer.fit(["la banda"])
    with pytest.raises(InputError, match="hashable"):
        Vectorizer.fit([{"f": ("a", [])}])


def test_saving_keeps_types_and_ngrams(tmp_path):
    featureset = {("f", 1): False, 2: ("a", None), "t": ["x", "y"], "n": 3, "v": [1.0]}
    vectorizer, matrices = Vectorizer.fit_in_order([featureset], window=2)
    storage.write(tmp_path / "v", vectorizer)
    loaded = storage.read(tmp_path / "v")
    assert repr(loaded.terms) == repr(vectorizer.terms)
    assert loaded.transform([featureset]).binary.nnz == matrices.binary.nnz == 5

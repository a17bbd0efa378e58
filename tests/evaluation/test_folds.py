import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import Instance, cross_validate, sample
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.evaluation.folds import assign_folds


def cat(text, sense, word="gato.n"):
    return Instance.from_sentence(word, f"El <head>gato</head> {text}.", sense)


@given(st.text("abc", min_size=1, max_size=40), st.integers(2, 6), st.integers(0, 9))
def test_each_sense_and_the_whole_are_spread_evenly(senses, folds, seed):
    found = assign_folds([cat(n, sense) for n, sense in enumerate(senses)], folds, seed)
    *_, second, first = sorted(map(senses.count, "abc"))
    for kept in "abc" if first == second else ("a", "b", "c", "abc"):
        sizes = Counter(fold for fold, sense in zip(found, senses, strict=True) if sense in kept)
        assert max(sizes[n] for n in range(folds)) - min(sizes[n] for n in range(folds)) <= 1


@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from("abc"))), st.randoms())
def test_a_context_has_one_fold_whatever_the_order_and_the_other_words(rows, draw):
    shuffled = draw.sample(rows, len(rows))
    others = [cat(n, "a", word="gato.v") for n in range(3)]
    first = assign_folds([cat(*row) for row in rows])
    second = assign_folds(others + [cat(*row) for row in shuffled])[3:]
    pairs = {(n, fold) for (n, _), fold in zip(rows + shuffled, first + second, strict=True)}
    assert len(pairs) == len({n for n, _ in rows})


def test_copies_may_differ_in_case_blanks_punctuation_and_how_accents_are_stored():
    copies = ["comió ayer", "COMIÓ  ayer", "comio\u0301,\n«ayer»"]
    assert assign_folds([cat(text, "a") for text in copies]) == [0, 0, 0]
    with pytest.raises(InputError, match="different contexts"):
        cross_validate([cat(text, "a") for text in copies], "mfs")


@given(st.integers(5, 14))
def test_senses_in_equal_numbers_give_a_baseline_of_chance(each):
    rows = [cat(n, "ab"[n % 2]) for n in range(2 * each)]
    assert cross_validate(rows, "mfs").recall == 0.5


def test_the_seed_changes_the_folds():
    data = [cat(n, "a") for n in range(20)]
    assert assign_folds(data, seed=1) == assign_folds(data, seed=1) != assign_folds(data, seed=2)


def test_repeated_rows_with_random_labels_score_about_chance():
    draw = random.Random(0)
    rows = [cat(f"ve x{n} y{n}", draw.choice("ab")) for n in range(100)]
    assert cross_validate([row for row in rows for _ in "12"], "linear").recall < 0.65


def test_easy_senses_typed_in_turn_are_learned():
    cues = ["duerme", "levanta", "juega", "araña", "pesa"]
    rows = [cat(f"{cue} {n}", cue) for n in range(10) for cue in cues]
    assert cross_validate(rows, "sensefinder").recall == 1


def test_the_score_does_not_depend_on_the_order_of_the_rows():
    data = sample.instances(word="banda.n")
    forwards, backwards = (cross_validate(d, rounds=30, folds=2) for d in (data, data[::-1]))
    assert list(forwards.credits) == list(backwards.credits[::-1])


@pytest.mark.parametrize(
    "retyped",
    [
        "{} EFE".format,
        "RT juan: {}".format,
        "Antes. {} Y otra frase.".format,
        lambda text: text.rsplit(" ", 1)[0],
        lambda text: text.replace("ó", "o"),
    ],
)
def test_excerpts_and_unaccented_copies_share_a_fold(retyped):
    texts = [f"El gato vio a{n} y comió b{n} con c{n} en d{n}." for n in range(20)]
    rows = [Instance.from_sentence("gato.n", text, "a") for text in [*texts, *map(retyped, texts)]]
    found = assign_folds(rows)
    assert found[:20] == found[20:]
    assert Counter(found) == dict.fromkeys(range(5), 8)


def test_a_short_phrase_does_not_tie_together_the_contexts_that_hold_it():
    rows = [cat(text, "a") for text in ("negro", "negro duerme", "negro juega")]
    assert sorted(assign_folds(rows)) == [0, 1, 2]

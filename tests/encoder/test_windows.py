import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.corpus import Instance
from nltk_senseval3_es.encoder import DEFAULT_ENCODER, hub
from nltk_senseval3_es.encoder.excerpts import LENGTH, Excerpt
from nltk_senseval3_es.encoder.windows import OVERLAP, SIDE, WIDTH, Subwords, centred, tiled


def marked(text):
    left, target, right = text.split("|")
    return Excerpt.around(left + target + right, len(left), len(left + target))


@pytest.fixture(scope="module", params=["WordPiece", "SentencePiece"])
def tokenizer(request, encoder):
    from tokenizers import Tokenizer

    name = encoder.name if request.param == "WordPiece" else DEFAULT_ENCODER
    tokenizer = Tokenizer.from_file(str(hub.require_file(*hub.locate(name), "tokenizer.json")))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def window(tokenizer, text, cut=centred):
    """Return the ids of the marked word's window, and where the word stands in them."""
    left, target, right = marked(text)
    subwords = Subwords(tokenizer.encode(left + target + right))
    (piece,) = subwords.pieces((len(left), len(left + target)), cut)
    return list(subwords.ids(piece.window)), subwords.rows(piece)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n La  |banda| ( de_Madrid ) , sí .\n", ("La ", "banda", " (de Madrid), sí.")),
        ("¿ |Banda| ?", ("¿", "Banda", "?")),
        ("It is n't the |bank| 's fault", ("It isn't the ", "bank", "'s fault")),
        ("la |media_naranja|", ("la ", "media naranja", "")),
        (unicodedata.normalize("NFD", "él |tocó| allí"), ("él ", "tocó", " allí")),
    ],
)
def test_tokenised_text_is_respaced(text, expected):
    assert marked(text) == expected


def test_the_words_of_a_sentence_share_one_text_with_no_word_cut():
    before, after = "Llovía muchísimo . " * 30, " Nadie vino ." * 30
    sentences = "¿ Tocó la <head>banda</head> ( bien ) ?", "¿ <head>Tocó</head> la banda ( bien ) ?"
    instances = [Instance.from_sentence("x", before + each + after) for each in sentences]
    (text,) = {"".join(Excerpt.of_sentence(instance)) for instance in instances}
    left, right = text.split(" ¿Tocó la banda (bien)? ")
    assert set(f"{left} {right}".replace(".", "").split()) == {
        "Llovía",
        "muchísimo",
        "Nadie",
        "vino",
    }
    assert 0.8 * LENGTH < len(text) <= LENGTH


def test_the_window_does_not_depend_on_how_the_text_was_saved():
    clean = "Aún llovía más allá.\n" * 30 + "Tocó la banda allí.\n" + "Él sí bailó.\n" * 30
    other = unicodedata.normalize("NFD", clean).replace("\n", "  \r\n")
    first, second = (Instance.from_sentence("banda", text) for text in (clean, other))
    assert Excerpt.of_sentence(first) == Excerpt.of_sentence(second)


def test_in_an_endless_sentence_the_excerpt_is_centred_on_the_word():
    instance = Instance.from_sentence("banda", "ya " * 999 + "banda" + " no" * 9999)
    left, target, right = Excerpt.of_sentence(instance)
    assert (len(left), target) == (len(right), "banda")
    assert LENGTH - 6 < len(left + target + right) <= LENGTH


@given(st.integers(1, 2000), st.data())
def test_tiles_cover_a_span_once_with_context_at_each_cut(length, data):
    start = data.draw(st.integers(0, length - 1))
    span = range(start, data.draw(st.integers(start + 1, length)))
    pieces = list(tiled(length, span))
    assert [index for piece in pieces for index in piece.subwords] == list(span)
    for window, subwords in pieces:
        assert len(window) <= WIDTH
        assert window.start <= max(subwords.start - OVERLAP, 0)
        assert window.stop >= min(subwords.stop + OVERLAP, length)


@pytest.mark.parametrize("before", [0, 3, 39, 40, 41, 50_000])
@pytest.mark.parametrize("after", [0, 41, 50_000])
def test_a_centred_window_is_so_however_long_the_context(tokenizer, before, after):
    ids, rows = window(tokenizer, "of " * before + "|bank|" + " in" * after)
    first, left, bank, right, last = tokenizer.encode("of bank in").ids
    assert ids == [first, *[left] * min(before, SIDE), bank, *[right] * min(after, SIDE), last]
    assert list(rows) == [1 + min(before, SIDE)]


@given(left=st.text("añé😀語 ,¿\n…ﬁ\u00a0", max_size=40), right=st.text("añé😀語 ,?", max_size=40))
def test_the_target_is_all_of_its_subwords_and_no_others(tokenizer, left, right):
    ids, rows = window(tokenizer, f"{left} |descolgaremos| {right}", tiled)
    assert len(rows) > 1
    assert tokenizer.decode(ids[rows.start : rows.stop]).strip() == "descolgaremos"


def test_text_that_spells_a_special_token_does_not_move_the_target(tokenizer):
    ids, rows = window(tokenizer, "[SEP] </s> a " * 30 + "|bank|")
    assert tokenizer.decode(ids[rows.start : rows.stop]) == "bank"


def test_a_huge_target_still_fits_a_centred_window(tokenizer):
    ids, _ = window(tokenizer, "a " * 99 + "|" + "b " * 9999 + "b|" + " c" * 99)
    assert len(ids) == 3 * SIDE + 2

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.encoder.windows import SIDE, Excerpt, windows
from nltk_senseval3_es.errors import InputError


def marked(text):
    left, target, right = text.split("|")
    return Excerpt.around(left + target + right, len(left), len(left + target))


@pytest.fixture(
    scope="module", params=["sentence-transformers/all-MiniLM-L6-v2", "FacebookAI/xlm-roberta-base"]
)
def tokenizer(request):
    """WordPiece, whose file asks for truncation and padding, and SentencePiece."""
    return pytest.importorskip("transformers").AutoTokenizer.from_pretrained(request.param)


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


@pytest.mark.parametrize("before", [0, 3, 39, 40, 41, 50_000])
@pytest.mark.parametrize("after", [0, 41, 50_000])
def test_the_window_is_centred_however_long_the_context(tokenizer, before, after):
    (window,) = windows(tokenizer, [marked("of " * before + "|bank|" + " in" * after)])
    left, bank, right = (tokenizer(word)["input_ids"][1:-1] for word in ("of", "bank", "in"))
    start = [tokenizer.cls_token_id, *left * min(before, SIDE)]
    assert window.ids == [*start, *bank, *right * min(after, SIDE), tokenizer.sep_token_id]
    assert (window.start, window.stop) == (len(start), len(start) + len(bank))


@given(left=st.text("añé😀語 ,¿\n…ﬁ\u00a0", max_size=60), right=st.text("añé😀語 ,?", max_size=60))
def test_the_target_is_all_of_its_subwords_and_no_others(tokenizer, left, right):
    (window,) = windows(tokenizer, [marked(f"{left} |descolgaremos| {right}")])
    assert window.stop - window.start > 1
    assert tokenizer.decode(window.ids[window.start : window.stop]).strip() == "descolgaremos"


def test_text_that_spells_a_special_token_does_not_move_the_target(tokenizer):
    (window,) = windows(tokenizer, [marked(f"{tokenizer.sep_token} a " * 30 + "|bank|")])
    assert tokenizer.decode(window.ids[window.start : window.stop]) == "bank"
    assert window.start == 1 + SIDE


def test_a_huge_target_still_fits(tokenizer):
    (window,) = windows(tokenizer, [marked("a " * 99 + "|" + "b " * 9999 + "b|" + " c" * 99)])
    assert len(window.ids) == 3 * SIDE + 2


def test_an_empty_target_is_refused(tokenizer):
    with pytest.raises(InputError, match="no subword for the target"):
        windows(tokenizer, [marked("the||")])

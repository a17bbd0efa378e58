import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.corpus import (
    Entry,
    format_entry,
    match_ids,
    match_senses,
    parse_entries,
    parse_sensemap,
)
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.files import read_text

CLEAN = "cañón.n cañón.n.1 cañón.2\ncañón.n cañón.n.2 cañón.1 cañón.3\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", " \r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("\n", " !! a/b comment\n"),
        CLEAN.replace("\nc", "\n\ufeffc"),
        CLEAN.rstrip(),
        unicodedata.normalize("NFD", CLEAN),
    ],
)
def test_a_key_reads_the_same_however_it_was_saved(text):
    assert parse_entries(text, "key") == [
        Entry("cañón.n", "cañón.n.1", ("cañón.2",), None, 1),
        Entry("cañón.n", "cañón.n.2", ("cañón.1", "cañón.3"), None, 2),
    ]


def test_weights_count_only_if_every_sense_has_one():
    entries = parse_entries("w 1 a/3 b/0.5\n\nw 2 a/3 b\nw 3", "answers")
    assert [entry[2:] for entry in entries] == [
        (("a", "b"), (3.0, 0.5), 1),
        (("a", "b"), None, 3),
        ((), None, 4),
    ]


@pytest.mark.parametrize("tag", ["a/-1", "a/nan", "a/inf", "a/x", "a/", "a/0,5", "a/1/2"])
def test_a_bad_weight_is_refused_with_its_line(tag):
    with pytest.raises(InputError, match=f"answers, line 2: '{tag}'"):
        parse_entries(f"w 1 a\nw 2 {tag}\n", "answers")


@pytest.mark.parametrize(
    ("text", "message"), [("w,1,a\n", "line 1.*single field"), ("<corpus>\n", "XML")]
)
def test_another_kind_of_file_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_entries(text, "key")


def test_lines_may_start_with_the_id():
    entries = parse_entries("t1 a\nt2 a b\nt3 c\n", "key")
    assert [entry[:3] for entry in entries] == [
        ("", "t1", ("a",)),
        ("", "t2", ("a", "b")),
        ("", "t3", ("c",)),
    ]
    assert parse_entries("t1 a/1 b/2", "answers", bare_ids={"t1"})[0].senses == ("a", "b")


def test_lines_without_senses_are_not_taken_for_the_short_layout():
    assert [entry.id for entry in parse_entries("w 1\nw 2\nw 3 a\n", "x")] == ["1", "2", "3"]


@given(
    st.lists(st.text("añ /_!%20F", min_size=1), min_size=1, max_size=4, unique=True),
    st.floats(0, 1),
)
def test_what_is_written_is_read_back(senses, weight):
    line = format_entry("a b.n", "id 1", senses, [weight] * len(senses))
    (entry,) = parse_entries(line, "answers")
    assert entry[:2] == ("a_b.n", "id_1")
    assert list(map(match_senses(entry.senses, senses).get, entry.senses)) == senses
    assert entry.weights == pytest.approx([weight] * len(senses), abs=1e-9)
    assert match_ids([entry[:2]], [("a b.n", "id 1")]) == [0]


def test_ids_match_without_accents_but_are_never_merged():
    plain, accented, other = ("papa", "papa.1"), ("papá", "papá.1"), ("pápa", "pápa.1")
    assert match_ids([accented, plain], [plain, accented]) == [1, 0]
    assert match_ids([plain, plain], [accented]) == [0, 0]
    assert match_ids([plain, accented], [accented]) == [None, 0]
    assert match_ids([plain], [accented, other]) == [None]
    assert match_ids([accented, other], [plain]) == [None, None]


def test_the_word_is_part_of_the_name_unless_a_side_has_none():
    assert match_ids([("b", "1"), ("c", "2")], [("a", "1"), ("b", "1"), ("a", "2")]) == [1, None]
    assert match_ids([("", "1"), ("", "2")], [("a", "1"), ("b", "1"), ("a", "2")]) == [None, 2]


def test_a_sense_map_keeps_every_ancestor():
    assert parse_sensemap("x 3 y 2 z\r\nx\r\n\r\nz\r\n", "map") == {
        "x": ((3, "y"), (2, "z")),
        "z": (),
    }


@pytest.mark.parametrize("line", ["x y", "x y z", "x 0 y", "a 2 c"])
def test_a_bad_sense_map_is_refused_with_its_line(line):
    with pytest.raises(InputError, match="map, line 2"):
        parse_sensemap(f"a 2 b\n{line}\n", "map")


def test_real_keys(shared):
    key = parse_entries(read_text(shared / "data/senseval2-spanish/key"), "key")
    assert len(key) == 2225
    assert sum("\b" in entry.senses[0] for entry in key) == 2
    path = shared / "data/senseval3-english-all-words/senseval3.gold.key.txt"
    assert [entry.word for entry in parse_entries(read_text(path), "key")] == [""] * 1850

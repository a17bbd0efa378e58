"""What is written reads back the same."""

import unicodedata
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.corpus import Instance, open_corpus, write_corpus, write_key
from nltk_senseval3_es.corpus.passage import Passage
from nltk_senseval3_es.errors import InputError

PIECES = [*"<>&\"' \n\r\t/.ñá1a中", "&amp;", "&mdash;", "<head>", "]]>", "<![CDATA[", "<!--", "1/3"]
texts = st.lists(st.sampled_from(PIECES) | st.characters(categories=["L", "P", "S"]), max_size=8)
texts = texts.map(lambda pieces: unicodedata.normalize("NFC", "".join(pieces)))
names = texts.map(str.strip).filter(bool)


@st.composite
def instances(draw):
    left, head, right = draw(texts).lstrip(), draw(names), draw(texts).rstrip()
    previous, following = draw(texts).strip(), draw(texts).strip()
    start = len(previous) + bool(previous)
    middle = left + head + right
    passage = Passage(
        "\n".join(filter(None, [previous, middle, following])),
        (start + len(left), start + len(left + head)),
        "es",
        target=draw(st.sampled_from([None, (start, start + len(middle))])),
    )
    senses = tuple(draw(st.lists(names, max_size=2, unique=True)))
    categories = tuple(draw(st.lists(st.tuples(texts, texts), max_size=2)))
    return Instance(
        draw(names), draw(names), passage, senses, categories, docsrc=draw(st.none() | texts)
    )


corpora = st.lists(instances(), min_size=1, max_size=3, unique_by=lambda each: (each.word, each.id))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("written") / "a.xml"


@given(corpora)
def test_raw_xml_loses_nothing(path, written):
    write_corpus(written, path)
    assert open_corpus(path).instances() == written
    assert len(ElementTree.parse(path).findall(".//instance")) == len(written)


@given(corpora)
def test_tagged_xml_loses_only_the_spacing(path, written):
    def described(instance):
        tokens = [token[:3] for token in instance.tokens]
        return replace(instance, passage=None), tokens, instance.position, instance.sentence

    write_corpus(written, path, tagged=True)
    assert list(map(described, open_corpus(path).instances())) == list(map(described, written))


@pytest.mark.parametrize("kind", ["raw", "tagged"])
def test_a_test_file_and_its_key(fixtures, tmp_path, kind):
    written = open_corpus(fixtures / f"official/Spanish-samples.train.{kind}.xml").instances()
    write_corpus(written, tmp_path / "a.xml", tagged=kind == "tagged", answers=False)
    assert not any(instance.senses for instance in open_corpus(tmp_path).instances())
    write_key(written, tmp_path / "a.key")
    assert open_corpus(tmp_path).instances() == written


@pytest.mark.parametrize("tagged", [False, True])
def test_satellites_survive(write, xml, path, tagged):
    context = "<sat>se</sat> <head>dio</head> y <head>dio</head>"
    write_corpus(open_corpus(write("b.xml", xml(context))).instances(), path, tagged=tagged)
    assert open_corpus(path).instances()[0].passage.marks == (("sat", 0, 2), ("head", 9, 12))


def test_sentences_get_ids_and_a_key_has_no_blanks(path):
    write_key([Instance.from_sentence("banda.n", "La banda", "de música/baile")] * 2, path)
    assert path.read_text("utf-8").splitlines()[1] == "banda.n banda.n.2 de_música_baile"


def test_what_would_not_read_back_is_refused(tmp_path):
    instance = Instance.from_sentence("banda.n", "La banda", id="1")
    for written, message in [
        ([instance, instance], "one split to each file"),
        ([Instance.from_sentence("banda.n", "La banda \x01")], "control character"),
        ([instance, Instance.from_sentence("band.n", "A band", lang="en")], "one language"),
        ([], "no instances"),
    ]:
        with pytest.raises(InputError, match=message):
            write_corpus(written, tmp_path / "a.xml")
    assert list(tmp_path.iterdir()) == []

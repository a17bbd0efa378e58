"""The habits of other tasks' distributions: names, keys, encodings and taggers' markup."""

import pytest

from nltk_senseval3_es.analysis import language_code
from nltk_senseval3_es.corpus import match_ids, open_corpus
from nltk_senseval3_es.errors import InputError

HEAD = "la <head>banda</head>"


@pytest.mark.parametrize(
    ("in_key", "in_corpus", "found"),
    [
        (["art"], ["art.n"], [0]),
        (["art.n"], ["art"], [0]),
        (["art-n"], ["art.v", "art.n"], [1]),
        (["art.v"], ["art.n"], [None]),
        (["art"], ["art.v", "art.n"], [None]),
    ],
)
def test_a_key_may_spell_the_suffix_another_way(in_key, in_corpus, found):
    assert match_ids([(w, "7") for w in in_key], [(w, "7") for w in in_corpus]) == found


@pytest.mark.parametrize(
    ("known", "senses"), [(["de música"], ("de música",)), (["de música", "de", "música"], None)]
)
def test_a_key_that_keeps_the_blank_of_a_sense(write, xml, known, senses):
    train = "".join(xml(HEAD, sense=sense).replace(".1", f".{n}") for n, sense in enumerate(known))
    key = write("key", "banda banda.n.1 de música\r\n\x1a")
    corpus = open_corpus(write("train.xml", train), write("test.xml", xml(HEAD)), key=key)
    assert corpus.instances(split="test")[0].senses == (senses or ("de", "música"))
    assert "write it as 'de_música'" in corpus.notes[0]


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("ISO-8859-2", "iso8859-2", "ţară"),
        ("ISO-8859-2", "utf-8", "ţară"),
        ("GB2312", "gbk", "把握镕"),
        ("UTF-8", "cp1252", "färg"),
        ("unheard-of", "cp1252", "färg"),
    ],
)
def test_a_declared_encoding_reads_the_corpus_and_its_key(write, xml, declared, saved, word):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + xml(f"<head>{word}</head>", word=word)
    key = write("key", f"{word} {word}.1 {word}_1\n", saved)
    (instance,) = open_corpus(write("a.xml", text, saved), key=key).instances()
    assert (instance.text, instance.senses) == (word, (f"{word}_1",))


@pytest.mark.parametrize(
    "context",
    [
        '" <p="""/> <head>banda <p="NN"/></head> y',
        '"<p="""/> <head>banda</head> <p="NN"/> y',
        '<wf pos=""">"</wf> <wf pos="NN"><head>banda</head></wf> y',
        '<w pos=""">"</w> <head><w pos="NN">banda</w></head> y',
        '<w frm=""" lem="<" pos="""/><w frm="banda" pos="NN" head="yes"/><w frm="y"/>',
    ],
)
def test_the_markup_of_taggers(write, xml, context):
    instances = open_corpus(write("a.xml", xml(*[context] * 700))).instances()  # several blocks
    assert len(instances) == 700
    for instance in instances:
        assert (instance.context, instance.position) == (
            [('"', '"'), ("banda", "NN"), ("y", None)],
            1,
        )


def test_an_answer_may_name_no_sense_but_not_hide_one(write, xml):
    text = xml(HEAD, sense="1")
    (instance,) = open_corpus(write("a.xml", text.replace("senseid", "instance"))).instances()
    assert instance.senses == ()
    with pytest.raises(InputError, match="line 3: <answer> has no senseid"):
        open_corpus(write("a.xml", text.replace("senseid", "sense")))


@pytest.mark.parametrize(
    ("item", "lemma", "pos"),
    [
        ("banda.N", "banda", "n"),
        ("alto.adj", "alto", "a"),
        ('tocar" pos="Verb', "tocar", "v"),
        ("web.com", "web.com", None),
        ("vitamina-C", "vitamina-C", None),
    ],
)
def test_parts_of_speech_in_capitals_or_in_full(write, xml, item, lemma, pos):
    text = xml(HEAD).replace('item="banda.n', f'item="{item}')
    (instance,) = open_corpus(write("a.xml", text)).instances()
    assert (instance.lemma, instance.pos) == (lemma, pos)


def test_other_names_of_languages():
    assert list(map(language_code, ["Italiano", "svenska", "cz"])) == ["it", "sv", "cs"]


@pytest.mark.parametrize(
    "names",
    [
        "basquetrain.xml basquetest.xml basquetest.key",
        "contest.xml TESTDATA.XML TESTKEY",
        "train/test.n.xml test/train.v.xml test.gold",
        "train.n.xml test.n.xml key",
    ],
)
def test_the_names_of_splits_and_keys(write, xml, tmp_path, names):
    contents = xml(HEAD, sense="1"), xml(HEAD), "banda.n banda.n.1 2"
    for name, content in zip(names.split(), contents, strict=True):
        write(name, content)
    found = [(each.split, each.senses) for each in open_corpus(tmp_path).instances()]
    assert found == [("train", ("1",)), ("test", ("2",))]


def test_trial_data_is_kept_out_of_the_training_split(write, xml, tmp_path):
    write("trial/a.xml", xml(HEAD, HEAD))
    write("trial/a.key", "banda.n banda.n.1 2")
    assert len(open_corpus(tmp_path).instances()) == 2
    write("a.train.xml", xml(HEAD, sense="1"))
    corpus = open_corpus(tmp_path)
    assert [instance.senses for instance in corpus.instances()] == [("1",)]
    assert ["trial data" in note for note in corpus.notes] == [True, True]


def test_references_in_unknown_layouts_do_not_stop_a_folder(write, xml, tmp_path):
    corpus = write("a.xml", xml(HEAD, sense="1"))
    dictionary = write("senses.xml", '<entry word="banda"><sense n="1">grupo</sense></entry>')
    write("a.sensemap", "1 2")
    write("words.xml", '<words><lexelt item="banda.n"/></words>')
    map_note, dictionary_note, unread = open_corpus(tmp_path).notes
    assert "words.xml" in unread
    assert "senses.xml, line 1" in dictionary_note and "a.sensemap, line 1" in map_note
    with pytest.raises(InputError, match="no senses found"):
        open_corpus(corpus, dictionary=dictionary)

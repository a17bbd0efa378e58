"""The distributed corpora, checked against their published sizes and against other readers."""

import re
import zipfile
from xml.etree import ElementTree

import pytest

from nltk_senseval3_es.corpus import as_instance, open_corpus, read_dictionary, summarise
from nltk_senseval3_es.errors import InputError


@pytest.fixture(scope="module")
def data(shared):
    return shared / "data"


@pytest.fixture(scope="module")
def s2(data):
    return open_corpus(data / "senseval2-spanish")


@pytest.fixture(scope="module")
def s3(data):
    folder = data / "senseval3-spanish"
    return open_corpus(folder / "Spanish-dev.xml", key=folder / "Spanish-dev.key")


@pytest.fixture(scope="module")
def english(data):
    return open_corpus(data / "senseval3-english")


def test_senseval3_keeps_categories_and_the_three_parts(s3, data):
    elements = ElementTree.parse(data / "senseval3-spanish/Spanish-dev.xml").findall(".//instance")
    assert (len(s3.lexelts()), len(s3.instances()), s3.lang) == (46, 2107, "es")
    for instance, element in zip(s3.instances(), elements, strict=True):
        parts = tuple("".join(part.itertext()).strip() for part in element.find("context"))
        categories = tuple((cat.get("scheme"), cat.get("code")) for cat in element.iter("cat"))
        assert (instance.id, instance.parts) == (element.get("id"), parts)
        assert instance.categories == categories
        assert instance.context[instance.position][0] == element.find(".//head").text.strip()


def test_a_key_without_accents_labels_every_instance(s3):
    assert all(instance.senses for instance in s3.instances())
    assert sum(not instance.id.isascii() for instance in s3.instances()) == 130
    assert s3.instances("corazon.n") == s3.instances("corazón.n") != []
    assert s3.notes == []


def test_a_false_encoding_declaration_is_not_believed(data):
    corpus = open_corpus(data / "senseval3-spanish-partido")
    assert (len(corpus.instances()), corpus.splits()) == (120, ["train"])
    assert "permaneció" in corpus.words()


def test_an_id_is_unique_only_within_a_split(data):
    train = data / "senseval3-spanish-partido/partido_instancecorpus_senseval.xml"
    test = data / "senseval3-spanish/Spanish-dev.xml"
    corpus = open_corpus(train, test=test, key=test.with_suffix(".key"))
    assert len(corpus.instances()) == 120 + 2107
    with pytest.raises(InputError, match=r"different contexts.*--test"):
        open_corpus(train, test)


def test_minidir_with_a_bare_lexelt(data):
    first, second = open_corpus(data / "senseval3-spanish-partido").senses("partido.n")
    assert (first.id, second.id, first.pos) == ("partido.1", "partido.2", "n")
    assert first.definition.startswith("Organización")
    assert (len(first.examples), len(first.collocations)) == (2, 29)
    assert first.synsets == (("1.5", "05259394n"),)


def test_senseval2_splits_and_senses(s2):
    train, test = s2.instances(split="train"), s2.instances(split="test")
    assert (len(s2.lexelts()), len(train), len(test), s2.lang) == (39, 4480, 2225, "es")
    assert sum(instance.senses == ("1", "3") for instance in train) == 22
    assert {instance.pos for instance in train} == {"n", "v", "a"}
    assert "a_cambio_de" in s2.words("training.xml")


def test_the_key_never_touches_the_training_split(s2, data):
    alone = open_corpus(data / "senseval2-spanish/training.xml").instances()
    assert [each.senses for each in alone] == [each.senses for each in s2.instances(split="train")]
    assert {each.id for each in s2.instances(split="test")} <= {each.id for each in alone}


def test_a_blank_sense_is_unlabelled_and_counted(data):
    corpus = open_corpus(data / "senseval2-spanish/test.xml")
    assert not any(instance.senses for instance in corpus.instances())
    assert summarise(corpus)["unlabelled"] == 2225


def test_a_backspace_in_the_key_stays_in_its_sense(s2):
    senses = [sense for instance in s2.instances(split="test") for sense in instance.senses]
    assert sum("\b" in sense for sense in senses) == 2
    assert all(instance.senses for instance in s2.instances(split="test"))


def test_senseval_dict(s2):
    assert sum(map(len, s2.dictionary.values())) == 199
    assert any("6 malformed links" in note for note in s2.notes)
    assert [sense.id for sense in s2.senses("coronar")] == ["1", "2", "3", "4", "5"]
    assert [sense.id for sense in s2.senses("gracia")] == ["1", "2", "3", "4"]
    assert len(s2.senses("vencer")[0].synsets) == 2
    assert set(s2.lexelts()) <= set(s2.dictionary)


def test_english_files_without_a_root(english):
    train, test = english.instances(split="train"), english.instances(split="test")
    assert (len(english.lexelts()), len(train), len(test), english.lang) == (57, 7860, 3944, "en")
    assert sum(each.text.count("&") for each in train + test) == english.raw().count("&") > 0
    assert sum(len(each.senses) for each in train) == 8529
    assert all(each.senses for each in test) and any("U" in each.senses for each in test)
    assert english.sensemap and english.contents.unmatched == 0


@pytest.mark.parametrize("name", ["dictionary.xml", "dictionary.mapping.xml"])
def test_every_english_gloss_is_whole(data, name):
    path = data / f"senseval3-english/EnglishLS.{name}"
    glosses = [gloss.strip() for gloss in re.findall(r'gloss="(.*)"/>', path.read_text())]
    senses = [sense for entry in read_dictionary(path).values() for sense in entry]
    assert [sense.definition for sense in senses] == glosses


def test_of_two_dictionaries_the_one_with_links_is_used(english):
    assert english.senses("activate.v")[0].synsets == (("key", "activate%2:36:00::"),)


@pytest.mark.parametrize("name", ["hard.pos", "interest.pos", "line.pos", "serve.pos"])
def test_nltks_corpus_reads_as_with_its_own_reader(nltk_data, tmp_path, name):
    from nltk.corpus import senseval

    with zipfile.ZipFile(nltk_data / "corpora/senseval.zip") as archive:
        ours = open_corpus(archive.extract(f"senseval/{name}", tmp_path)).instances()
    theirs = list(map(as_instance, senseval.instances(name)))
    assert [(i.word, i.position, i.senses, i.context) for i in ours] == [
        (i.word, i.position, i.senses, i.context) for i in theirs
    ]


def test_the_all_words_task(data):
    folder = data / "senseval3-english-all-words"
    instances = open_corpus(folder).instances()
    elements = ElementTree.parse(folder / "senseval3.data.xml").findall(".//instance")
    key = dict(line.split(None, 1) for line in (folder / "senseval3.gold.key.txt").open())
    assert len(instances) == 1850
    for instance, element in zip(instances, elements, strict=True):
        head = instance.tokens[instance.position]
        assert (head.form, head.tag) == (element.text, element.get("pos"))
        assert (instance.lemma, instance.senses) == (head.lemma, tuple(key[instance.id].split()))

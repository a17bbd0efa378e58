"""Splits, keys and dictionaries, from files, folders and archives."""

import gzip
import io
import os
import pickle
import shutil
import tarfile
import zipfile

import nltk
import pytest

from nltk_senseval3_es import files
from nltk_senseval3_es.corpus import open_corpus, sample, senseval3_es
from nltk_senseval3_es.errors import InputError

HEAD = "la <head>banda</head>"


@pytest.fixture
def official(fixtures, tmp_path):
    return shutil.copytree(fixtures / "official", tmp_path / "SpanishLS")


def sizes(corpus):
    return {split: len(corpus.instances(split=split)) for split in corpus.splits()}


@pytest.mark.parametrize("gzipped", [False, True])
@pytest.mark.parametrize("packing", [None, "zip", "gztar"])
def test_the_official_distribution(official, packing, gzipped):
    for path in list(official.glob("*.xml")) if gzipped else ():
        path.with_suffix(".xml.gz").write_bytes(gzip.compress(path.read_bytes()))
        path.unlink()
    packed = packing and shutil.make_archive(official, packing, official.parent, official.name)
    corpus = open_corpus(packed or official)
    assert sizes(corpus) == {"train": 38, "test": 12, "unlabelled": 12}
    assert {instance.analysis for instance in corpus.instances()} == {"file"}
    assert all(instance.senses for instance in corpus.instances(split="test"))
    assert not any(instance.senses for instance in corpus.instances(split="unlabelled"))
    assert [sense.used for sense in corpus.senses("banco.n")] == [True, True, False]
    assert corpus.readme().startswith("A miniature") and corpus.notes == []


def test_raw_and_tagged_files_agree(official):
    raw, tagged = (
        open_corpus(official / f"Spanish-samples.train.{kind}.xml").instances()
        for kind in ("raw", "tagged")
    )
    assert [(i.id, i.position, i.sentence, i.tokens.forms, i.categories) for i in raw] == [
        (i.id, i.position, i.sentence, i.tokens.forms, i.categories) for i in tagged
    ]


def test_archives_inside_a_folder_or_another_archive(official, tmp_path):
    inner = tmp_path / "download"
    shutil.make_archive(inner / "samples", "gztar", official)
    assert sizes(open_corpus(inner)) == sizes(open_corpus(official))
    shutil.copytree(official, inner, dirs_exist_ok=True)
    assert sizes(open_corpus(inner)) == sizes(open_corpus(official))
    with tarfile.open(tmp_path / "train.tgz", "w:gz") as archive:
        archive.add(official / "Spanish-samples.train.raw.xml", "samples.xml")
    with tarfile.open(tmp_path / "test.tgz", "w:gz") as archive:
        archive.add(official / "Spanish-samples.test.raw.xml", "samples.xml")
    with zipfile.ZipFile(tmp_path / "both.zip", "w") as archive:
        for name in "train.tgz", "test.tgz":
            archive.write(tmp_path / name, name)
    assert sizes(open_corpus(tmp_path / "both.zip")) == {"train": 38, "test": 12}


@pytest.mark.parametrize(
    ("name", "split"),
    [
        ("EnglishLS.test", "test"),
        ("eng-lex-samp.evaluation.xml", "test"),
        ("SpanishTest2.xml", "test"),
        ("test/banda.xml", "test"),
        ("samples.unlab.raw.xml", "unlabelled"),
        ("SensEval.xml", "train"),
        ("latest_testimonios.xml", "train"),
        ("test/train.xml", "train"),
    ],
)
def test_a_files_name_gives_its_split(write, xml, tmp_path, name, split):
    write(name, xml(HEAD))
    assert open_corpus(tmp_path).splits() == [split]


def test_the_folders_above_give_no_split(write, xml):
    assert open_corpus(write("test/a.xml", xml(HEAD))).splits() == ["train"]


def test_test_overrides_names(write, xml, official):
    one, two = write("test.xml", xml(HEAD, HEAD)), write("train.xml", xml(HEAD))
    assert sizes(open_corpus(one, test=two)) == {"train": 2, "test": 1}
    assert sizes(open_corpus(one, two, test=one)) == {"train": 1, "test": 2}
    assert sizes(open_corpus(official, test=two))["test"] == 1
    assert sizes(open_corpus(two, unlabelled=one)) == {"train": 1, "unlabelled": 2}


def test_a_key_labels_the_test_split_or_the_only_one(write, xml):
    train, test = write("train.xml", xml(HEAD)), write("test.xml", xml(HEAD))
    key = write("key", "banda.n banda.n.1 2 3\n")
    assert [i.senses for i in open_corpus(train, test, key=key).instances()] == [(), ("2", "3")]
    assert [i.senses for i in open_corpus(train, key=key).instances()] == [("2", "3")]


def test_each_key_of_a_folder_labels_its_own_split(write, xml, tmp_path):
    for split, sense in ("train", "1"), ("test", "2"):
        write(f"x.{split}", xml(HEAD))
        write(f"x.{split}.key", f"banda.n banda.n.1 {sense}\n")
    write("answers/system.key", "banda.n banda.n.1 9\n")
    write("notes.txt", "to do")
    corpus = open_corpus(tmp_path)
    assert [instance.senses for instance in corpus.instances()] == [("1",), ("2",)]
    assert corpus.notes == ["not read, being no corpus, key, dictionary or sense map: notes.txt"]
    (tmp_path / "x.test").unlink()
    assert any("x.test.key was not used" in note for note in open_corpus(tmp_path).notes)


@pytest.mark.parametrize(
    ("sense", "key", "message"),
    [
        ("1", "\nbanda.n banda.n.1 2", "line 2: .*'2', but .*a.xml gives it '1'"),
        (None, "banda.n banda.n.1 1\nbanda.n banda.n.1 2", "line 2: .*an earlier line"),
        (
            None,
            "arte.n arte.n.7 1",
            "line 1: .*no instance.*'arte.n arte.n.7'.*'banda.n banda.n.1'",
        ),
        (None, "banda.n banda.n.1 1/0.5", "line 1: a key holds no weights"),
        (None, "\n", "line 1: the key is empty"),
    ],
)
def test_keys_that_are_refused(write, xml, sense, key, message):
    with pytest.raises(InputError, match=f"key, {message}"):
        open_corpus(write("a.xml", xml(HEAD, sense=sense)), key=write("key", key))


def test_a_partial_match_is_counted(write, xml):
    key = write("key", "banda.n banda.n.1 1\nbanda.n banda.n.9 1\n")
    unmatched, unlabelled = open_corpus(write("a.xml", xml(HEAD, HEAD)), key=key).notes
    assert "1 entries match no instance, such as 'banda.n.9' on line 2" in unmatched
    assert unlabelled.startswith("1 of 2 train instances are unlabelled")


def test_ids_that_differ_by_an_accent_are_never_merged(write, xml):
    text = xml(HEAD, word="papa") + xml(HEAD, word="papá")
    corpus = open_corpus(write("a.xml", text), key=write("key", "papa papa.1 tubérculo\n"))
    assert [instance.senses for instance in corpus.instances()] == [("tubérculo",), ()]
    assert [instance.word for instance in corpus.instances("papa")] == ["papa"]


def test_a_keys_senses_take_the_corpuss_spelling(write, xml):
    train = write("train.xml", xml(HEAD, sense="de música/baile"))
    key = write("key", "banda.n banda.n.1 de_musica_baile\n")
    corpus = open_corpus(train, write("test.xml", xml(HEAD)), key=key)
    assert corpus.instances(split="test")[0].senses == ("de música/baile",)


def test_files_in_two_languages_are_refused(write, xml):
    with pytest.raises(InputError, match=r"test\.xml is in 'Italian'"):
        open_corpus(write("a.xml", xml(HEAD)), write("test.xml", xml(HEAD, lang="Italian")))


def test_a_dictionary_names_words_as_the_corpus_does(write, xml):
    lines = (
        "# nouns\nbanda#NCFS#1#Grupo: toca la banda; su banda#SIN: orquesta, grupo#05252694n/5n#\n"
    )
    corpus = open_corpus(write("a.xml", xml(HEAD)), dictionary=write("d", lines))
    (sense,) = corpus.dictionary["banda.n"]
    assert (sense.definition, sense.examples) == ("Grupo", ("toca la banda", "su banda"))
    assert (sense.synonyms, sense.synsets) == (("orquesta", "grupo"), (("1.5", "05252694n"),))
    assert any("1 malformed links" in note for note in corpus.notes)


def test_a_gloss_with_bare_quotes(write, xml):
    entry = '<lexelt item="banda.n"><sense id="1" wn="band%1:14:01::"synset="band" gloss="{}"/>'
    gloss = 'players. "a brass band" ; "R & B band"'
    corpus = open_corpus(
        write("a.xml", xml(HEAD)), dictionary=write("d", entry.format(gloss) + "</lexelt>")
    )
    (sense,) = corpus.senses("banda")
    assert (sense.definition, sense.examples) == (gloss, ("a brass band", "R & B band"))
    assert sense.synsets == (("key", "band%1:14:01::"),)


def test_without_a_dictionary_senses_are_those_of_the_instances(write, xml):
    senses = open_corpus(write("a.xml", xml(HEAD, sense="2/1"))).senses("banda.n")
    assert [(sense.id, sense.definition) for sense in senses] == [("1", ""), ("2", "")]


@pytest.mark.parametrize("name", ["../a.xml", "/a.xml", "x/../../a.xml", "..\\a.xml", "C:/a.xml"])
def test_a_member_that_points_outside_is_refused(tmp_path, name):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(name, "<corpus/>")
    with tarfile.open(tmp_path / "a.tgz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo(name), io.BytesIO())
    with tarfile.open(tmp_path / "link.tgz", "w:gz") as archive:
        link = tarfile.TarInfo("a.xml")
        link.type, link.linkname = tarfile.SYMTYPE, name
        archive.addfile(link)
    for packed in "a.zip", "a.tgz", "link.tgz":
        with pytest.raises(InputError, match="points outside"):
            open_corpus(tmp_path / packed)


@pytest.mark.parametrize("packing", ["zip", "gztar"])
def test_a_damaged_or_oversized_archive(official, write, monkeypatch, packing):
    packed = official.parent / shutil.make_archive(official, packing, official)
    with pytest.raises(InputError, match="not a readable archive"):
        open_corpus(write(f"cut{''.join(packed.suffixes)}", packed.read_bytes()[:3000]))
    monkeypatch.setattr(files, "MAX_BYTES", 30_000)
    with pytest.raises(InputError, match=r"\.xml: over 2 GiB"):
        open_corpus(packed)


def test_an_empty_folder(tmp_path):
    with pytest.raises(InputError, match="holds no lexical-sample XML"):
        open_corpus(tmp_path)


def test_a_pipe(xml):
    out, into = os.pipe()
    os.write(into, xml(HEAD).encode())
    os.close(into)
    assert open_corpus(f"/dev/fd/{out}").words() == ["la", "banda"]
    os.close(out)


def test_all_words_contexts_cross_sentences_but_not_texts(write):
    filler = '<sentence><wf lemma="it" pos="PRON">It</wf><wf pos="VERB">rains</wf></sentence>' * 99
    target = (
        '<sentence><wf>A</wf><instance id="{}" lemma="band" pos="NOUN">band</instance></sentence>'
    )
    text = f"<text>{filler}{target.format('t1')}{filler}</text><text>{target.format('t2')}</text>"
    path = write("words.xml", f'<corpus lang="en">{text}</corpus>')
    wide, alone = open_corpus(path, key=write("gold.txt", "t1 a b\nt2 c\n")).instances()
    assert (wide.word, wide.senses, wide.position, len(wide.tokens)) == (
        "band.n",
        ("a", "b"),
        75,
        151,
    )
    assert (wide.sentence, wide.tokens.lemmas[76:78]) == (range(74, 76), ["it", "rain"])
    assert alone.text == "A band"


def test_the_queries_of_a_corpus_reader(write, xml):
    corpus = open_corpus(write("a.xml", xml(f"Sonó. Era {HEAD}.")), write("test.xml", xml(HEAD)))
    assert corpus.fileids() == ["a.xml", "test.xml"]
    assert corpus.sents("a.xml") == [["Sonó", "."], ["Era", "la", "banda", "."]]
    assert corpus.tagged_sents(["test.xml"]) == [[("la", None), ("banda", None)]]
    assert corpus.raw("test.xml") == xml(HEAD)
    assert corpus.instances("test.xml") == corpus.instances("banda", "test")
    assert nltk.FreqDist(corpus.words())["banda"] == 2
    assert len(nltk.Text(corpus.words()).concordance_list("banda")) == 2


@pytest.mark.parametrize("query", [{"word": "nada.n"}, {"split": "dev"}, {"fileids": "b.xml"}])
def test_a_query_for_what_is_not_there(query):
    with pytest.raises(InputError, match=next(iter(query.values()))):
        sample.instances(**query)


def test_lists_are_fresh_and_a_corpus_pickles(official):
    sample.instances().clear()
    assert all(instance.senses for instance in sample.instances()) and sample.splits() == ["train"]
    for corpus in sample, open_corpus(official):
        assert pickle.loads(pickle.dumps(corpus)).instances() == corpus.instances() != []


def test_a_folders_key_does_not_label_another_test_file(write, xml):
    write("task/training.xml", xml(HEAD, sense="1"))
    write("task/test.xml", xml(HEAD))
    folder = write("task/key", "banda.n banda.n.1 2\n").parent
    corpus = open_corpus(folder, test=write("mine.xml", xml("otra <head>banda</head>")))
    assert [instance.senses for instance in corpus.instances(split="test")] == [()]


@pytest.mark.parametrize("corpus", [sample, senseval3_es], ids=["sample", "lazy"])
def test_a_corpus_in_place_of_its_instances(corpus):
    with pytest.raises(InputError, match=r"corpus\.instances"):
        list(corpus)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("es.wsd", b"PK\x03\x04\x81", "a saved model"),
        ("a.csv", "\n", "is empty"),
        ("key", "banda.n banda.n.1 1", "in a key"),
    ],
)
def test_the_wrong_file_is_told_for_what_it_is(write, name, content, cause):
    with pytest.raises(InputError, match=cause):
        open_corpus(write(name, content))


def test_a_test_split_without_its_key_is_no_fault(write, xml):
    assert open_corpus(write("test.xml", xml(HEAD))).notes == []

"""The NLTK reader and the installed corpus, under NLTK's checks on paths."""

import os
import shutil
import stat
import tempfile

import nltk
import pytest
from nltk.corpus.reader import CorpusReader

from nltk_senseval3_es.corpus import Senseval3CorpusReader, install, open_corpus
from nltk_senseval3_es.corpus.readers.nltk_reader import forget_installed, senseval3_es
from nltk_senseval3_es.errors import InputError, MissingResourceError, WSDWarning


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An nltk_data folder that does not exist yet, and is the only one."""
    folder = tmp_path / "new" / "nltk_data"
    monkeypatch.setenv("NLTK_DATA", str(folder))
    monkeypatch.setattr(nltk.data, "path", [str(folder)])
    forget_installed()
    yield folder
    forget_installed()


@pytest.fixture
def official(fixtures):
    return fixtures / "official"


@pytest.mark.parametrize("umask", [0o000, 0o002, 0o077])
def test_install_then_load_lazily(home, official, umask):
    before = os.umask(umask)
    try:
        folder = install(official)
    finally:
        os.umask(before)
    assert folder == home / "corpora" / "senseval3_es"
    for path in home.parent, *home.parent.rglob("*"):
        assert stat.S_IMODE(path.stat().st_mode) == (0o755 if path.is_dir() else 0o644)
    assert "not loaded yet" in repr(senseval3_es)
    assert senseval3_es.instances() == open_corpus(official).instances()
    assert isinstance(senseval3_es, CorpusReader)
    assert senseval3_es.senses("banco.n")[0].definition.startswith("Empresa")
    assert senseval3_es.readme() == (official / "README").read_text()
    assert senseval3_es.tagged_words()[0][1] and senseval3_es.abspath("MiniDir.xml")


def test_without_the_corpus_the_error_says_how_to_install_it(home):
    with pytest.raises(MissingResourceError, match="senseval3-es install PATH") as caught:
        senseval3_es.instances()
    assert "nltk.download" not in str(caught.value)
    assert not hasattr(senseval3_es, "_repr_html_")


def test_installing_again_never_loses_a_file_unasked(home, official, fixtures, tmp_path):
    install(official / "Spanish-samples.train.raw.xml")
    assert senseval3_es.splits() == ["train"]
    install(shutil.make_archive(tmp_path / "all", "gztar", official))
    with pytest.raises(InputError, match="would be lost"):
        install(fixtures / "own_words.csv")
    assert senseval3_es.splits() == ["train", "test", "unlabelled"]
    install(fixtures / "own_words.csv", force=True)
    assert senseval3_es.lexelts() == ["gato.n", "ganar"]
    assert [path.name for path in (home / "corpora").iterdir()] == ["senseval3_es"]


def test_a_faulty_corpus_is_not_installed(home, write, xml):
    with pytest.raises(InputError, match="no <head>"):
        install(write("a.xml", xml("<head>a</head>")), write("unlab.xml", xml("nada")))
    assert not home.exists()


def test_a_group_writable_folder_is_reported_and_left_alone(home, official):
    home.mkdir(parents=True)
    home.chmod(0o775)
    with pytest.warns(WSDWarning, match="chmod go-w"):
        install(official)
    assert stat.S_IMODE(home.stat().st_mode) == 0o775


def test_a_folder_that_nltk_does_not_search_is_reported(home, official, tmp_path):
    with pytest.warns(WSDWarning, match="set NLTK_DATA="):
        install(official, nltk_data=tmp_path / "elsewhere")


def test_a_reader_of_chosen_files_under_a_path_object(home, official):
    root = install(official).rename(home / "a.zipped")
    reader = Senseval3CorpusReader(root, r".*test\.raw\.xml", key="Spanish-samples.test.key")
    assert reader.fileids() == ["Spanish-samples.test.raw.xml"]
    assert [bool(instance.senses) for instance in reader.instances()] == [True] * 12
    assert reader.readme().startswith("A miniature")


def test_a_zipped_corpus(home, official):
    folder = install(official)
    zipped = shutil.make_archive(folder, "zip", folder.parent, folder.name)
    os.chmod(zipped, 0o644)  # noqa: PTH101
    shutil.rmtree(folder)
    assert len(senseval3_es.instances()) == 62


def test_nltks_refusal_comes_with_remedies(home, official, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    try:
        CorpusReader(str(official), [])
    except PermissionError:
        with pytest.raises(PermissionError, match=r"NLTK_DATA.*chmod.*install.*open_corpus"):
            Senseval3CorpusReader(official)
    else:  # this release of NLTK has no such check
        assert len(Senseval3CorpusReader(official).instances()) == 62

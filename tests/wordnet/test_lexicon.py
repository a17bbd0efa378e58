"""The words of other languages, and the ways to write a synset, against NLTK's reader."""

import os
import zipfile

import nltk
import pytest

from nltk_senseval3_es.errors import MissingResourceError
from nltk_senseval3_es.nltk_data import open_data
from nltk_senseval3_es.wordnet import omw, reader
from nltk_senseval3_es.wordnet.lexicon import Lexicon, open_lexicon
from nltk_senseval3_es.wordnet.names import find_synset, nltk_name, nltk_synset, offset_id

BENCH, BANK = "02828884-n", "08420278-n"


def install(folder, monkeypatch, files):
    """Put files under `corpora`, in a folder that NLTK searches first."""
    for name, text in files.items():
        path = folder / "corpora" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)
    monkeypatch.setattr(nltk.data, "path", [str(folder), *nltk.data.path])


def test_every_way_to_write_a_synset_agrees_with_nltk(nltk_data):
    for pos in "nvar":
        for lemma in list(reader.english_lemmas(pos))[::211]:
            for synset in reader.english_synsets(lemma, pos):
                theirs = nltk_synset(synset)
                assert nltk_name(synset) == theirs.name()
                offset = f"wn:{theirs.offset():08}{theirs.pos()}"
                forms = theirs.name(), offset, offset_id(synset), theirs.lemmas()[-1].key()
                assert {find_synset(form) for form in forms} == {synset}


@pytest.mark.parametrize("sense", ["bank.n.99", "bank.n.00", "blorp%1:00:00::", "banda.1", ""])
def test_what_wordnet_lacks_is_no_synset(nltk_data, sense):
    assert find_synset(sense) is None


def test_spanish_has_nltks_synsets_and_wiktionarys(nltk_data):
    spanish = open_lexicon("es")
    assert "banco" in nltk_synset(BENCH).lemma_names("spa")
    assert spanish.listed_by("Banco", BENCH) == spanish.sources == ("omw-1.4", "extended_omw")
    assert spanish.synonyms(BENCH) == ("banco", "banquillo")
    assert spanish.definition(BENCH) == "a long seat for more than one person"
    assert spanish.synsets("tasa de interés", "n") == ["13319032-n"]
    assert spanish.paraphrases["tipo_de_interés"] == {"13319032-n": "tasa_de_interés"}
    assert spanish.classes("natrium") == ""  # an Albanian row of Wiktionary's Spanish file


def test_the_baseline_is_the_first_or_the_commonest_synset(nltk_data):
    assert nltk_name(open_lexicon("en").commonest("bank", "n")) == "bank.n.01"
    assert open_lexicon("en").commonest("bank", "n", [BENCH, BANK]) == BANK
    assert open_lexicon("es").commonest("banco", "n", [BENCH, BANK]) == BANK
    assert open_lexicon("es").commonest("xyzzy", "n") is None


def test_the_newer_release_wins_and_gives_its_definitions(nltk_data, tmp_path, monkeypatch):
    rows = [
        "# Test\tita\thttp://example.org\tCC0",
        f"{BENCH}\tita:lemma\tpanchina",
        f"{BENCH}\tita:def\t0\tun sedile lungo",
        "00003553-s\tita:lemma\temergente",
        "00000001-n\tita:lemma\tpanchina",
    ]
    install(tmp_path, monkeypatch, {"omw-2.0/test/wn-data-ita.tab": "\r\n".join(rows)})
    italian = Lexicon("it")
    assert (omw.release(), italian.sources) == ("omw-2.0", ("omw-2.0",))
    assert italian.synsets("panchina", "n") == [BENCH]
    assert italian.synsets("emergente", "a") == ["00003553-a"]
    assert italian.definition(BENCH) == "un sedile lungo"
    with pytest.raises(MissingResourceError, match="no language 'fr'"):
        Lexicon("fr")


@pytest.mark.skipif(os.name != "posix", reason="NLTK checks modes only on POSIX")
@pytest.mark.parametrize("shared", ["", "corpora", "corpora/tiny", "corpora/tiny/words"])
def test_data_that_a_group_may_write_is_read_or_the_cause_is_named(tmp_path, monkeypatch, shared):
    install(tmp_path, monkeypatch, {"tiny/words": "hola"})
    (tmp_path / shared).chmod(0o775)
    try:
        outcome = open_data("tiny", "this test").raw("words")  # older releases of NLTK allow it
    except MissingResourceError as error:
        outcome = str(error)
    assert outcome == "hola" or f"{tmp_path / shared} is writable by a group" in outcome


def test_a_cut_download_is_called_damaged(tmp_path, monkeypatch):
    install(tmp_path, monkeypatch, {"tiny.zip": ""})
    archive = tmp_path / "corpora/tiny.zip"
    with zipfile.ZipFile(archive, "w") as stream:
        stream.writestr("tiny/words", "hola")
    archive.write_bytes(archive.read_bytes()[:40])
    with pytest.raises(MissingResourceError, match=r"tiny\.zip is damaged"):
        open_data("tiny", "this test")

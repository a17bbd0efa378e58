"""Fetching NLTK's data, from an index in a folder."""

import hashlib
import os
import zipfile

import nltk
import pytest

from nltk_senseval3_es.allwords.download import fetch_packages, require_packages
from nltk_senseval3_es.cli import main
from nltk_senseval3_es.errors import MissingResourceError

SPANISH = ["wordnet", "semcor", "stopwords", "omw-1.4", "extended_omw", "cess_esp"]


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty NLTK_DATA. NLTK opens a file: address only on its path, so the mirror is too."""
    monkeypatch.setenv("NLTK_DATA", str(tmp_path / "home"))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path / "home"), str(tmp_path / "mirror")])
    return tmp_path / "home"


def mirror(home, names):
    folder = home.with_name("mirror")
    folder.mkdir(mode=0o755)
    packages = []
    for name in names:
        path = folder / f"{name}.zip"
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr(f"{name}/", "")
            archive.writestr(f"{name}/README", "hola")
        content = path.read_bytes()
        packages.append(
            f'<package id="{name}" url="{path.as_uri()}" subdir="corpora" size="{len(content)}" '
            f'unzipped_size="4" unzip="0" license="Licence of {name}" '
            f'checksum="{hashlib.md5(content).hexdigest()}" '
            f'sha256_checksum="{hashlib.sha256(content).hexdigest()}"/>'
        )
    index = folder / "index.xml"
    index.write_text(f"<nltk_data><packages>{''.join(packages)}</packages></nltk_data>")
    for path in folder.iterdir():
        path.chmod(0o644)
    return index.as_uri()


def fetched(home):
    return {path.stem for path in home.glob("corpora/*.zip")}


def test_it_says_what_it_fetches_and_nltk_reads_it_whatever_the_umask(home):
    index, said = mirror(home, SPANISH), []
    with pytest.raises(MissingResourceError, match=r"wordnet, semcor.*senseval3-es download$"):
        require_packages("es")
    umask = os.umask(0o002)
    try:
        fetch_packages("es", said.append, index)
    finally:
        os.umask(umask)
    require_packages("es")
    assert fetched(home) == set(SPANISH)
    assert said[:2] == [
        f"wordnet: fetching wordnet, 0.0 MB, into {home}",
        "  licence: Licence of wordnet",
    ]


def test_a_second_run_needs_no_index(home):
    fetch_packages("en", print, mirror(home, SPANISH))
    said = []
    fetch_packages("en", said.append, (home / "nowhere.xml").as_uri())
    assert said == ["Already installed: wordnet, semcor, stopwords"]


def test_the_newer_release_of_the_wordnets_is_preferred(home):
    fetch_packages("it", print, mirror(home, [*SPANISH, "omw-2.0"]))
    assert fetched(home) == {"wordnet", "semcor", "stopwords", "omw-2.0", "extended_omw"}


def test_a_cut_file_is_not_installed(home):
    index = mirror(home, SPANISH)
    archive = home.with_name("mirror") / "semcor.zip"
    archive.write_bytes(archive.read_bytes()[:50])
    with pytest.raises(MissingResourceError, match="cannot fetch semcor"):
        fetch_packages("es", print, index)
    assert "wordnet" in fetched(home)
    assert not (home / "corpora" / "semcor.zip").exists()


def test_the_command_names_a_bad_index(home, capsys):
    assert main(["download", "--index", mirror(home, SPANISH[:-1])]) != 0
    assert "lacks cess_esp" in capsys.readouterr().err
    assert main(["download", "--index", (home / "nowhere.xml").as_uri()]) != 0
    assert "cannot read NLTK's index" in capsys.readouterr().err
    assert not fetched(home)

"""Fixtures shared by the tests and the doctests."""

import os
import re
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent
SHARED = ROOT.parent / "shared"
PACKAGE = ROOT / "nltk_senseval3_es"
MODULE_OF_EXTRA = {"encoder": "onnxruntime", "report": "matplotlib"}

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's cache, while still finding downloaded encoders."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HOME", os.environ.get("HF_HOME", str(home / "huggingface")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def doctests_write_to_a_scratch_folder(request, monkeypatch):
    if isinstance(request.node, pytest.DoctestItem):
        folder = request.getfixturevalue("tmp_path")
        monkeypatch.chdir(folder)
        # As at Python's prompt, a file in the working folder can be imported.
        monkeypatch.syspath_prepend(folder)


@pytest.fixture(scope="session")
def fixtures():
    """The folder of small original corpus files."""
    return ROOT / "corpora_fixtures"


@pytest.fixture(scope="session")
def shared():
    """The folder of real corpora and reference outputs, which cannot be redistributed."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the real corpora in ../shared")
    return SHARED


@pytest.fixture
def nltk_data(shared, monkeypatch):
    """Let NLTK find cess_esp, conll2002, senseval, stopwords and WordNet."""
    import nltk

    folder = shared / "data" / "nltk_data"
    monkeypatch.setenv("NLTK_DATA", str(folder))
    monkeypatch.setattr(nltk.data, "path", [str(folder), *nltk.data.path])
    return folder


@pytest.fixture(autouse=True)
def pages_get_what_they_need(request):
    """Supply what a page's first line asks for, as in `<!-- needs: encoder nltk_data -->`."""
    if request.node.path.suffix != ".md":
        return
    needs = re.match(r"<!-- needs: (.*) -->", request.node.path.read_text(encoding="utf-8"))
    for name in needs[1].split() if needs else []:
        if name == "nltk_data":
            request.getfixturevalue("nltk_data")
        else:
            pytest.importorskip(MODULE_OF_EXTRA.get(name, name))


def pytest_ignore_collect(collection_path):
    """Pass over a module's doctests if it imports an extra that is not installed."""
    if collection_path.suffix == ".py" and PACKAGE in collection_path.parents:
        imported = re.findall(r"(?m)^(?:import|from) (\w+)", collection_path.read_text("utf-8"))
        if not all(map(find_spec, imported)):
            return True
    return None

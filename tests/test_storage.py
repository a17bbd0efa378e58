import json
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from nltk_senseval3_es import storage
from nltk_senseval3_es.classify.prior import PriorWSD
from nltk_senseval3_es.errors import ModelError

scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
keys = st.recursive(scalars | st.binary(), lambda inner: st.tuples(inner, inner), max_leaves=4)
values = st.recursive(
    keys, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=10
)


@given(values)
def test_values_keep_their_types(tmp_path_factory, value):
    path = tmp_path_factory.mktemp("saved") / "file"
    storage.write(path, value)
    assert repr(storage.read(path)) == repr(value)


def test_arrays_sets_and_shared_objects(tmp_path):
    shared = PriorWSD({"a": 1.0})
    data = [np.float16([[1, 2]]), sparse.csr_array([[0, 3]]), {"b", "a"}, shared, shared]
    storage.write(tmp_path / "file", data)
    array, matrix, letters, first, second = storage.read(tmp_path / "file")
    assert (array.dtype, array.tolist(), matrix.toarray().tolist()) == ("f2", [[1, 2]], [[0, 3]])
    assert letters == {"a", "b"}
    assert first is second


def test_an_interrupted_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "file"
    storage.write(path, "old")

    def interrupt(*args, **kwargs):
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "save", interrupt)
    with pytest.raises(KeyboardInterrupt):
        storage.write(path, np.zeros(3))
    assert storage.read(path) == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_damage_anywhere_is_reported_or_harmless(tmp_path):
    path = tmp_path / "file"
    storage.write(path, {"weights": np.arange(20.0)})
    whole = path.read_bytes()
    for place in range(len(whole)):
        for damaged in (
            whole[:place],
            whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :],
        ):
            path.write_bytes(damaged)
            try:
                data = storage.read(path)
            except ModelError as error:
                assert "damaged" in str(error)
            else:
                assert data["weights"].tolist() == list(range(20))


def test_a_newer_format_says_so(tmp_path):
    with zipfile.ZipFile(tmp_path / "file", "w") as archive:
        archive.writestr("model.json", json.dumps({"format": 99}))
    with pytest.raises(ModelError, match="format 99, newer"):
        storage.read(tmp_path / "file")


def test_saving_again_keeps_a_private_file_private(tmp_path):
    path = tmp_path / "file"
    path.touch(0o600)
    mode = path.stat().st_mode
    storage.write(path, "new")
    assert path.stat().st_mode == mode


@pytest.mark.parametrize("shape", [(10**12,), (10**6, 10**6), (2,), (-1,)])
def test_an_array_that_claims_another_size_is_damage(shape, tmp_path):
    with zipfile.ZipFile(tmp_path / "file", "w") as archive:
        index = {"format": 2, "objects": [], "data": {"array": 0}}
        archive.writestr("model.json", json.dumps(index))
        with archive.open("0.npy", "w") as member:
            header = {"descr": "<f8", "fortran_order": False, "shape": shape}
            np.lib.format.write_array_header_1_0(member, header)
            member.write(np.zeros(3).tobytes())
    with pytest.raises(ModelError, match=r"damaged.*claims"):
        storage.read(tmp_path / "file")


@pytest.mark.parametrize("array", [np.zeros((0, 3)), np.array(2.5), np.arange(6).reshape(2, 3).T])
def test_an_array_keeps_its_shape_and_can_be_changed(array, tmp_path):
    storage.write(tmp_path / "file", array)
    found = storage.read(tmp_path / "file")
    assert (found.shape, found.tolist(), found.flags.writeable) == (
        array.shape,
        array.tolist(),
        True,
    )


def test_an_object_that_holds_itself_is_damage(tmp_path):
    with zipfile.ZipFile(tmp_path / "file", "w") as archive:
        index = {"format": 2, "objects": [["prior", {"object": 0}]], "data": {"object": 0}}
        archive.writestr("model.json", json.dumps(index))
    with pytest.raises(ModelError, match="damaged"):
        storage.read(tmp_path / "file")


def test_a_users_class_cannot_take_the_kind_of_one_of_ours():
    with pytest.raises(ModelError, match="PriorWSD's"):

        class Mine(PriorWSD):
            kind = "prior"

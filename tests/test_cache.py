from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from nltk_senseval3_es import cache

VECTOR = np.arange(6, dtype=np.float16).reshape(2, 3)
BUILDERS = [(cache.built, {"a": (1, 2)}), (cache.built_bytes, b"some bytes")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def never():
    pytest.fail("built again")


@pytest.mark.parametrize(("built", "value"), BUILDERS)
def test_a_value_is_built_once(built, value):
    assert built("name", lambda: value) == built("name", never) == value


@pytest.mark.parametrize(("built", "value"), BUILDERS)
@pytest.mark.parametrize("damage", [lambda raw: b"", lambda raw: raw[:-3], lambda raw: raw[::-1]])
def test_a_damaged_file_is_built_again_and_mended(folder, built, value, damage):
    built("name", lambda: value)
    (folder / "name").write_bytes(damage((folder / "name").read_bytes()))
    assert built("name", lambda: value) == built("name", never) == value


@pytest.mark.parametrize(("built", "value"), BUILDERS)
def test_a_folder_that_cannot_be_made_is_no_error(folder, built, value):
    folder.write_text("a file in the way")
    assert built("name", lambda: value) == value
    cache.Arrays("name").put({"key": VECTOR})
    assert cache.Arrays("name").get(["key"]) == {}


def test_an_interrupt_leaves_nothing_behind(folder, monkeypatch):
    def half_write(path, value):
        path.write_bytes(b"half")
        raise KeyboardInterrupt

    monkeypatch.setattr(cache.storage, "write", half_write)
    with pytest.raises(KeyboardInterrupt):
        cache.built("name", dict)
    assert list(folder.iterdir()) == []


def test_the_file_unused_for_longest_goes_first(folder, monkeypatch):
    monkeypatch.setattr(cache, "SIZE_LIMIT", 2500)
    for name in "first", "second", "first", "third":
        cache.built_bytes(name, lambda: bytes(1000))
    assert sorted(path.name for path in folder.iterdir()) == ["first", "third"]


def test_arrays_keep_their_type_and_shape_but_not_their_keys(folder):
    cache.Arrays("name", 1).put({("secret", (0, 6)): VECTOR})
    (found,) = cache.Arrays("name", 1).get([("secret", (0, 6)), ("secret", (0, 5))]).values()
    np.testing.assert_array_equal(found, VECTOR, strict=True)
    assert all(b"secret" not in path.read_bytes() for path in folder.iterdir())
    assert cache.Arrays("name", 2).get([("secret", (0, 6))]) == {}


@pytest.mark.parametrize(
    "damage", [lambda raw: raw[::-1], lambda raw: raw.replace(VECTOR.tobytes(), bytes(12))]
)
def test_damaged_arrays_are_missing_and_can_be_put_again(folder, damage):
    arrays = cache.Arrays("name")
    arrays.put({"key": VECTOR})
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert arrays.get(["key"]) == {}
    arrays.put({"key": VECTOR})
    assert list(arrays.get(["key"])) == ["key"]


def test_endless_arrays_do_not_fill_the_disk(folder, monkeypatch):
    monkeypatch.setattr(cache, "ARRAYS_LIMIT", 100_000)
    arrays = cache.Arrays("name")
    for number in range(100):
        arrays.put({str(number): np.zeros(1000)})
    assert sum(path.stat().st_size for path in folder.iterdir()) < 120_000
    assert list(arrays.get(["0", "99"])) == ["99"]


def test_writers_at_the_same_time_lose_nothing():
    def write(number):
        cache.Arrays("name").put({str(number): np.array([number])})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(20)))
    found = cache.Arrays("name").get(map(str, range(20)))
    assert [array.item() for array in found.values()] == list(range(20))

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from nltk_senseval3_es.corpus import sample
from nltk_senseval3_es.encoder import vectors as module
from nltk_senseval3_es.encoder.vectors import Encoder, Hardware, excerpt_of
from nltk_senseval3_es.encoder.windows import Excerpt
from nltk_senseval3_es.errors import InputError, MissingResourceError, ModelError

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
BANK = Excerpt("the river ", "embankments", " were steep")


@pytest.fixture(scope="module")
def transformers():
    pytest.importorskip("torch")
    return pytest.importorskip("transformers")


@pytest.fixture
def encoder(transformers):
    return Encoder.open(SMALL)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "nltk_senseval3_es"


@pytest.fixture
def save_tiny(transformers, tmp_path):
    """Write an encoder with random weights, always to the same folder."""
    import torch

    def save(seed=0, kind="bert", **config):
        torch.manual_seed(seed)
        sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
        config = transformers.AutoConfig.for_model(kind, vocab_size=30522, **sizes, **config)
        transformers.AutoModel.from_config(config).save_pretrained(tmp_path / "tiny")
        transformers.AutoTokenizer.from_pretrained(SMALL).save_pretrained(tmp_path / "tiny")
        return tmp_path / "tiny"

    return save


def use(monkeypatch, precision):
    monkeypatch.setattr(module, "hardware", lambda: Hardware("cpu", precision, 256))


def word(encoder, excerpt=BANK):
    return encoder.vectors([excerpt])[0].word


@pytest.mark.parametrize(("precision", "error"), [("float32", 0.001), ("bfloat16", 0.03)])
def test_vectors_are_those_of_a_plain_call(transformers, encoder, monkeypatch, precision, error):
    use(monkeypatch, precision)
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMALL)
    inputs = tokenizer("".join(BANK), return_tensors="pt")
    assert inputs.tokens()[1:-1] == ["the", "river", "embankment", "##s", "were", "steep"]
    output = transformers.AutoModel.from_pretrained(SMALL)(**inputs, output_hidden_states=True)
    layers = [state[0].detach().numpy() for state in output.hidden_states]
    expected = (
        np.concatenate([layers[5][3:5].mean(axis=0), layers[6][3:5].mean(axis=0)]),
        np.average(layers[3], axis=0, weights=[1 / 4, 1 / 3, 1 / 2, 0, 0, 1 / 2, 1 / 3, 1 / 4]),
    )
    for found, wanted in zip(encoder.vectors([BANK])[0], expected, strict=True):
        assert np.linalg.norm(found - wanted) < error * np.linalg.norm(wanted)


@pytest.mark.parametrize("precision", ["float32", "bfloat16"])
def test_a_vector_is_the_same_alone_or_in_a_batch(encoder, monkeypatch, precision):
    use(monkeypatch, precision)
    excerpts = [excerpt_of(instance) for instance in sample.instances()[::20]]
    together = dict(encoder.encode(excerpts))
    for excerpt in excerpts[::3]:
        np.testing.assert_array_equal(dict(encoder.encode([excerpt]))[excerpt], together[excerpt])


def test_a_rerun_does_not_encode_and_gives_the_same(encoder, monkeypatch, cache):
    excerpts = [BANK, Excerpt("a ", "loan", ""), BANK]
    first = encoder.vectors(excerpts)
    monkeypatch.delattr(Encoder, "encode")
    np.testing.assert_equal(encoder.vectors(excerpts[::-1]), first[::-1])
    assert all(b"embankments" not in path.read_bytes() for path in cache.iterdir())


def test_two_targets_in_one_text_have_their_own_vectors(encoder):
    first, second = Excerpt("", "bank", " on a bank"), Excerpt("bank on a ", "bank", "")
    assert not np.allclose(word(encoder, first), word(encoder, second), atol=0.01)


def test_precisions_do_not_share_a_cache(encoder, monkeypatch):
    use(monkeypatch, "bfloat16")
    rounded = word(encoder)
    use(monkeypatch, "float32")
    assert not np.array_equal(word(encoder), rounded)


def test_a_damaged_cache_is_named(encoder, cache):
    word(encoder)
    (path,) = cache.iterdir()
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(InputError, match=rf"{path.name}.*delete it"):
        word(encoder)


def test_new_weights_in_a_folder_are_another_encoder(save_tiny):
    old = Encoder.open(str(save_tiny(seed=0)))
    before = word(old)
    assert not np.allclose(word(Encoder.open(str(save_tiny(seed=1)))), before, atol=0.01)
    with pytest.raises(ModelError, match="has changed since"):
        word(old)
    shutil.rmtree(old.name)
    with pytest.raises(MissingResourceError, match="is not there"):
        word(old)


def test_a_folder_is_not_taken_for_the_hubs_encoder(encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / SMALL).mkdir(parents=True)
    with pytest.raises(ModelError, match="hides the hub's encoder"):
        word(encoder)


@pytest.mark.parametrize("kind", ["gpt2", "t5"])
def test_other_architectures_work(save_tiny, kind):
    assert word(Encoder.open(str(save_tiny(kind=kind)))).shape == (32,)


def test_missing_weights_are_not_made_up(save_tiny):
    path = save_tiny() / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"num_hidden_layers": 2}))
    with pytest.raises(MissingResourceError, match="no weights for"):
        word(Encoder.open(str(path.parent)))


def test_a_missing_tokenizer_is_not_made_up(save_tiny):
    folder = save_tiny()
    for path in [*folder.glob("*token*"), *folder.glob("vocab*")]:
        path.unlink()
    with pytest.raises(MissingResourceError, match="cannot open the encoder"):
        word(Encoder.open(str(folder)))


def test_an_encoders_own_code_is_never_run(save_tiny, tmp_path):
    folder = save_tiny()
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(MissingResourceError, match="cannot open the encoder"):
        word(Encoder.open(str(folder)))
    assert not (tmp_path / "ran").exists()


def test_a_name_that_is_no_encoder_is_refused(transformers, tmp_path):
    with pytest.raises(MissingResourceError, match=r"(?s)cannot open.*save_pretrained"):
        Encoder.open(str(tmp_path / "absent"))


def test_without_the_extra_the_error_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for action in Encoder.open, lambda: word(Encoder(SMALL, "0" * 40)):
        with pytest.raises(MissingResourceError, match=r"pip install .*\[contextual\]"):
            action()


def test_importing_the_systems_leaves_the_extra_alone():
    code = (
        "import sys, nltk_senseval3_es.systems.contextual, nltk_senseval3_es.systems.dictionary\n"
        "print(sorted({'torch', 'transformers', 'huggingface_hub'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"

import pytest

from nltk_senseval3_es import cache
from nltk_senseval3_es.encoder import Encoder, hub

SMALL = "sentence-transformers/all-MiniLM-L6-v2"


@pytest.fixture(scope="session")
def encoder():
    """A real encoder that is small and knows English."""
    pytest.importorskip("onnxruntime")
    return Encoder.open(SMALL, device="cpu")


@pytest.fixture(scope="session")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="session")
def transformers(torch):
    return pytest.importorskip("transformers")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def save_tiny(torch, transformers, encoder, tmp_path):
    """Write an encoder with random weights, always to the same folder, and return its name."""
    tokenizer = hub.require_file(encoder.name, encoder.revision, "tokenizer.json")

    def save(kind="bert", seed=0, head="AutoModel", dtype="float32", **config):
        torch.manual_seed(seed)
        sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
        config = transformers.AutoConfig.for_model(kind, vocab_size=30522, **sizes, **config)
        network = getattr(transformers, head).from_config(config)
        for parameter in network.parameters():  # so that no bias is 0 and no scale is 1
            parameter.data += 0.1 * torch.randn_like(parameter)
        folder = tmp_path / "tiny"
        network.to(getattr(torch, dtype)).save_pretrained(folder)
        (folder / "tokenizer.json").write_bytes(tokenizer.read_bytes())
        (folder / "tokenizer_config.json").write_text('{"tokenizer_class": "BertTokenizer"}')
        return str(folder)

    return save

"""Finding, downloading and refusing an encoder's files."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest

from nltk_senseval3_es.encoder import Encoder
from nltk_senseval3_es.encoder.excerpts import Excerpt, encode_excerpts
from nltk_senseval3_es.errors import MissingResourceError, ModelError

COMMIT = "a" * 40
# The two runtimes, by an architecture that each of them gets.
on_both_runtimes = pytest.mark.parametrize("kind", ["bert", "electra"])


def word(encoder):
    return encode_excerpts(encoder, [Excerpt("the river ", "bank", "")])[0].word


def test_new_weights_in_a_folder_are_another_encoder(save_tiny):
    old = Encoder.open(save_tiny(seed=0))
    before = word(old)
    assert not np.allclose(word(Encoder.open(save_tiny(seed=1))), before, atol=0.01)
    with pytest.raises(ModelError, match="has changed since"):
        word(old)
    shutil.rmtree(old.name)
    with pytest.raises(MissingResourceError, match="is not there"):
        word(old)


def test_a_folder_is_not_taken_for_the_hubs_encoder(encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / encoder.name).mkdir(parents=True)
    with pytest.raises(ModelError, match="hides the hub's encoder"):
        word(encoder)


@on_both_runtimes
def test_missing_weights_are_not_made_up(save_tiny, kind):
    path = Path(save_tiny(kind), "config.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"num_hidden_layers": 3}))
    with pytest.raises(MissingResourceError, match="no weights for"):
        word(Encoder.open(str(path.parent)))


@on_both_runtimes
def test_weights_that_are_cut_short_are_refused(save_tiny, kind):
    path = Path(save_tiny(kind), "model.safetensors")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(MissingResourceError, match=r"(?s)cannot open.*damaged"):
        word(Encoder.open(str(path.parent)))


def test_a_missing_tokenizer_is_not_made_up(save_tiny):
    folder = save_tiny()
    Path(folder, "tokenizer.json").unlink()
    with pytest.raises(MissingResourceError, match="cannot open the encoder"):
        word(Encoder.open(folder))


def test_an_encoders_own_code_is_never_run(save_tiny, tmp_path):
    folder = Path(save_tiny())
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    config = json.loads((folder / "config.json").read_text())
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    config |= {"model_type": "own", "auto_map": classes}
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(MissingResourceError, match="cannot open the encoder"):
        word(Encoder.open(str(folder)))
    assert not (tmp_path / "ran").exists()


def test_a_name_that_is_no_encoder_is_refused(encoder, tmp_path):
    with pytest.raises(MissingResourceError, match=r"(?s)cannot open.*save_pretrained"):
        Encoder.open(str(tmp_path / "absent"))


def test_without_the_extra_the_error_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    for action in Encoder.open, lambda: word(Encoder("some/encoder", COMMIT)):
        with pytest.raises(MissingResourceError, match=r"pip install .*\[encoder\]"):
            action()


def test_another_architecture_asks_for_pytorch(save_tiny, monkeypatch):
    folder = save_tiny("gpt2")
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(MissingResourceError, match=r"not a BERT.*pip install .*\[contextual\]"):
        word(Encoder.open(folder))


@pytest.fixture
def local_hub(save_tiny):
    """A server that gives a tiny encoder's files. With `cut` set, the weights stop halfway."""
    folder = Path(save_tiny())

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            path = folder / self.path.rpartition("/")[2]
            self.content = path.read_bytes() if path.exists() else b""
            self.send_response(200 if self.content else 404)
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", f'"{path.stem}"')
            self.send_header("Content-Length", str(len(self.content)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            cut = server.cut and self.path.endswith(".safetensors")
            self.wfile.write(self.content[: len(self.content) // 2] if cut else self.content)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.cut = False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_download_offline_then_cut_then_whole(local_hub, tmp_path):
    def download(**variables):
        code = (
            "import time; time.sleep = lambda seconds: None\n"  # between the library's retries
            "from nltk_senseval3_es.encoder import Encoder\n"
            "Encoder.open('some/encoder', 'cpu').download()"
        )
        environment = {k: v for k, v in os.environ.items() if not k.startswith("HF_")} | {
            "HF_ENDPOINT": f"http://127.0.0.1:{local_hub.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "NO_PROXY": "127.0.0.1",
        }
        command = [sys.executable, "-c", code]
        return subprocess.run(command, env=environment | variables, capture_output=True, text=True)

    assert "HF_HUB_OFFLINE is not set, then run this again" in download(HF_HUB_OFFLINE="1").stderr
    local_hub.cut = True
    assert "cannot download model.safetensors" in download().stderr
    local_hub.cut = False
    whole = download()
    assert whole.returncode == 0
    assert re.search(r"downloading some/encoder/model.safetensors: +0%.*/2\.\d+M", whole.stderr)
    assert "model.safetensors: 100%" in whole.stderr
    assert download(HF_HUB_OFFLINE="1").returncode == 0

"""A GPU that fails gives way to the processor. The GPUs here are mocks."""

import sys
from dataclasses import replace

import numpy as np
import pytest

from nltk_senseval3_es.encoder import MarkedText, Pool, runtimes
from nltk_senseval3_es.errors import WSDWarning


@pytest.fixture(autouse=True)
def no_failure_is_remembered(monkeypatch):
    monkeypatch.setattr(runtimes, "_failed", set())
    yield
    runtimes.load.cache_clear()


@pytest.fixture
def pytorch(transformers):
    from nltk_senseval3_es.encoder.runtimes import pytorch

    return pytorch


def vectors(encoder, device):
    text = MarkedText("the river bank", [(10, 14)])
    return replace(encoder, device=device).vectors([text], [Pool((6,))], cached=True)


def failing(message):
    def fail(*args, **options):
        raise RuntimeError(message)

    return fail


def assert_gives_way_once(encoder, device, note):
    with pytest.warns(WSDWarning, match=f"{note}.*runs on the processor") as notes:
        found = [vectors(encoder, device), vectors(encoder, device)]
    assert [each.category for each in notes].count(WSDWarning) == 1
    np.testing.assert_equal(found, [vectors(encoder, "cpu")] * 2)


@pytest.mark.parametrize(
    ("gpu", "message"), [("cuda", "no kernel image is available"), ("mps", "out of memory")]
)
def test_a_gpu_that_is_available_but_cannot_compute(
    encoder, torch, pytorch, monkeypatch, gpu, message
):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: gpu == "cuda")
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: gpu == "mps")
    monkeypatch.setattr(torch, "ones", failing(message))
    assert_gives_way_once(encoder, "auto", f"{gpu} does not work .{message}")


def test_a_gpu_that_is_not_there(encoder, pytorch):
    assert_gives_way_once(encoder, "cuda:99", "cuda:99 does not work")


def test_a_gpu_too_small_for_the_encoder(encoder, torch, pytorch, monkeypatch):
    monkeypatch.setattr(pytorch, "try_out", lambda device: None)
    monkeypatch.setattr(torch.nn.Module, "to", failing("out of memory"))
    assert_gives_way_once(encoder, "mps", "out of memory")


def test_a_gpu_that_fails_in_a_batch(encoder, torch, pytorch, monkeypatch):
    monkeypatch.setattr(pytorch, "try_out", lambda device: None)
    monkeypatch.setattr(torch.nn.Module, "to", lambda self, *args: self)
    monkeypatch.setattr(torch, "from_numpy", failing("out of memory"))
    assert_gives_way_once(encoder, "mps", "out of memory")


def test_a_gpu_without_pytorch(encoder, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert_gives_way_once(encoder, "cuda", r"pip install.*\[contextual\]")


@pytest.mark.parametrize(("capability", "precision"), [((7, 5), "float32"), ((8, 0), "bfloat16")])
def test_a_gpu_that_works_is_chosen(encoder, torch, pytorch, monkeypatch, capability, precision):
    monkeypatch.setattr(pytorch, "try_out", lambda device: None)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: capability)
    assert replace(encoder, device="auto").hardware == ("torch", "cuda", precision)
    assert encoder.hardware == ("onnxruntime", "cpu", "int8")

"""`Encoder.vectors` on each runtime, with transformers as the oracle."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from nltk_senseval3_es import cache
from nltk_senseval3_es.corpus import sample
from nltk_senseval3_es.encoder import Encoder, MarkedText, Pool, runtimes
from nltk_senseval3_es.encoder.excerpts import Excerpt, encode_excerpts
from nltk_senseval3_es.errors import InputError

BANK = Excerpt("the river ", "embankments", " were steep")
LAST = [Pool((6,))]


def every_word(text):
    return MarkedText(text, [match.span() for match in re.finditer(r"\w+", text)])


def oracle(transformers, name, text):
    """Return each layer's states from a plain call."""
    inputs = transformers.AutoTokenizer.from_pretrained(name)(text, return_tensors="pt")
    network = transformers.AutoModel.from_pretrained(name).float()
    output = network(inputs["input_ids"], output_hidden_states=True)
    return [state[0].detach().numpy() for state in output.hidden_states]


def error(found, wanted):
    return np.linalg.norm(found - wanted) / np.linalg.norm(wanted)


@pytest.fixture
def windows_run(encoder, monkeypatch):
    """The windows that ONNX Runtime is given during the test."""
    from nltk_senseval3_es.encoder.runtimes.onnx import OnnxRuntime

    seen, states = [], OnnxRuntime.states

    def noting(self, windows, layers):
        seen.extend(windows)
        return states(self, windows, layers)

    monkeypatch.setattr(OnnxRuntime, "states", noting)
    return seen


@pytest.mark.parametrize(
    ("precision", "most"), [("float32", 0.001), ("bfloat16", 0.03), ("int8", 0.1)]
)
def test_vectors_are_those_of_a_plain_call(transformers, encoder, precision, most):
    # The subwords are: [CLS] the river embankment ##s were steep [SEP]
    layers = oracle(transformers, encoder.name, "".join(BANK))
    ((word, context),) = encode_excerpts(replace(encoder, precision=precision), [BANK])
    nearness = [1 / 4, 1 / 3, 1 / 2, 0, 0, 1 / 2, 1 / 3, 1 / 4]
    assert error(word, np.concatenate([layers[n][3:5].mean(axis=0) for n in (5, 6)])) < most
    assert error(context, np.average(layers[3], axis=0, weights=nearness)) < most


@pytest.mark.parametrize(
    ("kind", "options", "library"),
    [
        ("bert", {"head": "AutoModelForMaskedLM"}, "onnxruntime"),
        ("bert", {"dtype": "bfloat16"}, "onnxruntime"),
        ("roberta", {"dtype": "float16"}, "onnxruntime"),
        ("xlm-roberta", {"head": "AutoModelForMaskedLM"}, "onnxruntime"),
        ("camembert", {}, "onnxruntime"),
        ("bert", {"hidden_act": "relu"}, "torch"),
        ("gpt2", {}, "torch"),
    ],
)
def test_each_architecture_matches_transformers(transformers, save_tiny, kind, options, library):
    tiny = Encoder.open(save_tiny(kind, **options), "cpu", "float32")
    assert tiny.hardware.library == library
    (found,) = tiny.vectors([every_word("the old bank")], [Pool((n,)) for n in range(3)])
    wanted = np.stack(oracle(transformers, tiny.name, "the old bank"), axis=1)[1:-1]
    assert error(found, wanted) < 0.001


def test_of_an_encoder_and_decoder_the_encoder_is_used(save_tiny):
    tiny = Encoder.open(save_tiny("t5"), "cpu")
    assert encode_excerpts(tiny, [BANK])[0].word.shape == (32,)


def test_8_bits_keep_the_default_encoder_despite_its_outliers(transformers, encoder):
    default = Encoder.open(device="cpu")
    text = "Los músicos de la banda dejaron el dinero en el banco y se fueron a su casa a dormir"
    subwords = runtimes.load(default.name, default.revision, default.hardware).tokenizer.encode(
        text
    )
    (found,) = default.vectors([MarkedText(text, subwords.offsets[1:-1])], [Pool((10,))])
    wanted = oracle(transformers, default.name, text)[10][1:-1]
    # Standardised, because all raw vectors share a few large components.
    mean, spread = wanted.mean(axis=0), wanted.std(axis=0)
    assert error((found[:, 0] - mean) / spread, (wanted - mean) / spread) < 0.2


def test_weights_cannot_overflow_a_processor_without_vnni(encoder, empty_cache):
    import onnx

    runtimes.load.cache_clear()
    encoder.download()
    (path,) = empty_cache.iterdir()
    graph = onnx.load_from_string(cache.built_bytes(path.name, None)).graph
    arrays = map(onnx.numpy_helper.to_array, graph.initializer)
    largest = max(np.abs(array.astype(int)).max() for array in arrays if array.dtype == np.int8)
    assert 2 * 255 * largest < 2**15


@pytest.mark.parametrize("precision", ["int8", "bfloat16", "float32"])
def test_a_vector_is_the_same_alone_or_among_others(encoder, precision):
    encoder = replace(encoder, precision=precision)
    texts = [every_word(instance.text) for instance in sample.instances()[::60]]
    texts.append(every_word(" ".join(text for text, _ in texts) * 2))
    pools = [*LAST, Pool((3,), around=True)]
    for (text, spans), together in zip(texts, encoder.vectors(texts, pools), strict=True):
        (alone,) = encoder.vectors([MarkedText(text, spans[-1:])], pools)
        np.testing.assert_array_equal(alone, together[-1:])


def test_a_text_is_encoded_once_for_all_its_spans(encoder, windows_run):
    text = "a bank on a bank"
    first, second = encoder.vectors(
        [MarkedText(text, [(2, 6)]), MarkedText(text, [(12, 16)])], LAST
    )
    assert len(windows_run) == 1
    assert error(first, second) > 0.1


def test_of_a_long_text_only_what_is_near_a_span_is_encoded(encoder, windows_run):
    encoder.vectors([MarkedText("bank" + " and so on" * 5000, [(0, 4)])], LAST)
    assert [len(window) < 200 for window in windows_run] == [True]


def test_a_span_over_several_windows_is_the_mean_of_its_words(encoder):
    text, words = every_word("the old bank by the river " * 60)  # each word is one subword
    (found,) = encoder.vectors([MarkedText(text, [(0, len(text)), *words])], LAST)
    assert error(found[0], found[1:].mean(axis=0)) < 0.001


def test_odd_texts_give_arrays_of_the_usual_shape(encoder):
    texts = [("", [(0, 0)]), ("no spans", []), ("a  b", [(1, 3)]), ("caf\udce9 bank", [(5, 9)])]
    found = encoder.vectors([MarkedText(*text) for text in texts], LAST, cached=True)
    assert [array.shape for array in found] == [(1, 1, 384), (0, 1, 384), (1, 1, 384), (1, 1, 384)]
    assert [array.any() for array in found] == [False, False, False, True]
    assert encoder.vectors([], LAST) == []


def test_a_rerun_does_not_encode_and_gives_the_same(encoder, empty_cache, windows_run):
    excerpts = [BANK, Excerpt("a ", "loan", ""), BANK]
    first = encode_excerpts(encoder, excerpts)
    np.testing.assert_equal(encode_excerpts(encoder, excerpts[::-1]), first[::-1])
    assert len(windows_run) == 2
    assert all(b"embankments" not in path.read_bytes() for path in empty_cache.glob("vectors*"))


def test_an_invisible_target_is_refused(encoder):
    with pytest.raises(InputError, match="no subword for the target"):
        encode_excerpts(encoder, [Excerpt("the ", "\u200b", " bank")])


def test_a_layer_that_is_not_there_is_refused(encoder):
    with pytest.raises(InputError, match="layers 0 to 6"):
        encoder.vectors([every_word("bank")], [Pool((7,))])


def test_the_light_extra_is_enough(encoder):
    code = f"""
import sys
import nltk_senseval3_es.systems.contextual
from nltk_senseval3_es.encoder import Encoder
print(sorted({{"torch", "onnxruntime", "huggingface_hub"}} & set(sys.modules)))
sys.modules["torch"] = sys.modules["transformers"] = None
for precision in "int8", "bfloat16":
    encoder = Encoder.open({encoder.name!r}, precision=precision)
    encoder.download()
    print(*encoder.hardware)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert printed == ["[]", "onnxruntime cpu int8", "onnxruntime cpu float32"]

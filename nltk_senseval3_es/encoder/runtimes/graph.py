"""The network that BERT, RoBERTa and XLM-R share, as an ONNX graph.

Nearly all of its time goes into products with weight matrices, which are two to four times as
fast in 8-bit integers as in float32. Done naively that ruins XLM-R, because a few of its
dimensions are tens of times as large as the rest and take up the whole range of 8 bits. `smoothed`
and `rows_scaled` each remove one kind of such outliers.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from .session import open_session
from .weights import Floats, Weights

# Weights use only 7 of their bits. Without VNNI, an x86 processor adds each two products in
# 16 bits, and 2 * 255 * 127 would overflow.
_LARGEST_WEIGHT = 63
_FUSED = "com.microsoft"


def build(weights: Weights, config: Mapping[str, Any], samples: Sequence[Floats] | None) -> bytes:
    """Return a graph from the input "embedded" to the outputs "layer0", "layer1" and so on.

    :param samples: Some embedded text, which shows where the outliers are. With None, the graph
        is in float32.
    """
    graph = _Graph(weights, config, samples)
    layers = [graph.add("Identity", graph.normalised("embedded", "embeddings"), output="layer0")]
    for number in range(config["num_hidden_layers"]):
        name = f"encoder.layer.{number}"
        state = graph.feed_forward(graph.attention(layers[-1], name), name)
        layers.append(graph.add("Identity", state, output=f"layer{number + 1}"))
    return _model(graph.nodes, graph.constants, "embedded", layers)


class _Graph:
    """A graph being built. A value in it goes by its name, so the methods take and give names."""

    def __init__(
        self, weights: Weights, config: Mapping[str, Any], samples: Sequence[Floats] | None
    ) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self._weights = weights
        self._heads = config["num_attention_heads"]
        self._epsilon = float(config.get("layer_norm_eps", 1e-12))
        self._in_8_bits = samples is not None
        # The samples as far as they have been run: to the value `_sampled`, which took this many
        # nodes and constants.
        self._samples = samples or []
        self._sampled, self._nodes_run, self._constants_run = "embedded", 0, 0

    def normalised(self, value: str, name: str) -> str:
        # ONNX Runtime's fused SkipLayerNormalization is several times as slow as a sum and this.
        norm = self._pair(f"{name}.LayerNorm")
        return self.add("LayerNormalization", value, *norm, epsilon=self._epsilon)

    def attention(self, state: str, name: str) -> str:
        parts = [self._pair(f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        matrix, bias = map(np.concatenate, zip(*parts, strict=True))
        joined = self.smoothed(state, matrix, bias)
        thirds = [f"{joined}.{part}" for part in range(3)]
        self.nodes.append(helper.make_node("Split", [joined], thirds, axis=2))
        mixed = self.add("MultiHeadAttention", *thirds, num_heads=self._heads, domain=_FUSED)
        change = self.product(mixed, *self._pair(f"{name}.attention.output.dense"))
        return self.normalised(self.add("Add", state, change), f"{name}.attention.output")

    def feed_forward(self, state: str, name: str) -> str:
        wide = self.smoothed(state, *self._pair(f"{name}.intermediate.dense"))
        wide = self.add("Gelu", wide, domain=_FUSED)
        change = self.rows_scaled(wide, *self._pair(f"{name}.output.dense"))
        return self.normalised(self.add("Add", state, change), f"{name}.output")

    def product(self, value: str, matrix: Floats, bias: Floats | None = None) -> str:
        """Return ``value @ matrix.T + bias``. In 8 bits, `value` gets one scale as it arrives."""
        if not self._in_8_bits:
            found = self.add("MatMul", value, matrix.T)
            return found if bias is None else self.add("Add", found, bias)
        scales = _largest(matrix, axis=1) / _LARGEST_WEIGHT
        integers = np.rint(matrix / scales[:, None]).astype(np.int8)
        inputs = value, integers.T, scales, "", "" if bias is None else bias
        return self.add("DynamicQuantizeMatMul", *inputs, domain=_FUSED)

    def smoothed(self, value: str, matrix: Floats, bias: Floats) -> str:
        """As `product`, for a value with some dimensions that are large in every subword.

        Each dimension is centred and shrunk, and its weights grow to make up for that, until the
        two have the same range. This is SmoothQuant (Xiao and others, 2023).
        """
        if not self._in_8_bits:
            return self.product(value, matrix, bias)
        seen = self._sample(value)
        centre = seen.mean(axis=0)
        spread = _largest(seen - centre, axis=0)
        # A dimension may look quiet in so little text, and must not be magnified for that.
        shrink = np.sqrt(spread.clip(min=np.median(spread)) / _largest(matrix, axis=0))
        value = self.add("Mul", self.add("Sub", value, centre), 1 / shrink)
        return self.product(value, matrix * shrink, bias + (matrix * centre).sum(axis=1))

    def rows_scaled(self, value: str, matrix: Floats, bias: Floats) -> str:
        """As `product`, for GELU's output, which is large in a few subwords: each gets a scale."""
        if not self._in_8_bits:
            return self.product(value, matrix, bias)
        # GELU is never below -0.17, so this is at least the row's largest magnitude.
        largest = self.add(
            "Max", self.add("ReduceMax", value, axes=[2]), np.array([0.17], np.float32)
        )
        value = self.add("Mul", value, self.add("Reciprocal", largest))
        return self.add("Add", self.add("Mul", self.product(value, matrix), largest), bias)

    def add(self, operator: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """Add a node, whose inputs are names or arrays, and return the name of its output."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = output or f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _pair(self, name: str) -> tuple[Floats, Floats]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def _sample(self, value: str) -> Floats:
        """Run the samples on to `value`, through the nodes added since the last call."""
        nodes, constants = self.nodes[self._nodes_run :], self.constants[self._constants_run :]
        session = open_session(_model(nodes, constants, self._sampled, [value]))
        self._samples = [session.run(None, {self._sampled: each})[0] for each in self._samples]
        self._sampled, self._nodes_run = value, len(self.nodes)
        self._constants_run = len(self.constants)
        seen: Floats = np.concatenate(self._samples, axis=1)[0]
        return seen


def _largest(array: Floats, axis: int) -> Floats:
    """Return the largest magnitudes along an axis. They divide, so none is 0."""
    largest: Floats = np.abs(array).max(axis=axis).clip(min=1e-12)
    return largest


def _model(
    nodes: Sequence[onnx.NodeProto],
    constants: Sequence[onnx.TensorProto],
    source: str,
    outputs: Sequence[str],
) -> bytes:
    def described(name: str) -> onnx.ValueInfoProto:
        return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, "subwords", "size"])

    graph = helper.make_graph(nodes, "encoder", [described(source)], list(map(described, outputs)))
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    model = helper.make_model(graph, opset_imports=versions, ir_version=8)
    model.graph.initializer.extend(constants)  # added last, since each step above makes a copy
    return bytes(model.SerializeToString())

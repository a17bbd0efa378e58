"""How ONNX Runtime is asked to run a graph."""

from typing import Any

import onnxruntime


def open_session(graph: bytes) -> Any:
    """Return a session that runs a graph as it is written, on the thread that calls it."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # it would keep a plan of memory for each length of text
    options.log_severity_level = 3  # errors only
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

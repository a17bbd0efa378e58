"""BERT, RoBERTa and XLM-R on the processor, with ONNX Runtime.

Each window is run alone, and the cores take different windows. So no time goes on padding, and
the scale that 8 bits need is never shared: a window's states depend on no other window.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from joblib import cpu_count
from tokenizers import Tokenizer

from ... import cache
from .. import hub
from ..ordinary import ORDINARY_TEXTS
from .base import States
from .session import open_session
from .weights import Floats, Weights

# Part of the name of a graph in the cache. Raise it whenever `graph.build` would give another.
_GRAPH_VERSION = 2
# Windows that are embedded together, for each thread. This bounds the memory in use.
_GROUP = 32


class OnnxRuntime:
    """A `Runtime` that builds its graph from the publisher's weights, and keeps it in the cache."""

    def __init__(self, name: str, revision: str, config: Mapping[str, Any], precision: str) -> None:
        with hub.opening(name):
            self.tokenizer = Tokenizer.from_file(
                str(hub.require_file(name, revision, "tokenizer.json"))
            )
            self.tokenizer.no_truncation()
            self.tokenizer.no_padding()
            self._weights = Weights(hub.require_file(name, revision, "model.safetensors"), config)
            file = f"encoder-{cache.digest((_GRAPH_VERSION, revision, precision))}.graph"
            graph = cache.built_bytes(file, lambda: self._graph(config, precision))
            self._session = open_session(graph)

    def states(
        self, windows: Sequence[Sequence[int]], layers: Sequence[int]
    ) -> Iterator[tuple[int, States]]:
        """Yield each window's index and states, in order."""
        outputs = [f"layer{layer}" for layer in layers]

        def run(embedded: Floats) -> States:
            found = self._session.run(outputs, {"embedded": embedded})
            return {layer: states[0] for layer, states in zip(layers, found, strict=True)}

        threads = thread_count()
        with ThreadPoolExecutor(threads) as pool:
            for first in range(0, len(windows), _GROUP * threads):
                group = self._weights.embedded(windows[first : first + _GROUP * threads])
                yield from enumerate(pool.map(run, group), first)

    def _graph(self, config: Mapping[str, Any], precision: str) -> bytes:
        from .graph import build  # the library that writes graphs is slow to import

        samples = self._weights.embedded([self.tokenizer.encode(t).ids for t in ORDINARY_TEXTS])
        return build(self._weights, config, samples if precision == "int8" else None)


def thread_count() -> int:
    """Return how many cores to use: all, unless `OMP_NUM_THREADS` says otherwise."""
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return int(limit) if limit.isdecimal() and int(limit) > 0 else int(cpu_count())

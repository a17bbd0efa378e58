"""From the hidden states of a window's subwords to one vector for a span."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Pool(NamedTuple):
    """One way to make a span's vector.

    :param layers: The layers whose states are averaged. Layer 0 is the embeddings.
    :param around: Average the window's other subwords instead of the span's own, each weighted
        by ``1 / (1 + distance)``.
    """

    layers: tuple[int, ...]
    around: bool = False


def pooled(states: Mapping[int, Floats], spans: Sequence[range], pools: Sequence[Pool]) -> Floats:
    """Return the vectors of the spans of one window: (n_spans, n_pools, size).

    :param states: Each layer's states: (n_subwords, size).

    >>> states = {1: np.array([[0.0], [3.0], [6.0], [21.0]])}
    >>> pooled(states, [range(1, 3)], [Pool((1,)), Pool((1,), around=True)]).tolist()
    [[[4.5], [10.5]]]
    """
    size = states[pools[0].layers[0]].shape[1]
    vectors = np.empty((len(spans), len(pools), size), dtype=np.float32)
    for column, pool in enumerate(pools):
        mixed = np.mean([states[layer] for layer in pool.layers], axis=0)
        average = _around if pool.around else _within
        for row, span in enumerate(spans):
            vectors[row, column] = average(mixed, span)
    return vectors


def _within(states: Floats, span: range) -> Floats:
    mean: Floats = states[span.start : span.stop].sum(axis=0) / len(span)
    return mean


def _around(states: Floats, span: range) -> Floats:
    place = np.arange(len(states))
    distance = np.maximum(span.start - place, place - (span.stop - 1))
    weights = ((distance > 0) / (1 + distance.clip(min=0))).astype(np.float32)
    total: Floats = np.einsum("n,nd->d", weights, states)
    # An encoder with no special tokens leaves a lone word with no context at all.
    return total / max(float(weights.sum()), 1e-6)

"""The weights of a BERT, RoBERTa or XLM-R, read from the publisher's `model.safetensors`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Floats = NDArray[np.float32]

_WORDS = "embeddings.word_embeddings.weight"


class Weights:
    """The arrays of one file, by the names that transformers' `BertModel` gives them.

    The file is mapped anew for each read, so that what has been read does not stay in memory.
    Two thirds of XLM-R are its subwords' embeddings, of which a text needs only a few.
    """

    def __init__(self, path: Path, config: Mapping[str, Any]) -> None:
        self._path = path
        with safe_open(path, "numpy") as file:
            stored = list(file.keys())
            if any(file.get_slice(name).get_dtype() == "BF16" for name in stored):
                import ml_dtypes  # noqa: F401, teaches NumPy that type, but takes half a second
        # A file that was saved with a task's head has "bert." or the like before every name.
        prefix = next((name.removesuffix(_WORDS) for name in stored if name.endswith(_WORDS)), "")
        self._names = {_modern(name.removeprefix(prefix)): name for name in stored}
        # RoBERTa and its kin count positions from after the padding's id.
        first = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
        self._positions = self["embeddings.position_embeddings.weight"][first:]
        self._positions += self["embeddings.token_type_embeddings.weight"][0]

    def __getitem__(self, name: str) -> Floats:
        if name not in self._names:
            raise ValueError(f"it has no weights for {name}")
        with safe_open(self._path, "numpy") as file:
            return np.asarray(file.get_tensor(self._names[name]), dtype=np.float32)

    def embedded(self, windows: Sequence[Sequence[int]]) -> list[Floats]:
        """Return what the network starts from, for each window: (1, n_subwords, size)."""
        with safe_open(self._path, "numpy") as file:
            table = file.get_slice(self._names[_WORDS])
            rows = {number: table[number : number + 1] for number in set().union(*windows)}
        return [
            np.concatenate([rows[number] for number in window], dtype=np.float32)[None]
            + self._positions[: len(window)]
            for window in windows
        ]


def _modern(name: str) -> str:
    return name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")

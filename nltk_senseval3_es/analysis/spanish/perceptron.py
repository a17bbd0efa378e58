"""An averaged perceptron that tags all the tokens of a text at once.

NLTK's perceptron feeds each tag into the next token's features, one token at a time. Here a
token sees the tags that its neighbours *can* have instead, so a whole text is a few array
operations. A tag scores the sum of its parts (class, gender, number...), which lets rare tags
learn from common ones.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..tokenizer import CACHE_SIZE

_ROWS = 2**17
_EPOCHS, _BATCH, _MARGIN, _DROPOUT = 6, 256, 24, 0.3
#: A rarer form counts as unknown, so that training meets unknown forms too.
_FREQUENT = 3
_REACH = 2

# What is known of a form on its own, and the (trait, offset) pairs that make up each feature.
_NOTHING, _WORD, _TAGS, _CLASSES, _SHAPE, _ENDING, _S1, _S2, _S3, _S4, _FIRST = range(11)
_ALONE = (_NOTHING, 0)
_FEATURES = np.array(
    [
        *(((trait, 0), _ALONE) for trait in range(11)),
        *(((trait, at), _ALONE) for trait in (_WORD, _TAGS, _ENDING) for at in (-1, 1)),
        *(((trait, at), _ALONE) for trait in (_WORD, _CLASSES) for at in (-2, 2)),
        *(((trait, 0), (trait, at)) for trait in (_WORD, _CLASSES, _SHAPE) for at in (-1, 1)),
        ((_CLASSES, 0), (_WORD, -1)),
        ((_S3, 0), (_CLASSES, -1)),
        ((_S1, 0), (_TAGS, -1)),
        ((_WORD, 0), (_CLASSES, 1)),
        ((_WORD, 0), (_CLASSES, -1)),
        ((_CLASSES, -2), (_CLASSES, -1)),
    ]
)
_TRAITS, _OFFSETS = _FEATURES[..., 0], _FEATURES[..., 1]
_SALTS = np.arange(len(_FEATURES), dtype=np.uint32) * np.uint32(0x85EBCA6B)


class Perceptron:
    """A trained tagger.

    :param lexicon: The tags of each frequent form, commonest first.
    :param weights: The vote of each hashed feature for each part of a tag.
    :param lemma: A form's lemma out of context, whose ending hints at its class.
    """

    def __init__(
        self,
        tags: Sequence[str],
        lexicon: dict[str, str],
        weights: NDArray[np.int16],
        lemma: Callable[[str], str],
    ) -> None:
        self.tags, self.lexicon, self.weights = list(tags), lexicon, weights
        self._lemma = lemma
        self._parts = _parts(tags)
        self._traits = lru_cache(CACHE_SIZE)(self._find_traits)

    @classmethod
    def train(
        cls, forms: Sequence[str], tags: Sequence[str], lemma: Callable[[str], str]
    ) -> "Perceptron":
        """Learn from running text. The same text gives the same tagger."""
        counts = Counter(map(str.lower, forms))
        seen: dict[str, list[str]] = {}
        for (form, tag), n in Counter(zip(map(str.lower, forms), tags, strict=True)).most_common():
            if counts[form] >= _FREQUENT and 50 * n >= counts[form]:
                seen.setdefault(form, []).append(tag)
        names = sorted(set(tags))
        lexicon = {form: " ".join(each[:3]) for form, each in seen.items()}
        tagger = cls(names, lexicon, np.empty(0, np.int16), lemma)
        gold = np.searchsorted(names, tags)
        tagger.weights = _fit(tagger._features(forms), gold, tagger._parts)
        return tagger

    def tag(self, forms: Sequence[str]) -> list[str]:
        """Return the tag of each form."""
        best = (part.argmax(axis=1).tolist() for part in self.scores(forms))
        return [self.tags[index] for indexes in best for index in indexes]

    def scores(self, forms: Sequence[str]) -> Iterator[NDArray[np.float32]]:
        """Yield the score of each of `tags` for each form, a few hundred forms at a time."""
        features = self._features(forms) if forms else np.empty(0, np.uint32)
        for start in range(0, len(forms), _BATCH):
            votes = self.weights[features[start : start + _BATCH].T].sum(axis=0, dtype=np.int16)
            yield votes.astype(np.float32) @ self._parts.T

    def _features(self, forms: Sequence[str]) -> NDArray[np.uint32]:
        """Return each token's rows of the weights, of shape (tokens, features)."""
        edge = ["."] * _REACH
        packed = b"".join(map(self._traits, [*edge, *forms, *edge]))
        traits = np.frombuffer(packed, np.uint32).reshape(len(forms) + 2 * _REACH, -1)
        windows = np.lib.stride_tricks.sliding_window_view(traits, 2 * _REACH + 1, axis=0)
        pairs = windows[:, _TRAITS, _OFFSETS + _REACH]
        mixed = (pairs[..., 0] * np.uint32(0x01000193) + pairs[..., 1]) ^ _SALTS
        rows: NDArray[np.uint32] = mixed * np.uint32(0x9E3779B1) // np.uint32(2**32 // _ROWS)
        return rows

    def _find_traits(self, form: str) -> bytes:
        word = form.lower()
        first = word.partition("_")[0]
        lemma = self._lemma(word)
        shape = "".join(
            [
                "A" if form[:1].isupper() else "a" if form[:1].isalpha() else ".",
                "A" * form.isupper(),
                "9" * any(map(str.isdigit, form)),
                "_" * ("_" in form),
            ]
        )
        kind = f"{lemma[-2:] if lemma[-2:] in ('ar', 'er', 'ir') else lemma[-1:]}{lemma == word}"
        tags = self.lexicon.get(word)
        classes = "".join(dict.fromkeys(tag[:2] for tag in tags.split())) if tags else None
        traits = [
            "",
            word,
            tags or shape + word[-2:],
            classes or shape + kind,
            shape,
            kind + word[-2:],
            *(word[-length:] for length in (1, 2, 3, 4)),
            first if first != word else lemma,
        ]
        hashes = [zlib.crc32(trait.encode(errors="replace")) for trait in traits]
        return np.array(hashes, np.uint32).tobytes()


def _parts(tags: Sequence[str]) -> NDArray[np.float32]:
    """Return which parts each tag has: its class, and each of its other letters in its place."""
    owned = [{(tag[0], at, mark) for at, mark in enumerate(tag) if mark != "0"} for tag in tags]
    names = sorted(set().union(*owned))
    return np.array([[name in parts for name in names] for parts in owned], np.float32)


def _fit(features: NDArray[np.uint32], gold: NDArray[Any], parts: NDArray[np.float32]) -> Any:
    """Return the weights averaged over all steps (Collins, 2002), as small integers."""
    rng = np.random.default_rng(0)
    weights = np.zeros((_ROWS, parts.shape[1]), np.float32)
    timed = np.zeros_like(weights)  # the updates, each times its step
    step = 0
    for _ in range(_EPOCHS):
        order = rng.permutation(len(gold))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            rows, right = features[batch], gold[batch]
            kept = (rng.random(rows.shape) >= _DROPOUT).astype(np.float32)
            scores = _matrix(rows, kept, _ROWS) @ weights @ parts.T
            scores[np.arange(len(batch)), right] -= _MARGIN
            guess = scores.argmax(axis=1)
            wrong = guess != right
            touched, columns = np.unique(rows[wrong], return_inverse=True)
            blame = _matrix(columns.reshape(-1, rows.shape[1]), kept[wrong], len(touched))
            update = blame.T @ (parts[right[wrong]] - parts[guess[wrong]])
            weights[touched] += update
            timed[touched] += step * update
            step += 1
    weights -= timed / step
    # A token's features must add up without overflow.
    scale = (2**15 - 1) // features.shape[1] / np.abs(weights).max()
    return np.rint(weights * scale).astype(np.int16)


def _matrix(columns: NDArray[Any], values: NDArray[np.float32], width: int) -> Any:
    starts = np.arange(0, columns.size + 1, columns.shape[1])
    return sparse.csr_array((values.ravel(), columns.ravel(), starts), (len(columns), width))

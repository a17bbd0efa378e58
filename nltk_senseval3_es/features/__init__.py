"""From an instance to an NLTK featureset. Nothing here is fitted."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..corpus import Instance, as_instance
from .default import default_features
from .groups import GROUPS, group_of, groups_in, without
from .weighted import weighted_features
from .window import window, window_features

__all__ = [
    "GROUPS",
    "default_features",
    "group_of",
    "groups_in",
    "labeled_featuresets",
    "weighted_features",
    "window",
    "window_features",
    "without",
]


def labeled_featuresets(
    instances: Iterable[Instance],
    features: Callable[[Instance], Mapping[str, Any]] = default_features,
    *,
    multilabel: bool = False,
) -> list[tuple[Mapping[str, Any], Any]]:
    """Return the (featureset, sense) pairs that NLTK's trainers take.

    Unlabelled instances are left out.

    :param instances: Ours, or those of `nltk.corpus.senseval`.
    :param features: A function from an instance to its featureset.
    :param multilabel: Label an instance that has several senses with a frozenset of them all,
        which this package's classifiers take. By default it has its first sense.

    >>> from nltk_senseval3_es import sample
    >>> featureset, sense = labeled_featuresets(sample.instances(word="banda.n"))[0]
    >>> featureset["lemma[0]"], sense
    ('banda', 'banda...')
    """
    return [
        (features(i), frozenset(i.senses) if multilabel and len(i.senses) > 1 else i.senses[0])
        for i in map(as_instance, instances)
        if i.senses
    ]

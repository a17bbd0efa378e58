"""TALP (Escudero, Màrquez and Rigau): LazyBoosting over local, topical and domain features."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..classify.base import Evidence, Featureset, SenseClassifier
from ..classify.boosted.classifier import BoostingWSD
from ..corpus import Instance
from ..errors import WSDWarning
from ..features.talp import context_nouns, talp_features
from ..knowledge.domains import DomainTable, noun_domains
from .base import Examples, System, TrainingSetup, labelled

_NOUNS = "nouns"


@dataclass(frozen=True)
class Talp(System):
    """Real AdaBoost.MH that looks at a random share, `sample`, of the features in each round."""

    rounds: int = 500
    sample: float = 0.1

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        return [{**talp_features(each), _NOUNS: context_nouns(each)} for each in instances]

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SenseClassifier]:
        table = None if job.resources is None else noun_domains(job.lang, job.resources)
        if table is None:
            message = "talp runs without its domain feature, which needs --resources"
            warnings.warn(message, WSDWarning, stacklevel=2)
        data = {}
        for word, pairs in labelled(examples).items():
            featuresets, labels = zip(*pairs, strict=True)
            data[word] = zip(_with_domains(featuresets, table), labels, strict=True)
        classifiers = BoostingWSD.train_many(
            data,
            preset="lazyboosting",
            seed=job.seed,
            n_jobs=job.n_jobs,
            progress=job.progress,
            **self.settings,
        )
        if table is None:
            return classifiers
        return {word: WithDomains(classifier, table) for word, classifier in classifiers.items()}


class WithDomains(SenseClassifier):
    """A classifier that sees, in place of a context's nouns, their heaviest domains."""

    kind = "with-domains"

    def __init__(self, classifier: SenseClassifier, table: DomainTable) -> None:
        self.classifier = classifier
        self.table = table

    def labels(self) -> list[str]:
        return self.classifier.labels()

    def probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        return self.classifier.probabilities(_with_domains(featuresets, self.table))

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        return self.classifier.explanation(_with_domains([featureset], self.table)[0])

    def rules(self) -> list[Evidence]:
        return self.classifier.rules()

    def state(self) -> dict[str, Any]:
        return {"classifier": self.classifier, "table": self.table}


def _with_domains(featuresets: Sequence[Featureset], table: DomainTable | None) -> list[Featureset]:
    """Replace the nouns by their domains, or only drop them if there is no table."""
    nouns = [featureset.get(_NOUNS, ()) for featureset in featuresets]
    domains = [[] for _ in nouns] if table is None else table.heaviest_many(nouns)
    return [
        {name: value for name, value in featureset.items() if name != _NOUNS} | {"domain": found}
        for featureset, found in zip(featuresets, domains, strict=True)
    ]

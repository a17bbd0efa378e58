"""Training on BoosTexter's records."""

from dataclasses import replace

import numpy as np

from ..boosting import Options, Problem
from ..classify.boosted.training import NamedProblem
from ..classify.trace import BoostingTrace
from ..classify.vectorizer import Vectorizer
from .names import Names, Record


def train_records(
    names: Names, records: list[Record], options: Options, progress: bool = False
) -> BoostingTrace:
    """Boost over every declared label, whether or not a record has it."""
    featuresets = [featureset for featureset, _ in records]
    vectorizer, matrices = Vectorizer.fit_in_order(featuresets)

    # Ties go to the first test, and icsiboost's come by field, then as declared or first seen.
    fields = {name: place for place, name in enumerate(names.columns)}
    places = [
        (fields[str(name)], names.columns[str(name)].values.get(str(term), 0))
        for name, term in vectorizer.terms
    ]
    order = sorted(range(len(places)), key=places.__getitem__)
    vectorizer = vectorizer.keeping(order, range(len(vectorizer.numbers)))

    labels = np.array([[label in gold for label in names.labels] for _, gold in records])
    problem = Problem.of(matrices.binary[:, order], matrices.valued, labels, options.rounds)
    problem = replace(problem, strict_order=True)
    return BoostingTrace(
        NamedProblem(names.labels, vectorizer, problem, options), featuresets, progress
    )

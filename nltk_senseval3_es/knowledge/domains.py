"""Tables of words by WordNet Domains label (Magnini and Cavaglià, 2000)."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..classify.base import Evidence, Featureset, SenseClassifier
from ..storage import Storable
from ..wordnet import reader as wordnet
from ..wordnet.resources import read_domains

#: The feature that holds the nouns of a context.
NOUNS = "nouns"


class DomainTable(Storable):
    """How much each word speaks for each domain: `weights` is (n_words, n_domains).

    >>> table = DomainTable(["gol", "voto"], ["politics", "sport"], [[0, 2.0], [3.0, 0]])
    >>> table.heaviest(["gol", "mesa", "voto", "gol"])
    ['sport', 'politics']
    """

    kind = "domain-table"

    def __init__(self, words: Sequence[str], domains: Sequence[str], weights: Any) -> None:
        self.words = list(words)
        self.domains = list(domains)
        self.weights = sparse.csr_array(weights)
        self.rows = {word: row for row, word in enumerate(self.words)}

    def state(self) -> dict[str, Any]:
        return {"words": self.words, "domains": self.domains, "weights": self.weights}

    def vectors(self, texts: Sequence[Iterable[str]]) -> NDArray[np.float64]:
        """Return the sum of each text's words, repeats included: (n_texts, n_domains)."""
        sums: NDArray[np.float64] = (count_matrix(texts, self.rows) @ self.weights).toarray()
        return sums

    def heaviest(self, words: Iterable[str], n: int = 3) -> list[str]:
        """Return the `n` domains that weigh most in `words`, or fewer if fewer occur."""
        return self.heaviest_many([words], n)[0]

    def heaviest_many(self, texts: Sequence[Iterable[str]], n: int = 3) -> list[list[str]]:
        """As `heaviest` for each text, and much faster than one at a time."""
        sums = self.vectors([map(wordnet.entry, words) for words in texts])
        best = np.argsort(-sums, axis=1, kind="stable")[:, :n]
        return [
            [self.domains[column] for column in columns if row[column] > 0]
            for row, columns in zip(sums, best, strict=True)
        ]


class WithDomains(SenseClassifier):
    """A classifier that sees, in place of a context's nouns, their heaviest domains."""

    kind = "with-domains"

    def __init__(self, classifier: SenseClassifier, table: DomainTable) -> None:
        self.classifier = classifier
        self.table = table

    def labels(self) -> list[str]:
        return self.classifier.labels()

    def probabilities(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        self.check(featuresets)
        return self.classifier.probabilities(with_domains(featuresets, self.table))

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        self.check([featureset])
        return self.classifier.explanation(with_domains([featureset], self.table)[0])

    def rules(self) -> list[Evidence]:
        return self.classifier.rules()

    def state(self) -> dict[str, Any]:
        return {"classifier": self.classifier, "table": self.table}


def with_domains(featuresets: Sequence[Featureset], table: DomainTable | None) -> list[Featureset]:
    """Replace the nouns by their domains, or only drop them if there is no table."""
    nouns = [featureset.get(NOUNS, ()) for featureset in featuresets]
    domains = [[] for _ in nouns] if table is None else table.heaviest_many(nouns)
    return [
        {name: value for name, value in featureset.items() if name != NOUNS} | {"domain": found}
        for featureset, found in zip(featuresets, domains, strict=True)
    ]


def count_matrix(texts: Sequence[Iterable[str]], columns: Mapping[str, int]) -> Any:
    """Return how often each text has each of the words in `columns`, as a sparse matrix."""
    found = [[columns[word] for word in words if word in columns] for words in texts]
    indices = np.array([column for row in found for column in row], dtype=np.int32)
    starts = np.cumsum([0, *map(len, found)], dtype=np.int32)
    shape = len(texts), len(columns)
    return sparse.csr_array((np.ones(len(indices)), indices, starts), shape=shape)


def noun_domains(lang: str, resources: Path | None) -> DomainTable:
    """Return the table behind TALP's domain feature, for the nouns of a language.

    Each of a noun's n synsets adds `-ln(share of all synsets labelled D) / n` to its labels D.
    """
    labels = read_domains(resources)
    sizes = Counter(label for found in labels.values() for label in found)
    total = sum(len(wordnet.synsets(pos)) for pos in "nvar")
    columns = {domain: column for column, domain in enumerate(sorted(sizes))}
    nouns = {
        noun: names
        for noun, names in wordnet.word_synsets(lang, "n").items()
        if any(name in labels for name in names)
    }
    counts = count_matrix(
        [[label for name in names for label in labels.get(name, ())] for names in nouns.values()],
        columns,
    )
    shares = sparse.diags_array([1 / len(names) for names in nouns.values()])
    rarities = sparse.diags_array([-math.log(sizes[domain] / total) for domain in columns])
    return DomainTable(list(nouns), list(columns), shares @ counts @ rarities)

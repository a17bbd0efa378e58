"""Relevant Domains (Vázquez and others, 2004): the sense whose domains match the context's.

Each content word of a WordNet gloss counts once for each domain label of its synset. A word's
vector holds its positive association ratios, `AR(w, D) = P(w|D) log2(P(w|D) / P(w))`. A context
and a sense's gloss are each the sum of their words' vectors, and the highest cosine wins.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import simplemma
from numpy.typing import NDArray
from scipy import sparse

from .. import cache
from ..analysis import get_analyzer
from ..classify.base import Evidence, Featureset
from ..classify.evidence import strongest_first
from ..classify.word_vectors import unit_rows
from ..corpus import fold, split_word
from ..wordnet import reader as wordnet
from ..wordnet.domain_groups import grouped
from ..wordnet.resources import DOMAINS, find, read_domains
from .base import KnowledgeWSD, words_of
from .domains import DomainTable, count_matrix
from .senses import Entries, description, gloss_lemmas, synset_links

_WORD = re.compile(r"[a-z]+(?:[-'][a-z]+)*")
# Rename the cache when the table is built another way.
_CACHE = "relevant-domains-1"
_FACTOTUM = "factotum"


class RelevantDomainsWSD(KnowledgeWSD):
    """Reads the feature "words". When every cosine is 0, it gives no answer.

    :param vectors: (n_senses, n_domains), each of length 1 or 0.
    :param table: The vector of each word that a context may have.
    :param margin: Give no answer either when the best cosine leads by less than this.
    """

    kind = "relevant-domains"

    def __init__(
        self, senses: Iterable[str], vectors: Any, table: DomainTable, margin: float = 0.0
    ) -> None:
        super().__init__(senses)
        self.vectors = np.asarray(vectors, dtype=np.float64)
        self.table = table
        self.margin = margin

    @classmethod
    def from_dictionary(
        cls,
        entries: Entries,
        lang: str,
        resources: Path | None,
        *,
        levels: int | None = None,
        extended: bool = True,
        margin: float = 0.0,
    ) -> dict[str, "RelevantDomainsWSD"]:
        """Return a classifier for each word.

        :param extended: Go past the paper. Take the square root of the ratios, or a few frequent
            words decide every cosine; and add to a sense's words the glosses of its synsets and
            of their direct hypernyms and hyponyms, since one gloss is too short.
        """
        english = relevant_domains(resources, levels)
        if extended:
            english = DomainTable(english.words, english.domains, english.weights.sqrt())
        table = english if lang == "en" else _translated(english, lang)
        links = synset_links(entries, resources) if extended else {}
        classifiers = {}
        for word, senses in entries.items():
            vectors = table.vectors([_without(word, description(s, lang)) for s in senses])
            if extended:
                related = [_related_glosses(links[word][sense.id]) for sense in senses]
                vectors += english.vectors([_without(word, lemmas) for lemmas in related])
            classifiers[word] = cls(
                [sense.id for sense in senses], unit_rows(vectors), table, margin
            )
        return classifiers

    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("senses", "vectors", "table", "margin")}

    def scores(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        # Rounded, so that the size of a batch cannot break a tie between equal glosses.
        cosines: NDArray[np.float64] = np.round(self._contexts(featuresets) @ self.vectors.T, 12)
        if len(self.senses) > 1:
            ranked = np.sort(cosines, axis=1)
            cosines[ranked[:, -1] - ranked[:, -2] < self.margin] = 0
        return cosines

    def explanation(self, featureset: Featureset) -> list[Evidence]:
        """Return each domain's part of the cosines, with the word that most evokes it."""
        words = words_of(featureset, "words")
        parts = self._contexts([featureset]) * self.vectors
        by_word = self.table.vectors([[word] for word in words])
        return strongest_first(
            self._evidence("domain", name, f"domain {name} ({words[evoked.argmax()]})", part)
            for name, part, evoked in zip(self.table.domains, parts.T, by_word.T, strict=True)
            if part.any()
        )

    def rules(self) -> list[Evidence]:
        return strongest_first(
            self._evidence("domain", name, f"domain {name}", weights)
            for name, weights in zip(self.table.domains, self.vectors.T, strict=True)
            if weights.any()
        )

    def _contexts(self, featuresets: Sequence[Featureset]) -> NDArray[np.float64]:
        return unit_rows(self.table.vectors([words_of(each, "words") for each in featuresets]))


def relevant_domains(resources: Path | None, levels: int | None = None) -> DomainTable:
    """Return the Relevant Domains of English words, which are built once and cached.

    :param levels: Group the domains into this many levels of their hierarchy.
    """
    source = find(resources, DOMAINS).read_bytes()
    digest = hashlib.sha256(source + repr(levels).encode()).hexdigest()
    name = f"{_CACHE}-simplemma-{simplemma.__version__}-{digest[:16]}.zip"
    return cache.built(name, lambda: association_ratios(_labelled_glosses(resources, levels)))


def association_ratios(glosses: Iterable[tuple[Sequence[str], Sequence[str]]]) -> DomainTable:
    """Return the positive ratios for (words, domains) pairs. `factotum` counts, but is no column.

    >>> table = association_ratios([(["ball", "win"], ["sport"]), (["win"] * 2, ["factotum"])])
    >>> table.words, table.weights.toarray().tolist()  # 1/2 * log2((1/2) / (1/4))
    (['ball'], [[0.5]])
    """
    texts, labels = zip(*glosses, strict=True)
    words = {word: n for n, word in enumerate(sorted({word for text in texts for word in text}))}
    domains = sorted({label for found in labels for label in found} - {_FACTOTUM})
    columns = {domain: n for n, domain in enumerate([*domains, _FACTOTUM])}
    counts = count_matrix(texts, words).T @ count_matrix(labels, columns)  # words by domains
    by_word, by_domain = counts.sum(axis=1), counts.sum(axis=0)
    cells = counts.tocoo()
    in_domain = cells.data / by_domain[cells.col]  # P(w|D)
    overall = by_word[cells.row] / by_word.sum()  # P(w)
    ratios = np.maximum(in_domain * np.log2(in_domain / overall), 0).astype(np.float32)
    weights = sparse.csr_array((ratios, (cells.row, cells.col)), cells.shape)[:, : len(domains)]
    weights.eliminate_zeros()
    kept = np.flatnonzero(np.diff(weights.indptr))  # the words that speak for some domain
    return DomainTable(np.array(list(words))[kept].tolist(), domains, weights[kept])


def _labelled_glosses(
    resources: Path | None, levels: int | None
) -> list[tuple[list[str], list[str]]]:
    """Return the content lemmas of each synset's gloss, with the synset's domains."""
    labels = read_domains(resources)
    glosses = {
        name: _WORD.findall(record.gloss.lower())
        for pos in "nvar"
        for name, record in wordnet.synsets(pos).items()
    }
    known = {lemma for lemma, _ in wordnet.sense_index()} - wordnet.stopwords("en")
    lemma_of = get_analyzer("default", "en").lemma
    forms = {form for gloss in glosses.values() for form in gloss} - wordnet.stopwords("en")
    content = {form: lemma for form in forms if (lemma := lemma_of(form)) in known}
    return [
        (
            [content[form] for form in gloss if form in content],
            sorted({grouped(label, levels) for label in labels.get(name, [_FACTOTUM])}),
        )
        for name, gloss in glosses.items()
    ]


def _translated(table: DomainTable, lang: str) -> DomainTable:
    """Give each word of a language the mean vector of the English lemmas of its synsets."""
    english: dict[str, list[str]] = defaultdict(list)
    for pos in "nvar":
        for name, words in wordnet.lemmas(lang, pos).items():
            for word in words:
                english[word] += wordnet.synset(name).lemmas
    words = tuple(word for word in english if word not in wordnet.stopwords(lang))
    counts = count_matrix([english[word] for word in words], table.rows)
    shares = sparse.diags_array(1 / np.maximum(counts.sum(axis=1), 1))
    return DomainTable(words, table.domains, (shares @ counts @ table.weights).astype(np.float32))


def _related_glosses(synsets: Sequence[str]) -> list[str]:
    neighbours = wordnet.reach(synsets, wordnet.HYPERNYMS + wordnet.HYPONYMS, 1)
    return [lemma for name in (*synsets, *neighbours) for lemma in gloss_lemmas(name)]


def _without(word: str, lemmas: Iterable[str]) -> list[str]:
    """Leave out the target's own lemma, which says nothing of its sense."""
    target = fold(wordnet.entry(split_word(word)[0]))
    return [lemma for lemma in lemmas if fold(lemma) != target]

"""SemCor: English documents whose words were tagged with WordNet's senses at Princeton."""

from functools import cache
from typing import Any, NamedTuple

from lxml import etree

from ..nltk_data import open_data
from ..wordnet import reader
from .contexts import Span, running_text


class Use(NamedTuple):
    """A tagged word: where it stands in its sentence, its lemma, and its synset."""

    span: Span
    lemma: str
    synset: str


class TaggedSentence(NamedTuple):
    """A sentence of SemCor, with the name of its document."""

    document: str
    text: str
    uses: list[Use]


@cache
def read_semcor() -> list[TaggedSentence]:
    """Return the sentences of all 352 documents. Those under `brownv` have only verbs tagged."""
    corpus = open_data("semcor", "the wordnet system", r".*\.xml", encoding=None)
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    return [
        _sentence(document, element)
        for document in corpus.fileids()
        for element in etree.fromstring(corpus.raw(document), parser).iter("s")
    ]


def _sentence(document: str, element: Any) -> TaggedSentence:
    text, spans = running_text(token.text or "" for token in element)
    uses = []
    for token, span in zip(element, spans, strict=True):
        # A name is tagged only as a person, a place or a group, which is no use of those words.
        if (senses := token.get("lexsn")) and not token.get("pn"):
            lemma = token.get("lemma")
            key = f"{lemma}%{senses.partition(';')[0]}"
            if synset := reader.sense_index().get(reader.key_word(key), {}).get(key):
                uses.append(Use(span, lemma, synset))
    return TaggedSentence(document, text, uses)

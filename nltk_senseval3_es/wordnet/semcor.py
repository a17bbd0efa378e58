"""SemCor: English documents whose words were tagged with WordNet's senses at Princeton."""

from functools import cache
from typing import Any, NamedTuple

from lxml import etree

from ..nltk_data import open_data
from . import reader

# Written with no space before them. SemCor keeps only the tokens.
_CLOSING = (",", ".", ";", ":", "?", "!", ")", "'", "n't")


class Use(NamedTuple):
    """A tagged word: where it stands in its sentence, its lemma, and its synset."""

    span: tuple[int, int]
    lemma: str
    synset: str


class Sentence(NamedTuple):
    """A sentence of SemCor, with the name of its document."""

    document: str
    text: str
    uses: list[Use]


@cache
def sentences() -> list[Sentence]:
    """Return the sentences of all 352 documents. Those under `brownv` have only verbs tagged."""
    corpus = open_data("semcor", "the wordnet system", r".*\.xml", encoding=None)
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    return [
        _sentence(document, element)
        for document in corpus.fileids()
        for element in etree.fromstring(corpus.raw(document), parser).iter("s")
    ]


def _sentence(document: str, element: Any) -> Sentence:
    text, uses = "", []
    for token in element:
        form = (token.text or "").replace("_", " ")
        if text and not form.startswith(_CLOSING) and not text.endswith(("(", "``")):
            text += " "
        # A name is tagged only as a person, a place or a group, which is no use of those words.
        if (key := token.get("lexsn")) and not token.get("pn"):
            lemma = token.get("lemma")
            key = f"{lemma}%{key.partition(';')[0]}"
            if synset := reader.sense_index().get(reader.key_word(key), {}).get(key):
                uses.append(Use((len(text), len(text) + len(form)), lemma, synset))
        text += form
    return Sentence(document, text, uses)

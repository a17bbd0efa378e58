"""A dictionary's senses as the methods read them: their words, and their places in WordNet."""

import warnings
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from ..analysis import get_analyzer, is_punctuation
from ..corpus import Sense
from ..errors import WSDWarning
from ..wordnet import omw
from ..wordnet import reader as wordnet
from ..wordnet.resources import read_offset_map

Entries = Mapping[str, Sequence[Sense]]
#: Each sense of a word with its WordNet 3.0 synsets, in the dictionary's order.
Links = dict[str, list[str]]


def text_lemmas(text: str, lang: str) -> list[str]:
    """Return the lemmas of the words of a definition or a gloss.

    >>> text_lemmas("Músicos que tocan juntos.", "es")
    ['músico', 'que', 'tocar', 'junto']
    """
    lemmas = get_analyzer("default", lang).analyse(text.replace("_", " ")).lemmas
    return [lemma for lemma in lemmas if not is_punctuation(lemma)]


def description(sense: Sense, lang: str) -> list[str]:
    """Return the lemmas of all that the dictionary says of a sense."""
    # An English gloss holds its examples already.
    examples = [example for example in sense.examples if example not in sense.definition]
    texts = sense.definition, *examples, *sense.collocations, *sense.synonyms
    return text_lemmas(" . ".join(texts), lang)


@cache
def gloss_lemmas(synset: str) -> tuple[str, ...]:
    """Return the lemmas of a synset's English gloss."""
    return tuple(text_lemmas(wordnet.synset(synset).gloss, "en"))


def wordnet_senses(lemma: str, pos: str | None) -> list[Sense]:
    """Return an English word's senses in WordNet, named by their keys, commonest first."""
    senses = []
    for letter in pos or "nvar":
        for key, name in wordnet.sense_index().get((wordnet.entry(lemma), letter), {}).items():
            words, gloss, _ = wordnet.synset(name)
            senses.append(Sense(key, gloss, synonyms=words, synsets=(("key", key),), pos=letter))
    return senses


def wordnet_versions(lang: str, domains: bool = False) -> dict[str, str]:
    """Return the releases of the wordnet that a language is read from, and of WordNet Domains."""
    versions = {"wordnet": "3.0" if lang == "en" else omw.release()}
    return versions | {"domains": "3.2"} if domains else versions


def stated_links(entries: Entries, resources: Path | None) -> dict[str, Links]:
    """Return each word's links in WordNet 3.0's terms. Only a sense key needs WordNet itself."""
    offset_map = cache(lambda version: read_offset_map(resources, version))

    def current(version: str, link: str) -> str | None:
        if version == "key":
            return wordnet.sense_index().get(wordnet.key_word(link), {}).get(link)
        name = wordnet.synset_name(link[:-1], link[-1])
        return name if version == "3.0" else offset_map(version).get(name)

    def synsets(sense: Sense) -> list[str]:
        found = dict.fromkeys(current(version, link) for version, link in sense.synsets)
        return [name for name in found if name]

    return {word: {s.id: synsets(s) for s in senses} for word, senses in entries.items()}


def synset_links(entries: Entries, resources: Path | None) -> dict[str, Links]:
    """Return each word's links, less those that lead to nothing in WordNet 3.0."""
    return {
        word: {
            sense: [name for name in found if name in wordnet.synsets(name[-1])]
            for sense, found in links.items()
        }
        for word, links in stated_links(entries, resources).items()
    }


def noun_links(entries: Entries, resources: Path | None) -> dict[str, Links]:
    """Return each word's links to nouns. A word with none is left out, with a warning."""
    links = {
        word: {sense: [name for name in found if name[-1] == "n"] for sense, found in every.items()}
        for word, every in synset_links(entries, resources).items()
    }
    unlinked = [word for word, senses in links.items() if not any(senses.values())]
    warn_unanswered(unlinked, "no sense is linked to a WordNet noun")
    return {word: senses for word, senses in links.items() if any(senses.values())}


def warn_unanswered(words: Sequence[str], reason: str) -> None:
    """Tell the user which words a method cannot answer, if there are any."""
    if words:
        shown = ", ".join(words[:5]) + (f" and {len(words) - 5} more" if len(words) > 5 else "")
        warnings.warn(f"no answers for {shown}: {reason}", WSDWarning, stacklevel=2)

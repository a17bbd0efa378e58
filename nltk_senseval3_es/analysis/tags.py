"""What a part-of-speech tag says, in the EAGLES, Penn and universal tag sets."""

import unicodedata
from functools import lru_cache

from .tokenizer import CACHE_SIZE

# Penn and universal tags. EAGLES tags, which are all the others, start with their class.
_CLASSES = {
    "N": "NN NNS NNP NNPS NOUN PROPN",
    "V": "VB VBD VBG VBN VBP VBZ MD VERB AUX",
    "A": "JJ JJR JJS ADJ",
    "R": "RB RBR RBS WRB ADV",
    "F": "PUNCT SYM HYPH NFP -LRB- -RRB- SPACE",
    "D": "DT PDT WDT PRP$ WP$ DET",
    "P": "PRP WP EX PRON",
    "S": "IN TO ADP",
    "C": "CCONJ SCONJ CONJ",
    "Z": "CD NUM",
    "I": "UH INTJ",
    "X": "FW RP POS LS AFX ADD PRT PART",
}
_CLASS_OF = {tag: name for name, tags in _CLASSES.items() for tag in tags.split()}


@lru_cache(4096)
def word_class(tag: str | None) -> str | None:
    """Return the letter that EAGLES gives to the class of a tag, or None for no tag.

    N, V, A and R are nouns, verbs, adjectives and adverbs; F is punctuation.

    >>> [word_class(tag) for tag in ("NCFS000", "VBD", "ADJ", "ADP", ",", "Fc", None)]
    ['N', 'V', 'A', 'S', 'F', 'F', None]
    """
    if not tag:
        return None
    return _CLASS_OF.get(tag.upper(), tag[0].upper() if tag[0].isalpha() else "F")


@lru_cache(CACHE_SIZE)
def is_punctuation(form: str) -> bool:
    """Tell whether a token holds only punctuation and symbols.

    >>> is_punctuation("¿"), is_punctuation("``"), is_punctuation("3,5")
    (True, True, False)
    """
    return all(unicodedata.category(character)[0] in "PS" for character in form)

"""What the tagger returns for each word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..wordnet.names import find_synset, nltk_synset


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A word found in a text, with its sense.

    :param start: Where it starts, in characters: ``text[start:end]`` is `form`.
    :param end: Where it ends.
    :param form: The word as it is written there.
    :param word: Its lemma and part of speech, such as "banco.n".
    :param sense: One of the model's senses, or NLTK's name for a synset. None only if `note` is
        "none of these".
    :param probability: That of `sense`, or 0 for no sense.
    :param definition: That of `sense`, if one is known.
    :param probabilities: Of each sense that the word could have.
    :param synset_id: The sense's WordNet 3.0 synset, as in "wn:08420278n", if it has one.
    :param synonyms: The lemmas of that synset, in the language of the text.
    :param note: "guess" if WordNet does not list this sense for the word, and "none of these" if
        the use is unlike all that the model was trained on.
    :param sentence: The sentence that it stands in.
    """

    start: int
    end: int
    form: str
    word: str
    sense: str | None
    probability: float
    definition: str | None
    probabilities: Mapping[str, float]
    synset_id: str | None = None
    synonyms: tuple[str, ...] = ()
    note: str | None = None
    sentence: str = field(default="", repr=False)

    @property
    def synset(self) -> Any:
        """NLTK's ``Synset`` for the sense, or None. The first use starts NLTK's WordNet reader."""
        return synset_of(self.synset_id)


def synset_of(synset_id: str | None) -> Any:
    """Return NLTK's ``Synset`` for an id such as "wn:08420278n", and None for None."""
    synset = synset_id and find_synset(synset_id)
    return nltk_synset(synset) if synset else None

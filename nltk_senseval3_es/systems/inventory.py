"""The words and senses that a system with no labels chooses among."""

import warnings
from collections.abc import Sequence

from ..corpus import Sense
from ..errors import InputError, WSDWarning
from ..knowledge.senses import warn_unanswered, wordnet_senses
from .base import Examples, TrainingSetup


def inventory(examples: Examples, job: TrainingSetup) -> dict[str, Sequence[Sense]]:
    """Return the senses in use of each word of the dictionary. English can do with WordNet's."""
    entries = job.dictionary
    if not entries:
        entries = wordnet_dictionary(examples, job)
        message = "there is no dictionary, so the answers are WordNet 3.0's sense keys"
        warnings.warn(message, WSDWarning, stacklevel=2)
    used = {word: [sense for sense in senses if sense.used] for word, senses in entries.items()}
    missing = [word for word in examples if not used.get(word)]
    warn_unanswered(missing, "the dictionary has no such word")
    return {word: senses for word, senses in used.items() if senses}


def wordnet_dictionary(examples: Examples, job: TrainingSetup) -> dict[str, Sequence[Sense]]:
    """Return WordNet's senses of the words, which must be English."""
    if job.lang != "en":
        raise InputError("this system needs a dictionary; give one with --dictionary")
    firsts = {word: group[0].instance for word, group in examples.items()}
    return {word: wordnet_senses(i.lemma, i.pos) for word, i in firsts.items()}


def noun_inventory(examples: Examples, job: TrainingSetup) -> dict[str, Sequence[Sense]]:
    """As `inventory`, for the words that are nouns or whose part of speech is not known."""
    entries = inventory(examples, job).items()
    return {w: senses for w, senses in entries if part_of_speech(w, examples, job) in ("n", None)}


def part_of_speech(word: str, examples: Examples, job: TrainingSetup) -> str | None:
    """Return a word's part of speech as its instances give it, or else the dictionary."""
    if word in examples and (stated := examples[word][0].instance.pos):
        return stated
    return next((sense.pos for sense in job.dictionary.get(word, ()) if sense.pos), None)

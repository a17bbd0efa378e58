"""The words and senses that a system with no labels chooses among."""

from collections.abc import Sequence

from ..corpus import Sense
from ..errors import InputError
from ..knowledge.senses import warn_unanswered, wordnet_senses
from .base import Examples, Job


def inventory(examples: Examples, job: Job) -> dict[str, Sequence[Sense]]:
    """Return the senses in use of each word of the dictionary. English can do with WordNet's."""
    entries = job.dictionary
    if not entries:
        if job.lang != "en":
            raise InputError("this system needs a dictionary; give one with --dictionary")
        firsts = {word: group[0].instance for word, group in examples.items()}
        entries = {word: wordnet_senses(i.lemma, i.pos) for word, i in firsts.items()}
    used = {word: [sense for sense in senses if sense.used] for word, senses in entries.items()}
    missing = [word for word in examples if not used.get(word)]
    warn_unanswered(missing, f"not in {'the dictionary' if job.dictionary else 'WordNet'}")
    return {word: senses for word, senses in used.items() if senses}


def noun_inventory(examples: Examples, job: Job) -> dict[str, Sequence[Sense]]:
    """As `inventory`, for the words that are nouns or whose part of speech is not known."""
    entries = inventory(examples, job).items()
    return {w: senses for w, senses in entries if part_of_speech(w, examples, job) in ("n", None)}


def part_of_speech(word: str, examples: Examples, job: Job) -> str | None:
    """Return a word's part of speech as its instances give it, or else the dictionary."""
    stated = [e.instance.pos for e in examples.get(word, ())[:1]]
    return next(filter(None, [*stated, *(s.pos for s in job.dictionary.get(word, ()))]), None)

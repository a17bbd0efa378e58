"""What a dictionary says of a sense."""

import re
from dataclasses import dataclass

#: What files and people write for a sense that is not known.
UNKNOWN_SENSE = re.compile(r"\?*")


@dataclass(frozen=True)
class Sense:
    """One sense of a word, as a dictionary describes it.

    :param id: Its name, as the instances and the answers give it.
    :param definition: What it means.
    :param examples: Sentences or phrases that use it.
    :param collocations: Fixed phrases in which the word has this sense.
    :param synonyms: Other words that mean it.
    :param synsets: Links to WordNet, as (version, offset) or as ("key", sense key).
        An offset means nothing in another version.
    :param pos: Its part of speech, as a letter, if the dictionary gives one.
    :param used: False for a sense that MiniDir lists but the task leaves out.
    """

    id: str
    definition: str = ""
    examples: tuple[str, ...] = ()
    collocations: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    synsets: tuple[tuple[str, str], ...] = ()
    pos: str | None = None
    used: bool = True


#: The senses of each word.
Dictionary = dict[str, tuple[Sense, ...]]

"""Reading the uses of some words from a file of running text."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ...analysis.source import Target
from ...analysis.uses import UseFinder
from ..instance import Instance
from ..names import file_stem, split_word
from ..passage import Passage


def parse_plain_text(
    text: str, source: str, words: Mapping[str, str | None], *, lang: str, analysis: str
) -> Iterator[Instance]:
    """Yield an unlabelled instance for each use of a word, with its sentence as the context.

    :param words: The words to look for, each with its part of speech if that is known.
    """
    targets = [
        Target(word, split_word(word)[0], pos or split_word(word)[1]) for word, pos in words.items()
    ]
    counts: Counter[str] = Counter()
    stem = file_stem(source)
    for word, (start, end), (first, last) in UseFinder(targets, lang).find(text):
        counts[word] += 1
        passage = Passage(text[first:last], (start - first, end - first), lang, analysis)
        id = f"{word}.{stem}.{counts[word]}"
        yield Instance(word, id, passage, split="unlabelled", pos=words[word], source=source)

"""Reading an all-words task.

Two layouts are read: the unified one of Raganato and others (2017), whose tokens have lemmas and
tags, and SENSEVAL's own, which is running text with a ``<head id>`` around each target.
"""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from ...analysis import get_analyzer, joined, sentence_starts, word_class
from ...analysis.tokenizer import split_forms
from ..document import Document
from ..instance import Instance
from ..passage import FROM_FILE, Given, Passage
from .markup import Element, elements, refusal, required

#: The tokens kept on each side of a target, within its text. Punctuation takes some of them.
WINDOW = 75


class _Token(NamedTuple):
    form: str
    lemma: str | None = None
    tag: str | None = None
    #: The element that marks it as a target, if it is one.
    target: Element | None = None


def parse_all_words(text: str, source: str, *, lang: str, split: str) -> Iterator[Instance]:
    """Yield an instance for each target, whose word is named like ``band.n``."""
    seen: set[str] = set()
    for element in elements(text, source, "text"):
        read = _running_text if element.find(".//head") is not None else _unified
        tokens, starts = read(element, source, lang)
        document = Document(
            element.get("id", ""),
            lang,
            joined([token.form for token in tokens]),
            [token.lemma for token in tokens],
            [token.tag for token in tokens],
            [range(start, stop) for start, stop in pairwise([*starts, len(tokens)])],
        )
        analysis = FROM_FILE if any(document.tags) else "default"
        for sentence in document.sentences:
            for index in sentence:
                if (target := tokens[index].target) is None:
                    continue
                id = required(target, "id", source)
                if id in seen:
                    raise refusal(source, target, f"the id {id!r} was already used; change one")
                seen.add(id)
                yield Instance(
                    _word(tokens[index], source, lang),
                    id,
                    _passage(document, sentence, index, analysis),
                    split=split,
                    source=source,
                    docsrc=element.get("id"),
                    document=document,
                    document_position=index,
                )


def _unified(text: Element, source: str, lang: str) -> tuple[list[_Token], list[int]]:
    """Return the tokens of a text, and the index of the first of each sentence."""
    words = list(text.iter("wf", "instance"))
    sizes = [len(list(sentence)) for _, sentence in groupby(words, lambda word: word.getparent())]
    tokens = [_token(word, source, is_target=word.tag == "instance") for word in words]
    return tokens, list(accumulate(sizes, initial=0))[:-1]


def _running_text(text: Element, source: str, lang: str) -> tuple[list[_Token], list[int]]:
    """As `_unified`, for SENSEVAL's layout."""

    def tokens_of(element: Element) -> Iterator[_Token]:
        yield from map(_Token, split_forms(element.text or "", lang))
        for child in element:
            if child.tag == "head":
                yield _token(child, source, is_target=True)
            else:
                yield from tokens_of(child)
            yield from map(_Token, split_forms(child.tail or "", lang))

    tokens = list(tokens_of(text))
    return tokens, sentence_starts([token.form for token in tokens])


def _token(element: Element, source: str, is_target: bool) -> _Token:
    form = "".join(element.itertext()).strip()
    if not form:
        raise refusal(source, element, f"<{element.tag}> is empty; put its word inside it")
    return _Token(form, element.get("lemma"), element.get("pos"), element if is_target else None)


def _word(token: _Token, source: str, lang: str) -> str:
    if token.target is not None and token.target.tag == "instance":
        for name in "lemma", "pos":
            required(token.target, name, source)
    lemma = (token.lemma or get_analyzer("default", lang).lemma(token.form)).strip()
    pos = word_class(token.tag)
    return f"{lemma}.{pos.lower()}" if pos else lemma


def _passage(document: Document, sentence: range, index: int, analysis: str) -> Passage:
    """Return the window around a target, in which its sentence is the middle part."""
    forms, starts, ends = document.spans
    window = slice(max(index - WINDOW, 0), index + WINDOW + 1)
    context, offset = " ".join(forms[window]), starts[window.start]
    head = starts[index] - offset, ends[index] - offset
    middle = max(starts[sentence[0]] - offset, 0), min(ends[sentence[-1]] - offset, len(context))
    position = index - window.start
    given = Given(forms[window], document.lemmas[window], document.tags[window], position)
    return Passage(context, head, document.lang, analysis, target=middle, given=given)

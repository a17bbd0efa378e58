"""Reading an all-words task, in the unified format of Raganato and others (2017)."""

from collections.abc import Iterator

from ...analysis import joined, word_class
from ..instance import Instance
from ..passage import FROM_FILE, Given, Passage
from .markup import Element, elements, refusal, required

#: The tokens kept on each side of a target, within its text. Punctuation takes some of them.
WINDOW = 75


def parse_all_words(text: str, source: str, *, lang: str, split: str) -> Iterator[Instance]:
    """Yield an instance for each target, whose word is named like ``band.n``."""
    seen: set[str] = set()
    for document in elements(text, source, "text"):
        tokens = list(document.iter("wf", "instance"))
        forms, starts, ends = joined([_form(token, source) for token in tokens])
        lemmas = [token.get("lemma") for token in tokens]
        tags = [token.get("pos") for token in tokens]
        # The characters that each sentence covers.
        sentences: dict[Element, tuple[int, int]] = {}
        for token, start, end in zip(tokens, starts, ends, strict=True):
            sentence = token.getparent()
            sentences[sentence] = sentences.get(sentence, (start, end))[0], end
        for index, token in enumerate(tokens):
            if token.tag != "instance":
                continue
            id = required(token, "id", source)
            if id in seen:
                raise refusal(source, token, f"the id {id!r} was already used; change one")
            seen.add(id)
            window = slice(max(index - WINDOW, 0), index + WINDOW + 1)
            context, offset = " ".join(forms[window]), starts[window.start]
            start, end = sentences[token.getparent()]
            passage = Passage(
                context,
                (starts[index] - offset, ends[index] - offset),
                lang,
                FROM_FILE,
                target=(max(start - offset, 0), min(end - offset, len(context))),
                given=Given(forms[window], lemmas[window], tags[window], index - window.start),
            )
            pos = (word_class(required(token, "pos", source)) or "").lower()
            word = f"{required(token, 'lemma', source)}.{pos}"
            yield Instance(word, id, passage, split=split, source=source, docsrc=document.get("id"))


def _form(token: Element, source: str) -> str:
    form = "".join(token.itertext()).strip()
    if not form:
        raise refusal(source, token, f"<{token.tag}> is empty; put its word inside it")
    return form

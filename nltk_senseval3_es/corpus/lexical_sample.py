"""Reading lexical-sample XML, raw or tagged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from ..analysis.tokenizer import normal_form, tokenize
from ..errors import InputError
from .instance import Instance
from .markup import Element, elements, refusal, required
from .passage import FROM_FILE, MAX_TOKENS, Given, Passage

PARTS = ("previous", "target", "following")
#: A senseid that holds several numbered senses, such as "1/3".
SEVERAL_SENSES = re.compile(r"(?:[^\s/]*\d/)+[^\s/]*\d")
_MARKS = ("head", "sat")


def parse_lexical_sample(
    text: str, source: str, *, lang: str, analysis: str, split: str
) -> Iterator[Instance]:
    """Yield the instances of a file. Only those without tokens of their own get `analysis`."""
    lines: dict[tuple[str, str], int] = {}
    for element in elements(text, source, "instance"):
        lexelt = next(element.iterancestors("lexelt"), None)
        if lexelt is None:
            raise refusal(source, element, 'an <instance> outside <lexelt item="WORD">; add one')
        word, id = normal_form(required(lexelt, "item", source)), required(element, "id", source)
        if (word, id) in lines:
            problem = f"the id {id!r} was already used on line {lines[word, id]}; change one"
            raise refusal(source, element, problem)
        lines[word, id] = element.sourceline
        try:
            passage = _passage(element, lang, analysis)
        except InputError as error:
            raise refusal(source, element, f"instance {id!r} {error}") from None
        categories = tuple(
            (normal_form(cat.get("scheme", "")), normal_form(cat.get("code", "")))
            for cat in element.iterchildren("cat")
        )
        pos = lexelt.get("pos") if lexelt.get("pos") in ("n", "v", "a") else None
        senses = _senses(element, source)
        yield Instance(
            word, id, passage, senses, categories, split, pos, source, element.get("docsrc")
        )


def _senses(instance: Element, source: str) -> tuple[str, ...]:
    senses: list[str] = []
    for answer in instance.iterchildren("answer"):
        if answer.get("senseid") is None:
            raise refusal(source, answer, '<answer> has no senseid; add senseid="..."')
        sense = answer.get("senseid").strip()
        several = SEVERAL_SENSES.fullmatch(sense) and answer.get("single") != "yes"
        senses += sense.split("/") if several else [sense]
    return tuple(dict.fromkeys(normal_form(sense) for sense in senses if sense))


def _passage(instance: Element, lang: str, analysis: str) -> Passage:
    contexts = list(instance.iterchildren("context"))
    if len(contexts) != 1:
        raise InputError(f"has {len(contexts)} <context> elements; give it one")
    context = contexts[0]
    tagged = next(context.iter("w", "wf"), None) is not None
    builder = _Tagged(lang) if tagged else _Raw()
    builder.add(context)
    first = next((mark for mark in builder.marks if mark[0] == "head"), None)
    if first is None:
        raise InputError("has no <head>, or an empty one; put <head>...</head> around its word")
    passage = Passage(
        "".join(builder.pieces),
        first[1:],
        lang,
        FROM_FILE if tagged else analysis,
        builder.target,
        tuple(mark for mark in builder.marks if mark is not first),
        builder.given(),
    )
    check_length(passage)
    return passage


def check_length(passage: Passage) -> None:
    """Refuse a context of more than `MAX_TOKENS`."""
    text = passage.text
    if len(text) > MAX_TOKENS and (
        next(islice(re.finditer(r"\S+", text), MAX_TOKENS, None), None)
        or len(passage.spans.forms) > MAX_TOKENS
    ):
        raise InputError(f"has over {MAX_TOKENS:,} tokens, which is the limit; shorten its context")


@dataclass
class _Raw:
    """Gathers the text of a context, and where its marks and its middle part lie."""

    pieces: list[str] = field(default_factory=list)
    marks: list[tuple[str, int, int]] = field(default_factory=list)
    target: tuple[int, int] | None = None
    length: int = 0
    #: Blanks that count only if more text follows in the same part.
    gap: str = ""
    fresh: bool = True

    def given(self) -> Given | None:
        return None

    def add(self, element: Element) -> None:
        self._write(element.text)
        for child in element:
            self._add_child(child)
            self._write(child.tail)

    def _add_child(self, child: Element) -> None:
        if child.tag not in (*PARTS, *_MARKS):
            if child.tag in ("s", "p", "br"):
                self.gap = self.gap or " "
            self.add(child)
            return
        if child.tag in PARTS:
            self.gap, self.fresh = "\n", True
        count, before = len(self.pieces), self.length
        self.add(child)
        # Pieces come in pairs of a gap and text, and a span starts after its first gap.
        start = before + len(self.pieces[count]) if len(self.pieces) > count else before
        if child.tag == "target":
            self.target = start, self.length
        if child.tag in PARTS:
            self.gap, self.fresh = "\n", True
        elif start < self.length:
            self._mark(child.tag, count)

    def _mark(self, kind: str, first_piece: int) -> None:
        start = self.length - sum(map(len, self.pieces[first_piece + 1 :]))
        self.marks.append((kind, start, self.length))

    def _write(self, text: str | None) -> None:
        if not text:
            return
        body = text.strip()
        if not self.fresh:
            self.gap += text[: text.index(body)] if body else text
        if body:
            self._append(self.gap, body)
            self.gap, self.fresh = text[len(text.rstrip()) :], False

    def _append(self, gap: str, body: str) -> None:
        gap = gap if self.pieces else ""
        self.pieces += gap, body
        self.length += len(gap) + len(body)


class _Tagged(_Raw):
    """Gathers the tokens of a context, whose text is their forms between single spaces."""

    def __init__(self, lang: str) -> None:
        super().__init__()
        self._lang = lang
        self._lemmas: list[str | None] = []
        self._tags: list[str | None] = []
        self._text_is_a_copy = False
        self._among_wf = False

    def given(self) -> Given:
        return Given(self.pieces[1::2], self._lemmas, self._tags)

    def add(self, element: Element) -> None:
        outer = self._text_is_a_copy
        if element.tag == "context":
            self._among_wf = element.find(".//wf") is not None
        # Text beside <w> tokens repeats them. Beside NLTK's <wf> it is tokens without a tag.
        self._text_is_a_copy = outer or (
            not self._among_wf
            and next(element.iter("w"), None) is not None
            and (element.tag != "context" or not any(_part_has_tokens(each) for each in element))
        )
        super().add(element)
        self._text_is_a_copy = outer

    def _add_child(self, child: Element) -> None:
        if child.tag not in ("w", "wf"):
            super()._add_child(child)
            return
        get = child.get
        form = (get("frm") or "".join(child.itertext())).strip()
        if not form:
            raise InputError(
                f'has a token without a form on line {child.sourceline}; add frm="..."'
            )
        self._token(form, get("lem") or get("lemma"), get("pos"))
        if get("head", "no").lower() in ("yes", "true", "1"):
            self._mark("head", len(self.pieces) - 2)

    def _mark(self, kind: str, first_piece: int) -> None:
        # A mark around several tokens stands on each, so that the head is one token.
        start = self.length - sum(map(len, self.pieces[first_piece + 1 :]))
        for form in self.pieces[first_piece + 1 :: 2]:
            if (kind, start, start + len(form)) not in self.marks[-1:]:
                self.marks.append((kind, start, start + len(form)))
            start += len(form) + 1

    def _write(self, text: str | None) -> None:
        if text and not self._text_is_a_copy and not text.isspace():
            for form in text.split() if self._among_wf else tokenize(text, self._lang).forms:
                self._token(form, None, None)

    def _token(self, form: str, lemma: str | None, tag: str | None) -> None:
        self._append(" ", normal_form(form))
        self._lemmas.append(normal_form(lemma) if lemma else None)
        self._tags.append(normal_form(tag) if tag else None)


def _part_has_tokens(element: Element) -> bool:
    return element.tag in PARTS and next(element.iter("w"), None) is not None

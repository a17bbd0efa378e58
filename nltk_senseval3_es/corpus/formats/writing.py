"""Writing instances as lexical-sample XML, and their senses as a key."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from xml.sax.saxutils import escape, quoteattr

from ...analysis.tokenizer import CACHE_SIZE
from ...errors import InputError
from ...files import StrPath
from ...outputs import ANSWERS, CORPUS, replacing
from ..instance import Instance, as_instance
from ..names import split_word
from .contexts import PARTS
from .keys import format_entry
from .lexical_sample import senses_in
from .markup import without_controls


def write_corpus(
    instances: Iterable[Instance], path: StrPath, *, tagged: bool = False, answers: bool = True
) -> None:
    """Write the instances of one split as UTF-8 XML, which `open_corpus` reads back.

    :param tagged: Write each token as ``<w frm lem pos/>``, in place of the raw text.
    :param answers: Write the senses too. Leave them out of a test file that has a key.
    """
    named = _named(instances)
    languages = sorted({instance.lang for instance in named})
    if len(languages) > 1:
        raise InputError(f"one file holds one language, got {languages}; write each apart")
    with replacing(path, CORPUS) as stream:
        stream.write(b'<?xml version="1.0" encoding="UTF-8"?>\n')
        stream.write(f"<corpus{_attributes(lang=languages[0])}>\n".encode())
        for (word, pos), group in groupby(named, lambda instance: (instance.word, instance.pos)):
            pos = None if pos == split_word(word)[1] else pos
            stream.write(f"<lexelt{_attributes(item=word, pos=pos)}>\n".encode())
            for instance in group:
                text = "\n".join(_lines(instance, tagged, answers))
                if without_controls(text) != text:
                    raise InputError(
                        f"{instance.id!r} has a control character, which XML cannot hold; remove it"
                    )
                stream.write(f"{text}\n".encode())
            stream.write(b"</lexelt>\n")
        stream.write(b"</corpus>\n")


def write_key(instances: Iterable[Instance], path: StrPath) -> None:
    """Write a line of ``word id sense...`` for each instance that has senses.

    A blank or a slash in a sense is written "_", unless two senses would then be one.
    """
    labelled = [instance for instance in _named(instances) if instance.senses]
    senses: dict[str, set[str]] = {}
    for instance in labelled:
        senses.setdefault(instance.word, set()).update(instance.senses)
    # The official scorer needs the lines in this order.
    lines = sorted(format_entry(i.word, i.id, i.senses, among=senses[i.word]) for i in labelled)
    with replacing(path, ANSWERS) as stream:
        stream.write("".join(f"{line}\n" for line in lines).encode())


def _named(instances: Iterable[Instance]) -> list[Instance]:
    """Give an id to each instance that lacks one, and make sure that no two share it."""
    named = [
        instance if instance.id else replace(instance, id=f"{instance.word}.{number}")
        for number, instance in enumerate(map(as_instance, instances), 1)
    ]
    if not named:
        raise InputError("there are no instances to write")
    (_, id), count = Counter((each.word, each.id) for each in named).most_common(1)[0]
    if count > 1:
        raise InputError(f"{count} instances have the id {id!r}; write one split to each file")
    return named


def _lines(instance: Instance, tagged: bool, answers: bool) -> Iterator[str]:
    yield f"<instance{_attributes(id=instance.id, docsrc=instance.docsrc)}>"
    for scheme, code in instance.categories:
        yield f"<cat{_attributes(scheme=scheme, code=code)}/>"
    for sense in instance.senses if answers else ():
        single = None if senses_in(sense) == [sense] else "yes"
        yield f"<answer{_attributes(instance=instance.id, senseid=sense, single=single)}/>"
    yield "<context>"
    body, end = _tokens if tagged else _text, len(instance.text)
    if instance.passage.target is None:
        yield body(instance, 0, end)
    else:
        edges = 0, *instance.passage.target, end
        for part, start, stop in zip(PARTS, edges, edges[1:], strict=False):
            yield f"<{part}>\n{body(instance, start, stop)}\n</{part}>"
    yield "</context>\n</instance>"


def _text(instance: Instance, start: int, stop: int) -> str:
    pieces: list[str] = []
    marks = ("head", *instance.passage.head), *instance.passage.marks
    for kind, first, last in sorted(marks, key=lambda mark: mark[1]):
        if start <= first and last <= stop:
            before, marked = instance.text[start:first], instance.text[first:last]
            pieces += _escaped(before), f"<{kind}>{_escaped(marked)}</{kind}>"
            start = last
    return "".join([*pieces, _escaped(instance.text[start:stop])]).strip()


def _tokens(instance: Instance, start: int, stop: int) -> str:
    forms, lemmas, tags = instance.tokens.forms, instance.tokens.lemmas, instance.tokens.tags
    starts = instance.tokens.starts
    kinds = {
        index: kind
        for kind, left, right in (*instance.passage.marks, ("head", *instance.passage.head))
        for index in range(bisect_left(starts, left), bisect_left(starts, right))
    }
    indexes = range(bisect_left(starts, start), bisect_left(starts, stop))
    return "\n".join([_token(forms[at], lemmas[at], tags[at], kinds.get(at)) for at in indexes])


@lru_cache(CACHE_SIZE)
def _token(form: str, lemma: str, tag: str | None, kind: str | None) -> str:
    head = "yes" if kind == "head" else None
    element = f"<w{_attributes(frm=form, lem=lemma, pos=tag, head=head)}/>"
    return f"<sat>{element}</sat>" if kind == "sat" else element


def _escaped(text: str) -> str:
    return escape(text, {"\r": "&#13;"})


def _attributes(**values: str | None) -> str:
    return "".join(
        f" {name}={quoteattr(text)}" for name, text in values.items() if text is not None
    )

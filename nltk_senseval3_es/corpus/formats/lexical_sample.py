"""Reading lexical-sample XML, raw or tagged."""

import re
from collections.abc import Iterator

from ...analysis.tokenizer import normal_form
from ...errors import InputError
from ..instance import Instance
from ..names import pos_letter, split_word
from ..passage import Passage
from ..senses import UNKNOWN_SENSE
from .contexts import read_context
from .markup import Element, elements, refusal, required

_NUMBERED_SENSES = re.compile(r"(?:[^\s/]*\d/)+[^\s/]*\d")


def senses_in(senseid: str) -> list[str]:
    """Return the senses that one attribute names. A slash separates only numbered senses.

    >>> [senses_in(senseid) for senseid in ("1/3", "a|b", "y/o", "??????")]
    [['1', '3'], ['a', 'b'], ['y/o'], []]
    """
    senses = senseid.split("/" if _NUMBERED_SENSES.fullmatch(senseid) else "|")
    return [sense for sense in map(str.strip, senses) if not UNKNOWN_SENSE.fullmatch(sense)]


def parse_lexical_sample(
    text: str, source: str, *, lang: str, analysis: str, split: str, notes: list[str]
) -> Iterator[Instance]:
    """Yield the instances of a file. Only those without tokens of their own get `analysis`."""
    lines: dict[tuple[str, str], int] = {}
    unread: dict[str, int] = {}
    parent = None
    for element in elements(text, source, "instance", "lexelt"):
        if element.tag == "lexelt":
            # Its instances have been read and dropped, so a context that is left belongs to none.
            if (stray := element.find(".//context")) is not None:
                raise refusal(source, stray, 'a <context> outside <instance id="...">; add one')
            continue
        if element.getparent() is not parent:
            parent = element.getparent()
            word, pos = _word(element, source)
        id = required(element, "id", source)
        if (word, id) in lines:
            problem = f"the id {id!r} was already used on line {lines[word, id]}; change one"
            raise refusal(source, element, problem)
        lines[word, id] = element.sourceline
        passage, senses, categories = _contents(element, source, lang, analysis, unread)
        docsrc = element.get("docsrc")
        yield Instance(word, id, passage, senses, categories, split, pos, source, docsrc)
    for tag, line in unread.items():
        notes.append(
            f"{source}, line {line}: <{tag}> is not read, so any tags or text in it are unused"
        )


def _contents(
    instance: Element, source: str, lang: str, analysis: str, unread: dict[str, int]
) -> tuple[Passage, tuple[str, ...], tuple[tuple[str, str], ...]]:
    """Return an instance's passage, senses and categories, and add its other children to `unread`.

    No child element outlives this call: lxml is slow to empty one whose children are still held.
    """
    children: dict[str, list[Element]] = {"answer": [], "cat": [], "context": []}
    for child in instance:
        if child.tag in children:
            children[child.tag].append(child)
        else:
            unread.setdefault(child.tag, child.sourceline)
    try:
        passage = _passage(children["context"], lang, analysis)
    except InputError as error:
        raise refusal(source, instance, f"instance {instance.get('id')!r} {error}") from None
    categories = tuple(map(_category, children["cat"]))
    if topic := instance.get("topic"):
        categories += (("topic", topic),)
    return passage, _senses(children["answer"], source), categories


def _word(instance: Element, source: str) -> tuple[str, str | None]:
    lexelt = next(instance.iterancestors("lexelt"), None)
    if lexelt is None:
        raise refusal(source, instance, 'an <instance> outside <lexelt item="WORD">; add one')
    word = normal_form(required(lexelt, "item", source))
    return word, pos_letter(lexelt.get("pos", "")) or split_word(word)[1]


def _category(cat: Element) -> tuple[str, str]:
    return normal_form(cat.get("scheme", "")), normal_form(cat.get("code", ""))


def _senses(answers: list[Element], source: str) -> tuple[str, ...]:
    senses: list[str] = []
    for answer in answers:
        # The DTD lets an answer name no sense, but one written any other way must not be lost.
        if answer.get("senseid") is None and (answer.text or set(answer.keys()) - {"instance"}):
            raise refusal(source, answer, '<answer> has no senseid; add senseid="..."')
        sense = normal_form(answer.get("senseid", "").strip())
        senses += [sense] if answer.get("single") == "yes" else senses_in(sense)
    return tuple(dict.fromkeys(filter(None, senses)))


def _passage(contexts: list[Element], lang: str, analysis: str) -> Passage:
    if len(contexts) != 1:
        raise InputError(f"has {len(contexts)} <context> elements; give it one")
    passage = read_context(contexts[0], lang, analysis)
    passage.check_length()
    return passage

"""The one XML parser, which also takes SENSEVAL's known departures from XML.

Each departure is rewritten in place, keeping line numbers. Whatever is still malformed is
refused, since a parser's recover mode would drop text in silence.
"""

import html
import re
from collections.abc import Iterator, Mapping
from functools import partial
from html.entities import html5
from typing import Any

from lxml import etree

from ...errors import InputError
from ..passage import MAX_TOKENS

#: An lxml element.
Element = Any

_ROOT = "whole-file"
# With pieces of 64 KB the heap fragments, and the end of a large file is read half as fast.
_CHUNK = 2048
_BLOCK = 1 << 16
_SECTION = re.compile(
    r"<(?=[!?])(?:!\[CDATA\[.*?(?:\]\]>|\Z)|!--.*?(?:-->|\Z)"
    r"|(\?xml\s[^<>]*>|!DOCTYPE[^<>\[]*(?:\[.*?(?:\]\s*>|\Z)|>)))",
    re.DOTALL,
)
# Taggers write a quote or a bracket as it stands, as in <w frm=""" pos="Fe"/>.
_BARE_VALUE = re.compile(r'="(["<])"(?=\s+\w+=|\s*/?>)')
_TAG_AFTER_WORD = re.compile(r'(?<![^<>\s])([^<>\s]+)(\s*(?:</head>\s*)?)<p=("[^"]*")\s*/>')
# Some tasks open and close sentences and paragraphs at will, and mark a break with <@>.
_BREAK_START = re.compile(r"<([sp](?:\s[^<>]*?)?)/?>")
_BREAK_END = re.compile(r"</[sp]>")
_ANY_BREAK = re.compile(r"</?[sp@][\s>]")
_DECLARATION = re.compile(r"""<!ENTITY(?:\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)')\s*>)?""")
_AMPERSAND = re.compile(r"&(#[0-9]{1,7};|#x[0-9a-fA-F]{1,6};|[\w.-]+;)?")
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]")


def elements(text: str, source: str, *tags: str) -> Iterator[Element]:
    """Yield each element named in `tags` as it ends, and then drop it to keep memory flat."""
    parser: Any = etree.XMLPullParser(
        tag=tags, resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    previous = None
    try:
        parser.feed(f"<{_ROOT}>")  # some files have no root, or several
        blocks = _repaired(without_controls(text), source)
        for chunk in (b[at : at + _CHUNK] for b in blocks for at in range(0, len(b), _CHUNK)):
            parser.feed(chunk)
            for _, element in parser.read_events():
                yield element
                element.clear()
                # The parser may still write after the latest element, so the one before it goes.
                if previous is not None and (parent := previous.getparent()) is not None:
                    parent.remove(previous)
                previous = element
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        problem = f"malformed XML ({cause}); correct the markup there"
        if re.search("XML_PARSE_HUGE|huge text node", cause):  # libxml2 stops at 10 MB of text
            problem = f"a text too long for the limit of {MAX_TOKENS:,} tokens; shorten it"
        raise InputError(f"{source}, line {error.lineno}: {problem}") from error
    try:
        parser.feed(f"</{_ROOT}>")
        parser.close()
    except etree.XMLSyntaxError as error:
        line = text.rstrip().count("\n") + 1
        raise InputError(
            f"{source}, line {line}: the file ends inside an element, so it may be truncated; "
            "copy it again, or close its tags"
        ) from error
    yield from (element for _, element in parser.read_events())


def refusal(source: str, element: Element, problem: str) -> InputError:
    """Return the error for a problem with an element."""
    return InputError(f"{source}, line {element.sourceline}: {problem}")


def required(element: Element, name: str, source: str) -> str:
    """Return an attribute that the element must have."""
    value: str = element.get(name, "").strip()
    if not value:
        raise refusal(source, element, f'<{element.tag}> has no {name}; add {name}="..."')
    return value


def without_controls(text: str) -> str:
    """Drop the characters that XML cannot hold. Those that separate words become spaces."""
    return _CONTROL.sub(lambda match: " " if match[0].isspace() else "", text)


def _repaired(text: str, source: str) -> Iterator[str]:
    """Yield a file as XML, a block at a time. CDATA and comments stay, and the prolog goes."""
    start = 0
    entities = dict(html5)
    for section in _SECTION.finditer(text):
        yield from _repaired_blocks(text, start, section.start(), entities)
        start, prolog = section.end(), section[1]
        if prolog:
            entities.update(_declared_characters(text, section.start(), start, source))
        yield "\n" * prolog.count("\n") if prolog else section[0]
    yield from _repaired_blocks(text, start, len(text), entities)


def _declared_characters(text: str, start: int, end: int, source: str) -> Iterator[tuple[str, str]]:
    """Yield the entities that a DOCTYPE declares. Only one of a single character cannot grow."""
    for declaration in _DECLARATION.finditer(text, start, end):
        name, in_double_quotes, in_single_quotes = declaration.groups()
        # XML reads a value once where it is declared, and again where it is used.
        value = html.unescape(html.unescape(in_double_quotes or in_single_quotes or ""))
        if len(value) != 1:
            line = text.count("\n", 0, declaration.start()) + 1
            raise InputError(
                f"{source}, line {line}: entities are never expanded, unless they stand for one "
                "character; write this one's text in place of each reference"
            )
        yield f"{name};", value


def _repaired_blocks(text: str, start: int, end: int, entities: Mapping[str, str]) -> Iterator[str]:
    while start < end:
        stop = text.find("<instance", start + _BLOCK, end)  # nothing to repair runs across it
        stop = end if stop < 0 else stop
        block = _AMPERSAND.sub(partial(_reference, entities), text[start:stop])
        if '"""' in block or '"<"' in block:
            block = _BARE_VALUE.sub(lambda value: f'="&#{ord(value[1])};"', block)
        if "<p=" in block:
            block = _TAG_AFTER_WORD.sub(r"<wf pos=\3>\1</wf>\2", block)
        if _ANY_BREAK.search(block):
            block = _BREAK_END.sub("", _BREAK_START.sub(r"<\1/>", block.replace("<@>", "<br/>")))
        yield block
        start = stop


def _reference(entities: Mapping[str, str], match: re.Match[str]) -> str:
    """Return an entity as the characters it stands for, or as text if it is unknown."""
    name = match[1] or ""
    if name.startswith("#"):
        code = int(name[2:-1], 16) if name[1] == "x" else int(name[1:-1])
        if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            return f"&amp;{name}"
        # As in HTML, the references from 128 to 159 mean Windows-1252's characters.
        characters = bytes([code]).decode("cp1252", "ignore") if code < 160 else chr(code)
    elif name in entities:
        characters = entities[name]
    else:
        return f"&amp;{name}"
    return "".join(f"&#{ord(character)};" for character in without_controls(characters))

"""Dictionaries: MiniDir, senseval.dict, the English task's, inventories of synsets, tables."""

import re
import unicodedata
from collections.abc import Iterator

from ...errors import InputError
from ...files import StrPath, decode
from ...sheets import DataFrame, is_text, sheets_in, table_content
from ..names import pos_letter, split_word
from ..senses import Dictionary, Sense
from .columns import has_definitions
from .definitions import table_definitions
from .markup import Element, elements, refusal, required

#: How a line of senseval.dict, or of an inventory, starts.
DICTIONARY_LINE = r"(?m)^[^#\s]+#[A-Z]+(?:#+[^#\s]+#|[ \t]+wn:\d)"
_INVENTORY = re.compile(r"\s*[^\n#]+#\w+[ \t]+wn:")
_SYNSET = re.compile(r"wn:\d{8}[nvars]")

_LAYOUTS = (
    "a dictionary is a table with the columns word, sense and definition, or has <sense> "
    "elements, as MiniDir, or lines of word#tag#sense#definition"
)
_OFFSET = re.compile(r"\d{8}[nvar]")
# The English dictionary leaves the quotes inside a gloss bare, and once omits a space.
_GLOSS = re.compile(r'(?<=\sgloss=")(.*?)(?="\s*/?>|"\s+\w+=")')
_NO_SPACE = re.compile(r'"(?=(?:synset|gloss|source|wn)=")')


def read_dictionary(path: StrPath | DataFrame) -> Dictionary:
    """Return each word's senses, in the order of the dictionary or the table at `path`."""
    return parse_dictionary(*table_content(path))[0]


def parse_dictionary(
    content: bytes | DataFrame, source: str, legacy: str | None = None
) -> tuple[Dictionary, list[str]]:
    """Return each word's senses, and the malformed links to WordNet that were left out.

    :param legacy: The encoding of a file that is not in Unicode, if that is known.
    """
    text = unicodedata.normalize("NFC", decode(content, source, legacy)) if is_text(content) else ""
    malformed: list[str] = []
    if text.lstrip().startswith("<"):
        senses = _parse_xml(text, source, malformed)
    elif _INVENTORY.match(text):
        senses = _parse_inventory(text, source)
    elif sheets := sheets_in(content, source, has_definitions):
        return table_definitions(sheets), malformed
    else:
        senses = _parse_lines(text, source, malformed)
    words: dict[str, dict[str, Sense]] = {}
    for line, word, sense in senses:
        earlier = words.setdefault(word, {}).setdefault(sense.id, sense)
        if earlier is not sense and earlier != sense:
            raise InputError(
                f"{source}, line {line}: {word!r} already has a sense {sense.id!r}; rename one"
            )
    if not words:
        raise InputError(f"{source}, line 1: no senses found; {_LAYOUTS}")
    return {word: tuple(entry.values()) for word, entry in words.items()}, malformed


def _parse_xml(text: str, source: str, malformed: list[str]) -> Iterator[tuple[int, str, Sense]]:
    text = _GLOSS.sub(lambda gloss: gloss[0].replace('"', "&quot;"), _NO_SPACE.sub('" ', text))
    for lexelt in elements(text, source, "lexelt"):
        entries = list(lexelt.iter("sense"))
        links = [_links(entry, malformed) for entry in entries]
        if not entries:
            continue
        word = lexelt.get("item", "").strip() or _word_of(entries[0], links, source)
        for entry, synsets in zip(entries, links, strict=True):
            gloss = entry.get("gloss", "")
            sense = Sense(
                required(entry, "id", source),
                entry.get("definition", gloss).strip(),
                (*_texts(entry, "example"), *re.findall(r'"([^"]+)"', gloss)),
                _texts(entry, "collocation"),
                (*_texts(entry, "synonym"), *entry.get("synset", "").split()),
                synsets,
                split_word(word)[1],
                entry.get("used") != "no",
            )
            yield entry.sourceline, word, sense


def _texts(entry: Element, tag: str) -> tuple[str, ...]:
    texts = (child.get("text") or "".join(child.itertext()) for child in entry.iter(tag))
    return tuple(filter(None, map(str.strip, texts)))


def _links(entry: Element, malformed: list[str]) -> tuple[tuple[str, str], ...]:
    keys = entry.get("id", "") if entry.get("source") == "wn" else entry.get("wn", "")
    links = [("key", key) for key in re.findall(r"[^;\s]+", keys)]
    for synset in entry.iter("synset"):
        version = synset.get("wordnet", "1.5")
        links += [(version, offset) for offset in _offsets(synset.get("id", ""), malformed)]
    return tuple(links)


def _offsets(field: str, malformed: list[str]) -> list[str]:
    links = [link for link in re.findall(r"[^/\s]+", field) if link != "?"]
    malformed += [link for link in links if not _OFFSET.fullmatch(link)]
    return [link for link in links if _OFFSET.fullmatch(link)]


def _word_of(entry: Element, links: list[tuple[tuple[str, str], ...]], source: str) -> str:
    """Name a bare <lexelt> after its senses: "partido.1" with a noun's synset is "partido.n"."""
    lemma, _, _ = required(entry, "id", source).rpartition(".")
    if not lemma:
        raise refusal(source, entry, 'this sense names no word; add item="..." to its <lexelt>')
    classes = {link[-1] for synsets in links for version, link in synsets if version != "key"}
    return f"{lemma}.{classes.pop()}" if len(classes) == 1 and "." not in lemma else lemma


def _parse_inventory(text: str, source: str) -> Iterator[tuple[int, str, Sense]]:
    """Read lines of ``lemma#NOUN wn:08420278n...``, which list WordNet 3.0's synsets."""
    senses: dict[tuple[str, str | None], Sense] = {}  # synonyms share their senses
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        lemma, _, rest = line.strip().rpartition("#")
        tag, *ids = rest.split() or [""]
        pos = pos_letter(tag)
        if not (lemma and pos and all(map(_SYNSET.fullmatch, ids))):
            raise InputError(
                f"{source}, line {number}: {line.strip()[:60]!r} is not a line of an inventory; "
                "write lemma#NOUN, then synsets such as wn:08420278n"
            )
        for id in ids:
            if (id, pos) not in senses:
                senses[id, pos] = Sense(id, synsets=(("3.0", id.removeprefix("wn:")),), pos=pos)
            yield number, f"{lemma}.{pos}", senses[id, pos]


def _parse_lines(text: str, source: str, malformed: list[str]) -> Iterator[tuple[int, str, Sense]]:
    """Read lines of ``word#tag#sense#definition: example; example#SIN: synonyms#synsets#``."""
    word = ""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        # A doubled or stray separator must not shift the fields.
        fields = [" ".join(field.split()) for field in line.split("#") if field.strip()]
        if len(fields) < 4:
            raise InputError(
                f"{source}, line {number}: {line.strip()[:60]!r} is not a line of a dictionary; "
                f"{_LAYOUTS}"
            )
        form, tag, id, gloss, *rest = fields
        # A sense that only the plural has stands under that form, amid its word's other senses.
        word = word if id != "1" and form in (f"{word}s", f"{word}es") else form
        definition, _, examples = gloss.partition(":")
        synonyms = ",".join(field.partition(":")[2] for field in rest)
        offsets = _offsets("/".join(field for field in rest if ":" not in field), malformed)
        sense = Sense(
            id,
            definition.strip(),
            examples=_items(examples, ";"),
            synonyms=_items(synonyms, "[,/]"),
            synsets=tuple(("1.5", offset) for offset in offsets),
            pos=tag[0].lower(),
        )
        yield number, word, sense


def _items(field: str, separator: str) -> tuple[str, ...]:
    items = map(str.strip, re.split(separator, field))
    return tuple(item for item in items if item not in ("", "?"))

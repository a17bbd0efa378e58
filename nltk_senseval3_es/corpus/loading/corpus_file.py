"""One file of a corpus, wherever it is kept, and what its name and its start say of it."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO, Literal

from ...errors import InputError
from ...files import blocks, decode
from ...sheets import DataFrame, is_sheet, is_text, sheets_in
from ..formats.columns import defines_senses, has_definitions, has_sentences
from ..formats.dictionary import DICTIONARY_LINE
from ..passage import MAX_TOKENS

Kind = Literal[
    "lexical sample",
    "all words",
    "table",
    "text",
    "key",
    "dictionary",
    "sensemap",
    "readme",
    "terms",
    "archive",
]
#: The kinds of file that hold instances.
CORPUS_KINDS: tuple[Kind, ...] = ("lexical sample", "all words", "table", "text")

_SPLITS = {
    "unlabelled": re.compile(r"(?<![a-z])unlab"),
    "test": re.compile(r"(?<![a-z])(?:test(?:s|ing|set|data)?|eval(?:uation)?)(?![a-z])"),
    "train": re.compile(r"(?<![a-z])train|train(?:ing)?(?![a-z])"),
}
_NAMED_AFTER_A_WORD = re.compile(r"(?<![^/])[a-z]+\.[nv](?![a-z])")
_DECLARED = re.compile(rb"""\s*<\?xml[^<>]*?encoding\s*=\s*["']([\w-]+)""")
# Files that declare one of these often hold characters that only its superset has.
_SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252", "gb2312": "gb18030", "euc_kr": "cp949"}
_ARCHIVES = (".zip", ".tgz", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz")
_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
# No context within the limit on tokens takes this many bytes, even tagged and in UTF-16.
_LONGEST_INSTANCE = 320 * MAX_TOKENS


@dataclass(frozen=True)
class CorpusFile:
    """A file in a folder, in an archive or in memory, or a DataFrame that stands in for one.

    :param name: Its name within the corpus: its path below the folder or archive searched.
    :param source: Its name in messages.
    :param kind: What it holds, or None if that is nothing of ours.
    :param found: True if a search found it, False if the user named it.
    :param encoding: The one that it declares, which counts if it is not in UTF-8 or UTF-16.
    :param defines: True for a table that has definitions, with or without sentences.
    """

    name: str
    source: str
    open: Callable[[], IO[bytes]]
    kind: Kind | None
    found: bool
    encoding: str | None = None
    defines: bool = False
    frame: DataFrame = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, name: str, source: str, open: Callable[[], IO[bytes]], found: bool) -> "CorpusFile":
        """Return the file, having looked at its name and its start to tell its kind."""
        with open() as stream:
            head = b"" if name.lower().endswith(_ARCHIVES) else next(blocks(stream, source), b"")
        file = cls(name, source, open, kind_of(name, head), found, _encoding(head))
        if file.kind != "table":
            return file
        try:
            return file.as_table()
        except InputError:
            if found and not is_text(head):  # some other workbook, which is listed as not read
                return replace(file, kind=None)
            raise

    @classmethod
    def of_frame(cls, frame: DataFrame) -> "CorpusFile":
        """Return a DataFrame as a table of sentences or of definitions."""
        # A function of its own, since files are told apart by how they are opened.
        return cls("DataFrame", "DataFrame", partial(BytesIO), None, False, frame=frame).as_table()

    def as_table(self) -> "CorpusFile":
        """Return this file with the kind that its header gives it, which may be None."""
        sheets = sheets_in(
            self.content(), self.source, lambda row: has_sentences(row) or has_definitions(row)
        )
        defines = any(map(defines_senses, sheets))
        if any(has_sentences(sheet.header) for sheet in sheets):
            return replace(self, kind="table", defines=defines)
        return replace(self, kind="dictionary" if defines else None, defines=defines)

    @property
    def split(self) -> str | None:
        """The split that the file's name states, or else the nearest folder's."""
        # In test/train.v.xml, "train" is the word to disambiguate.
        return split_of(_NAMED_AFTER_A_WORD.sub("_", self.name)) or split_of(self.name)

    def content(self) -> bytes | DataFrame:
        """Return the DataFrame, or the file's bytes, decompressed."""
        if self.frame is not None:
            return self.frame
        with self.open() as stream:
            self._check_limits(stream)
            return b"".join(blocks(stream, self.source))

    def text(self) -> str:
        """Return the contents as text, with accents composed."""
        # Western files keep a declaration of Latin-1 however an editor saves them afterwards.
        legacy = None if self.encoding == "cp1252" and self.kind in CORPUS_KINDS else self.encoding
        return unicodedata.normalize("NFC", decode(self.content(), self.source, legacy))

    def _check_limits(self, stream: IO[bytes]) -> None:
        """Pass over the file and keep nothing, so that a refusal costs no memory."""
        line = instance_line = 1
        instance_size = 0
        for block in blocks(stream, self.source):
            if self.kind != "lexical sample":
                continue
            line += block.count(b"\n")
            instance_size += len(block)
            if b"instance" in block or b"i\0n\0s\0t\0a\0n\0c\0e" in block:
                instance_line, instance_size = line, 0
            if instance_size > _LONGEST_INSTANCE:
                raise InputError(
                    f"{self.source}, line {instance_line}: a context of over {MAX_TOKENS:,} "
                    "tokens, which is the limit; shorten it"
                )


def split_of(name: str) -> str | None:
    """Return the split that a path names, looking at its last part first.

    >>> split_of("SpanishTest.xml"), split_of("train/senseval.xml"), split_of("contest.xml")
    ('test', 'train', None)
    """
    for part in reversed(PurePosixPath(name).parts):
        words = re.sub(r"(?i:senseval|semeval)|(?<=[a-z])(?=[A-Z])", " ", part).lower()
        for split, pattern in _SPLITS.items():
            if pattern.search(words):
                return split
    return None


def _encoding(head: bytes) -> str | None:
    """Return the encoding other than Unicode's that an XML file declares."""
    with suppress(LookupError):
        if declared := _DECLARED.match(head):
            name = codecs.lookup(declared[1].decode()).name
            return None if name.startswith("utf") else _SUPERSETS.get(name, name)
    return None


def kind_of(name: str, head: bytes) -> Kind | None:
    """Tell a file's kind from its name and from the ASCII markup at its start."""
    if name.lower().endswith(_ARCHIVES):
        return "archive"
    name = PurePosixPath(name).name.lower().removesuffix(".gz")
    head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if "readme" in name or "leeme" in name:
        return "readme"
    if head.startswith(b"<") and not name.endswith((".dtd", ".htm", ".html")):
        return _xml_kind(head)
    if "sensemap" in name:
        return "sensemap"
    if is_sheet(name):
        return "table"
    if is_named_like_key(name):
        return "key"
    if name.startswith(("licen", "copying", "citation")):
        return "terms"
    return "dictionary" if re.search(DICTIONARY_LINE.encode(), head[: 1 << 16]) else None


def is_named_like_key(name: str) -> bool:
    """Tell whether a search would take a file of this name for a key.

    >>> [is_named_like_key(name) for name in ("test.key", "es.gold", "monkeys.txt")]
    [True, True, False]
    """
    return re.search(r"(?<![a-z])(?:test|train)?keys?(?![a-z])|\.gold$", name.lower()) is not None


def _xml_kind(head: bytes) -> Kind | None:
    tags = set(re.findall(rb"<(\w+)", _COMMENT.sub(b"", head)))
    if b"text" in tags and tags & {b"sentence", b"head"} and not tags & {b"lexelt", b"context"}:
        return "all words"
    if b"sense" in tags and b"instance" not in tags:
        return "dictionary"
    return "lexical sample" if tags & {b"corpus", b"instance", b"context"} else None

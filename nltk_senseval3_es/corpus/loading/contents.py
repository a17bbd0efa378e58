"""Putting the files of a corpus together: splits, keys, dictionary and sense map."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from ...analysis import get_analyzer, guess_language, language_code
from ...errors import InputError
from ..formats.all_words import parse_all_words
from ..formats.dictionary import Dictionary, parse_dictionary
from ..formats.keys import SenseMap, key_form, parse_sensemap
from ..formats.lexical_sample import parse_lexical_sample
from ..formats.table import parse_table, table_sentences
from ..instance import Instance
from ..names import same_word
from ..passage import FROM_FILE
from .discovery import CORPUS_KINDS, Document
from .labels import apply_key

SPLITS = ("train", "test", "unlabelled")
_TRIAL = re.compile(r"(?<![a-z])trial(?![a-z]|\.n\b)", re.IGNORECASE)
_DECLARED = re.compile(r"""<corpus\b[^<>]*?\b(?:lang|language)\s*=\s*["']\s*([^"'\s][^"']*)""")


class Contents:
    """What a set of files holds. The unlabelled split, often the largest, is read on demand.

    :param splits: The split of each document that is not to go by its name.
    """

    def __init__(
        self,
        documents: Sequence[Document],
        splits: Mapping[Document, str] | None = None,
        lang: str | None = None,
        analysis: str | None = None,
    ) -> None:
        self.notes: list[str] = []
        self._documents = self._without_trial(documents)
        self.dictionary: Dictionary = {}
        self.sensemap: SenseMap | None = None
        #: The number of entries of the keys that name no instance.
        self.unmatched = 0
        self._lang = language_code(lang) if lang else None
        self._lang_is_given = bool(lang)
        self._analysis = analysis or "default"
        self._instances: dict[str, list[Instance]] = {}
        self._files: dict[str, list[Document]] = {}
        for document in self._of_kind(*CORPUS_KINDS):
            split = (splits or {}).get(document) or document.split or self._by_twin(document)
            self._files.setdefault(split, []).append(document)
        if not self._files:
            given = ", ".join(document.source for document in documents[:3])
            kind = f" in a {documents[0].kind}" if len(documents) == 1 and documents[0].kind else ""
            raise InputError(
                f"{given + ', line 1: ' if given else ''}no instances to read{kind}; give "
                "lexical-sample XML, a CSV file, or a folder or archive that holds them"
            )
        self.splits = [split for split in SPLITS if split in self._files]
        self.labelled_splits = [each for each in self.splits if each != "unlabelled"] or self.splits
        for split in self.labelled_splits:
            self._instances[split] = self._read(split)
        for document in self._of_kind("dictionary", "sensemap"):
            self._read_reference(document)
        for key in self._of_kind("key"):
            self._apply(key)
        self._instances = {split: self._with_pos(each) for split, each in self._instances.items()}
        self._note_gaps()

    @property
    def lang(self) -> str:
        """The language's code."""
        return self._lang or "es"

    def _of_kind(self, *kinds: str | None) -> list[Document]:
        return [document for document in self._documents if document.kind in kinds]

    def _without_trial(self, documents: Sequence[Document]) -> list[Document]:
        """Leave out trial data found beside the training split: the test split may repeat it."""
        labelled = [each for each in documents if each.kind in (*CORPUS_KINDS, "key")]
        trial = [each for each in labelled if each.found and _TRIAL.search(each.name)]
        rest = [each for each in labelled if each not in trial and each.kind != "key"]
        if not any(each.split == "train" for each in rest):
            return list(documents)
        self.notes += [f"{each.source} was not used: it is trial data" for each in trial]
        return [each for each in documents if each not in trial]

    def _by_twin(self, document: Document) -> str:
        """Tell basquetest.xml, which stands beside basquetrain.xml, from contest.xml."""
        name = document.name.lower()
        twins = {name.replace("test", word) for word in ("train", "training")} - {name}
        return "test" if any(each.name.lower() in twins for each in self._documents) else "train"

    def instances(self, split: str) -> list[Instance]:
        """Return the instances of a split. Callers must not change the list."""
        if split in self._files and split not in self._instances:
            self._instances[split] = self._with_pos(self._read(split))
        return self._instances.get(split, [])

    def words(self) -> list[str]:
        """Return the task's words, in the order of the files."""
        groups = map(self.instances, self.labelled_splits)
        return list(dict.fromkeys(instance.word for group in groups for instance in group))

    def _read(self, split: str) -> list[Instance]:
        instances: dict[tuple[str, str], Instance] = {}
        for document in self._files[split]:
            parsed = self._parse(document, split)
            if not parsed:
                raise InputError(f"{document.source}, line 1: no instances; give a corpus file")
            for instance in parsed:
                name = instance.word, instance.id
                instances[name] = _one(instances[name], instance) if name in instances else instance
        return list(instances.values())

    def _parse(self, document: Document, split: str) -> list[Instance]:
        text, source = document.text(), document.source
        if not text or text.isspace():
            raise InputError(f"{source}, line 1: the file is empty; copy it again")
        lang = self._language(text, document)
        if document.kind == "all words":
            return list(parse_all_words(text, source, lang=lang, split=split))
        parse = parse_table if document.kind == "table" else parse_lexical_sample
        return list(parse(text, source, lang=lang, analysis=self._analysis, split=split))

    def _language(self, text: str, document: Document) -> str:
        source = document.source
        declared = None if self._lang_is_given else _DECLARED.search(text, 0, 10_000)
        if self._lang is None and declared:
            self._lang = language_code(declared[1])
        elif self._lang is None:
            is_table = document.kind == "table"
            self._lang = guess_language(table_sentences(text, source) if is_table else _prose(text))
            if self._lang != "es":
                self.notes.append(
                    f"{source} states no language and was taken for {self._lang!r}; "
                    "name another with --lang"
                )
        elif declared and language_code(declared[1]) != self._lang:
            raise InputError(
                f"{source} is in {declared[1]!r}, but the files before it are in {self._lang!r}; "
                "open them apart, or name the language with --lang"
            )
        get_analyzer(self._analysis, self._lang)  # a wrong name fails now, not at the first token
        return self._lang

    def _text(self, document: Document) -> str:
        """Return a file's text. One that declares no encoding is taken to share the corpus's."""
        if document.encoding is None:
            document = replace(document, encoding=self._files[self.splits[0]][0].encoding)
        return document.text()

    def _read_reference(self, document: Document) -> None:
        try:
            if document.kind == "dictionary":
                self._add_dictionary(self._text(document), document.source)
            else:
                sensemap = parse_sensemap(self._text(document), document.source)
                self.sensemap = {**(self.sensemap or {}), **sensemap}
        except InputError as error:
            if not document.found:
                raise
            # Each task has its own layout for these, and its instances can do without them.
            self.notes.append(f"a {document.kind} was not used: {error}")

    def _add_dictionary(self, text: str, source: str) -> None:
        entries, malformed = parse_dictionary(text, source)
        if malformed:
            self.notes.append(
                f"{source}: {len(malformed)} malformed links to WordNet were left out, "
                f"such as {malformed[0]!r}"
            )
        for word, name in _rename(entries, self.words()).items():
            # Of two dictionaries' entries, the one with more senses or more links is kept.
            senses = [self.dictionary.get(name, ()), entries[word]]
            self.dictionary[name] = max(
                senses, key=lambda each: (len(each), sum(bool(s.synsets) for s in each))
            )

    def _apply(self, key: Document) -> None:
        split = self.labelled_splits[-1]
        if key.split == "train" and "train" in self.splits:
            split = "train"
        elif key.found and key.split not in (None, split):
            self.notes.append(f"{key.source} was not used: there is no {key.split} split")
            return
        known = [(word, sense.id) for word, senses in self.dictionary.items() for sense in senses]
        for group in self._instances.values():
            known += [(each.word, sense) for each in group for sense in each.senses]
        text = self._text(key)
        self._instances[split], unmatched = apply_key(
            self._instances[split], text, key.source, known
        )
        spaced = sorted({sense for _, sense in known if " " in sense})
        if kept := next((sense for sense in spaced if sense in text), None):
            self.notes.append(
                f"{key.source} keeps the blank in the sense {kept!r}, which `score` and the "
                f"official scorer take for several senses; write it as {key_form(kept)!r}"
            )
        self.unmatched += len(unmatched)
        if unmatched:
            self.notes.append(
                f"{key.source}: {len(unmatched):,} entries match no instance, such as "
                f"{unmatched[0].id!r} on line {unmatched[0].line}"
            )

    def _with_pos(self, instances: list[Instance]) -> list[Instance]:
        """Give a word without a suffix the part of speech that all its senses share."""
        classes = {word: {each.pos for each in senses} for word, senses in self.dictionary.items()}
        pos = {word: shared.pop() for word, shared in classes.items() if len(shared) == 1}
        return [
            replace(each, pos=pos[each.word]) if not each.pos and pos.get(each.word) else each
            for each in instances
        ]

    def _note_gaps(self) -> None:
        for split, instances in self._instances.items():
            blank = [instance for instance in instances if not instance.senses]
            is_blind = split == "test" and len(blank) == len(instances)  # as tasks hand it out
            if blank and split != "unlabelled" and not is_blind:
                self.notes.append(
                    f"{len(blank):,} of {len(instances):,} {split} instances are unlabelled, "
                    f"such as {blank[0].id!r}"
                )
        analyzer = get_analyzer("default", self.lang)
        if not analyzer.knows_language:
            self.notes.append(analyzer.description)
        analyses = {each.analysis for group in self._instances.values() for each in group}
        if FROM_FILE in analyses and self._analysis != "default":
            self.notes.append(f"the files' own lemmas and tags are used, not {self._analysis}")
        if ignored := [document.name for document in self._of_kind(None)]:
            names = ", ".join(ignored[:3]) + (", ..." if len(ignored) > 3 else "")
            self.notes.append(f"not read, being no corpus, key, dictionary or sense map: {names}")


def _prose(xml: str) -> str:
    """Return the words at the start of an XML file, roughly."""
    forms = re.sub(r'<w\s[^<>]*?\bfrm="([^"]*)"[^<>]*>', r"\1 ", xml[:50_000])
    return re.sub(r"<[^<>]*>?", " ", forms)


def _rename(names: Iterable[str], words: Collection[str]) -> dict[str, str]:
    """Map a dictionary's names to the corpus's words. No two go to the same word."""
    renamed = {name: name for name in names}
    for word in words:
        name = same_word(word, renamed)
        if name is not None and name not in words and renamed[name] == name:
            renamed[name] = word
    return renamed


def _one(first: Instance, second: Instance) -> Instance:
    """Return the one instance that two files hold: the tagged copy, if the other is raw."""
    if second.analysis == FROM_FILE != first.analysis:
        first, second = second, first
    twins = first.analysis == FROM_FILE != second.analysis or first.passage == second.passage
    if not twins or (first.senses and second.senses and set(first.senses) != set(second.senses)):
        raise InputError(
            f"{first.source} and {second.source} are both in the {first.split} split, and give "
            f"the id {first.id!r} different {'senses' if twins else 'contexts'}; "
            "name only one of them or, if one is the test set, name it with --test"
        )
    return replace(
        first,
        senses=first.senses or second.senses,
        categories=first.categories or second.categories,
    )

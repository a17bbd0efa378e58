"""Putting the files of a corpus together: splits, keys, dictionary and sense map."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice

from ...analysis import get_analyzer
from ...errors import InputError
from ..formats.all_words import parse_all_words
from ..formats.dictionary import parse_dictionary
from ..formats.keys import SenseMap, key_form, parse_sensemap
from ..formats.lexical_sample import parse_lexical_sample
from ..formats.plain_text import parse_plain_text
from ..formats.table import read_examples, table_instances
from ..instance import Instance
from ..names import file_stem, first_few
from ..passage import FROM_FILE
from ..senses import Dictionary, Sense
from ..sentence import HEAD_MARK
from .corpus_file import CORPUS_KINDS, CorpusFile, Kind
from .joining import joined_files, named_as, senses_named_as, with_one_spelling
from .labels import apply_key
from .language import Language
from .splits import SPLITS, by_split, without_trial


class Contents:
    """What a set of files holds. The unlabelled split, often the largest, is read on demand.

    :param splits: The split of each file that is not to go by its name.
    """

    def __init__(
        self,
        files: Sequence[CorpusFile],
        splits: Mapping[CorpusFile, str] | None = None,
        lang: str | None = None,
        analysis: str | None = None,
    ) -> None:
        self.notes: list[str] = []
        self.dictionary: Dictionary = {}
        self.sensemap: SenseMap | None = None
        #: The number of entries of the keys that name no instance.
        self.unmatched = 0
        self.language = Language(lang, self.notes)
        self._analysis = analysis or "default"
        self._files = without_trial(files, self.notes)
        self._by_split = by_split(self._files, splits or {})
        self.splits = [split for split in SPLITS if split in self._by_split]
        self.labelled_splits = [split for split in self.splits if split != "unlabelled"]
        if not self.labelled_splits and not self._of_kind("text"):
            self.labelled_splits = self.splits

        self._instances = {split: self._read(split) for split in self.labelled_splits}
        self._spell_tables_alike()
        for file in self._files:
            if file.kind in ("dictionary", "sensemap") or file.defines:
                self._read_reference(file)
        for key in self._of_kind("key"):
            self._apply(key)
        self._instances = {split: self._finished(each) for split, each in self._instances.items()}
        self._note_gaps()

    def instances(self, split: str) -> list[Instance]:
        """Return the instances of a split. Callers must not change the list."""
        if split in self._by_split and split not in self._instances:
            self._instances[split] = self._finished(self._read(split))
        return self._instances.get(split, [])

    def words(self) -> dict[str, str | None]:
        """Return the task's words, in the order of the files, with their parts of speech."""
        groups = map(self.instances, self.labelled_splits)
        words = {instance.word: instance.pos for group in groups for instance in group}
        return words or {word: _shared_pos(senses) for word, senses in self.dictionary.items()}

    def _of_kind(self, *kinds: Kind | None) -> list[CorpusFile]:
        return [file for file in self._files if file.kind in kinds]

    def _read(self, split: str) -> list[Instance]:
        files = self._by_split[split]
        parsed = [self._parse(file, split) for file in files]
        for file, instances in zip(files, parsed, strict=True):
            if not instances and file.kind != "text" and not file.defines:
                raise InputError(f"{file.source}, line 1: no instances; give a corpus file")
        get_analyzer(self._analysis, self.language.code)  # a wrong name fails now, not when used
        if all(file.kind == "all words" for file in files):
            return list(chain.from_iterable(parsed))
        return joined_files(zip(parsed, (file.kind == "table" for file in files), strict=True))

    def _parse(self, file: CorpusFile, split: str) -> list[Instance]:
        source, analysis = file.source, self._analysis
        if file.kind == "table":
            examples = read_examples(file.content(), source, self.notes)
            prose = "\n".join(example.sentence for example in islice(examples, 200))
            lang = self.language.of_prose(HEAD_MARK.sub("", prose), source)
            return table_instances(
                examples, source, lang=lang, analysis=analysis, split=split, notes=self.notes
            )
        text = file.text()
        if not text or text.isspace():
            raise InputError(f"{source}, line 1: the file is empty; copy it again")
        if file.kind == "text":
            lang = self.language.of_prose(text, source)
            return list(parse_plain_text(text, source, self.words(), lang=lang, analysis=analysis))
        lang = self.language.of_xml(text, source)
        if file.kind == "all words":
            return list(parse_all_words(text, source, lang=lang, split=split))
        return list(
            parse_lexical_sample(
                text, source, lang=lang, analysis=analysis, split=split, notes=self.notes
            )
        )

    def _spell_tables_alike(self) -> None:
        """Tables typed on different days may spell one word or sense in different ways."""
        files = self._of_kind(*CORPUS_KINDS)
        if len(files) > 1 and all(file.kind in ("table", "text") for file in files):
            everything = list(chain.from_iterable(self._instances.values()))
            respelt = iter(with_one_spelling(everything, self.notes, senses=True))
            for split, instances in self._instances.items():
                self._instances[split] = list(islice(respelt, len(instances)))

    def _with_encoding(self, file: CorpusFile) -> CorpusFile:
        """Take a file that declares no encoding to share the corpus's."""
        first = next(iter(self._of_kind(*CORPUS_KINDS)), file)
        return replace(file, encoding=file.encoding or first.encoding)

    def _read_reference(self, file: CorpusFile) -> None:
        file = self._with_encoding(file)
        try:
            if file.kind == "sensemap":
                sensemap = parse_sensemap(file.text(), file.source)
                self.sensemap = {**(self.sensemap or {}), **sensemap}
            else:
                self._add_dictionary(file)
        except InputError as error:
            if not self.splits or not (file.found or file.kind == "table"):
                raise
            # Each task has its own layout for these, and its instances can do without them.
            kind = "sensemap" if file.kind == "sensemap" else "dictionary"
            self.notes.append(f"a {kind} was not used: {error}")

    def _add_dictionary(self, file: CorpusFile) -> None:
        entries, malformed = parse_dictionary(file.content(), file.source, file.encoding)
        if malformed:
            self.notes.append(
                f"{file.source}: {len(malformed)} malformed links to WordNet were left out, "
                f"such as {malformed[0]!r}"
            )
        entries = named_as(entries, self.words(), any_accents=not file.defines)
        entries = senses_named_as(entries, chain.from_iterable(self._instances.values()))
        # Of two dictionaries' entries, the one with more senses or more links is kept.
        for word in entries.keys() & self.dictionary.keys():
            entries[word] = max(self.dictionary[word], entries[word], key=_richness)
        self.dictionary.update(entries)

    def _apply(self, key: CorpusFile) -> None:
        split = self.labelled_splits[-1] if self.labelled_splits else None
        if key.split == "train" and "train" in self.splits:
            split = "train"
        elif split is None or (key.found and key.split not in (None, split)):
            self.notes.append(f"{key.source} was not used: there is no {key.split or 'test'} split")
            return
        known = {word: {s.id for s in self.dictionary.get(word, ())} for word in self.words()}
        for instance in chain.from_iterable(self._instances.values()):
            known[instance.word].update(instance.senses)
        text = self._with_encoding(key).text()
        instances, sources = self._instances[split], self._sources_of(key, split)
        places = [at for at, instance in enumerate(instances) if instance.source in sources]
        labelled, unmatched = apply_key([instances[at] for at in places], text, key.source, known)
        for at, instance in zip(places, labelled, strict=True):
            instances[at] = instance

        spaced = sorted({sense for senses in known.values() for sense in senses if " " in sense})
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

    def _sources_of(self, key: CorpusFile, split: str) -> set[str]:
        """Return the files that a key labels. All-words tasks reuse ids, so each has its own."""
        files = self._by_split[split]
        own = [
            f for f in files if f.kind == "all words" and file_stem(f.name) == file_stem(key.name)
        ]
        return {file.source for file in own or files}

    def _finished(self, instances: list[Instance]) -> list[Instance]:
        """Add the dictionary's parts of speech, and part the ids that all-words tasks share."""
        bare = {instance.word for instance in instances if not instance.pos}
        pos = {word: _shared_pos(self.dictionary.get(word, ())) for word in bare}
        instances = [replace(i, pos=pos[i.word]) if pos.get(i.word) else i for i in instances]
        ids = [instance.id for instance in instances if instance.document is not None]
        if len(set(ids)) == len(ids):
            return instances
        self.notes.append(
            "these tasks use the same ids, so each id now starts with its file's name"
        )
        return [replace(each, id=f"{file_stem(each.source)}.{each.id}") for each in instances]

    def _note_gaps(self) -> None:
        for split, instances in self._instances.items():
            blank = [instance for instance in instances if not instance.senses]
            # A test split as tasks hand it out, or a lone file that is only to be answered.
            is_blind = len(blank) == len(instances) and (split == "test" or len(self.splits) == 1)
            if blank and split != "unlabelled" and not is_blind:
                self.notes.append(
                    f"{len(blank):,} of {len(instances):,} {split} instances are unlabelled, "
                    f"such as {blank[0].id!r}"
                )
        analyzer = get_analyzer("default", self.language.code)
        if not analyzer.knows_language:
            self.notes.append(analyzer.description)
        analyses = {each.analysis for group in self._instances.values() for each in group}
        if FROM_FILE in analyses and self._analysis != "default":
            self.notes.append(f"the files' own lemmas and tags are used, not {self._analysis}")
        if ignored := [file.name for file in self._of_kind(None)]:
            names = first_few(ignored, 3)
            self.notes.append(f"not read, being no corpus, key, dictionary or sense map: {names}")


def _shared_pos(senses: Sequence[Sense]) -> str | None:
    classes = {sense.pos for sense in senses}
    return classes.pop() if len(classes) == 1 else None


def _richness(senses: Sequence[Sense]) -> tuple[int, int]:
    return len(senses), sum(bool(sense.synsets) for sense in senses)

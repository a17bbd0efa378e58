"""The queries that every corpus answers, wherever its files are kept."""

from abc import ABCMeta, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NoReturn

from ...errors import InputError
from ..formats.keys import SenseMap
from ..instance import Instance
from ..loading.contents import Contents
from ..loading.corpus_file import CORPUS_KINDS, CorpusFile
from ..loading.splits import SPLITS
from ..names import WordIndex, first_few
from ..senses import Sense

FileIds = str | Iterable[str] | None
Tagged = tuple[str, str | None]


# With ABC as a base, LazyCorpusLoader could not turn itself into a reader.
class BaseCorpus(metaclass=ABCMeta):
    """A corpus's instances, senses and text. Every list returned is the caller's own."""

    #: The keywords of `Contents`, which say how to read the files.
    _options: dict[str, Any]

    @abstractmethod
    def _find_files(self) -> list[CorpusFile]:
        """Return the corpus's files."""

    @cached_property
    def files(self) -> list[CorpusFile]:
        """The files, with the kind of each."""
        return self._find_files()

    @cached_property
    def contents(self) -> Contents:
        """What the files hold, read on first use."""
        return Contents(self.files, **self._options)

    def __iter__(self) -> NoReturn:
        # Yielding every instance would let a model learn from the test split.
        raise InputError("a corpus is not a list of instances; pass corpus.instances(split=...)")

    @property
    def lang(self) -> str:
        """The language's ISO 639 code."""
        return self.contents.language.code

    @property
    def dictionary(self) -> Mapping[str, tuple[Sense, ...]]:
        """Each word's senses, under the name that its instances use. It may be empty."""
        return self.contents.dictionary

    @property
    def sensemap(self) -> SenseMap | None:
        """The hierarchy of senses for coarse scoring, if the corpus has one."""
        return self.contents.sensemap

    @property
    def notes(self) -> list[str]:
        """What a user should know: instances unlabelled, entries unmatched, files not read."""
        return list(self.contents.notes)

    def splits(self) -> list[str]:
        """Return those of "train", "test" and "unlabelled" that the corpus has."""
        return list(self.contents.splits)

    def lexelts(self) -> list[str]:
        """Return the task's words, such as "banda.n". For the running text, see `words`."""
        return list(self.contents.words())

    def fileids(self) -> list[str]:
        """Return the names of the files that hold instances."""
        return [file.name for file in self._chosen(None)]

    def instances(
        self, word: str | None = None, split: str | None = None, *, fileids: FileIds = None
    ) -> list[Instance]:
        """Return the instances in the order of their files, one split after another.

        :param word: Only this word's. Its accents and its suffix may be left out.
            As in ``nltk.corpus.senseval``, a file's name may stand here instead.
        :param split: Only those of "train", "test" or "unlabelled".
        :param fileids: Only those read from these files.
        """
        if split not in (None, *SPLITS):
            raise InputError(f"split must be one of {', '.join(SPLITS)}, got {split!r}")
        if word is not None and (not isinstance(word, str) or word in self.fileids()):
            word, fileids = None, word
        splits = [split] if split else self.splits()
        instances = [instance for each in splits for instance in self.contents.instances(each)]
        if fileids is not None:
            sources = {file.source for file in self._chosen(fileids)}
            instances = [instance for instance in instances if instance.source in sources]
        if word is not None:
            name = self._word(word, [instance.word for instance in instances])
            instances = [instance for instance in instances if instance.word == name]
        return instances

    def senses(self, word: str) -> tuple[Sense, ...]:
        """Return a word's senses in the dictionary, or else the bare ones of its instances."""
        name = self._word(word, self.dictionary)
        if name in self.dictionary:
            return self.dictionary[name]
        groups = (self.instances(name, split) for split in self.contents.labelled_splits)
        pairs = {(sense, each.pos) for group in groups for each in group for sense in each.senses}
        return tuple(Sense(id, pos=pos) for id, pos in sorted(dict(pairs).items()))

    def raw(self, fileids: FileIds = None) -> str:
        """Return the text of the files, markup and all."""
        return "".join(file.text() for file in self._chosen(fileids))

    def readme(self) -> str:
        """Return the text of the corpus's README."""
        readmes = [file for file in self.files if file.kind == "readme"]
        if not readmes:
            raise InputError("this corpus has no README; open the folder that holds one")
        return "\n".join(readme.text() for readme in readmes)

    def words(self, fileids: FileIds = None) -> list[str]:
        """Return the tokens of every context."""
        passages = (instance.passage for instance in self.instances(fileids=fileids))
        return [form for passage in passages for form in passage.forms]

    def tagged_words(self, fileids: FileIds = None) -> list[Tagged]:
        """Return the tokens of every context as (form, tag). Without a tagger, tags are None."""
        return [pair for instance in self.instances(fileids=fileids) for pair in instance.context]

    def sents(self, fileids: FileIds = None) -> list[list[str]]:
        """Return the sentences of every context, as lists of tokens."""
        return [[form for form, _ in sentence] for sentence in self.tagged_sents(fileids)]

    def tagged_sents(self, fileids: FileIds = None) -> list[list[Tagged]]:
        """Return the sentences of every context, as lists of (form, tag)."""
        sentences = []
        for instance in self.instances(fileids=fileids):
            pairs = instance.context
            sentences += [pairs[each.start : each.stop] for each in instance.passage.sentences()]
        return sentences

    def _word(self, word: str, others: Iterable[str]) -> str:
        known = dict.fromkeys([*self.lexelts(), *others])
        name = WordIndex(known, any_accents=True).find(word)
        if name is None:
            some = first_few(list(known))
            raise InputError(f"the corpus has no one word {word!r}; its words are {some}")
        return name

    def _chosen(self, fileids: FileIds) -> Sequence[CorpusFile]:
        if fileids is None:
            return [file for file in self.files if file.kind in CORPUS_KINDS]
        files = []
        for name in [fileids] if isinstance(fileids, str) else fileids:
            named = [file for file in self.files if file.name == name]
            if not named:
                raise InputError(f"the corpus has no file {name!r}; see its fileids()")
            files += named
        return files

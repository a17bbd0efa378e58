"""An NLTK tagger whose tags are senses."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial, reduce
from itertools import chain, count, groupby
from typing import Any, NamedTuple

from nltk.metrics import ConfusionMatrix
from nltk.tag.api import TaggerI

from ..analysis import joined, language_code
from ..analysis.source import SenseSource, Stretch
from ..errors import InputError
from ..files import StrPath
from ..model import Model, load
from ..model.answers import MIN_FAMILIARITY, check_confidence
from .occurrence import Occurrence
from .search import Hit, Search, Tags, backed_off, search_for
from .stream import Cutter, Piece, Text, chunks

#: What `SenseTagger.confusion` shows for a token that was given no sense.
NO_ANSWER = "(no answer)"

# Enough words to spread the cost of calling a classifier, and few enough to keep in memory.
_BATCH_WORDS = 2000
_BATCH_CHARACTERS = 1 << 19

_NOTHING = Piece("", 0, joined([]), range(0))

#: Raw text, tokens, or (token, part-of-speech tag) pairs.
Sentence = str | Iterable[str] | Iterable[tuple[str, str | None]]
Gold = Iterable[Iterable[tuple[Any, str | None]]]


class TaggedText(NamedTuple):
    """A text, and a function that gives the part-of-speech tag at any of its characters."""

    text: str
    tag_at: Callable[[int], str | None]


class _Job(NamedTuple):
    """A piece to tag, the tags that came with it, and the caller's note of where it is from."""

    piece: Piece
    tags: Tags | None = None
    origin: Any = None


class SenseTagger(TaggerI):
    """Finds a model's words in text, and gives each its sense. Other tokens get None.

    :param model: What `train` or `load` returns. ``load("wordnet")`` knows every content word.
    :param backoff: Another tagger, for the words to which this one gives no sense.
    :param analysis: For a model trained on a tagged corpus, the analysis that stands in for its
        tagger: "eagles" or "spacy:PIPELINE". Any other model knows its own.
    :param min_confidence: Give no sense whose probability is lower than this.
    :param min_familiarity: For a model with an encoder: answer "none of these" for a use that is
        stranger than all but this share of true uses. 0 answers every use.

    >>> from nltk_senseval3_es import sample, train
    >>> tagger = SenseTagger(train(sample.instances(word="banda.n")))
    >>> tagger.tag(["La", "banda", "tocó"])
    [('La', None), ('banda', 'banda.1'), ('tocó', None)]
    """

    def __init__(
        self,
        model: Model | SenseSource,
        *,
        backoff: "SenseTagger | None" = None,
        analysis: str | None = None,
        min_confidence: float = 0.0,
        min_familiarity: float = MIN_FAMILIARITY,
    ) -> None:
        self._search = search_for(model, analysis, min_familiarity)
        check_confidence(min_confidence)
        check_confidence(min_familiarity, "min_familiarity")
        if not isinstance(backoff, SenseTagger | None):
            raise InputError(f"backoff must be a tagger, got {backoff!r:.60}; use SenseTagger(it)")
        if backoff is not None and backoff.model.lang != model.lang:
            raise InputError(
                f"the model is for {model.lang!r} and the backoff for {backoff.model.lang!r}; "
                "give both the same language"
            )
        self.model: Model | SenseSource = model
        self.backoff: SenseTagger | None = backoff
        self.analysis = analysis
        self.min_confidence = min_confidence
        self.min_familiarity = min_familiarity

    def tag(self, tokens: Sentence) -> list[tuple[Any, str | None]]:
        """Return each token, as it was given, with its sense or None.

        :param tokens: Tokens, (token, part-of-speech tag) pairs, or raw text.
        """
        return self.tag_sents([tokens])[0]

    def tag_sents(self, sentences: Iterable[Sentence]) -> list[list[tuple[Any, str | None]]]:
        """Tag each sentence on its own. This is faster than a call of `tag` for each."""
        if isinstance(sentences, str):
            raise InputError("tag_sents takes a list of sentences; give one text to tag instead")
        # For each sentence, its items and the sense of each that has one, by its place.
        rows: list[tuple[list[Any], dict[int, str | None]]] = []

        def jobs() -> Iterator[_Job]:
            for sentence in sentences:
                row: list[Any] = []
                senses: dict[int, str | None] = {}
                rows.append((row, senses))
                for items, piece, tags in self._pieces_of(sentence):
                    shift = len(row) - piece.todo.start
                    row += items
                    yield _Job(piece, tags, origin=(senses, shift))

        for job, hits in self._run(jobs()):
            senses, shift = job.origin
            _, starts, ends = job.piece.spans
            for hit in hits:  # each token of a multiword gets its sense
                for index in range(bisect_right(ends, hit.start), bisect_left(starts, hit.end)):
                    senses.setdefault(shift + index, hit.sense)
        return [list(zip(row, map(senses.get, count()), strict=False)) for row, senses in rows]

    def annotate(self, text: Text, *, by_line: bool = False) -> Iterator[Occurrence]:
        """Yield each word that gets a sense or is "none of these", in order and in constant memory.

        :param text: A string, an open file, or the consecutive parts of one text.
        :param by_line: Take each line as a text of its own.
        """
        cutter = self._cutter(by_line)
        # Each chunk is answered before the next is read, as a pipe may keep us waiting.
        for pieces in chain(map(cutter.feed, chunks(text)), [cutter.feed("", final=True)]):
            for job, hits in self._run(map(_Job, pieces)):
                yield from (hit.occurrence(job.piece.offset) for hit in hits)

    def annotate_each(self, texts: Iterable[str | TaggedText | None]) -> Iterator[list[Occurrence]]:
        """Yield the occurrences of each of many texts, such as the rows of a pandas Series.

        A missing value, such as None or NaN, has none.
        """
        if isinstance(texts, str) or hasattr(texts, "columns"):
            raise InputError("annotate_each takes several texts, such as one column of a table")
        jobs = (
            _Job(piece, _tags_of(text, piece), origin=number)
            for number, text in enumerate(texts)
            for piece in self._cutter().feed(_row_text(text), final=True)
        )
        for _, done in groupby(self._run(jobs), lambda pair: pair[0].origin):
            yield [hit.occurrence(job.piece.offset) for job, hits in done for hit in hits]

    @property
    def gives_synsets(self) -> bool:
        """Whether an occurrence can have a synset, from this tagger or from its backoff."""
        models = [tagger.model for tagger in self._chain()]
        return any(isinstance(m, SenseSource) or any(m.synsets.values()) for m in models)

    def accuracy(self, gold: Gold) -> float:
        """Return the share of right answers among the tokens that have a sense in `gold`."""
        right, given = self._against(gold)
        return sum(a == b for a, b in zip(right, given, strict=True)) / len(right)

    def confusion(self, gold: Gold) -> ConfusionMatrix:
        """Return the confusion matrix of the tokens that have a sense in `gold`."""
        return ConfusionMatrix(*self._against(gold))

    def __reduce__(self) -> tuple[Any, ...]:
        names = "backoff", "analysis", "min_confidence", "min_familiarity"
        return partial(type(self), **{name: getattr(self, name) for name in names}), (self.model,)

    def __repr__(self) -> str:
        return f"<SenseTagger of {self.model!r}>"

    def _chain(self) -> list["SenseTagger"]:
        return [self] if self.backoff is None else [self, *self.backoff._chain()]

    def _cutter(self, by_line: bool = False) -> Cutter:
        margin = max(tagger._search.margin for tagger in self._chain())
        return Cutter(self.model.lang, margin, by_line)

    def _pieces_of(self, sentence: Sentence) -> Iterator[tuple[Sequence[Any], Piece, Tags | None]]:
        """Yield the items to tag, their piece, and the tags that came with them."""
        if isinstance(sentence, str):
            for piece in self._cutter().feed(sentence, final=True):
                _, starts, ends = piece.spans
                yield [piece.text[starts[n] : ends[n]] for n in piece.todo], piece, None
        elif not isinstance(sentence, Iterable):
            raise InputError(f"expected a text or its tokens, got {sentence!r:.60}")
        elif items := list(sentence):
            forms, tags = _forms_and_tags(items)
            spans = joined(forms)
            yield items, Piece(" ".join(spans.forms), 0, spans, range(len(items))), tags

    def _run(self, jobs: Iterable[_Job]) -> Iterator[tuple[_Job, list[Hit]]]:
        """Yield each job with its hits. The sources are asked in batches."""
        taggers = self._chain()
        for batch in _batches([tagger._search for tagger in taggers], jobs):
            by_tagger = [
                tagger._search.hits([stretches[n] for _, stretches in batch], tagger.min_confidence)
                for n, tagger in enumerate(taggers)
            ]
            for (job, _), *hits in zip(batch, *by_tagger, strict=True):
                yield job, reduce(backed_off, hits)

    def _against(self, gold: Gold) -> tuple[list[str], list[str]]:
        """Return the right and the given sense of each token that has one in `gold`."""
        sentences = [list(sentence) for sentence in gold]
        for item in chain.from_iterable(sentences):
            if not (isinstance(item, tuple | list) and len(item) == 2):
                raise InputError(f"gold is sentences of (token, sense) pairs, got {item!r:.60}")
        tagged = self.tag_sents([token for token, _ in sentence] for sentence in sentences)
        pairs = [
            (right, given or NO_ANSWER)
            for sentence, answers in zip(sentences, tagged, strict=True)
            for (_, right), (_, given) in zip(sentence, answers, strict=True)
            if right is not None
        ]
        if not pairs:
            raise InputError("no token of gold has a sense; give sentences of (token, sense) pairs")
        return [right for right, _ in pairs], [given for _, given in pairs]


def disambiguate(text: Text, lang: str = "es") -> list[Occurrence]:
    """Return each noun, verb, adjective and adverb of a text, with its sense in WordNet.

    This needs the `encoder` extra, and the data that ``senseval3-es download`` fetches.

    :param text: A string or an open file.
    :param lang: Any language of the Open Multilingual Wordnet, by its code or its name.
    """
    return list(_wordnet_tagger(language_code(lang)).annotate(text))


def open_tagger(
    model: StrPath,
    backoff: StrPath | None = None,
    *,
    lang: str | None = None,
    device: str | None = None,
    analysis: str | None = None,
    **limits: Any,
) -> SenseTagger:
    """Return the tagger of a model's file or of "wordnet", with another as its backoff.

    :param lang: The language of the text. A trained model knows its own.
    :param limits: `min_confidence` and `min_familiarity`, for both taggers.
    """
    source = load(model, lang=lang, device=device)
    second = None if backoff is None else load(backoff, lang=source.lang, device=device)
    behind = None if second is None else SenseTagger(second, **limits)
    return SenseTagger(source, backoff=behind, analysis=analysis, **limits)


@cache
def _wordnet_tagger(lang: str) -> SenseTagger:
    from ..model.wordnet import built_in  # other models need none of its imports

    return SenseTagger(built_in(lang))


def _batches(
    searches: Sequence[Search], jobs: Iterable[_Job]
) -> Iterator[list[tuple[_Job, list[Stretch | None]]]]:
    """Yield the jobs in batches, each job with its stretch for every search."""
    batch, words, characters = [], 0, 0
    for job in jobs:
        stretches = [each.stretch(job.piece, job.tags) for each in searches]
        # Only its place in the order matters of a job with no words, so its tokens are let go.
        batch.append((job if any(stretches) else _Job(_NOTHING, None, job.origin), stretches))
        words += sum(len(stretch.mentions) for stretch in stretches if stretch)
        characters += len(job.piece.text) + 1
        if words >= _BATCH_WORDS or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, words, characters = [], 0, 0
    if batch:
        yield batch


def _tags_of(text: object, piece: Piece) -> Tags | None:
    if not isinstance(text, TaggedText):
        return None
    return [text.tag_at(piece.offset + start) for start in piece.spans.starts]


def _row_text(value: object) -> str:
    if isinstance(value, TaggedText):
        return value.text
    if isinstance(value, str):
        return value
    if isinstance(value, Iterable):
        raise InputError(f"expected a text, got {value!r:.60}; give tokens to tag_sents")
    return ""  # a number, a date or a missing value holds no word


def _forms_and_tags(items: Sequence[Any]) -> tuple[list[str], list[str | None] | None]:
    """Split tokens, or (token, tag) pairs, in two columns. The second is None without a tag."""
    forms: list[str] = []
    tags: list[str | None] = []
    for item in items:
        match item:
            case str():
                forms.append(item)
                tags.append(None)
            case (str() as form, str() | None as tag):
                forms.append(form)
                tags.append(tag)
            case _:
                raise InputError(f"expected a token or a (token, tag) pair, got {item!r:.60}")
    return forms, tags if any(tags) else None

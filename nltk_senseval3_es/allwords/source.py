"""WordNet as a source of senses for `SenseTagger`."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from ..analysis.source import Meaning, Mention, Stretch, Target, Verdict
from ..analysis.tokenizer import CACHE_SIZE
from ..wordnet import reader
from ..wordnet.lexicon import PARTS_OF_SPEECH
from ..wordnet.names import find_synset, nltk_name, offset_id
from .candidates import Word
from .contexts import Context, Sentence, read_contexts
from .disambiguator import Disambiguator, Entry

# A region, a land, a body of water, a landform and an organisation. Only such names get a sense:
# the Rosa or the León in the news is not the genus or the sign of the zodiac that WordNet knows.
_NAMED_KINDS = {"08630985-n", "09334396-n", "09225146-n", "09287968-n", "08008335-n"}


class WordNetSource:
    """Tells the tagger which words a language has, and answers those that it finds."""

    def __init__(self, disambiguator: Disambiguator) -> None:
        self._disambiguator = disambiguator
        self._lexicon = disambiguator.lexicon
        self.lookup = lru_cache(CACHE_SIZE)(self._lookup)
        self.meaning = lru_cache(CACHE_SIZE)(self._meaning)

    def read(self, stretches: Sequence[Stretch]) -> list[list[Verdict]]:
        """Return a verdict for each mention. A stretch is the most that counts as its context."""
        words = [list(map(self._word, stretch.mentions)) for stretch in stretches]
        entries = self._disambiguator.entries(word for some in words for word in some)
        documents = list(map(_sentences, stretches))
        contexts = read_contexts(self._disambiguator.space, documents, self._lexicon.lang)
        verdicts = []
        for its_words, its_contexts in zip(words, contexts, strict=True):
            uses = defaultdict(list)
            for word, context in zip(its_words, its_contexts, strict=True):
                uses[word].append(context)
            found = {word: self._verdicts(word, entries[word], uses[word]) for word in uses}
            verdicts.append([next(found[word]) for word in its_words])
        return verdicts

    def _verdicts(self, word: Word, entry: Entry, contexts: Sequence[Context]) -> Iterator[Verdict]:
        synsets = entry.candidates.synsets
        # Any other is a guess, be it from a translation, a paraphrase, or a participle's verb.
        lemmas = filter(None, (word.lemma, word.verb))
        listed = {s for lemma in lemmas for s in self._lexicon.synsets(lemma, word.pos or "n")}
        names = list(map(nltk_name, synsets))
        for row in self._disambiguator.probabilities(entry, contexts).tolist():
            if best := max(row):
                chances = dict(sorted(zip(names, row, strict=True), key=lambda pair: -pair[1]))
                yield Verdict(chances, None if synsets[row.index(best)] in listed else "guess")
            else:
                yield Verdict({})

    def _word(self, mention: Mention) -> Word:
        _, lemma, pos = mention.target
        if lemma != lemma.lower() and (names := self._names(lemma)):
            return Word(lemma, pos, among=names)
        return Word(lemma, pos, mention.plain, may_be_name=False)

    def _lookup(self, lemma: str) -> list[Target]:
        """Return a lemma's words, the commonest class first, and the multiwords that it starts."""
        entries = [reader.entry(lemma), *self._multiwords.get(lemma, ())]
        return [target for entry in entries for target in self._targets(entry.replace("_", " "))]

    def _targets(self, lemma: str) -> list[Target]:
        lexicon, counts = self._lexicon, reader.synset_counts()
        commonness = {}
        for pos in PARTS_OF_SPEECH:
            if synsets := [s for s in lexicon.synsets(lemma, pos) if not lexicon.is_name(lemma, s)]:
                commonness[pos] = sum(1 + counts[synset] for synset in synsets)
        if reader.entry(lemma) in lexicon.paraphrases:
            commonness["n"] = 0
        spellings = dict.fromkeys(
            word
            for synset in self._names(lemma)
            for word in lexicon.synonyms(synset)
            if word.lower() == lemma
        )
        # Some wordnets write every name in lower case.
        names = dict.fromkeys(word.title() if word.islower() else word for word in spellings)
        ordered = sorted(commonness, key=commonness.__getitem__, reverse=True)
        words = [*((lemma, pos) for pos in ordered), *((name, "n") for name in names)]
        return [Target(f"{spelling}.{pos}", spelling, pos) for spelling, pos in words]

    def _names(self, lemma: str) -> tuple[str, ...]:
        """Return the places and the organisations that a lemma is the name of."""
        return tuple(
            synset
            for synset in self._lexicon.synsets(lemma, "n")
            if self._lexicon.is_name(lemma, synset)
            and not _NAMED_KINDS.isdisjoint(reader.reach([synset], reader.HYPERNYMS))
        )

    def _meaning(self, sense: str) -> Meaning:
        synset = find_synset(sense)
        if synset is None:
            return Meaning()
        lexicon = self._lexicon
        return Meaning(lexicon.definition(synset), offset_id(synset), lexicon.synonyms(synset))

    @cached_property
    def _multiwords(self) -> dict[str, dict[str, None]]:
        """The lemmas of several words, by their first word."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for lemmas in *map(self._lexicon.lemmas, PARTS_OF_SPEECH), self._lexicon.paraphrases:
            for lemma in lemmas:
                if "_" in lemma:
                    found[lemma.partition("_")[0]][lemma] = None
        return dict(found)


def _sentences(stretch: Stretch) -> list[Sentence]:
    """Return a stretch's sentences, with each mention marked in the one where it starts."""
    firsts = [sentence.start for sentence in stretch.sentences]
    mentions = defaultdict(list)
    for mention in stretch.mentions:
        mentions[bisect_right(firsts, mention.first) - 1].append(mention)
    sentences = []
    for number, sentence in enumerate(stretch.sentences):
        start, end = stretch.span(sentence)
        spans = [
            (first - start, last - start) for first, last in map(stretch.span, mentions[number])
        ]
        lemmas = [mention.target.word for mention in mentions[number]]
        sentences.append(Sentence(stretch.text[start:end], spans, lemmas))
    return sentences

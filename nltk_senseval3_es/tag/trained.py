"""A trained model as a source of senses."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from ..analysis import Tokens, get_analyzer
from ..analysis.source import Meaning, Mention, Stretch, Target, Verdict
from ..analysis.targets import Vocabulary
from ..analysis.tokenizer import normal_form
from ..corpus import Instance, split_word
from ..errors import WSDError
from ..model import Model
from ..wordnet.lexicon import Lexicon, open_lexicon
from ..wordnet.names import find_synset


class TrainedSource:
    """Answers each mention as an instance, with the kind of context that the model learned from.

    :param min_familiarity: A use that is less familiar than this is "none of these".
    """

    def __init__(self, model: Model, min_familiarity: float) -> None:
        self.lang = model.lang
        self._model = model
        self._min_familiarity = min_familiarity
        self._plain = get_analyzer("default", model.lang)
        targets = [Target(word, split_word(word)[0], model.pos.get(word)) for word in model]
        self._vocabulary = Vocabulary(targets, self._plain)

    def lookup(self, lemma: str) -> Sequence[Target]:
        """Return the model's words with this lemma, and the multiwords that start with it."""
        return self._vocabulary.lookup(lemma)

    def meaning(self, word: str, sense: str) -> Meaning:
        """Return what the model's dictionary says of a sense. Of several synsets, the first."""
        definition = self._model.definitions.get(word, {}).get(sense)
        synset = next(iter(self._model.synsets.get(word, {}).get(sense, ())), None)
        if synset is None or self._lexicon is None:
            return Meaning(definition, synset)
        return Meaning(definition, synset, self._lexicon.synonyms(find_synset(synset) or ""))

    @cached_property
    def _lexicon(self) -> Lexicon | None:
        """None without the language's wordnet, which a model does not need in order to tag."""
        try:
            return open_lexicon(self.lang)
        except WSDError:
            return None

    def read(self, stretches: Sequence[Stretch]) -> list[list[Verdict]]:
        """Return a verdict for each mention of each stretch."""
        instances = [self._instance(s, mention) for s in stretches for mention in s.mentions]
        answers = self._model.predict(
            instances, pooled=False, min_familiarity=self._min_familiarity
        )
        verdicts: Iterator[Verdict] = (
            Verdict(answer.probabilities, "none of these" if answer.unfamiliar else None)
            for answer in answers
        )
        return [list(islice(verdicts, len(stretch.mentions))) for stretch in stretches]

    def _instance(self, stretch: Stretch, mention: Mention) -> Instance:
        model, word = self._model, mention.target.word
        sentence = stretch.sentence_of(mention)
        before, after = model.context
        start = max(sentence.start - before, 0)
        context = stretch.tokens[start : sentence.stop + after]
        position = mention.first - start
        if mention.stop - mention.first > 1:
            context = self._with_one_head(context, position, mention.stop - start, stretch.text)
        return Instance.from_tokens(
            word,
            context,
            position,
            lang=model.lang,
            analysis=model.analysis,
            text=stretch.text,
            pos=model.pos.get(word),
        )

    def _with_one_head(self, tokens: Tokens, first: int, stop: int, text: str) -> Tokens:
        """Make a multiword one token, as it is in an instance for training."""
        form = normal_form(text[tokens.starts[first] : tokens.ends[stop - 1]])
        return Tokens(
            [*tokens.forms[:first], form, *tokens.forms[stop:]],
            [*tokens.lemmas[:first], self._plain.lemma(form), *tokens.lemmas[stop:]],
            [*tokens.tags[: first + 1], *tokens.tags[stop:]],
            [*tokens.starts[: first + 1], *tokens.starts[stop:]],
            [*tokens.ends[:first], *tokens.ends[stop - 1 :]],
        )

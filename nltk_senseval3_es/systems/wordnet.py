"""WordNet's senses for any word, with no labels and no dictionary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..allwords.classifier import SynsetWSD, context_featuresets
from ..allwords.disambiguator import open_disambiguator
from ..allwords.space import REVISION
from ..classify.base import Featureset
from ..corpus import Instance
from ..knowledge.senses import synset_links, warn_unanswered
from ..wordnet.lexicon import PARTS_OF_SPEECH, open_lexicon
from ..wordnet.names import looks_like_synset
from .base import Examples, Needs, System, TrainingSetup


@dataclass(frozen=True)
class WordNetSystem(System):
    """Compares a word's context with the definitions and the English uses of its synsets.

    Its answers are NLTK's names for synsets. Given a dictionary whose senses are linked to WordNet,
    it chooses among those senses instead.

    :param device: Where the encoder runs.
    """

    needs = Needs(labels=False, tags="ignored")

    device: str = field(default="auto", compare=False)

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        if not instances:
            return []
        space = open_disambiguator(instances[0].lang, self.device).space
        return context_featuresets(instances, space)

    def fit(self, examples: Examples, job: TrainingSetup) -> Mapping[str, SynsetWSD]:
        entries = {word: job.dictionary.get(word, ()) for word in examples}
        used = {word: [sense for sense in senses if sense.used] for word, senses in entries.items()}
        links = synset_links(used, job.resources)
        linked = [word for word, senses in links.items() if any(senses.values())]
        words = list(examples)
        # A synset is no answer to a task that names its senses otherwise.
        if not all(looks_like_synset(sense) for word in linked for sense in links[word]):
            warn_unanswered(sorted(set(words) - set(linked)), "no sense is linked to WordNet")
            words = linked
        classifiers = {}
        for word in words:
            first = examples[word][0].instance
            senses = links[word] if any(links[word].values()) else None
            classifiers[word] = self.classifier(first.lemma, first.pos, job.lang, senses)
        asked = (classifier.word for classifier in classifiers.values())
        open_disambiguator(job.lang, self.device).entries(asked, job.progress)
        return classifiers

    def classifier(
        self,
        lemma: str,
        pos: str | None,
        lang: str,
        senses: Mapping[str, Sequence[str]] | None = None,
    ) -> SynsetWSD:
        """Return the classifier of one word, whose part of speech may be unknown."""
        known = pos if pos in set(PARTS_OF_SPEECH) else None
        return SynsetWSD(lemma, known, lang, senses, self.device)

    def versions(self, job: TrainingSetup) -> dict[str, str]:
        return {"wordnet": "+".join(open_lexicon(job.lang).sources), "encoder": REVISION[:8]}

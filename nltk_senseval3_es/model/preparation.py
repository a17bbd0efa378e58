"""Giving a model, at prediction, the same analysis that it saw in training."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from tqdm import tqdm

from ..analysis import Analyzer, get_analyzer
from ..corpus import Instance
from ..corpus.passage import FROM_FILE
from ..errors import InputError, ModelError, WSDWarning
from ..systems.base import Example, System, has_tags


@dataclass(frozen=True)
class Preparation:
    """A system's way from instances to examples.

    :param analysis: The name of the analyzer, or "file" if lemmas or tags came with the corpus.
    :param tagged: Whether the system's features hold part-of-speech tags.
    """

    system: System
    lang: str
    analysis: str
    tagged: bool

    def examples(self, instances: Sequence[Instance], progress: bool = False) -> list[Example]:
        """Analyse the instances that were analysed another way, and extract all features."""
        if self.analysis != FROM_FILE:
            ready = analysed(instances, get_analyzer(self.analysis, self.lang), progress)
        else:
            ready = list(instances)
            for name in dict.fromkeys(i.analysis for i in ready if not self._is_like_training(i)):
                places = [n for n, i in enumerate(ready) if i.analysis == name]
                analyzer = self.analyzer(None if name in (FROM_FILE, "default") else name)
                again = analysed([ready[n] for n in places], analyzer, progress)
                for place, instance in zip(places, again, strict=True):
                    ready[place] = instance
        return list(map(Example, ready, self.system.featuresets(ready, progress)))

    def unlabelled(self, instances: Sequence[Instance], progress: bool) -> list[Example]:
        """As `examples`, for the unlabelled pool."""
        if instances and not self.system.unlabelled_text_only:
            return self.examples(instances, progress)
        if self.analysis != FROM_FILE:
            instances = analysed(instances, get_analyzer(self.analysis, self.lang), progress)
        return [Example(instance, {}) for instance in instances]

    def analyzer(self, name: str | None = None) -> Analyzer:
        """Return the analyzer for raw text. `name` stands in for the one behind a tagged corpus."""
        if self.analysis != FROM_FILE:
            if name not in (None, self.analysis):
                raise ModelError(
                    f"this model was trained with the {self.analysis} analysis, not {name}; "
                    "name none, or train it again"
                )
            return get_analyzer(self.analysis, self.lang)
        name = name or self.system.taggers.get(self.lang, "default")
        if self.tagged and name == "default":
            raise ModelError(
                "this model learned from the part-of-speech tags in its corpus, and this text has "
                "none; name a tagger with the same tags (--analysis eagles, or spacy:PIPELINE), "
                "or train on raw files"
            )
        warnings.warn(
            f"this model learned from the analysis in its corpus; this text gets the {name} "
            "analysis, which may differ from it",
            WSDWarning,
            stacklevel=2,
        )
        return get_analyzer(name, self.lang)

    def _is_like_training(self, instance: Instance) -> bool:
        return instance.analysis == FROM_FILE and (has_tags(instance) or not self.tagged)


def prepare(
    instances: Sequence[Instance], system: System, analysis: str | None, progress: bool
) -> tuple[Preparation, list[Example]]:
    """Choose the analysis for training on `instances`, and return it with their examples."""
    langs = sorted({instance.lang for instance in instances})
    if len(langs) > 1:
        raise InputError(f"the instances mix languages ({', '.join(langs)}); name one with --lang")
    lang = langs[0]
    names = sorted({instance.analysis for instance in instances} - {FROM_FILE})
    if analysis is None and len(names) > 1:
        raise InputError(f"the instances mix analyses ({', '.join(names)}); name one of them")
    name = analysis or (names[0] if names else "default")
    if analysis is None and name == "default":
        name = system.taggers.get(lang, name)

    # What a file gives wins, unless it lacks the tags that were asked for.
    kept = [i.analysis == FROM_FILE and (name == "default" or has_tags(i)) for i in instances]
    if any(kept) and not all(kept):
        message = (
            "only some instances come with lemmas or tags; a model has one analysis, "
            f"so all get the {name} analysis"
        )
        warnings.warn(message, WSDWarning, stacklevel=2)
    ready = instances if all(kept) else analysed(instances, get_analyzer(name, lang), progress)
    tagged = system.uses_tags and any(map(has_tags, ready))
    preparation = Preparation(system, lang, FROM_FILE if all(kept) else name, tagged)
    return preparation, list(map(Example, ready, system.featuresets(ready, progress)))


def analysed(instances: Sequence[Instance], analyzer: Analyzer, progress: bool) -> list[Instance]:
    """Return the instances as `analyzer` sees them."""
    ready = [instance.analysed(analyzer) for instance in instances]
    if progress:  # instances are analysed on first use, which would pass with no bar
        for instance in tqdm(ready, "analysing", leave=False, unit="instance"):
            len(instance.tokens)
    return ready

"""Giving a model, at prediction, the same analysis and features that it saw in training."""

import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tqdm import tqdm

from ..analysis import Analyzer, get_analyzer
from ..corpus import FROM_FILE, Instance
from ..errors import InputError, ModelError, WSDWarning
from ..features import groups_in
from ..systems.base import TAGGERS, Example, System, has_tags
from .recipe import Recipe

# A noun's or a verb's full tag, such as NCFS000 or VMIP3S0. No other tag set has these.
_EAGLES_TAG = re.compile(r"N[CP][MFC0][SPN0]\w{3}|V[MAS][ISMNGP]\w{4}")


@dataclass(frozen=True)
class Preparation:
    """The way from instances to examples.

    :param analysis: The name of the analyzer, or "file" if lemmas or tags came with the corpus.
    :param tagged: Whether the system's features hold part-of-speech tags.
    :param eagles: Whether those are EAGLES tags from the corpus, which our tagger also gives.
    """

    recipe: Recipe
    lang: str
    analysis: str
    tagged: bool
    eagles: bool = False

    def examples(self, instances: Sequence[Instance], progress: bool = False) -> list[Example]:
        """Analyse the instances that were analysed another way, and extract all features."""
        if self.analysis != FROM_FILE:
            ready = _analysed(instances, get_analyzer(self.analysis, self.lang), progress)
        else:
            ready = self._with_stand_ins(instances, progress)
        featuresets = self.recipe.ablated(self.recipe.featuresets(ready, progress))
        return list(map(Example, ready, featuresets))

    def unlabelled(self, instances: Sequence[Instance], progress: bool) -> list[Example]:
        """As `examples`, for the unlabelled pool, of which a system may want only the text."""
        if not instances:
            return []
        if self.recipe.system.needs.unlabelled == "features":
            return self.examples(instances, progress)
        if self.analysis != FROM_FILE:
            instances = _analysed(instances, get_analyzer(self.analysis, self.lang), progress)
        elif self.recipe.system.needs.tags == "wanted":
            instances = self._with_stand_ins(instances, progress)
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
        name = name or ("eagles" if self.eagles else _usual_analysis(self.recipe.system, self.lang))
        if self.tagged and name == "default":
            raise ModelError(
                "this model learned from the part-of-speech tags in its corpus, and this text has "
                "none; name a tagger with the same tags (--analysis spacy:PIPELINE, or eagles), "
                "or train on raw files"
            )
        warnings.warn(
            f"this model learned from the analysis in its corpus; this text gets the {name} "
            "analysis, which may differ from it",
            WSDWarning,
            stacklevel=2,
        )
        return get_analyzer(name, self.lang)

    def _with_stand_ins(self, instances: Sequence[Instance], progress: bool) -> list[Instance]:
        """Analyse the instances that lack what the training corpus came with."""
        places: dict[str, list[int]] = {}
        for place, instance in enumerate(instances):
            if instance.analysis != FROM_FILE or (self.tagged and not has_tags(instance)):
                places.setdefault(instance.analysis, []).append(place)
        ready = list(instances)
        for name, group in places.items():
            analyzer = self.analyzer(None if name in (FROM_FILE, "default") else name)
            again = _analysed([instances[place] for place in group], analyzer, progress)
            for place, instance in zip(group, again, strict=True):
                ready[place] = instance
        return ready


def prepare(
    instances: Sequence[Instance],
    recipe: Recipe,
    analysis: str | None,
    progress: bool,
    lang: str = "es",
) -> tuple[Preparation, list[Example]]:
    """Choose the analysis for training on `instances`, and return it with their examples.

    :param lang: The language, should there be no instance to tell it.
    """
    langs = sorted({instance.lang for instance in instances}) or [lang]
    if len(langs) > 1:
        raise InputError(f"the instances mix languages ({', '.join(langs)}); name one with --lang")
    lang = langs[0]
    name = analysis or _analysis_of(instances, recipe.system, lang)

    # What a file gives wins, unless it lacks the tags that were asked for.
    kept = [i.analysis == FROM_FILE and (name == "default" or has_tags(i)) for i in instances]
    from_file = any(kept) and all(kept)
    if any(kept) and not from_file:
        message = (
            "only some instances come with lemmas or tags; a model has one analysis, "
            f"so all get the {name} analysis"
        )
        warnings.warn(message, WSDWarning, stacklevel=2)
    ready = instances if from_file else _analysed(instances, get_analyzer(name, lang), progress)
    tagged = recipe.system.needs.tags != "ignored" and any(map(has_tags, ready))
    tags = (tag for instance in ready for tag in instance.tokens.tags)
    eagles = from_file and tagged and are_eagles(tags, lang)

    featuresets = recipe.featuresets(ready, progress)
    if recipe.without and not set(recipe.without) <= set(groups := groups_in(featuresets)):
        raise InputError(
            f"without takes groups of {recipe.name}'s features ({', '.join(groups) or 'none'}), "
            f"got {list(recipe.without)!r}"
        )
    preparation = Preparation(recipe, lang, FROM_FILE if from_file else name, tagged, eagles)
    return preparation, list(map(Example, ready, recipe.ablated(featuresets)))


def are_eagles(tags: Iterable[object], lang: str) -> bool:
    """Tell whether some of these are Spanish EAGLES tags, as in the official tagged files."""
    return lang == "es" and any(isinstance(t, str) and _EAGLES_TAG.fullmatch(t) for t in tags)


def _analysis_of(instances: Sequence[Instance], system: System, lang: str) -> str:
    """Return the analysis that the instances were given, or else the system's usual one."""
    names = sorted({instance.analysis for instance in instances} - {FROM_FILE})
    if len(names) > 1:
        raise InputError(f"the instances mix analyses ({', '.join(names)}); name one of them")
    return names[0] if names and names != ["default"] else _usual_analysis(system, lang)


def _usual_analysis(system: System, lang: str) -> str:
    return TAGGERS.get(lang, "default") if system.needs.tags == "wanted" else "default"


def _analysed(instances: Sequence[Instance], analyzer: Analyzer, progress: bool) -> list[Instance]:
    """Return the instances as `analyzer` sees them."""
    ready = [instance.analysed(analyzer) for instance in instances]
    if progress:  # instances are analysed on first use, which would pass with no bar
        for instance in tqdm(ready, "analysing", leave=False, unit="instance"):
            len(instance.tokens)
    return ready

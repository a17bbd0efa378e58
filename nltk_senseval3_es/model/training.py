"""From instances to a model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from statistics import median_low
from typing import Any

from nltk.classify.api import ClassifierI

from ..analysis import language_code
from ..classify.base import check_jobs
from ..corpus import Instance, InstanceSource, Sense
from ..errors import InputError, MissingResourceError
from ..features import groups_in
from ..features.profile import FeatureProfile
from ..files import StrPath
from ..knowledge.senses import Entries, stated_links
from ..systems.base import Example, Examples, System, TrainingSetup, by_word
from ..wordnet.names import offset_id
from .inputs import read_inputs
from .model import Model
from .preparation import prepare
from .provenance import analysis_versions, describe, fingerprint
from .recipe import AnySystem, Recipe
from .registry import Features
from .settings import whole_number

Synsets = dict[str, dict[str, tuple[str, ...]]]

# About this many examples tell what a typical one is like.
_TYPICAL = 200


def train(
    instances: InstanceSource | None = None,
    system: AnySystem = "boosting",
    *,
    features: Features | str | None = None,
    without: Iterable[str] = (),
    dictionary: Mapping[str, Any] | StrPath | None = None,
    resources: StrPath | None = None,
    unlabelled: InstanceSource = (),
    analysis: str | None = None,
    lang: str | None = None,
    seed: int = 0,
    n_jobs: int = 1,
    progress: bool = False,
    **settings: Any,
) -> Model:
    """Train a classifier for each word of `instances`.

    :param instances: A list of instances, a corpus, the path of one, or a pandas DataFrame. Of
        several splits, only the training split is learned from. With a dictionary and a system
        that needs no labels, there may be no instances.
    :param system: A name such as "boosting", "ensemble", "contextual" or "dictionary"; your own
        `System`; or an NLTK trainer, such as `nltk.NaiveBayesClassifier.train`.
    :param features: A function from an instance to a featureset, or its registered name, to use
        in place of the system's own features.
    :param without: Groups of features to leave out, such as ``["affixes", "context"]``.
    :param dictionary: The definitions of the senses: a file, a corpus's `dictionary`, or a mapping
        such as ``{"banco": {"seat": "Asiento largo.", "bank": "Entidad financiera."}}``. By
        default, that of the corpus.
    :param resources: The folder that holds WordNet Domains and the offset maps.
    :param unlabelled: More contexts, for the systems that learn from unlabelled text: instances,
        or the path of a corpus or of a plain text file.
    :param analysis: The analyzer for raw text: "default", "eagles" or "spacy:PIPELINE".
    :param lang: The language of a file or a dictionary that does not state one. By default,
        Spanish.
    :param seed: The seed of every random draw.
    :param n_jobs: The number of cores to use, or -1 for all. It does not change the model.
    :param progress: Show progress bars.
    :param settings: The system's own settings, such as ``rounds=500``, which its class describes.
        With ``published=True``, a system from a paper has the paper's settings as its defaults.

    >>> from nltk_senseval3_es import sample
    >>> train(sample.instances(), system="mfs")
    <Model: mfs, 6 words>
    """
    trainer = Trainer(
        instances,
        system,
        features=features,
        without=without,
        dictionary=dictionary,
        resources=resources,
        unlabelled=unlabelled,
        analysis=analysis,
        lang=lang,
        seed=seed,
        n_jobs=n_jobs,
        progress=progress,
        **settings,
    )
    return trainer.fit()


class Trainer:
    """Analyses instances and extracts their features once, to fit any number of models.

    It takes the arguments of `train`.

    :ivar examples: The training instances, each with its featureset.
    :ivar preparation: How they were analysed, and their features extracted.
    """

    def __init__(
        self,
        instances: InstanceSource | None = None,
        system: AnySystem = "boosting",
        *,
        features: Features | str | None = None,
        without: Iterable[str] = (),
        dictionary: Mapping[str, Any] | StrPath | None = None,
        resources: StrPath | None = None,
        unlabelled: InstanceSource = (),
        analysis: str | None = None,
        lang: str | None = None,
        seed: int = 0,
        n_jobs: int = 1,
        progress: bool = False,
        **settings: Any,
    ) -> None:
        self._given_system, self._given_settings = system, settings
        recipe = Recipe.of(system, settings, features, without)
        seed = whole_number("seed", seed, least=0)
        check_jobs(n_jobs)
        inputs = read_inputs(recipe, instances, unlabelled, dictionary, lang)
        self.preparation, self.examples = prepare(
            inputs.instances, recipe, analysis, progress, language_code(lang or "es")
        )
        self._job = TrainingSetup(
            lang=self.preparation.lang,
            dictionary=inputs.dictionary,
            unlabelled=by_word(self.preparation.unlabelled(inputs.unlabelled, progress)),
            resources=None if resources is None else Path(resources),
            seed=seed,
            n_jobs=n_jobs,
            progress=progress,
        )
        # Kept, because each fold of a cross-validation asks for them again.
        self._fingerprints: dict[tuple[str, str], str] = {}
        self._synsets_of: dict[tuple[str, ...], Synsets] = {}

    @property
    def name(self) -> str:
        """The system's name."""
        return self.preparation.recipe.name

    @property
    def system(self) -> System:
        """The system, with its settings."""
        return self.preparation.recipe.system

    @property
    def feature_groups(self) -> list[str]:
        """The groups of features that the examples have, which `without` can leave out."""
        return groups_in(example.featureset for example in self.examples)

    def fit(self, examples: Sequence[Example] | None = None, **settings: Any) -> Model:
        """Train on some of `self.examples`, or all. `settings` must not change the features."""
        examples = self.examples if examples is None else examples
        recipe = self.preparation.recipe
        if settings:
            # From what the user gave, since a system derives some settings from others.
            changed = self._given_settings | settings
            system = Recipe.of(self._given_system, changed, recipe.features).system
            recipe = replace(recipe, system=system)
        classifiers = self._classifiers(recipe.system, examples)

        groups = by_word(examples)
        entries = {
            word: senses
            for word, senses in self._job.dictionary.items()
            if word in classifiers or word in groups
        }
        return Model(
            preparation=replace(self.preparation, recipe=recipe),
            seed=self._job.seed,
            classifiers=classifiers,
            sense_counts={word: _sense_counts(group) for word, group in groups.items()},
            pos=_parts_of_speech(groups, entries),
            definitions={
                word: {sense.id: sense.definition for sense in senses}
                for word, senses in entries.items()
            },
            training_data=describe([example.instance for example in examples]),
            context=_usual_context(examples),
            synsets=self._synsets(tuple(entries)),
            versions=analysis_versions(self.preparation.analysis)
            | recipe.system.versions(self._job),
            training_contexts=frozenset(
                self._fingerprint(e.instance) for e in examples if e.instance.senses
            ),
            profile=self._profile,
        )

    def _classifiers(self, system: System, examples: Sequence[Example]) -> dict[str, ClassifierI]:
        """Fit the system, showing it what it needs and no more."""
        job = self._job
        if system.needs.labels:
            shown = [example for example in examples if example.instance.senses]
            if not shown:
                raise InputError(
                    f"{self.name} learns from labelled instances, and none has a sense; "
                    'fill in the column "sense", or give their key with --key'
                )
            if system.needs.unlabelled != "ignored":
                blank = [example for example in examples if not example.instance.senses]
                pool = [example for group in job.unlabelled.values() for example in group]
                job = replace(job, unlabelled=by_word([*pool, *blank]))
        else:
            shown = [Example(replace(e.instance, senses=()), e.featureset) for e in examples]
        found = system.fit(by_word(shown), job)
        is_dict = isinstance(found, Mapping)
        if not is_dict or not all(hasattr(each, "classify") for each in found.values()):
            raise InputError(
                f"{self.name} must give a dict with a classifier for each word; got {found!r:.60}"
            )
        return dict(found)

    def _fingerprint(self, instance: Instance) -> str:
        key = instance.word, instance.text
        if key not in self._fingerprints:
            self._fingerprints[key] = fingerprint(instance)
        return self._fingerprints[key]

    @cached_property
    def _profile(self) -> FeatureProfile | None:
        featuresets = [example.featureset for example in self.examples if example.featureset]
        return FeatureProfile.of(featuresets) if featuresets else None

    def _synsets(self, words: tuple[str, ...]) -> Synsets:
        if words not in self._synsets_of:
            entries = {word: self._job.dictionary[word] for word in words}
            self._synsets_of[words] = _linked_synsets(entries, self._job.resources)
        return self._synsets_of[words]


def _linked_synsets(entries: Entries, resources: Path | None) -> Synsets:
    """Return the entries' links to WordNet 3.0, as far as the resources allow."""
    direct = {word: list(map(_links_to_3_0, senses)) for word, senses in entries.items()}
    links = stated_links(direct, None)
    if resources is not None:
        with suppress(MissingResourceError):  # the folder may hold only the domains
            links = stated_links(entries, resources)
    return {
        word: {sense: tuple(map(offset_id, found)) for sense, found in senses.items() if found}
        for word, senses in links.items()
        if any(senses.values())
    }


def _links_to_3_0(sense: Sense) -> Sense:
    return replace(sense, synsets=tuple(link for link in sense.synsets if link[0] == "3.0"))


def _sense_counts(examples: Sequence[Example]) -> dict[str, int]:
    counts = Counter(sense for example in examples for sense in example.instance.senses)
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _parts_of_speech(examples: Examples, dictionary: Entries) -> dict[str, str | None]:
    listed = {word: senses[0].pos for word, senses in dictionary.items() if senses}
    return listed | {w: group[0].instance.pos or listed.get(w) for w, group in examples.items()}


def _usual_context(examples: Sequence[Example]) -> tuple[int, int]:
    """Return how many tokens a typical example has before its sentence, and after it."""
    some = [example.instance for example in examples[:: len(examples) // _TYPICAL + 1]]
    if not some:
        return 0, 0
    before = median_low(instance.sentence.start for instance in some)
    return before, median_low(len(instance.tokens) - instance.sentence.stop for instance in some)

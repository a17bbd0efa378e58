"""What is to be trained: a system, its settings, and the features that it is to see."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..classify.base import Featureset
from ..corpus import Instance
from ..errors import InputError
from ..features import groups
from ..systems.base import System
from ..systems.nltk_trainer import NLTKTrainer, Train
from .registry import Features, build_system, feature_function, is_system_class, name_of
from .settings import field_values

#: A system's name, a `System` or its class, or an NLTK trainer.
AnySystem = str | System | type[System] | Train


@dataclass(frozen=True)
class Recipe:
    """A system under its name, with any changes that the user made to its features.

    :param features: The function that takes the place of the system's own features.
    :param without: The groups of features that are left out.
    """

    name: str
    system: System
    features: Features | None = None
    features_name: str | None = None
    without: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        system: AnySystem,
        settings: Mapping[str, Any],
        features: Features | str | None = None,
        without: Iterable[str] = (),
    ) -> "Recipe":
        """Return the recipe that these arguments of `train` describe."""
        name, built = _named_system(system, settings)
        without = (without,) if isinstance(without, str) else tuple(without)
        if features is None:
            return cls(name, built, without=without)
        if isinstance(features, str):
            features_name, features = features, feature_function(features)
        elif callable(features):
            features_name = name_of(features)
        else:
            raise InputError(f"features must be a function of an instance, got {features!r:.60}")
        return cls(name, built.for_other_features(), features, features_name, without)

    @property
    def feature_changes(self) -> dict[str, Any]:
        """The options `features` and `without`, where they were given."""
        changes = {"features": self.features_name, "without": self.without}
        return {name: value for name, value in changes.items() if value}

    def featuresets(self, instances: Sequence[Instance], progress: bool) -> list[Featureset]:
        """Return all the features of each instance."""
        # Features are shared by all the folds, so one that read the sense would give it away.
        instances = [replace(instance, senses=()) for instance in instances]
        if self.features is None:
            found = list(self.system.featuresets(instances, progress))
        else:
            found = list(map(self.features, instances))
        if len(found) != len(instances) or not all(isinstance(each, Mapping) for each in found):
            raise InputError(
                f"{self.features_name or self.name} must give one featureset, a dict, for each "
                f"instance; for {len(instances)} it gave {found[:3]!r:.60}"
            )
        return found

    def ablated(self, featuresets: list[Featureset]) -> list[Featureset]:
        """Return the featuresets less the groups that are left out."""
        if not self.without:
            return featuresets
        return [groups.without(featureset, self.without) for featureset in featuresets]


def _named_system(system: Any, settings: Mapping[str, Any]) -> tuple[str, System]:
    if isinstance(system, str):
        return system, build_system(system, settings)
    if isinstance(system, System):
        name = name_of(type(system))
        changes = field_values(name, type(system), settings)
        return name, replace(system, **changes) if changes else system
    if is_system_class(system):
        name = name_of(system)
        return name, system(**field_values(name, system, settings))
    if isinstance(system, type) or not callable(system):
        raise InputError(
            "system must be a name, a System, or a function such as "
            f"nltk.NaiveBayesClassifier.train, got {system!r}"
        )
    if settings:
        raise InputError("an NLTK trainer takes its settings through functools.partial")
    return name_of(system), NLTKTrainer(system)

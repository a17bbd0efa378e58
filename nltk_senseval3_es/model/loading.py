"""Opening a saved model."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from nltk.classify.api import ClassifierI

from .. import storage
from ..analysis import language_code
from ..errors import InputError, ModelError, WSDWarning
from ..features.profile import FeatureProfile
from ..files import StrPath
from ..systems.base import System
from ..systems.nltk_trainer import NLTKTrainer
from . import migrations, registry
from .model import Model
from .preparation import Preparation
from .provenance import analysis_versions
from .recipe import Recipe
from .registry import Features


def load(
    path: StrPath,
    *,
    system: System | type[System] | None = None,
    features: Features | None = None,
    device: str | None = None,
    lang: str | None = None,
) -> Model:
    """Open a model that `Model.save` wrote. No code in the file, or named by it, is run.

    :param path: The model's file, or "wordnet" for the built-in model that gives WordNet's senses
        to any word. A file of that name wins.
    :param system: Your own system, if the model was trained with one that is not registered.
    :param features: Your own feature function, likewise.
    :param device: Where the model's encoder runs, if it has one.
    :param lang: The language of the built-in model; by default, Spanish. A saved model has its own.
    :raises ModelError: If the file is missing, damaged or of a newer format, or needs your code.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"load takes the path of a model's file, got {path!r:.60}")
    if path == "wordnet" and not Path(path).is_file():
        from .wordnet import built_in  # other models need none of its imports

        return built_in(lang or "es", device or "auto")
    try:
        with storage.opened(path) as saved:
            # Importing a system defines its classifiers, so it comes before they are rebuilt.
            built = _system(saved, system)
            model = _model(migrations.upgraded(saved.data(), saved.format), built, features)
    except OSError as error:
        raise ModelError(
            f"{path}: cannot open the model ({error.strerror}); give a file that `train` wrote"
        ) from error
    if lang is not None and language_code(lang) != model.lang:
        raise ModelError(f"{path} is a model of the language {model.lang!r}, not {lang!r}")
    _warn_of_other_releases(model, path)
    return model if device is None else model.on_device(device)


def _system(saved: storage.SavedFile, given: System | type[System] | None) -> System:
    """Return the saved system: a registered one or the `given` one, with the saved settings."""
    name, settings = saved.entry("system_name"), saved.entry("settings")
    if saved.entry("nltk_trainer"):  # its classifiers are whole without it
        return NLTKTrainer(_refuse_training)
    if given is None and not registry.has_system(name):
        raise ModelError(
            f"this model was trained with the system {name!r}, which is not registered; "
            "give its class as load(path, system=...), or install the package that offers it"
        )
    if not (given is None or isinstance(given, System) or registry.is_system_class(given)):
        raise ModelError(f"system must be a System or its class, got {given!r:.60}")
    code = registry.system_class(name) if given is None or name in registry.BUILT_IN else given
    if saved.format < storage.FORMAT_VERSION:
        settings = code.upgraded_settings(settings, saved.format)
    try:
        return Recipe.of(code, settings).system
    except (InputError, TypeError) as error:
        raise ModelError(f"cannot rebuild the system {name!r}: {error}") from error


def _refuse_training(pairs: object) -> NoReturn:
    raise ModelError("a saved model does not keep its NLTK trainer; give that to `train`")


def _model(data: dict[str, Any], system: System, features: Features | None) -> Model:
    del data["settings"], data["nltk_trainer"]
    features_name = data.pop("features")
    recipe = Recipe(
        data.pop("system_name"),
        system,
        _features(features_name, features),
        features_name,
        data.pop("without"),
    )
    preparation = Preparation(
        recipe, data.pop("lang"), data.pop("analysis"), data.pop("tagged"), data.pop("eagles")
    )
    model = Model(preparation, **data)
    _check_types(model)
    if model.profile is None:
        return model
    return replace(model, profile=FeatureProfile(*model.profile))  # it was saved as a plain tuple


def _check_types(model: Model) -> None:
    """Find now the damage that would otherwise show only when the model is used."""
    expected: dict[type, list[Any]] = {
        Mapping: [model.sense_counts, model.pos, model.definitions, model.synsets, model.versions],
        ClassifierI: list(model.classifiers.values()),
        str: [model.training_data, model.lang, model.analysis],
        tuple: [model.context, model.preparation.recipe.without],
        frozenset: [model.training_contexts],
    }
    for kind, values in expected.items():
        if not all(isinstance(value, kind) for value in values):
            raise ValueError(f"a {kind.__name__} is missing")


def _features(name: str | None, given: Features | None) -> Features | None:
    if name is None and given is not None:
        raise ModelError("this model has its system's own features; give no features=")
    if name is None or given is not None:
        return given
    if not registry.has_features(name):
        raise ModelError(
            f"this model was trained with the feature function {name!r}, which is not registered; "
            "give it as load(path, features=...), or install the package that offers it"
        )
    return registry.feature_function(name)


def _warn_of_other_releases(model: Model, path: StrPath) -> None:
    for package, installed in analysis_versions(model.analysis).items():
        trained = model.versions.get(package, installed)
        if trained != installed:
            warnings.warn(
                f"{path} was trained with {package} {trained}, and {installed} is installed, whose "
                f"lemmas may change some answers; install {package}=={trained}, or train again",
                WSDWarning,
                stacklevel=3,
            )

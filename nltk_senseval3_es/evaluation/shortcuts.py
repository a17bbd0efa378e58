"""The commonest experiments, each in one call."""

from typing import Any

from ..corpus import InstanceSource, SenseMap, as_instances
from ..files import StrPath
from ..model import Model
from ..model.model import check_model
from ..model.recipe import AnySystem
from .experiment import FOLDS, Experiment
from .judge import Judge
from .key import labelled_only
from .reporting.display import Comparison, Result
from .results.credit import Scoring


def evaluate(
    model: Model,
    instances: InstanceSource,
    *,
    grain: str = "fine",
    sensemap: StrPath | SenseMap | None = None,
    minimal: bool = False,
    min_confidence: float = 0.0,
    progress: bool = False,
    name: str | None = None,
) -> Result:
    """Score a trained model on labelled instances, beside the baseline.

    :param instances: Instances, a corpus, its path or a DataFrame. Of several splits, the test.
    :param grain: As for `score`, and so are `sensemap` and `minimal`.
    :param min_confidence: Give no answer whose probability is lower.
    :param progress: Show a progress bar.
    :param name: The result's name in tables; by default, the system's.

    >>> from nltk_senseval3_es import sample, train
    >>> instances = sample.instances()
    >>> result = evaluate(train(instances[::2], "mfs"), instances[1::2])
    >>> result.recall == result.baseline.recall
    True
    """
    check_model(model)
    test = as_instances(instances, "test", lang=model.lang)
    test = [instance for instance in test if instance.split == "test"] or test
    labelled_only(test)  # refuses unlabelled instances before the work
    judge = Judge(Scoring.of(grain, sensemap, minimal), min_confidence, name)
    return judge.test(model, model.examples(test, progress))


def cross_validate(
    instances: InstanceSource,
    system: AnySystem = "boosting",
    *,
    folds: int = FOLDS,
    shuffle: int | None = None,
    grain: str = "fine",
    sensemap: StrPath | SenseMap | None = None,
    minimal: bool = False,
    min_confidence: float = 0.0,
    **options: Any,
) -> Result:
    """Answer each labelled instance with a model trained on the other folds.

    :param instances: Instances, a corpus, its path or a DataFrame. A test split is left alone.
    :param system: A system's name, a `System` of your own, or an NLTK trainer.
    :param folds: How many parts the instances are divided into.
    :param shuffle: The seed of the folds; by default 0.
    :param grain: As for `score`, and so are `sensemap` and `minimal`.
    :param min_confidence: Give no answer whose probability is lower.
    :param options: The result's `name`, and the options of `train`, such as `features`,
        `dictionary`, `seed` and the system's settings.

    >>> from nltk_senseval3_es import sample
    >>> cross_validate(sample.instances(), "mfs", folds=3).signature["split"]
    '3-fold'
    """
    scoring = Scoring.of(grain, sensemap, minimal)
    lang = {"lang": options.get("lang")}
    experiment = Experiment(instances, None, folds, shuffle, scoring, min_confidence, lang)
    return experiment.run(system, **options)


def ablate(
    instances: InstanceSource,
    system: AnySystem = "boosting",
    *,
    test: InstanceSource | None = None,
    folds: int = FOLDS,
    shuffle: int | None = None,
    **options: Any,
) -> Comparison:
    """Run a system with all its features, and then without each group of them in turn.

    :param test: The instances to score. Without them, `instances` are cross-validated.
    :param options: As for `cross_validate`. For other scoring rules, see `Experiment.ablate`.

    >>> from nltk_senseval3_es import sample
    >>> found = ablate(sample.instances(word="banda.n"), "linear", folds=2)
    >>> [row["without"] for row in found.table("ablation").records()]
    ['nothing', 'target', 'neighbours', ...]
    """
    experiment = Experiment(instances, test, folds, shuffle, options={"lang": options.get("lang")})
    return experiment.ablate(system, **options)

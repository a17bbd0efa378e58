"""Score the systems of the two papers, as published and with our defaults, beside the papers.

python benchmarks/alicante.py [--data FOLDER] [--only SYSTEM...]

Each cell is precision / recall in percent, and in brackets the number of answers, if they are few.
"""

from functools import cache
from typing import NamedTuple

import nltk
from common import FOLDERS, argument_parser, row, table

from nltk_senseval3_es import open_corpus
from nltk_senseval3_es.evaluation import Experiment
from nltk_senseval3_es.model.registry import build_system
from nltk_senseval3_es.model.settings import as_typed
from nltk_senseval3_es.systems.base import TAGGERS

ALL_FOLDERS = FOLDERS | {"all-words": "senseval3-english-all-words"}
FEW_ANSWERS = 200


class Run(NamedTuple):
    system: str
    task: str
    papers_figure: str = ""
    nouns_only: bool = False
    settings: tuple = ()


RUNS = [
    Run("sensefinder", "S2", "74.1 / 74.1 †"),
    Run("talp", "S2"),
    Run("maxent", "S2", "67.1 / 67.1"),
    Run("retraining", "S2"),
    Run("ls-spa-su", "S2", "84.0 / 84.0 †"),
    Run("ls-spa-nosu", "S2", "61.9 / 61.9 †"),
    Run("ls-spa-pattern", "S2", "84.3 / 47.3 †"),
    Run("specification-marks", "S2", "46.4 / 46.4", nouns_only=True),
    Run("specification-marks", "S2", nouns_only=True, settings=(("scheme", "vote"),)),
    Run("pattern-nica", "S2", "88.7 / 4.8 †", nouns_only=True),
    Run("pattern-nica", "S2", nouns_only=True, settings=(("threshold", 1),)),
    Run("relevant-domains", "S2"),
    Run("lesk", "S2"),
    Run("lesk", "S2", settings=(("fallback", True),)),
    Run("sensefinder", "EN"),
    Run("talp", "EN"),
    Run("maxent", "EN"),
    Run("ls-eng-su", "EN", "78.2 / 31.0"),
    Run("ls-eng-nosu", "EN", "32 / 20"),
    Run("relevant-domains", "EN"),
    Run("all-nosu", "all-words", "34 / 28"),
]


@cache
def experiment(folder, tagged):
    """Return a task and its dictionary. Its text is tagged once, for all the systems."""
    corpus = open_corpus(folder)
    if tagged:
        corpus = open_corpus(folder, analysis=TAGGERS[corpus.lang])
    return Experiment.on(corpus), corpus.dictionary


def figures(data, run, **published):
    settings = dict(run.settings) | published
    tagged = build_system(run.system, settings).needs.tags == "wanted"
    task, dictionary = experiment(data / ALL_FOLDERS[run.task], tagged)
    resources = data / "wordnet-maps"
    result = task.run(run.system, dictionary=dictionary, resources=resources, **settings)
    words = [word for word, pos in result.pos.items() if pos == "n" or not run.nouns_only]
    totals = result.of_words(words)
    if not totals.attempted:
        return "no answer"
    few = f" ({totals.attempted:.0f})" if totals.attempted < FEW_ANSWERS else ""
    return f"{100 * totals.precision:.1f} / {100 * totals.recall:.1f}{few}"


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=sorted({run.system for run in RUNS}))
    args = parser.parse_args()
    nltk.data.path.append(str((args.data / "nltk_data").resolve()))
    table("system", "data", "the paper's figure", "`published=true`", "default")
    for run in RUNS:
        if args.only and run.system not in args.only:
            continue
        name = " ".join([run.system, *(f"{key}={as_typed(value)}" for key, value in run.settings)])
        has_paper = build_system(run.system, {}).paper
        row(
            f"`{name}`",
            f"{run.task} nouns" if run.nouns_only else run.task,
            run.papers_figure,
            figures(args.data, run, published=True) if has_paper else "",
            figures(args.data, run),
        )


if __name__ == "__main__":
    main()

"""Print the tables of docs/results.md.

python benchmarks/results.py [--data FOLDER] [--only accuracy|labels|encoders]

`encoders` needs the `encoder` extra, and about an hour on two cores until its vectors are
cached. The peers need scikit-learn.
"""

import random
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import mean

import nltk
from common import FOLDERS, argument_parser, row, table
from nltk.classify import SklearnClassifier
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from nltk_senseval3_es import evaluate, open_corpus
from nltk_senseval3_es.evaluation import Experiment
from nltk_senseval3_es.model import Trainer

BASE, LARGE = "FacebookAI/xlm-roberta-base", "FacebookAI/xlm-roberta-large"
PUBLISHED = [
    ("published: the competition's best", "71.2", "", "72.9"),
    ("published: best before neural encoders", "", "", "74.1"),
    ("published: BERT's nearest neighbours", "", "", "80.1"),
]
EXAMPLES_A_SENSE = 1, 2, 5, 10
DRAWS = 3


def scikit_learn(estimator):
    def train(pairs):
        if len({sense for _, sense in pairs}) == 1:  # which scikit-learn refuses
            return nltk.NaiveBayesClassifier.train(pairs)
        return SklearnClassifier(clone(estimator), sparse=False).train(pairs)

    return train


SYSTEMS = {
    "`mfs`": ("mfs", {}),
    "`sensefinder` (no tags)": ("sensefinder", {}),
    "`talp` (no tags, no domains)": ("talp", {}),
    "`boosting`": ("boosting", {}),
    "`boosting`, `topics=false`": ("boosting", {"topics": False}),
    "`maxent` (modified)": ("maxent", {}),
    "`linear`": ("linear", {}),
    "`ensemble`": ("ensemble", {}),
    "NLTK's naive Bayes": (nltk.NaiveBayesClassifier.train, {}),
    "the same, with Lidstone's gamma at 0.0001": (
        partial(
            nltk.NaiveBayesClassifier.train, estimator=partial(nltk.LidstoneProbDist, gamma=1e-4)
        ),
        {},
    ),
    "scikit-learn's `LinearSVC`": (scikit_learn(LinearSVC(random_state=0, max_iter=20_000)), {}),
    "scikit-learn's logistic regression": (scikit_learn(LogisticRegression(max_iter=300)), {}),
}
ENCODERS = {
    "`contextual`, XLM-RoBERTa base": ("contextual", {"encoder": BASE}),
    "`contextual`, XLM-RoBERTa large": ("contextual", {"encoder": LARGE}),
}


def run(corpus, system, settings):
    """Train on the labelled examples alone, without the task's dictionary."""
    return Experiment.on(corpus).run(system, dictionary=None, **settings)


def accuracy(corpora, systems):
    table("system", *corpora, "calibration error")
    for label, (system, settings) in systems.items():
        summaries = [summary(run(corpus, system, settings)) for corpus in corpora.values()]
        recalls, errors = zip(*summaries, strict=True)
        row(label, *recalls, " / ".join(errors))


def summary(result):
    low, high = result.interval
    # A classifier with no probabilities is certain of every answer.
    has_probabilities = any(case.answer.probability < 1 for case in result.cases)
    error = f"{result.calibration_error:.3f}" if has_probabilities else "-"
    return f"{100 * result.recall:.1f} ± {50 * (high - low):.1f}", error


def few(examples, limit, seed):
    """Draw up to `limit` examples of each sense of each word."""
    seen, drawn = Counter(), []
    for example in random.Random(seed).sample(examples, len(examples)):
        if senses := example.instance.senses:
            seen[example.instance.word, senses[0]] += 1
            if seen[example.instance.word, senses[0]] <= limit:
                drawn.append(example)
    return drawn


def labels(corpus, systems):
    """Score S2 with few labels. With `pool`, its other training texts serve unlabelled."""
    test = corpus.instances(split="test")
    table("examples a sense", *EXAMPLES_A_SENSE)
    for system, pool in systems:
        trainer = Trainer(corpus.instances(split="train"), system)
        blank = [replace(e, instance=replace(e.instance, senses=())) for e in trainer.examples]
        recalls = [
            mean(
                evaluate(
                    trainer.fit(few(trainer.examples, limit, seed) + blank * pool), test
                ).recall
                for seed in range(DRAWS)
            )
            for limit in EXAMPLES_A_SENSE
        ]
        row(f"`{system}`" + ", with unlabelled text" * pool, *(f"{100 * r:.1f}" for r in recalls))


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=["accuracy", "labels", "encoders"])
    args = parser.parse_args()
    nltk.data.path.append(str(args.data.resolve() / "nltk_data"))
    corpora = {name: open_corpus(args.data / folder) for name, folder in FOLDERS.items()}
    if args.only in (None, "accuracy"):
        accuracy(corpora, SYSTEMS)
        for published in PUBLISHED:
            row(*published, "")
    if args.only in (None, "labels"):
        plain = [(system, False) for system in ("boosting", "linear", "ensemble")]
        labels(corpora["S2"], [*plain, ("ensemble", True)])
    if args.only in (None, "encoders"):
        accuracy(corpora, ENCODERS)
        labels(corpora["S2"], [("contextual", False)])


if __name__ == "__main__":
    main()

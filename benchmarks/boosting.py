"""Time the boosting engine against icsiboost, taken from PATH, and against other learners.

python benchmarks/boosting.py [--data FOLDER] [--only icsiboost|shapes|learners]

Times are CPU seconds, user plus system, on one core. Ours run from featuresets to classifiers.
icsiboost's run from its files to its model, in one process a word, with no test file to score.
It hands each field to a worker thread in each round, so its user time is also shown alone.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import nltk
import numpy as np
from common import argument_parser, row, seconds, table
from scipy import sparse
from threadpoolctl import threadpool_limits

from nltk_senseval3_es import BoostingWSD, labeled_featuresets, open_corpus
from nltk_senseval3_es.boostexter.export import export
from nltk_senseval3_es.boostexter.names import Names
from nltk_senseval3_es.boostexter.shyp import Shyp
from nltk_senseval3_es.classify.base import senses_of
from nltk_senseval3_es.classify.vectorizer import Vectorizer
from nltk_senseval3_es.features import default_features, window_features

ROUNDS = 500
CORPORA = {
    "S2": ("senseval2-spanish", "training.xml", "test.xml", "key"),
    "EN": ("senseval3-english", "EnglishLS.train", "EnglishLS.test", "EnglishLS.test.key"),
}
FEATURES = {"window": window_features, "rich": default_features}


def load(data, name, features):
    """Return each word's training pairs, and its test pairs."""
    train, test, key = (data / CORPORA[name][0] / file for file in CORPORA[name][1:])
    corpus = open_corpus(train, test=test, key=key)
    return [
        {
            word: labeled_featuresets(corpus.instances(word, split), features, multilabel=True)
            for word in corpus.lexelts()
        }
        for split in ("train", "test")
    ]


def accuracy(answers, test):
    pairs = (zip(answers[word], test[word], strict=True) for word in test)
    hits = [answer in senses_of(gold) for each in pairs for answer, (_, gold) in each]
    return f"{100 * statistics.fmean(hits):.1f}"


def answers_of(classifiers, test):
    return {word: classifiers[word].classify_many([f for f, _ in test[word]]) for word in test}


def exported(folder, train, test=None):
    def rows(pairs):
        return [(featureset, senses_of(label)) for featureset, label in pairs]

    stems = {word: export(folder, word, rows(pairs)) for word, pairs in train.items()}
    for word in test or ():  # apart, so that a sense seen only in testing is not declared
        export(folder / "test", word, rows(train[word]), rows(test[word]))
    return stems


def icsiboost(stems, rounds, repeats=1):
    """Return icsiboost's CPU time for all the stems, and the part of it that is user time."""
    times = []
    for _ in range(repeats):
        before = os.times()
        for stem in stems.values():
            command = ["icsiboost", "-S", stem, "-n", str(rounds), "-E", "1"]
            subprocess.run(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True
            )
        user, system = np.subtract(os.times(), before)[2:4]
        times.append((user + system, user))
    return min(times)


def icsiboost_answers(stem, senses):
    """Return what icsiboost's model answers, after checking that both programs read it alike."""
    held_out = stem.parent / "test" / stem.name
    lines = Path(f"{held_out}.test").read_text().splitlines()
    text = "".join(f"{line.rpartition(',')[0]}, {senses[0]}.\n" for line in lines)
    command = ["icsiboost", "-S", stem, "-C"]
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    theirs = np.loadtxt(output.splitlines(), ndmin=2)[:, len(senses) :]
    names = Names.parse(Path(f"{stem}.names").read_text(), "names")
    model = Shyp.parse(Path(f"{stem}.shyp").read_text(), "model", names)
    np.testing.assert_allclose(
        model.scores(names.records(text, "test")) / ROUNDS, theirs, atol=1e-9
    )
    return [senses[best] for best in theirs.argmax(axis=1)]


def against_icsiboost(data, scratch):
    table("all words", "icsiboost", "its user time", "ours", "ratio", "its accuracy", "ours")
    ratios = []
    for name in CORPORA:
        for kind, features in FEATURES.items():
            train, test = load(data, name, features)
            stems = exported(scratch / name / kind, train, test)
            theirs, user = icsiboost(stems, ROUNDS, repeats=3 if kind == "window" else 1)
            work = partial(BoostingWSD.train_many, train, preset="boostexter", rounds=ROUNDS)
            ours, models = seconds(work, repeats=3)
            ratios.append(theirs / ours)
            answers = {w: icsiboost_answers(stems[w], sorted(models[w].labels())) for w in test}
            scores = accuracy(answers, test), accuracy(answers_of(models, test), test)
            times = (f"{each:.2f}" for each in (theirs, user, ours))
            row(f"{name}, {kind} features", *times, f"{theirs / ours:.1f}", *scores)
    row("geometric mean", "", "", "", f"{statistics.geometric_mean(ratios):.1f}", "", "")


def generated_text(examples, labels, generator):
    """Twenty words an example, from a Zipf distribution; a fifth of them depend on its label."""
    gold = generator.integers(labels, size=examples)
    words = generator.zipf(1.3, (examples, 20)) % 50_000
    words[:, :4] += 7 * gold[:, None]
    return [
        ({"words": frozenset(map(str, line))}, f"s{label}")
        for line, label in zip(words.tolist(), gold, strict=True)
    ]


def generated_numbers(examples, fields, generator):
    gold = generator.integers(5, size=examples)
    vectors = (
        generator.normal(size=(examples, fields)) + generator.normal(size=(5, fields))[gold] / 3
    )
    return [({"x": x}, f"s{y}") for x, y in zip(vectors.astype(np.float32), gold, strict=True)]


def shapes(data, scratch):
    generator = np.random.default_rng(0)
    window, rich = (load(data, "S2", features) for features in FEATURES.values())
    table("shape", "rounds", "icsiboost", "ours", "ratio")
    for shape, rounds, train in [
        ("S2, window features, a word at a time", ROUNDS, window[0]),
        ("S2, rich features, a word at a time", ROUNDS, rich[0]),
        ("100,000 examples of text, 20 labels", 50, {"x": generated_text(100_000, 20, generator)}),
        ("20,000 examples of 20 numbers", 100, {"x": generated_numbers(20_000, 20, generator)}),
        ("150 examples of 768 numbers", 100, {"x": generated_numbers(150, 768, generator)}),
    ]:
        theirs, _ = icsiboost(exported(scratch / "shapes", train), rounds)
        fit = partial(BoostingWSD.train, preset="boostexter", rounds=rounds)
        ours = sum(seconds(partial(fit, pairs), repeats=1)[0] for pairs in train.values())
        row(shape, rounds, f"{theirs:.2f}", f"{ours:.2f}", f"{theirs / ours:.1f}")

    table("S2, rich features, all words", "seconds", "accuracy")
    textbook = {"preset": "boostexter", "rounds": ROUNDS}
    versions = {v: textbook | {"version": v} for v in ("real", "abstaining", "discrete", "mr")}
    for name, options in (
        versions | {p: {"preset": p} for p in ("lazyboosting", "default")}
    ).items():
        ours, models = seconds(partial(BoostingWSD.train_many, rich[0], **options), repeats=3)
        row(name, f"{ours:.2f}", accuracy(answers_of(models, rich[1]), rich[1]))

    table("microseconds a call of `classify`, S2", "NaiveBayesClassifier", "BoostingWSD")
    for kind, (train, test) in zip(FEATURES, (window, rich), strict=True):
        bayes = {w: nltk.NaiveBayesClassifier.train(first_senses(train[w])) for w in train}
        calls = sum(map(len, test.values()))
        runs = (partial(one_by_one, each, test) for each in (bayes, BoostingWSD.train_many(train)))
        row(
            f"{kind} features", *(f"{1e6 * seconds(run, repeats=3)[0] / calls:.0f}" for run in runs)
        )


def one_by_one(classifiers, test):
    return [classifiers[word].classify(featureset) for word in test for featureset, _ in test[word]]


def first_senses(pairs):
    return [(featureset, senses_of(label)[0]) for featureset, label in pairs]


class OnMatrices:
    """A scikit-learn estimator on our vectorizer's matrix, as the least that it can cost."""

    def __init__(self, build, pairs):
        self.vectorizer, matrices = Vectorizer.fit(featureset for featureset, _ in pairs)
        self.model = build().fit(
            sparse.csr_matrix(matrices.binary).sorted_indices(), [label for _, label in pairs]
        )

    def classify_many(self, featuresets):
        return self.model.predict(sparse.csr_matrix(self.vectorizer.transform(featuresets).binary))


def each_word(trainer, train):
    return {word: trainer(pairs) for word, pairs in train.items()}


def learners(data, scratch):
    from lightgbm import LGBMClassifier
    from sklearn.ensemble import AdaBoostClassifier

    train, test = load(data, "S2", default_features)
    train = {word: first_senses(pairs) for word, pairs in train.items()}
    # By default a leaf needs 20 examples, which is more than most senses have.
    lightgbm = partial(LGBMClassifier, min_child_samples=2, n_jobs=1, verbose=-1)
    others = {
        "scikit-learn's AdaBoost, 500 stumps": partial(
            OnMatrices, partial(AdaBoostClassifier, n_estimators=ROUNDS, random_state=0)
        ),
        "LightGBM, 100 rounds": partial(OnMatrices, lightgbm),
        "NLTK's NaiveBayesClassifier": nltk.NaiveBayesClassifier.train,
        "NLTK's MaxentClassifier, 5 iterations": partial(
            nltk.MaxentClassifier.train, trace=0, max_iter=5
        ),
    }
    table("S2, rich features, one sense an example", "seconds to train", "accuracy")
    for name, fit in {
        "BoostingWSD": BoostingWSD.train_many,
        "BoostingWSD, 500 rounds of `boostexter`": partial(
            BoostingWSD.train_many, preset="boostexter", rounds=ROUNDS
        ),
        **{name: partial(each_word, trainer) for name, trainer in others.items()},
    }.items():
        spent, models = seconds(partial(fit, train), repeats=1)
        row(name, f"{spent:.2f}", accuracy(answers_of(models, test), test))


def main():
    parts = {"icsiboost": against_icsiboost, "shapes": shapes, "learners": learners}
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    if args.only != "learners" and not shutil.which("icsiboost"):
        sys.exit("icsiboost is not on PATH; it is at https://github.com/benob/icsiboost")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as scratch, threadpool_limits(1):
        for name, part in parts.items():
            if args.only in (None, name):
                part(args.data, Path(scratch))


if __name__ == "__main__":
    main()

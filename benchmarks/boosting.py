"""Time the boosting engine against icsiboost, an earlier commit and other learners.

python benchmarks/boosting.py [--against REVISION] [--only main|shapes|versions|learners]

icsiboost is taken from PATH, and left out if it is not there. --against names a commit of this
repository, which is timed in turns with the working tree, and must give the same scores.

Times are CPU seconds, user plus system, on one core. Ours run from featuresets to classifiers.
icsiboost's run from its files to its model, in one process a word, with no test file to score.
It hands each field to a worker thread in each round, so its user time is also shown alone.
"""

import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import cache, partial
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
TEXTBOOK = {"preset": "boostexter", "rounds": ROUNDS}
CORPORA = {
    "S2": ("senseval2-spanish", "training.xml", "test.xml", "key"),
    "EN": ("senseval3-english", "EnglishLS.train", "EnglishLS.test", "EnglishLS.test.key"),
}
FEATURES = {"window": window_features, "rich": default_features}


@cache
def load(data, name, kind):
    """Return each word's training pairs, and its test pairs."""
    train, test, key = (data / CORPORA[name][0] / file for file in CORPORA[name][1:])
    corpus = open_corpus(train, test=test, key=key)
    pairs = partial(labeled_featuresets, features=FEATURES[kind], multilabel=True)
    return [
        {word: pairs(corpus.instances(word, split)) for word in corpus.lexelts()}
        for split in ("train", "test")
    ]


def accuracy(answers, test):
    pairs = (zip(answers[word], test[word], strict=True) for word in test)
    hits = [answer in senses_of(gold) for each in pairs for answer, (_, gold) in each]
    return f"{100 * statistics.fmean(hits):.1f}"


def answers_of(classifiers, test):
    return {word: classifiers[word].classify_many([f for f, _ in test[word]]) for word in test}


def classifier_at(revision, scratch):
    """Return `BoostingWSD` as it was at a commit, from a package of another name."""
    git = ["git", "archive", f"{revision}:nltk_senseval3_es", "-o", scratch / "earlier.tar"]
    subprocess.run(git, cwd=Path(__file__).parents[1], check=True)
    shutil.unpack_archive(scratch / "earlier.tar", scratch / "earlier")
    spec = importlib.util.spec_from_file_location("earlier", scratch / "earlier" / "__init__.py")
    sys.modules["earlier"] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package.BoostingWSD


class Race:
    """Prints a table of our time beside the peers that are at hand."""

    def __init__(self, title, scratch, earlier, with_icsiboost=True):
        self.scratch, self.earlier = scratch, earlier
        self.with_icsiboost = with_icsiboost and shutil.which("icsiboost")
        self.ratios = []
        theirs = ["icsiboost", "its user time", "ratio"] if self.with_icsiboost else []
        before = ["earlier", "ratio", "words that score the same"] if earlier else []
        table(title, "ours", *theirs, *before)

    def run(self, name, train, options, together=True, repeats=3):
        """Time one case, and return our classifiers."""

        def fit(learner):
            if together:
                return learner.train_many(train, **options)
            return {word: learner.train(pairs, **options) for word, pairs in train.items()}

        learners = [BoostingWSD, self.earlier] if self.earlier else [BoostingWSD]
        turns = [[seconds(partial(fit, each)) for each in learners] for _ in range(repeats)]
        ours, *before = (min(time for time, _ in runs) for runs in zip(*turns, strict=True))
        models = [classifiers for _, classifiers in turns[-1]]
        cells, ratios = [f"{ours:.2f}"], []
        if self.with_icsiboost:
            stems = exported(self.scratch / "timed", train)
            theirs, user = icsiboost(stems, options["rounds"], repeats if ours < 0.25 else 1)
            ratios.append(theirs / ours)
            cells += f"{theirs:.2f}", f"{user:.2f}", f"{ratios[-1]:.1f}"
        if self.earlier:
            same = sum(same_scores(*(each[w] for each in models), train[w]) for w in train)
            ratios.append(before[0] / ours)
            cells += f"{before[0]:.2f}", f"{ratios[-1]:.2f}", f"{same} of {len(train)}"
        self.ratios.append(ratios)
        row(name, *cells)
        return models[0]

    def summary(self):
        means = [statistics.geometric_mean(each) for each in zip(*self.ratios, strict=True)]
        theirs = ["", "", f"{means[0]:.1f}"] if self.with_icsiboost else []
        row("geometric mean", "", *theirs, *(["", f"{means[-1]:.2f}", ""] if self.earlier else []))


def same_scores(ours, earlier, pairs):
    """Tell whether two classifiers score alike, which one different stump would prevent."""
    featuresets = [featureset for featureset, _ in pairs[:1000]]
    return np.allclose(ours.scores(featuresets), earlier.scores(featuresets), rtol=0, atol=1e-6)


def exported(folder, train, test=None):
    def rows(pairs):
        return [(featureset, senses_of(label)) for featureset, label in pairs]

    return {w: export(folder, w, rows(train[w]), rows(test[w]) if test else ()) for w in train}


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


def icsiboost_answers(stem, held_out, senses):
    """Return what icsiboost's model answers, after checking that both programs read it alike."""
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


def main_cases(data, scratch, earlier):
    race = Race(f"all words, {ROUNDS} rounds", scratch, earlier)
    accuracies = {}
    for name in CORPORA:
        for kind in FEATURES:
            train, test = load(data, name, kind)
            case = f"{name}, {kind} features"
            models = race.run(case, train, TEXTBOOK, repeats=5)
            accuracies[case] = [accuracy(answers_of(models, test), test)]
            if race.with_icsiboost:
                # Apart from the timed files, which must not declare a sense seen only in testing.
                held_out = exported(scratch / "held-out", train, test)
                answers = {
                    word: icsiboost_answers(
                        scratch / "timed" / stem.name, stem, sorted(models[word].labels())
                    )
                    for word, stem in held_out.items()
                }
                accuracies[case].append(accuracy(answers, test))
    race.summary()
    table("accuracy", "ours", *(["icsiboost"] if race.with_icsiboost else []))
    for case, figures in accuracies.items():
        row(case, *figures)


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


def shapes(data, scratch, earlier):
    generator = np.random.default_rng(0)
    race = Race("shape", scratch, earlier)
    for shape, rounds, train in [
        ("S2, window features, a word at a time", ROUNDS, load(data, "S2", "window")[0]),
        ("S2, rich features, a word at a time", ROUNDS, load(data, "S2", "rich")[0]),
        ("100,000 examples of text, 20 labels", 50, {"x": generated_text(100_000, 20, generator)}),
        ("20,000 examples of 20 numbers", 100, {"x": generated_numbers(20_000, 20, generator)}),
        ("150 examples of 768 numbers", 100, {"x": generated_numbers(150, 768, generator)}),
    ]:
        options = TEXTBOOK | {"rounds": rounds}
        race.run(f"{shape}, {rounds} rounds", train, options, together=False)


def versions(data, scratch, earlier):
    train, _ = load(data, "S2", "rich")
    race = Race("S2, rich features, all words", scratch, earlier, with_icsiboost=False)
    for version in "abstaining", "discrete", "mr":
        race.run(version, train, TEXTBOOK | {"version": version})
    for preset in "lazyboosting", "default":
        race.run(preset, train, {"preset": preset})

    table("microseconds a call of `classify`, S2", "NaiveBayesClassifier", "BoostingWSD")
    for kind in FEATURES:
        train, test = load(data, "S2", kind)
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


def learners(data, scratch, earlier):
    from lightgbm import LGBMClassifier
    from sklearn.ensemble import AdaBoostClassifier

    train, test = load(data, "S2", "rich")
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
    parts = {"main": main_cases, "shapes": shapes, "versions": versions, "learners": learners}
    parser = argument_parser(__doc__)
    parser.add_argument("--against", metavar="REVISION", help="a commit to compare with")
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    if not shutil.which("icsiboost"):
        print("icsiboost is not on PATH; it is at https://github.com/benob/icsiboost")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        scratch = Path(folder)
        earlier = classifier_at(args.against, scratch) if args.against else None
        for name in args.only or parts:
            parts[name](args.data, scratch, earlier)


if __name__ == "__main__":
    main()

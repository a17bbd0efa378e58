"""Compare MaxentWSD with NLTK's MaxentClassifier, and measure what re-training adds.

python benchmarks/maxent.py [--data FOLDER] [--only nltk|retraining] [--every N]

Times are CPU seconds on one core. The taggers need NLTK's cess_esp and wordnet.
"""

from functools import partial

import nltk
from common import FOLDERS, argument_parser, row, seconds, table

from nltk_senseval3_es import MaxentWSD, labeled_featuresets, open_corpus, train
from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.evaluation import evaluate
from nltk_senseval3_es.features.codes import code_features

THRESHOLDS = (0.7, 0.8, 0.9)


def flat_features(instance):
    """Every code's fields, with a feature for each member of a set, as NLTK needs them."""
    features = {}
    for name, value in code_features(instance).items():
        if isinstance(value, str):
            features[name] = value
        else:
            features |= {f"{name}({member})": True for member in sorted(value)}
    return features


def against_nltk(data, every):
    """Both learn from the same featuresets. NLTK is slow, so only one word in `every` is used."""
    corpus, tagger = open_corpus(data / FOLDERS["S2"]), get_analyzer("eagles")
    words = corpus.lexelts()[::every]
    training, test = (
        [[i.analysed(tagger) for i in corpus.instances(word, split)] for word in words]
        for split in ("train", "test")
    )
    training = [labeled_featuresets(group, flat_features) for group in training]
    theirs = partial(nltk.MaxentClassifier.train, trace=0)
    trainers = {
        "`MaxentWSD`": MaxentWSD.train,
        "NLTK's default: IIS, 100 iterations": theirs,
        "NLTK's GIS, 100 iterations": partial(theirs, algorithm="gis"),
        "NLTK's IIS, 10 iterations": partial(theirs, max_iter=10),
    }
    total = sum(map(len, test))
    table(f"S2: {len(words)} words, {total} test instances", "seconds", "against ours", "recall")
    times = []
    for name, trainer in trainers.items():
        taken, classifiers = seconds(lambda fit=trainer: list(map(fit, training)), repeats=1)
        times.append(taken)
        right = sum(
            classifier.classify(flat_features(instance)) in instance.senses
            for classifier, group in zip(classifiers, test, strict=True)
            for instance in group
        )
        row(name, f"{taken:.2f}", f"{taken / times[0]:.0f}×", f"{100 * right / total:.1f}")


def retraining(data):
    """Every fifth training instance keeps its label, and the others are the unlabelled pool."""
    table(
        "recall with a fifth of the labels",
        "`maxent`",
        *map("`retraining` at {}".format, THRESHOLDS),
    )
    for name, tagger in ("S2", get_analyzer("eagles")), ("EN", get_analyzer("wordnet", "en")):
        corpus = open_corpus(data / FOLDERS[name])
        training, test = (
            [instance.analysed(tagger) for instance in corpus.instances(split=split)]
            for split in ("train", "test")
        )
        pool = [instance for index, instance in enumerate(training) if index % 5]
        models = [train(training[::5], "maxent")]
        models += [
            train(training[::5], "retraining", unlabelled=pool, threshold=t) for t in THRESHOLDS
        ]
        row(name, *(f"{100 * evaluate(model, test).recall:.1f}" for model in models))


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=["nltk", "retraining"])
    parser.add_argument("--every", type=int, default=10, help="1 gives NLTK all the words")
    args = parser.parse_args()
    parts = {
        "nltk": partial(against_nltk, every=args.every),
        "retraining": retraining,
    }
    for name, part in parts.items():
        if args.only in (None, name):
            part(args.data)


if __name__ == "__main__":
    main()

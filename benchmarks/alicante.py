"""Score Alicante's systems, and print the published figures beside ours.

python benchmarks/alicante.py [--data FOLDER] [--only SYSTEM...]

Each row is a whole task in a new process, from reading its files to its score, in CPU seconds.
The Spanish tagger and the table of Relevant Domains are cached by the first run that needs them.
"""

import json
import multiprocessing
import time
from functools import partial

import nltk
from common import FOLDERS, argument_parser, row, table

from nltk_senseval3_es import open_corpus
from nltk_senseval3_es.evaluation import Experiment
from nltk_senseval3_es.knowledge.senses import wordnet_senses

ALL_FOLDERS = FOLDERS | {"all-words": "senseval3-english-all-words"}
AS_PUBLISHED = {"extended": False}
#: System, settings, task, whether only its nouns count, and the published precision / recall.
RUNS = [
    ("maxent", {}, "S2", False, "67.1 / 67.1"),
    ("maxent", {"codes": "0LWSBCk5", "leave_one_out": False}, "S2", False, ""),
    ("retraining", {}, "S2", False, ""),
    ("ls-spa-su", {}, "S2", False, "84.0 / 84.0 †"),
    ("ls-spa-nosu", {}, "S2", False, "61.9 / 61.9 †"),
    ("ls-spa-pattern", {}, "S2", False, "84.3 / 47.3 †"),
    ("specification-marks", {}, "S2", True, "46.4 / 46.4"),
    ("specification-marks", AS_PUBLISHED, "S2", True, ""),
    ("specification-marks", AS_PUBLISHED | {"scheme": "vote"}, "S2", True, ""),
    ("pattern-nica", {}, "S2", True, "88.7 / 4.8 †"),
    ("pattern-nica", {"selective": False}, "S2", True, ""),
    ("relevant-domains", {}, "S2", False, ""),
    ("lesk", {}, "S2", False, ""),
    ("lesk", {"fallback": True}, "S2", False, ""),
    ("lesk", {"fallback": True}, "S2", True, ""),
    ("ls-eng-su", {}, "EN", False, "78.2 / 31.0"),
    ("ls-eng-nosu", {}, "EN", False, "32 / 20"),
    ("relevant-domains", {}, "EN", False, ""),
    ("relevant-domains", {"levels": 3}, "EN", False, ""),
    ("relevant-domains", AS_PUBLISHED, "EN", False, ""),
    ("lesk", {}, "EN", False, ""),
    ("all-nosu", {}, "all-words", False, "34 / 28"),
    ("all-nosu", AS_PUBLISHED, "all-words", False, ""),
]


def first_sense_precision(corpus, cases):
    """Return how often the inventory's first sense is right on the instances that were answered."""
    answered = [case.example.instance for case in cases if case.answer.sense]
    senses = [corpus.dictionary.get(i.word) or wordnet_senses(i.lemma, i.pos) for i in answered]
    right = sum(first.id in i.senses for i, (first, *_) in zip(answered, senses, strict=True))
    return right / len(answered)


def measure(data, run):
    system, settings, task, nouns_only, published = run
    nltk.data.path.append(str((data / "nltk_data").resolve()))
    start = time.process_time()
    corpus = open_corpus(data / ALL_FOLDERS[task])
    result = Experiment.on(corpus).run(
        system, dictionary=corpus.dictionary, resources=data / "wordnet-maps", **settings
    )
    seconds = time.process_time() - start
    words = [word for word, pos in result.pos.items() if pos == "n" or not nouns_only]
    totals = result.of_words(words)
    cases = [case for case in result.cases if case.answer.word in words]
    shown = [f"{name}={json.dumps(value)}".replace('"', "") for name, value in settings.items()]
    return (
        f"`{' '.join([system, *shown])}`",
        task + " nouns" * nouns_only,
        f"{100 * totals.precision:.1f} / {100 * totals.recall:.1f}",
        published,
        f"{100 * first_sense_precision(corpus, cases):.1f}",
        f"{seconds:.1f}",
    )


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=sorted({run[0] for run in RUNS}))
    args = parser.parse_args()
    runs = [run for run in RUNS if not args.only or run[0] in args.only]
    table("system", "data", "ours, P / R", "published, P / R", "first sense, P", "seconds")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for cells in pool.imap(partial(measure, args.data), runs):
            row(*cells)
        pool.close()
        pool.join()


if __name__ == "__main__":
    main()

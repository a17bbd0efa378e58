"""Print the figures of docs/own-terms.md.

python benchmarks/labelling.py [--data FOLDER] [--only labels|none|pile]

`labels` and `none` need the `encoder` extra, and a few minutes more until S2's vectors are cached.
`pile` needs NLTK's conll2002.
"""

import random
import re
import tempfile
import warnings
from collections import defaultdict
from pathlib import Path
from statistics import mean

import numpy as np
from common import FOLDERS, argument_parser, row, run_command, table

from nltk_senseval3_es import open_corpus, suggest
from nltk_senseval3_es.model import Trainer

LABELS_A_WORD = 10, 20, 40
ROUND = 10
DRAWS = 5
EXAMPLES_A_SENSE = 10
THRESHOLDS = 0.01, 0.02, 0.05, 0.1, 0.2, 0.3
PILE_BYTES = 100_000_000


class Task:
    """S2, with one system's features extracted once."""

    def __init__(self, corpus, system):
        self.pile = [instance for instance in corpus.instances(split="train") if instance.senses]
        self.words = grouped(self.pile, lambda instance: instance.word)
        self.trainer = Trainer(self.pile, system)
        self.examples = {(e.instance.word, e.instance.id): e for e in self.trainer.examples}
        self.test = self.trainer.preparation.examples(corpus.instances(split="test"))

    def fit(self, instances):
        return self.trainer.fit([self.examples[each.word, each.id] for each in instances])

    def accuracy(self, model):
        answers = zip(model.answer(self.test), self.test, strict=True)
        return 100 * mean(answer.sense in example.instance.senses for answer, example in answers)


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def drawn(groups, size, seed):
    rng = random.Random(seed)
    return [each for group in groups for each in rng.sample(group, min(size, len(group)))]


def labels(corpus):
    """Accuracy on S2's test set, by how the labelled training contexts were chosen."""
    table("labels a word", *LABELS_A_WORD)
    for system, encoder in ("contextual", True), ("boosting", False):
        task = Task(corpus, system)
        words = list(task.words)
        at_random, at_once, in_rounds = [], [], []
        for size in LABELS_A_WORD:
            draws = (drawn(task.words.values(), size, seed) for seed in range(DRAWS))
            at_random.append(mean(task.accuracy(task.fit(chosen)) for chosen in draws))
            chosen = suggest(task.pile, words, size, encoder=encoder)
            at_once.append(task.accuracy(task.fit(chosen)))
        chosen, model = [], None
        for size in range(ROUND, max(LABELS_A_WORD) + 1, ROUND):
            chosen += suggest(task.pile, words, ROUND, model, encoder=encoder)
            model = task.fit(chosen)
            if size in LABELS_A_WORD:
                in_rounds.append(task.accuracy(model))
        ways = {"at random": at_random, "suggested at once": at_once, "in rounds of ten": in_rounds}
        for way, scores in ways.items():
            row(f"`{system}`, {way}", *(f"{score:.1f}" for score in scores))


def none(corpus):
    """Leave each sense out in turn, and count the test uses that get "none of these"."""
    task = Task(corpus, "contextual")
    senses = {word: grouped(group, lambda i: i.senses[0]) for word, group in task.words.items()}
    missing, known = [], []
    # One model leaves out the first sense of every word, the next the second, and so on.
    for turn in range(max(map(len, senses.values()))):
        left_out = {w: sorted(each)[turn] for w, each in senses.items() if turn < len(each) > 1}
        groups = [group for w in left_out for s, group in senses[w].items() if s != left_out[w]]
        model = task.fit(drawn(groups, EXAMPLES_A_SENSE, turn))
        test = [example for example in task.test if example.instance.word in left_out]
        answers = model.answer(test, min_familiarity=min(THRESHOLDS))
        for example, answer in zip(test, answers, strict=True):
            right = set(example.instance.senses)
            if right & set(model.sense_counts[answer.word]):
                known.append(answer.familiarity)
            elif left_out[answer.word] in right:
                missing.append(answer.familiarity)
    table("`min_familiarity`", *THRESHOLDS)
    for name, values in ("missing sense caught", missing), ("known senses lost", known):
        shares = (np.mean(np.array(values) < threshold) for threshold in THRESHOLDS)
        row(f"{name}, of {len(values):,}", *(f"{100 * share:.1f}" for share in shares))


def write_pile(path):
    """Repeat conll2002's news to 100 MB, numbering the sentences so that none is a repeat."""
    from nltk.corpus import conll2002

    news = [" ".join(words) for words in conll2002.sents(["esp.train", "esp.testa", "esp.testb"])]
    with path.open("w", encoding="utf-8") as file:
        copy = 0
        while file.tell() < PILE_BYTES:
            copy += 1
            file.writelines(re.sub(r"( \.)?$", f" ({copy}) .\n", line, count=1) for line in news)


def pile(_):
    """Time the command on a 100 MB file, with an empty cache of vectors."""
    table("100 rows from 100 MB", "seconds", "CPU seconds", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        write_pile(Path(folder, "pile.txt"))
        cases = {
            "banco.n": "--word banco.n -n 100",
            "the same, without the encoder": "--word banco.n -n 100 --no-encoder",
            "five words, one too rare to stop the search early": (
                "--word banco.n planta.n PP quedarse.v zoológico.n -n 20"
            ),
        }
        for name, arguments in cases.items():
            command = f"suggest pile.txt -o sheet.csv {arguments}"
            seconds, cpu, megabytes = run_command(command, folder, cache=folder)
            row(name, f"{seconds:.0f}", f"{cpu:.0f}", f"{megabytes:,}")


def main():
    parts = {"labels": labels, "none": none, "pile": pile}
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    warnings.filterwarnings("ignore", ".*that were asked for")  # some words have few contexts
    corpus = open_corpus(args.data / FOLDERS["S2"])
    for name in [args.only] if args.only else parts:
        parts[name](corpus)


if __name__ == "__main__":
    main()

"""Time the scorer on generated files of growing size, and what evaluation adds to training.

python benchmarks/scoring.py [--data FOLDER]

Times are CPU seconds. Scoring includes reading both files, the interval and the summary table.
"""

import argparse
import random
import tempfile
import time
from pathlib import Path

from nltk_senseval3_es import evaluate, open_corpus, score, train

SIZES = (10_000, 100_000, 1_000_000)
WORDS, SENSES = 1_000, 4


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def write_task(folder, size):
    """Write a key, and shuffled answer files with one sense and with every sense's probability."""
    draw = random.Random(0)
    names = [f"word{n % WORDS}.n word{n % WORDS}.n.{n}" for n in range(size)]
    (folder / "key").write_text("".join(f"{name} {draw.randrange(SENSES)}\n" for name in names))
    draw.shuffle(names)
    (folder / "one").write_text("".join(f"{name} {draw.randrange(SENSES)}\n" for name in names))
    weighted = (" ".join(f"{s}/{draw.random():.4f}" for s in range(SENSES)) for _ in names)
    (folder / "all").write_text("".join(f"{n} {w}\n" for n, w in zip(names, weighted, strict=True)))


def scale():
    print(f"| answers | one sense each | {SENSES} weighted senses each |\n|---:|---:|---:|")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_task(folder, size)
            times = [
                seconds(lambda path=folder / kind: score(path, path.with_name("key")).format())
                for kind in ("one", "all")
            ]
        print(f"| {size:,} | {times[0]:.2f} | {times[1]:.2f} |", flush=True)


def real_task(folder):
    corpus = open_corpus(folder / "training.xml", folder / "test.xml", key=folder / "key")
    model, test = train(corpus.instances(split="train")), corpus.instances(split="test")
    model.predict(test)  # so that both timings find the text analysed
    files = sorted((folder / "answers").iterdir())
    rows = {
        "predict": lambda: model.predict(test),
        "evaluate: predict, score, baseline, interval, test": lambda: evaluate(
            model, test
        ).format(),
        f"score {len(files)} answer files": lambda: [score(f, folder / "key") for f in files],
    }
    print("\n| SENSEVAL-2 Spanish, 2,225 test instances | seconds |\n|---|---:|")
    for name, work in rows.items():
        print(f"| {name} | {seconds(work):.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data
    scale()
    real_task(data / "senseval2-spanish")

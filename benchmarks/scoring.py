"""Time the scorer on generated files of growing size, and what evaluation adds to training.

python benchmarks/scoring.py [--data FOLDER]

Times are CPU seconds. Scoring includes reading both files, the interval and the summary table.
"""

import random
import tempfile
from pathlib import Path

from common import FOLDERS, argument_parser, row, seconds, table

from nltk_senseval3_es import evaluate, open_corpus, score, train

SIZES = (10_000, 100_000, 1_000_000)
WORDS, SENSES = 1_000, 4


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
    table("answers", "one sense each", f"{SENSES} weighted senses each")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_task(folder, size)
            times = [
                seconds(lambda path=folder / kind: score(path, path.with_name("key")).format())[0]
                for kind in ("one", "all")
            ]
        row(f"{size:,}", *(f"{time:.2f}" for time in times))


def real_task(folder):
    corpus = open_corpus(folder / "training.xml", folder / "test.xml", key=folder / "key")
    model, test = train(corpus.instances(split="train")), corpus.instances(split="test")
    files = sorted((folder / "answers").iterdir())
    jobs = {
        "predict, on analysed text": lambda: model.predict(test),
        "the same, and the summary table": lambda: evaluate(model, test).format(),
        f"score {len(files)} answer files": lambda: [score(f, folder / "key") for f in files],
    }
    table("SENSEVAL-2 Spanish, 2,225 test instances", "seconds")
    for name, work in jobs.items():
        row(name, f"{seconds(work, repeats=3)[0]:.2f}")


if __name__ == "__main__":
    data = argument_parser(__doc__).parse_args().data
    scale()
    real_task(data / FOLDERS["S2"])

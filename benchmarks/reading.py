"""Time reading against NLTK's reader, and on files the size of the official unlabelled set.

python benchmarks/reading.py [--data FOLDER] [--only nltk|tables|scale|refusals|eagles]

Each row of the scale and refusal tables is measured in a new process. Times are CPU seconds.
"""

import gzip
import os
import resource
import shutil
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

from common import argument_parser, row, seconds, table

from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.corpus import open_corpus, write_corpus
from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.sheets import read_sheet, write_sheet

OFFICIAL_UNLABELLED = 61_252
MEMORY_CAP = 512 * 1024**2


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
        return pool.submit(function, *arguments).result()


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def against_nltk(data, scratch):
    import nltk
    from nltk.corpus.reader import SensevalCorpusReader

    shutil.copy(data / "senseval2-spanish/training.xml", scratch)
    with zipfile.ZipFile(data / "nltk_data/corpora/senseval.zip") as archive:
        (scratch / "interest.pos").write_bytes(archive.read("senseval/interest.pos"))
    nltk.data.path.append(str(scratch))
    table("reading and tokenising", "NLTK, s", "ours, s", "times as fast", "with lemmas, cold, s")
    for name in "training.xml", "interest.pos":
        (scratch / name).chmod(0o644)

        def theirs(name=name):
            reader = SensevalCorpusReader(str(scratch), [name], encoding="latin1")
            return [(each.context, each.position) for each in reader.instances()]

        def ours(name=name):
            return [
                (each.context, each.position) for each in open_corpus(scratch / name).instances()
            ]

        slow, fast = map(
            min, zip(*[(seconds(theirs)[0], seconds(ours)[0]) for _ in range(5)], strict=True)
        )
        cold = in_new_process(read, scratch / name)
        row(name, f"{slow:.2f}", f"{fast:.2f}", f"{slow / fast:.1f}", f"{cold[0] + cold[1]:.2f}")


def read(path):
    """Return the seconds to open a file and to analyse it, and the peak memory."""
    opening, instances = seconds(lambda: open_corpus(path).instances())
    return opening, seconds(lambda: [each.tokens for each in instances])[0], peak_megabytes()


def scale(data, scratch):
    real = open_corpus(data / "senseval3-spanish/Spanish-dev.xml").instances()
    table("file", "instances", "MB", "open, s", "tokens and lemmas, s", "peak MB")
    for kind in "raw", "tagged":
        analyzer = get_analyzer("eagles" if kind == "tagged" else "default")
        analysed = [each.analysed(analyzer) for each in real]
        for size in OFFICIAL_UNLABELLED // 10, OFFICIAL_UNLABELLED:
            path = scratch / f"{kind}.unlab.xml"
            copies = enumerate(islice(cycle(analysed), size))
            instances = (replace(each, id=str(number)) for number, each in copies)
            write_corpus(instances, path, tagged=kind == "tagged")
            opening, analysing, peak = in_new_process(read, path)
            megabytes = path.stat().st_size // 1024**2
            row(kind, f"{size:,}", megabytes, f"{opening:.1f}", f"{analysing:.1f}", f"{peak:,}")


def tables(data, scratch):
    """Time writing and reading sheets of sentences, against pandas."""
    import pandas

    header = ["word", "id", "sentence"]
    instances = open_corpus(data / "senseval2-spanish").instances()
    rows = [[each.word, each.id, each.marked] for each in instances]
    frame = pandas.DataFrame(rows, columns=header)
    peers = {
        "csv": (partial(frame.to_csv, index=False), partial(pandas.read_csv, sep=";")),
        "xlsx": (partial(frame.to_excel, index=False), pandas.read_excel),
    }
    table(f"{len(rows):,} rows", "pandas, s", "ours, s", "times as fast")
    for suffix, (write_frame, read_frame) in peers.items():
        path = scratch / f"ours.{suffix}"
        jobs = {
            "write": (
                partial(write_frame, scratch / f"theirs.{suffix}"),
                partial(write_sheet, path, header, rows),
            ),
            "read": (partial(read_frame, path), partial(all_rows, path)),
        }
        for name, pair in jobs.items():
            theirs, ours = (min(seconds(job)[0] for _ in range(2)) for job in pair)
            row(f"{name} {suffix}", f"{theirs:.2f}", f"{ours:.2f}", f"{theirs / ours:.1f}")


def all_rows(path):
    return list(read_sheet(path).rows)


def refuse(path):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    start = time.process_time()
    try:
        open_corpus(path, lang="es")
    except InputError:
        return f"{time.process_time() - start:.1f}", peak_megabytes()
    raise AssertionError(f"{path} was not refused")


def refusals(data, scratch):
    start = b'<lexelt item="a"><instance id="1"><context><head>a</head> '
    end = b"</context></instance></lexelt>"
    with (scratch / "3-GiB.xml").open("wb") as stream:
        stream.write(start)
        stream.truncate(3 * 1024**3)
    instances = gzip.compress(b"<instance/>" * 2**20)
    (scratch / "3-GiB.xml.gz").write_bytes(gzip.compress(start) + instances * 280)
    words = gzip.compress(b"a " * 2**23)
    (scratch / "1-GiB-context.xml.gz").write_bytes(gzip.compress(start) + words * 64)
    (scratch / "100001-tokens.xml").write_bytes(start + b"a " * 100_000 + end)
    table(f"refused under a cap of {MEMORY_CAP // 1024**2} MB", "s", "peak MB")
    for name in "3-GiB.xml", "3-GiB.xml.gz", "1-GiB-context.xml.gz", "100001-tokens.xml":
        row(name, *in_new_process(refuse, scratch / name))


def eagles(data, scratch):
    """Hold out every tenth file of cess_esp. Settings were chosen on the files after those."""
    from nltk_senseval3_es.analysis.spanish.eagles import EaglesAnalyzer, read_cess_esp

    texts = read_cess_esp()
    analyzer = EaglesAnalyzer(texts=[text for at, text in enumerate(texts) if at % 10])
    training, _ = seconds(lambda: analyzer.analyse("Hola"))
    pairs = [
        pair
        for text in texts[::10]
        for pair in zip(text, analyzer.analyse_forms([leaf[0] for leaf in text]), strict=True)
    ]
    content = [
        (lemma.lower(), ours)
        for (_, lemma, tag), ours in pairs
        if tag[:2] != "NP" and tag[0] in "NVA"
    ]
    passages = [each.passage for each in open_corpus(data / "senseval3-spanish").instances()]
    tokens = sum(len(passage.spans.forms) for passage in passages)
    tagging, _ = seconds(lambda: [analyzer.annotate(passage.spans) for passage in passages])
    table(f"eagles, on {len(pairs):,} held-out tokens", "")
    for name, hits in {
        "whole tag": [tag == ours.tag for (_, _, tag), ours in pairs],
        "word class": [tag[0] == ours.tag[0] for (_, _, tag), ours in pairs],
        "lemma of a common noun, verb or adjective": [gold == t.lemma for gold, t in content],
        "the same with the default analysis": [g == analyzer.lemma(t.form) for g, t in content],
    }.items():
        row(name, f"{sum(hits) / len(hits):.1%}")
    row("training, s", f"{training:.1f}")
    row("tokens a second", f"{tokens / tagging:,.0f}")


def main():
    parts = {
        "nltk": against_nltk,
        "tables": tables,
        "scale": scale,
        "refusals": refusals,
        "eagles": eagles,
    }
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    os.environ.setdefault("NLTK_DATA", str(args.data.resolve() / "nltk_data"))
    for name, part in parts.items():
        if args.only in (None, name):
            with tempfile.TemporaryDirectory() as scratch:
                part(args.data, Path(scratch))


if __name__ == "__main__":
    main()

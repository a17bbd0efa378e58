"""What the benchmarks share: their data, their clock and their tables."""

import argparse
import time
from pathlib import Path

#: The folder of each task, inside the one given as --data.
FOLDERS = {"S2": "senseval2-spanish", "S3": "senseval3-spanish", "EN": "senseval3-english"}


def argument_parser(description):
    """Return a parser that has --data."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--data", type=Path, default=Path("../shared/data"), help="the folder of real corpora"
    )
    return parser


def seconds(work, repeats=1):
    """Return the least CPU time that `work` takes, and its result."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return min(times), result


def table(*headings):
    """Start a Markdown table."""
    print()
    row(*headings)
    row("---", *["---:"] * (len(headings) - 1))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)

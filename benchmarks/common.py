"""What the benchmarks share: their data, their clock and their tables."""

import argparse
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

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


class Usage(NamedTuple):
    seconds: float
    megabytes: int


# A process inherits its parent's peak memory, so a small one in between does the measuring.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)
"""


def run_command(command, folder):
    """Run a command of senseval3-es in a new process, and return its time and peak memory."""
    argv = [sys.executable, "-m", "nltk_senseval3_es", *shlex.split(command)]
    done = subprocess.run(
        [sys.executable, "-c", _MEASURE, *argv], cwd=folder, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr}")
    elapsed, megabytes = done.stdout.split()
    return Usage(float(elapsed), int(megabytes))


def table(*headings):
    """Start a Markdown table."""
    print()
    row(*headings)
    row("---", *["---:"] * (len(headings) - 1))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)

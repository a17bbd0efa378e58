"""What the benchmarks share: their data, their clock and their tables."""

import argparse
import os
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
    cpu_seconds: float
    megabytes: int


# A process inherits its parent's peak memory, so a small one in between does the measuring.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


def run_command(command, folder=None, *, piped="", cache=None):
    """Run a command of senseval3-es in a new process, and return its times and peak memory.

    :param piped: Its standard input.
    :param cache: A folder to use in place of the package's cache. Downloaded encoders stay.
    """
    argv = [sys.executable, "-m", "nltk_senseval3_es", *shlex.split(command)]
    hub = os.environ.get("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
    done = subprocess.run(
        [sys.executable, "-c", _MEASURE, *argv],
        input=piped,
        cwd=folder,
        env=os.environ | ({"XDG_CACHE_HOME": cache, "HF_HOME": hub} if cache else {}),
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr}")
    elapsed, cpu, peak = map(float, done.stdout.split())
    return Usage(elapsed, cpu, round(peak / _MEGABYTE))


def table(*headings):
    """Start a Markdown table."""
    print()
    row(*headings)
    row("---", *["---:"] * (len(headings) - 1))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)

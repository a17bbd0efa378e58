"""Work shared among cores through joblib, with a progress bar."""

import signal
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

from joblib import Parallel, delayed
from tqdm import tqdm

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def in_parallel(
    function: Callable[[_In], _Out],
    items: Collection[_In],
    n_jobs: int = 1,
    progress: bool = False,
    unit: str = "word",
    *,
    threads: bool = False,
) -> list[_Out]:
    """Return `function` of each item, in order.

    :param n_jobs: The number of workers, or -1 for one a core.
    :param unit: What the progress bar calls an item.
    :param threads: Prefer threads to processes, for work that releases Python's lock.

    >>> in_parallel(len, ["uno", "cuatro"])
    [3, 6]
    """
    calls = (delayed(function)(item) for item in items)
    prefer = "threads" if threads else None
    try:
        parallel = Parallel(n_jobs, prefer=prefer, return_as="generator")
    except ValueError:  # the caller chose a backend that gives its results all at once
        return list(Parallel(n_jobs, prefer=prefer)(calls))
    with _ignoring_interrupts(n_jobs != 1):
        results = parallel(calls)  # starts the workers, and returns at once
    return list(tqdm(results, "training", len(items), leave=False, unit=unit, disable=not progress))


@contextmanager
def _ignoring_interrupts(wanted: bool) -> Iterator[None]:
    """Have the processes that start in this block ignore Ctrl-C, which they inherit from this one.

    Each would otherwise print a traceback. This process stops them when it is interrupted.
    """
    if not wanted or threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler or signal.SIG_DFL)

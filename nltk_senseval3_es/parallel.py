"""Work shared among cores through joblib, with a progress bar."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import TypeVar

from joblib import Parallel, delayed
from tqdm import tqdm

_In = TypeVar("_In")
_Out = TypeVar("_Out")
_HANDING_OUT_SECONDS = 0.5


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
    with parallel:
        with _holding_interrupts(n_jobs != 1 and not threads) as held:
            results = parallel(calls)  # starts the workers, and returns at once
        if held:
            # Stopped before it has handed out the calls, joblib's manager thread fails noisily.
            time.sleep(_HANDING_OUT_SECONDS)
            results.throw(KeyboardInterrupt)  # through joblib, which then stops them
        bar = tqdm(results, "training", len(items), leave=False, unit=unit, disable=not progress)
        return list(bar)


@contextmanager
def _holding_interrupts(wanted: bool) -> Iterator[list[int]]:
    """Note any Ctrl-C in the list that is yielded, and keep it from the processes started here.

    Each worker would otherwise print a traceback of its own.
    """
    held: list[int] = []
    in_main_thread = threading.current_thread() is threading.main_thread()
    interrupts_as_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not (wanted and in_main_thread and interrupts_as_usual) or sys.platform == "win32":
        yield held
        return
    resource_tracker.ensure_running()  # starting it later would lift the mask
    signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # which workers inherit
    try:
        yield held
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, signal.default_int_handler)

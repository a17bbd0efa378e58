import subprocess
import sys

import joblib
import pytest

from nltk_senseval3_es.parallel import in_parallel

# Ctrl-C goes to every process of the job. It is sent as the third item is handed out, when the
# workers have just been started.
INTERRUPTED = """
import os, signal, time
from nltk_senseval3_es.parallel import in_parallel

class Items(list):
    def __iter__(self):
        yield from (30, 30)
        os.killpg(0, signal.SIGINT)
        yield 30

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    in_parallel(time.sleep, Items(), n_jobs=2)
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.parametrize("backend", ["loky", "multiprocessing", "threading"])
def test_results_come_in_order_from_any_backend(backend):
    with joblib.parallel_config(backend):
        assert in_parallel(abs, range(0, -9, -1), n_jobs=2) == list(range(9))


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_while_workers_start_stops_them_quietly():
    command = [sys.executable, "-c", INTERRUPTED]
    done = subprocess.run(command, capture_output=True, text=True, start_new_session=True)
    assert (done.stdout, done.stderr) == ("stopped\n", "")

"""Wall-clock time, and peak memory, of functions and commands."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

from tests.benchmarks.inputs import dot_source

ARGDESK = [sys.executable, "-m", "argdesk"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    processor_seconds: float


def seconds(function):
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def cost(command, repeats=3):
    """Of the quickest run, which other work on the machine disturbed least."""
    costs = []
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        costs.append(
            Cost(time.perf_counter() - start, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)
        )
    return min(costs)


def dot_seconds(case):
    source = dot_source(case)
    run = lambda: subprocess.run(["dot", "-Tsvg"], input=source, stdout=subprocess.DEVNULL, check=True)  # noqa: E731
    return min(seconds(run) for _ in range(2))

"""Spread tasks over fresh processes. One that crashes costs only its own task; all end with their parent."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from argdesk.domain.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

_POLL_SECONDS = 0.1
# Each process holds its own copy of the model, in about 350 MB.
_MOST = 4


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST)


def spread(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int, waiting: Callable[[], object]
) -> Iterator[tuple[T, R | InputError]]:
    """Each task with its result or its failure, as they finish. `waiting` is called often, and may raise."""
    processes: dict[Any, BaseProcess] = {}
    busy: dict[Any, T] = {}
    left = iter(tasks)

    def assign(line: Any) -> None:
        """Give the next task, if there is one, to this worker or else to a new one."""
        for task in left:
            if line is None:
                line, process = _start(work)
                processes[line] = process
            busy[line] = task
            with suppress(OSError):  # a worker that has died is noticed when its answer is due
                line.send(task)
            return

    try:
        for _ in range(jobs):
            assign(None)
        while busy:
            waiting()
            ready: list[Any] = wait(list(busy), _POLL_SECONDS)
            for line in ready:
                task = busy.pop(line)
                try:
                    result = line.recv()
                except (EOFError, OSError):
                    result, line = InputError("reading it crashed, or ran out of memory"), None
                assign(line)
                yield task, result
    finally:
        for line, process in processes.items():
            process.terminate()
            process.join()
            line.close()


def _start(work: Callable[[Any], Any]) -> tuple[Any, BaseProcess]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    ours.send(work)
    return ours, process


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Before the work arrives and imports NumPy: each worker has one core.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with suppress(EOFError, OSError):
        work = line.recv()
        while True:
            task = line.recv()
            try:
                result = work(task)
            except InputError as error:
                result = InputError(str(error))
            except Exception as error:
                result = InputError(f"argdesk failed on it ({type(error).__name__}: {error})")
            line.send(result)

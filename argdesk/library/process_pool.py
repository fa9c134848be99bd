"""Runs tasks in fresh processes. One that crashes costs only its own task; all end with their parent."""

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
_MOST_PROCESSES = 4


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_PROCESSES)


def map_in_processes(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int, waiting: Callable[[], object]
) -> Iterator[tuple[T, R | InputError]]:
    """Run `work` on each task in up to `jobs` processes, and yield each with its result or its failure.

    They come as they finish. `waiting` is called often, and may raise to stop the work.
    """
    processes: dict[Any, BaseProcess] = {}
    busy: dict[Any, T] = {}
    left = iter(tasks)

    def assign(pipe: Any) -> None:
        """Give the next task, if there is one, to this worker or else to a new one."""
        for task in left:
            if pipe is None:
                pipe, process = _start(work)
                processes[pipe] = process
            busy[pipe] = task
            with suppress(OSError):  # a worker that has died is noticed when its answer is due
                pipe.send(task)
            return

    try:
        for _ in range(jobs):
            assign(None)
        while busy:
            waiting()
            ready: list[Any] = wait(list(busy), _POLL_SECONDS)
            for pipe in ready:
                task = busy.pop(pipe)
                try:
                    result = pipe.recv()
                except (EOFError, OSError):
                    result, pipe = InputError("reading it crashed, or ran out of memory"), None
                assign(pipe)
                yield task, result
    finally:
        for pipe, process in processes.items():
            process.terminate()
            process.join()
            pipe.close()


def _start(work: Callable[[Any], Any]) -> tuple[Any, BaseProcess]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    ours.send(work)
    return ours, process


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Before the work arrives and imports NumPy: each worker has one core.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with suppress(EOFError, OSError):
        work = pipe.recv()
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except InputError as error:
                result = InputError(str(error))
            except Exception as error:
                result = InputError(f"argdesk failed on it ({type(error).__name__}: {error})")
            pipe.send(result)

"""Spreads a long run of numbered tasks over several processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread
from typing import TypeVar

from scenes.cli.errors import CANNOT_RUN, CommandError

T = TypeVar("T")

BATCH = 25


def map_in_workers(task: Callable[[int], T], numbers: range, workers: int) -> Iterator[T]:
    """In order. Only a few batches are handed out ahead, as there may be millions."""
    pending: deque[Future[list[T]]] = deque()
    try:
        with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
            try:
                for start in range(0, len(numbers), BATCH):
                    pending.append(pool.submit(_run_batch, task, numbers[start : start + BATCH]))
                    if len(pending) > 4 * workers:
                        yield from pending.popleft().result()
                while pending:
                    yield from pending.popleft().result()
            finally:
                # After Ctrl+C or a failure, the pool would wait for every batch that it has.
                for worker in multiprocessing.active_children() if pending else ():
                    worker.terminate()
    except BrokenProcessPool:
        raise CommandError("a worker process was killed", CANNOT_RUN) from None
    except OSError as error:
        raise CommandError(f"cannot start the workers: {error.strerror}", CANNOT_RUN) from None


def _run_batch(task: Callable[[int], T], numbers: range) -> list[T]:
    return list(map(task, numbers))


def _start_worker() -> None:
    # Only the parent hears Ctrl+C, so that it is not answered by a traceback from each worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

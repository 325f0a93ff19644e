"""What the desktop's probes share: timing a wait, and printing the figures."""

import json
import os
import resource
import time
from collections.abc import Iterator

from tools.benchmarks.probes.scripts import WAITING_SECONDS


def for_seconds(seconds: float) -> Iterator[None]:
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        yield


class ProcessorUse:
    """Of every thread in this process, from now."""

    def __init__(self) -> None:
        self._began, self._used = time.perf_counter(), time.process_time()

    @property
    def done(self) -> bool:
        return time.perf_counter() - self._began >= WAITING_SECONDS

    @property
    def share(self) -> float:
        return (time.process_time() - self._used) / (time.perf_counter() - self._began)


def report(**figures: object) -> None:
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps(figures | {"memory": memory}), flush=True)
    os._exit(0)

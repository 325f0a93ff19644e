"""Long work, done a little each frame so that no frame waits for it."""

import time
from typing import Generic, TypeVar

from game.thought import Thought

T = TypeVar("T")

SECONDS_PER_FRAME = 0.003
# For a screen on which nothing moves while it waits.
IDLE_SECONDS = 0.01


class Job(Generic[T]):
    def __init__(self, work: Thought[T]) -> None:
        self._work = work
        # How many times it has yielded.
        self.steps = 0
        self._results: list[T] = []

    @property
    def done(self) -> bool:
        return bool(self._results)

    @property
    def result(self) -> T:
        return self._results[0]

    def run(self, seconds: float = SECONDS_PER_FRAME) -> bool:
        """Work for about so long. Returns whether it is done."""
        # The real clock, as this is about the processor's time and not the game's.
        deadline = time.perf_counter() + seconds
        while not self.done:
            try:
                next(self._work)
            except StopIteration as end:
                self._results.append(end.value)
            self.steps += 1
            if time.perf_counter() >= deadline:
                break
        return self.done

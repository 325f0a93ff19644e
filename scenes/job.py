"""A thought, taken a little at a time so that no frame waits for it."""

import time
from typing import Generic, TypeVar

from game.thought import Thought

T = TypeVar("T")

SECONDS_PER_FRAME = 0.003


class Job(Generic[T]):
    def __init__(self, thought: Thought[T]) -> None:
        self._thought = thought

    def step(self, seconds: float = SECONDS_PER_FRAME) -> T | None:
        """Think for one frame's share. Returns the conclusion, once there is one."""
        # The real clock, as this is about the processor's time and not the game's.
        deadline = time.perf_counter() + seconds
        try:
            next(self._thought)
            while time.perf_counter() < deadline:
                next(self._thought)
        except StopIteration as end:
            conclusion: T = end.value
            return conclusion
        return None

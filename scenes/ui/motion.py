"""Values that change with time. Time is handed in, so motion can be paused, hurried or skipped."""

import heapq
import itertools
from collections.abc import Callable

from pygame.math import clamp, lerp

Easing = Callable[[float], float]


def linear(share: float) -> float:
    return share


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self._until = 0.0
        self._cues: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()

    @property
    def moving(self) -> bool:
        return self.now < self._until or bool(self._cues)

    @property
    def left(self) -> float:
        return max(0, self._until - self.now)

    def advance(self, elapsed: float, stretch: float = 1) -> None:
        """With a `stretch` of 2 everything takes twice as long, and with 0 no time at all."""
        self.now = self.now + elapsed / stretch if stretch else max(self.now, self._until)
        while self._cues and self._cues[0][0] <= self.now:
            heapq.heappop(self._cues)[2]()

    def skip(self) -> None:
        self.advance(0, stretch=0)

    def cut_short(self) -> None:
        """Jump to the end, without the cues on the way."""
        self._cues.clear()
        self.skip()

    def after(self, delay: float, cue: Callable[[], None]) -> None:
        self.run_for(delay)
        heapq.heappush(self._cues, (self.now + delay, next(self._order), cue))

    def run_for(self, seconds: float) -> None:
        self._until = max(self._until, self.now + seconds)


class Tween:
    """A number on its way from one value to another."""

    def __init__(self, timeline: Timeline, value: float = 0) -> None:
        self._timeline = timeline
        self._origin = self.target = value
        self._start = self._end = 0.0
        self._easing: Easing = linear

    @property
    def value(self) -> float:
        now = self._timeline.now
        if now >= self._end:
            return self.target
        share = clamp((now - self._start) / (self._end - self._start), 0, 1)
        # Not clamped, as an easing may overshoot.
        return lerp(self._origin, self.target, self._easing(share), False)

    def to(
        self, target: float, seconds: float, easing: Easing = ease_out, delay: float = 0
    ) -> None:
        if target != self.target:
            self._run(self.value, target, seconds, easing, delay)

    def play(self, seconds: float, easing: Easing = linear, delay: float = 0) -> None:
        """Run from 0 to 1."""
        self._run(0, 1, seconds, easing, delay)

    def jump(self, value: float) -> None:
        self.target, self._end = value, 0.0

    def _run(
        self, origin: float, target: float, seconds: float, easing: Easing, delay: float
    ) -> None:
        self._origin, self.target, self._easing = origin, target, easing
        self._start = self._timeline.now + delay
        self._end = self._timeline.now + (delay + seconds)
        self._timeline.run_for(delay + seconds)

"""The count that every total follows up from nothing, until each stops at its own figure."""

import math
from collections.abc import Callable

from scenes.ui.motion import Timeline, Tween

WAIT_SECONDS, COUNT_SECONDS, BREATH_SECONDS = 0.2, 1.5, 0.25
TICK_SECONDS = 0.06


class TotalsCount:
    """All count at one pace, so no player is seen to lead until another has stopped."""

    def __init__(self, timeline: Timeline, highest: int, tick: Callable[[], None]) -> None:
        self._timeline, self._highest, self._tick = timeline, highest, tick
        self._count, self._clock = Tween(timeline), Tween(timeline)
        # The figures change only with a tick, as each new one has to be drawn.
        self.figure = 0
        self._ticked = 0.0

    @property
    def count(self) -> float:
        return self._count.value

    @property
    def is_over(self) -> bool:
        return self._clock.value >= 1

    def start(self) -> None:
        # It slows towards the end, where a close game is decided.
        self._count.to(self._highest, COUNT_SECONDS, _slowing, WAIT_SECONDS)
        self._clock.play(WAIT_SECONDS + COUNT_SECONDS + BREATH_SECONDS)

    def update(self) -> None:
        now, figure = self._timeline.now, int(self.count)
        if figure != self.figure and now - self._ticked >= TICK_SECONDS:
            self.figure, self._ticked = figure, now
            self._tick()

    def finish(self) -> None:
        self._count.jump(self._highest)
        self._clock.jump(1)
        self.figure = self._highest


def _slowing(share: float) -> float:
    return 1 - math.pow(1 - share, 1.7)

"""The title's pieces arrive one after another, so that no frame has to draw them all."""

from pygame.math import clamp

from scenes.ui.motion import Timeline, Tween

SECONDS = 1.0
# Without travel the pieces only appear, and sooner.
STILL_SECONDS = 0.35
# The share of the whole for which one piece travels.
TRAVEL = 0.35


class Entrance:
    def __init__(self, timeline: Timeline) -> None:
        self._progress = Tween(timeline, 1)
        self._still = False

    def start(self, *, still: bool) -> None:
        self._still = still
        self._progress.play(STILL_SECONDS if still else SECONDS)

    def finish(self) -> None:
        self._progress.jump(1)

    @property
    def finished(self) -> bool:
        return self._progress.value >= 1

    def share(self, turn: float) -> float:
        """How far a piece has come: 0 until its `turn`, from 0 to 1, and 1 once it is in place."""
        share = clamp((self._progress.value - turn * (1 - TRAVEL)) / TRAVEL, 0, 1)
        return 1 if share and (self._still or self.finished) else share

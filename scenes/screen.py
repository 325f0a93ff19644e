"""What every full-screen scene extends: it has the backdrop, and is wiped in."""

from abc import abstractmethod

from scenes.context import Context
from scenes.platform.audio import Track
from scenes.scene import Scene
from scenes.ui import backdrops
from scenes.ui.frame import Frame
from scenes.ui.motion import Tween
from scenes.ui.wipe import wipe

WIPE_SECONDS = 0.25


class Screen(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._entrance = Tween(self.timeline, 1)

    @property
    def music(self) -> Track | None:
        return Track.TITLE

    @property
    def entering(self) -> bool:
        return self._entrance.value < 0.7

    def enter(self) -> None:
        if self.context.stack.screens_shown > 1:
            self._entrance.play(WIPE_SECONDS)

    @abstractmethod
    def compose_screen(self, frame: Frame) -> None: ...

    def compose(self, frame: Frame) -> None:
        backdrops.night(frame)
        self.compose_screen(frame)
        if self.context.stack.top is self and self._entrance.value < 1:
            wipe(frame, self._entrance.value, sweeping=not self.context.settings.reduced_motion)

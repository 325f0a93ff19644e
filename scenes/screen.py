"""What every full-screen scene extends: it has the backdrop, and is wiped in."""

from abc import abstractmethod

from scenes.context import Context
from scenes.platform.audio import Track
from scenes.scene import Scene
from scenes.settings import Speed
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
        self._covered = False

    @property
    def music(self) -> Track | None:
        return Track.TITLE

    @property
    def moving(self) -> bool:
        return super().moving or self._covered

    @property
    def covered(self) -> bool:
        """Whether the wipe has yet to lift."""
        return self._covered

    def enter(self) -> None:
        instant = self.context.settings.animation is Speed.INSTANT
        self._covered = self.context.stack.screens_shown > 1 and not instant

    def uncover(self) -> None:
        """Its art is ready, so the wipe can lift."""
        self._covered = False
        self._entrance.play(WIPE_SECONDS)

    def compose_backdrop(self, frame: Frame) -> None:
        backdrops.night(frame)

    @abstractmethod
    def compose_screen(self, frame: Frame) -> None: ...

    def compose(self, frame: Frame) -> None:
        self.compose_backdrop(frame)
        self.compose_screen(frame)
        lifted = 0 if self._covered else self._entrance.value
        if self.context.stack.top is self and lifted < 1:
            wipe(frame, lifted, sweeping=not self.context.settings.reduced_motion)

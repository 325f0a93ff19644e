"""The scene stack: one screen, and any dialogs over it."""

from collections.abc import Callable

from scenes.platform.input.actions import Action
from scenes.scene import Scene
from scenes.ui.frame import Frame, Highlights
from scenes.ui.press_guard import PressGuard, ScreenChange


class SceneStack:
    """Only the top scene is updated, and it gets only the presses that were meant for it."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        # The scenes that wait for a detour to end.
        self._waiting: list[Scene] = []
        self.guard = PressGuard()
        self.screens_shown = 0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def paused(self) -> bool:
        return any(scene.pauses for scene in self.scenes)

    def show(self, make: Callable[[], Scene]) -> None:
        """Replace every scene. The new one is made last, so it sees what the old ones saved."""
        leaving, self.scenes, self._waiting = [*self._waiting, *self.scenes], [], []
        for scene in reversed(leaving):
            scene.leave()
        self.screens_shown += 1
        self.push(make())

    def detour(self, make: Callable[[], Scene]) -> None:
        """Show another screen, and keep these scenes as they are for `come_back`."""
        self.top.focus.let_go()
        waiting, self.scenes = self.scenes, []
        self.show(make)
        self._waiting = waiting

    def come_back(self) -> None:
        leaving, self.scenes, self._waiting = self.scenes, self._waiting, []
        for scene in reversed(leaving):
            scene.leave()
        self.changed()

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.focus.let_go()
        self.scenes.append(scene)
        self.changed(scene.arrival)
        scene.enter()

    def pop(self) -> None:
        scene = self.scenes.pop()
        self.changed()
        scene.leave()

    def changed(self, change: ScreenChange = ScreenChange.ORDINARY) -> None:
        """A scene calls this when its controls stay in place but come to mean something new."""
        self.top.focus.cancel_presses()
        self.guard.screen_changed(change)

    def admits(self, action: Action, frame: Frame) -> bool:
        """Whether `action` is meant for the top scene, whose controls are on `frame`."""
        if self.guard.admits(action, frame, self.top.focus.id):
            return True
        self.top.missed_presses(self.guard.strays)
        return False

    def compose(self, frame: Frame) -> None:
        """The screen at the bottom, and only the top dialog."""
        if self.top.is_dialog:
            frame.begin_layer(Highlights())
            self.scenes[0].compose(frame)
        frame.begin_layer(self.top.focus.highlights(frame.device))
        self.top.compose(frame)

"""Scenes, and the stack that they lie on."""

from abc import ABC, abstractmethod

from scenes.platform.input.actions import Action
from scenes.ui.focus import Focus
from scenes.ui.frame import Frame, Highlights
from scenes.ui.motion import Timeline
from scenes.ui.press_guard import PressGuard, ScreenChange


class Scene(ABC):
    # An overlay lets the scene beneath show through, standing still.
    is_dialog = False
    # Whether this is the pause menu, which an embedding page may open and close.
    pauses = False
    # What its opening means for a press that was meant for the scene before.
    arrival = ScreenChange.ORDINARY
    # The control that takes the focus when it has nowhere else to be.
    default_focus: str | None = None

    def __init__(self) -> None:
        self.focus = Focus()
        self.timeline = Timeline()

    @property
    def moving(self) -> bool:
        """Whether the picture may change without the player doing anything."""
        return self.timeline.moving

    @abstractmethod
    def compose(self, frame: Frame) -> None:
        """Put this scene's picture and controls on `frame`. It must change nothing else."""

    def speech(self, frame: Frame) -> list[str] | None:
        """What a screen reader is told, besides the focus; or None while the picture settles."""
        if self.moving:
            return None
        labelled = [control.area for control in frame.controls if control.focusable]
        loose = (
            line.text
            for line in frame.text_lines
            if not any(a.holds(line.area.centre) for a in labelled)
        )
        return [" ".join(loose)]

    def update(self, elapsed: float, stretch: float) -> None:
        self.timeline.advance(elapsed, stretch)

    def handle(self, action: Action) -> bool:
        """Returns whether the action was used. If not, it goes to the focus."""
        return False

    def missed_presses(self, count: int) -> None:
        """So many presses in a row have been dropped as stray."""
        return


class SceneStack:
    """Only the top scene acts and feels time pass, and it gets only the presses meant for it."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.guard = PressGuard()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def paused(self) -> bool:
        return any(scene.pauses for scene in self.scenes)

    def show(self, scene: Scene) -> None:
        self.scenes = [scene]
        self.changed(scene.arrival)

    def push(self, scene: Scene) -> None:
        self.top.focus.let_go()
        self.scenes.append(scene)
        self.changed(scene.arrival)

    def pop(self) -> None:
        self.scenes.pop()
        self.changed()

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
        """The screen at the bottom, and the one overlay on top of it."""
        if self.top.is_dialog:
            frame.begin_layer(Highlights())
            self.scenes[0].compose(frame)
        frame.begin_layer(self.top.focus.highlights(frame.device))
        self.top.compose(frame)

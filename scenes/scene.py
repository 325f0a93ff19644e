"""What every scene is. A full-screen one extends Screen, and one that lies over it Dialog."""

from abc import ABC, abstractmethod

from scenes.platform.input.actions import Action
from scenes.ui.focus import Focus
from scenes.ui.frame import Frame
from scenes.ui.looks import FELTS
from scenes.ui.motion import Timeline
from scenes.ui.press_guard import ScreenChange


class Scene(ABC):
    # A dialog is drawn over the screen beneath, which stands still.
    is_dialog = False
    # Whether this is the pause menu, which an embedding page may open and close.
    pauses = False
    # How long the press guard holds back repeated presses when it opens.
    arrival = ScreenChange.ORDINARY
    # The control that takes the focus when it has nowhere else to be.
    default_focus: str | None = None
    # The felt that this screen has, unless the player has chosen another.
    house_felt = FELTS[0]

    def __init__(self) -> None:
        self.focus = Focus()
        self.timeline = Timeline()

    @property
    def moving(self) -> bool:
        """Whether the picture may change without the player doing anything."""
        return self.timeline.moving

    @property
    def lively(self) -> bool:
        """Whether something moves only for show. It is drawn, but nothing waits for it."""
        return False

    @property
    def entering(self) -> bool:
        """Whether it is still sliding or fading in, so that its art may arrive a frame late."""
        return False

    @property
    def in_play(self) -> bool:
        """Whether it is a table at which a person has a game to play."""
        return False

    def enter(self) -> None:
        """It has been put on the stack: the place to start sounds and animations."""
        return

    def leave(self) -> None:
        """It has been taken off the stack."""
        return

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
        """`stretch` is what the animation setting multiplies durations by."""
        self.timeline.advance(elapsed, stretch)

    def on_download(self) -> None:
        """An asset has come, or has failed, so what stopped for want of it may be tried again."""
        return

    def on_language(self) -> None:
        """The language has changed, so any words that it has kept are out of date."""
        return

    def accepts(self, pad: int, action: Action) -> bool:
        """Whether this gamepad may do this. It is asked before the action is handled."""
        return True

    def handle(self, action: Action) -> bool:
        """Returns whether the action was used. If not, it goes to the focus."""
        return False

    def missed_presses(self, count: int) -> None:
        """Called when a press is dropped as stray. `count` is how many have been, in a row."""
        return

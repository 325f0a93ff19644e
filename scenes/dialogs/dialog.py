"""What every dialog extends: a panel that rises over the screen, and that Back closes."""

from collections.abc import Callable

from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.scene import Scene
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.motion import Tween, ease_out
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Radius, Space, Text
from scenes.ui.wipe import veil
from scenes.words import _

ENTRANCE_SECONDS = 0.2
VEIL_OPACITY = 0.74


class Dialog(Scene):
    is_dialog = True
    # It opens with the focus on its safest control.
    arrival = ScreenChange.HARMLESS

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._entrance = Tween(self.timeline, 1)

    @property
    def entering(self) -> bool:
        return self._entrance.value < 1

    def enter(self) -> None:
        if not self.context.settings.reduced_motion:
            self._entrance.play(ENTRANCE_SECONDS, ease_out)

    def handle(self, action: Action) -> bool:
        if action in (Command.BACK, Command.MENU):
            self.context.play_sound(Sound.RELEASE)
            self.close()
            return True
        return False

    def close(self) -> None:
        self.context.stack.pop()

    def reading_panel(self, frame: Frame, title: str, link: widgets.Link | None = None) -> Area:
        """A panel for reading, as large as is comfortable."""
        return self.panel(frame, title, *((440, 660) if frame.tall else (784, 400)), link)

    def panel(
        self,
        frame: Frame,
        title: str,
        w: float,
        h: float,
        link: widgets.Link | None = None,
        icon: Callable[[Area], None] | None = None,
    ) -> Area:
        """Draw the panel and its heading. Returns the body: `w` by `h`, or as much as fits.

        A `link` is a button in the heading, and `icon` composes a square one there.
        """
        small = min(frame.area.w, frame.area.h) < 380
        pad, bar = (10, 38) if small else (16, widgets.TARGET)
        area = frame.area.inset(Space.M if small else Space.XL).centred(
            w + 2 * pad, h + bar + 2.6 * pad
        )
        area = area.moved(0, 24 * (1 - self._entrance.value))
        veil(frame, frame.theme.shadow, VEIL_OPACITY)
        frame.flatten()
        frame.panel(area, Radius.DIALOG, *frame.theme.dialog)
        frame.outline(area, Radius.DIALOG, frame.theme.dialog_edge, 1.5)
        heading, body = area.inset(pad).cut_top(bar, 0.6 * pad)
        corner, heading = heading.cut_right(bar, Space.L)
        if icon:
            place, heading = heading.cut_right(bar, Space.L)
            icon(place)
        if link:
            place, heading = heading.cut_right(96, Space.L)
            widgets.button(frame, place, *link, size=Text.LABEL)
        frame.text(
            heading.moved(4, 0), title, Text.TITLE, frame.theme.text, Typeface.DISPLAY, Align.LEFT
        )
        widgets.icon_button(frame, Control("close", corner, _("Close"), self.close), Icon.CLOSE)
        return body

"""What the demonstration game and the high scores after it share: any press ends them."""

from scenes.platform.input.actions import Action, Device, Direction, Signal, is_press
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _

INVITATIONS = {
    Device.MOUSE: N_("Demo: click anywhere"),
    Device.TOUCH: N_("Demo: tap anywhere"),
    Device.KEYBOARD: N_("Demo: press any key"),
    Device.GAMEPAD: N_("Demo: press any button"),
}


def ends_it(action: Action) -> bool:
    return (
        is_press(action)
        or isinstance(action, Direction)
        or action in (Signal.ANY_KEY, Signal.PAUSE)
    )


def invite(frame: Frame, area: Area) -> None:
    frame.panel(area, Radius.CARD, frame.theme.night)
    words = _(INVITATIONS[frame.device])
    frame.text(area.inset(Space.L), words, Text.HEADING, frame.theme.gold, Typeface.DISPLAY)

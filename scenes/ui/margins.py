"""The margins that every full-screen scene keeps."""

from scenes.platform.input.actions import Device
from scenes.render.area import Area
from scenes.ui.frame import Frame
from scenes.ui.theme import Space

MAX_WIDE = (1040, 600)
MAX_TALL = (620, 900)
FOOTER = 26


def screen_area(frame: Frame) -> tuple[Area, Area]:
    """The part of the window that a screen uses, and the strip under it for prompts."""
    small = min(frame.area.w, frame.area.h) < 380
    area = frame.area.inset(
        Space.M if small else Space.XL if frame.tall else Space.XXL, Space.M if small else Space.XL
    )
    area = area.centred(*(MAX_TALL if frame.tall else MAX_WIDE))
    # An upright window is mostly a phone's, which needs prompts only if it has a pad.
    upright = 700 if frame.device is Device.GAMEPAD else 800
    if area.h < (upright if frame.tall else 420):
        return area.cut_top(area.h - 3)[0], area.cut_bottom(0)[0]
    footer, area = area.cut_bottom(FOOTER)
    return area, footer.moved(0, 7)

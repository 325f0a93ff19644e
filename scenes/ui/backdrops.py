"""What everything else lies on: the night, the felt and the card."""

from scenes.render.area import Area
from scenes.render.art import Backdrop, Felt
from scenes.ui import theme
from scenes.ui.frame import Frame

PANEL_RADIUS = 20


def night(frame: Frame) -> None:
    if frame.high_contrast:
        frame.block(frame.area, "#000000")
    else:
        frame.fill(frame.area, Backdrop)


def felt(frame: Frame, area: Area) -> None:
    if frame.high_contrast:
        frame.outline(area, PANEL_RADIUS, "#ffffff")
        return
    _drop_shadow(frame, area)
    frame.fill(area, Felt, frame.px(PANEL_RADIUS), frame.px(5))


def card(frame: Frame, area: Area) -> None:
    _drop_shadow(frame, area)
    frame.panel(area, PANEL_RADIUS, theme.CARD)


def _drop_shadow(frame: Frame, area: Area) -> None:
    frame.panel(area.cut_bottom(2 * PANEL_RADIUS)[0].moved(0, 5), PANEL_RADIUS, theme.SHADOW)

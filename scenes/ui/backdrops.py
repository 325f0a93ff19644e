"""The backgrounds: the dark backdrop of every screen, its rays, the felt and the card."""

import math

from scenes.render.area import Area
from scenes.render.art import Backdrop, Baize
from scenes.render.colour import mixed
from scenes.render.rays import Rays
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius


def night(frame: Frame) -> None:
    frame.fill(frame.area, Backdrop, *frame.theme.backdrop)


def rays(frame: Frame) -> None:
    """Over the night, for a moment that is an occasion. High contrast stays plain."""
    if not frame.theme.outline:
        lit, dark = frame.theme.backdrop
        reach = frame.px(math.hypot(frame.area.w, frame.area.h) * 0.53)
        art = Rays(16, 0, reach, round(reach * 1.2), 0.5, 6, lit, mixed(lit, dark, 0.35))
        frame.place(art, frame.area.centre)
        frame.glow(frame.area.inset(frame.area.w * 0.05, 0), frame.theme.sunburst[1], 0.75)
        frame.flatten()


def table(frame: Frame, felt: Area, card: Area) -> None:
    """A game with no card gives it no height."""
    _felt(frame, felt)
    if card.h:
        _drop_shadow(frame, card)
        frame.panel(card, Radius.PANEL, frame.theme.card)
    # Whatever moves is then drawn over one layer, and not three.
    frame.flatten()


def _felt(frame: Frame, area: Area) -> None:
    if frame.theme.outline:
        frame.outline(area, Radius.PANEL, frame.theme.outline)
        return
    _drop_shadow(frame, area)
    frame.fill(area, Baize, frame.px(Radius.PANEL), frame.px(6), *frame.theme.felt)


def _drop_shadow(frame: Frame, area: Area) -> None:
    frame.panel(area.cut_bottom(2 * Radius.PANEL)[0].moved(0, 5), Radius.PANEL, frame.theme.shadow)

"""The title's buttons: big ones with an emblem and a note, and small quiet ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import pygame

from scenes.render.area import Area
from scenes.render.art import Art, svg
from scenes.render.fonts import Typeface
from scenes.render.shapes import INK, oval, shape, star, stroke
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.ui.widgets import Link
from scenes.words import N_

WAITING = N_("A game is waiting")
EDGE = 1.8


def _tile(x: float, y: float, side: float, colour: str, tilt: int = 0, marks: str = "") -> str:
    """A rounded square, with `marks` about its centre."""
    place = f'x="{-side / 2}" y="{-side / 2}" width="{side}" height="{side}" rx="{side / 4}"'
    square = f'<rect {place} fill="{colour}" stroke="{INK}" stroke-width="{EDGE}"/>'
    return f'<g transform="translate({x} {y}) rotate({tilt})">{square}{marks}</g>'


_EYES = oval(-3, -1.5, 1.3, 1.7, INK) + oval(3, -1.5, 1.3, 1.7, INK)
_SMILEY = _EYES + stroke("M-3 2.6Q0 5.6 3 2.6", 1.5)
_SCHEMER = _EYES + stroke("M-3 4Q1 6 4.5 3M-6 -5L-2 -4M6 -5L2 -4", 1.5)
_CROWN = "M8.5 11L7 2.5L12.5 6L16 1.4L19.5 6L25 2.5L23.5 11Z"
_FIVE = "".join(oval(x, y, 2.3, 2.3, INK) for x, y in ((-6, -6), (6, -6), (0, 0), (-6, 6), (6, 6)))


class Emblem(Enum):
    """Each is SVG on a 32 by 32 grid."""

    PLAY = shape("M7 6Q7 2 11 4L27 14Q30 16 27 18L11 28Q7 30 7 26Z", "#fbf5e6", EDGE)
    DIE = _tile(16, 16, 25, "#fbf5e6", -10, _FIVE)
    RIVAL = _tile(16, 20, 21, "#bb98ff", 0, _SCHEMER) + shape(_CROWN, "#ffcf3d", EDGE)
    CALENDAR = (
        _tile(16, 17.5, 25, "#fbf5e6")
        + shape("M3.5 12Q3.5 5 10 5H22Q28.5 5 28.5 12Z", "#ff6b5e", EDGE)
        + stroke("M10.5 2.6V7M21.5 2.6V7", 2.6, "#ffe27a")
        + star(16, 20.6, 7.4, "#e08a00")
    )
    FRIENDS = _tile(10, 12, 16, "#4fe0c4", -10, _SMILEY) + _tile(22, 21, 16, "#ffd35c", 10, _SMILEY)
    JOYSTICK = (
        shape("M3 28V24Q3 20 7 20H25Q29 20 29 24V28Z", "#bb98ff", EDGE)
        + stroke("M13 22L15 10", 6.4)
        + stroke("M13 22L15 10", 2.8, "#fbf5e6")
        + oval(15.4, 8.4, 6.4, 6.4, "#ff5470", EDGE)
        + oval(13.4, 6.2, 1.7, 1.7, "#ffd9dd")
        + oval(23.4, 20.2, 3.2, 2.4, "#ffcf3d", EDGE)
    )
    BULB = (
        shape("M11 22Q11 19 8.5 16.5A9.6 9.6 0 1 1 23.5 16.5Q21 19 21 22Z", "#ffe27a", EDGE)
        + shape("M11.5 22H20.5V27Q20.5 30 16 30Q11.5 30 11.5 27Z", "#bb98ff", EDGE)
        + stroke("M12 11Q12.5 7.5 16 7", 2, "#ffffff")
    )
    CODE = _tile(16, 16, 25, "#8fc2ff", 8, stroke("M-2 -7L-4 7M4 -7L2 7M-6 -3H7M-7 3H6", 2.2))


@dataclass(eq=False, repr=False)
class EmblemArt(Art):
    emblem: Emblem
    side: int

    def render(self) -> pygame.Surface:
        drawing = f'<g transform="scale({self.side / 32})">{self.emblem.value}</g>'
        return svg(self.side, self.side, drawing)


def choice(
    frame: Frame, control: Control, emblem: Emblem, note: str, *, primary: bool = False
) -> None:
    style = frame.theme.primary_key if primary else frame.theme.plain_key
    label, spoken = control.label, f"{control.label}, {note}"
    face = widgets.key_cap(frame, control._replace(label=spoken), style).inset(Space.M, 0)
    size = min(32 if primary else Text.TITLE, face.h - 26, face.w / 7)
    note_size = Text.SMALL if face.w > 200 and face.h > 54 else Text.TINY
    heading, below = face.centred(face.w, size + note_size + 9).cut_top(size + 4)
    frame.text(below, note, note_size, style.note)
    # The emblem and the label are centred as one.
    side = size * 1.16
    words = frame.text_width(label, size, Typeface.DISPLAY) + 1
    picture, heading = heading.centred(side * 1.25 + words, heading.h).cut_left(side, side / 4)
    frame.place(EmblemArt(emblem, frame.px(side)), picture.centre)
    frame.text(heading, label, size, style.text, Typeface.DISPLAY)


def quiet_row(frame: Frame, area: Area, links: Sequence[Link]) -> None:
    """Each is as wide as its label needs."""
    widths = (frame.text_width(link.label, Text.SMALL, Typeface.DISPLAY) for link in links)
    needs = [max(34, width) + 14 for width in widths]
    stretch = (area.w - Space.M * (len(links) - 1)) / sum(needs)
    for link, need in zip(links, needs, strict=True):
        place, area = area.cut_left(need * stretch, Space.M)
        lit = link.id in (frame.highlights.hovered, frame.highlights.pressed)
        frame.panel(place, Radius.CONTROL, frame.theme.glass_lit if lit else frame.theme.glass)
        size = Text.SMALL if stretch > 0.9 else Text.TINY
        frame.text(place.inset(3, 0), link.label, size, frame.theme.text, Typeface.DISPLAY)
        widgets.add(frame, Control(link.id, place, link.label, link.press), Radius.CONTROL)

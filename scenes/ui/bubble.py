"""A character's speech bubble."""

from dataclasses import dataclass

import pygame
from pygame.math import clamp

from scenes.render.area import Area, Point
from scenes.render.art import Art, svg
from scenes.render.colour import Colour
from scenes.ui.frame import LINE_HEIGHT, Frame
from scenes.ui.theme import Radius, Space, Text

# The height that suits one line, and how far the tail may stick out.
HEIGHT, TAIL = 28, 8
EDGE = 1.5


@dataclass(eq=False, repr=False)
class Tail(Art):
    """A diamond. Half hidden by the bubble, it points whichever way is needed."""

    side: int
    colour: Colour

    def render(self) -> pygame.Surface:
        side, half = self.side, self.side / 2
        path = f"M{half} 0L{side} {half}L{half} {side}L0 {half}Z"
        return svg(side, side, f'<path d="{path}" fill="{self.colour}"/>')


def speech_bubble(frame: Frame, room: Area, speaker: Point, words: str) -> None:
    """As near to the `speaker` as `room` allows. The words wrap if there is height for that."""
    theme, size = frame.theme, min(Text.BODY, room.h * 0.62)
    margin, spare = min(Space.XXL, room.h * 0.4), HEIGHT - Text.BODY * LINE_HEIGHT
    lines = frame.lines(words, size, room.w - 2 * margin)
    high = len(lines) * size * LINE_HEIGHT + spare
    if high > room.h + 1:
        lines, high = (words,), min(room.h, HEIGHT)
    wide = min(room.w, max(frame.text_width(line, size) for line in lines) + 2 * margin)
    body = Area.around(_nearest(room.inset(wide / 2, high / 2), speaker), wide, high)
    frame.panel(body.inset(-EDGE), Radius.MEDIUM + EDGE, theme.night)
    tail = Tail(frame.px(min(2 * TAIL, high * 0.6)), theme.card)
    beside = not body.x < speaker[0] < body.right
    # The tail keeps clear of the round corners.
    sides = body.inset(0, HEIGHT / 2) if beside else body.inset(HEIGHT / 2, 0)
    frame.place(tail, _nearest(sides, speaker))
    frame.panel(body, Radius.MEDIUM, theme.card)
    rows = body.inset(margin / 2, spare / 2).rows(len(lines))
    for row, line in zip(rows, lines, strict=True):
        frame.text(row, line, size, theme.ink)


def _nearest(area: Area, point: Point) -> Point:
    """The point of `area` that is nearest. An area shrunk to less than nothing is its middle."""
    (x, y), across, down = area.centre, max(0, area.w / 2), max(0, area.h / 2)
    return clamp(point[0], x - across, x + across), clamp(point[1], y - down, y + down)

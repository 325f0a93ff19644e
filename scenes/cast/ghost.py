"""A friend's ghost: a die under a sheet."""

from dataclasses import dataclass

import pygame

from scenes.cast.expressions import Mood
from scenes.render.area import Point
from scenes.render.art import Art, svg
from scenes.render.shapes import INK, oval, shape, stroke
from scenes.ui.frame import Frame

# The picture's side, in widths of the die. It is drawn on a grid where the die is 100 wide.
SIDE = 1.4
_SHEET = (
    "M-48 -26Q-48 -56 -18 -56H18Q48 -56 48 -26V44Q48 62 36 54Q24 42 16 52Q8 63 0 52"
    "Q-8 42 -16 52Q-26 63 -34 52Q-48 64 -48 44Z"
)
_SHADE = "M34 -49Q46 -42 46 -26V44Q46 58 37 52L31 47Q39 10 34 -49Z"
_ARMS = "M-46 2Q-68 2 -64 18Q-60 28 -46 22ZM46 2Q68 2 64 18Q60 28 46 22Z"
_RAISED_ARMS = "M-46 -6Q-58 -30 -66 -16Q-68 4 -46 16ZM46 -6Q58 -30 66 -16Q68 4 46 16Z"
_EYES = "".join(oval(x, -12, 8, 11, INK) + oval(x - 2, -17, 3, 3, "#ffffff") for x in (-19, 19))
_FACES = {
    Mood.CALM: _EYES + stroke("M-9 13Q0 21 9 13", 4.5),
    Mood.HAPPY: stroke("M-28 -9Q-19 -23 -10 -9M10 -9Q19 -23 28 -9", 5)
    + shape("M-14 7H14Q13 27 0 27Q-13 27 -14 7Z", INK),
    Mood.GLUM: _EYES + stroke("M-10 20Q0 11 10 20M-29 -27L-13 -33M29 -27L13 -33", 4.5),
}


@dataclass(eq=False, repr=False)
class GhostArt(Art):
    side: int
    mood: Mood

    def render(self) -> pygame.Surface:
        arms = _RAISED_ARMS if self.mood is Mood.HAPPY else _ARMS
        body = shape(arms, "#dfe3ff", 4) + shape(_SHEET, "#f6f7ff", 4) + shape(_SHADE, "#d3d7fa")
        cheeks = oval(-31, 7, 7, 4.5, "#ffc0cf") + oval(31, 7, 7, 4.5, "#ffc0cf")
        place = f"translate({self.side / 2} {self.side / 2}) scale({self.side / SIDE / 100})"
        drawing = f'<g transform="{place}">{body}{cheeks}{_FACES[self.mood]}</g>'
        return svg(self.side, self.side, drawing)


class GhostFigure:
    def __init__(self) -> None:
        # CALM, HAPPY or GLUM.
        self.mood = Mood.CALM

    def compose(self, frame: Frame, centre: Point, width: float) -> None:
        frame.place(GhostArt(frame.px(width * SIDE), self.mood), centre)

"""Icons, drawn rather than set in type because the typefaces lack them."""

from dataclasses import dataclass
from enum import StrEnum

import pygame

from scenes.render.art import Art, paint, svg
from scenes.render.colour import Colour


class Icon(StrEnum):
    """Each is an SVG path on a 24 by 24 grid, drawn with a round pen."""

    PAUSE = "M8.5 6V18M15.5 6V18"
    HELP = "M8 8.5C8 3.5 16 3.5 16 8.5C16 11.5 12 11.2 12 14.3M12 19.2V19.3"
    CLOSE = "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5"
    LEFT = "M15 5.5L8.5 12L15 18.5"
    RIGHT = "M9 5.5L15.5 12L9 18.5"
    UP = "M5.5 15L12 8.5L18.5 15"
    DOWN = "M5.5 9L12 15.5L18.5 9"
    POINTS_UP = "M12 6L20 18H4Z"
    POINTS_DOWN = "M12 18L20 6H4Z"
    TICK = "M5 13L10 18L19 7"
    PLUS = "M12 5V19M5 12H19"
    EQUALS = "M5.5 8.5H18.5M5.5 15.5H18.5"
    PENCIL = "M4 20L5 15.5L16.5 4L20 7.5L8.5 19Z"
    CROWN = "M4 18L3 7L8.5 12L12 5L15.5 12L21 7L20 18Z"
    LOCK = "M6.5 12H17.5V19H6.5ZM8.7 11C8.7 3 15.3 3 15.3 11"
    PAD = "M7 8H17C21 8 23 17 19.5 17L16 14H8L4.5 17C1 17 3 8 7 8Z"
    EXPAND = "M4.5 9V4.5H9M15 4.5H19.5V9M19.5 15V19.5H15M9 19.5H4.5V15"
    SHRINK = "M4.5 9H9V4.5M15 4.5V9H19.5M19.5 15H15V19.5M9 19.5V15H4.5"
    GLOBE = (
        "M1.5 12A10.5 10.5 0 1 0 22.5 12A10.5 10.5 0 1 0 1.5 12M2.5 8.5H21.5M2.5 15.5H21.5"
        "M12 1.5C5.5 6 5.5 18 12 22.5C18.5 18 18.5 6 12 1.5"
    )
    # With a small z a shape is closed but not filled.
    CIRCLE = "M4.5 12A7.5 7.5 0 1 0 19.5 12A7.5 7.5 0 1 0 4.5 12z"
    SQUARE = "M5.5 5.5H18.5V18.5H5.5z"
    TRIANGLE = "M12 4.5L20 18.5H4z"


@dataclass(eq=False, repr=False)
class IconArt(Art):
    """An icon, `side` pixels square."""

    icon: Icon
    side: int
    colour: Colour

    def render(self) -> pygame.Surface:
        thickness = 1.9 if self.icon is Icon.GLOBE else 3.2
        pen = f'stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"'
        fill = paint("fill", self.colour if self.icon.value.endswith("Z") else None)
        path = f'<path d="{self.icon.value}" {fill} {paint("stroke", self.colour)} {pen}/>'
        return svg(self.side, self.side, f'<g transform="scale({self.side / 24})">{path}</g>')

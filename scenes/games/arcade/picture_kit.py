"""The paints and pieces that the pictures of charms and twists are made of.

A picture is SVG on a grid where its coin is 100 wide. It stays within about 36 of (0, 0).
"""

from scenes.render.colour import Colour
from scenes.render.shapes import INK, oval, shape, stroke

CREAM, SAND, GOLD, AMBER = "#fffaea", "#e6d2a8", "#ffd23f", "#f59a23"
WOOD, RED, PINK, LEAF = "#c9803c", "#ff4f4f", "#ffb0c8", "#86e05a"
SKY, STEEL, SLATE = "#8fe3ff", "#c3cde2", "#77809f"
OUTLINE = 2.8

_ONE, _TWO, _FOUR = ((0, 0),), ((-1, 1), (1, -1)), ((-1, -1), (1, -1), (-1, 1), (1, 1))
_PIPS = (_ONE, _TWO, _ONE + _TWO, _FOUR, _ONE + _FOUR, (*_FOUR, (-1, 0), (1, 0)))


def part(path: str, fill: Colour = CREAM) -> str:
    return shape(path, fill, OUTLINE)


def ball(x: float, y: float, radius: float, fill: Colour = CREAM) -> str:
    return oval(x, y, radius, radius, fill, OUTLINE)


def spot(x: float, y: float, radius: float, fill: Colour = INK) -> str:
    """A ball with no outline."""
    return oval(x, y, radius, radius, fill)


def slab(x: float, y: float, w: float, h: float, fill: Colour = CREAM, radius: float = 2) -> str:
    pen = f'stroke="{INK}" stroke-width="{OUTLINE}"'
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{fill}" {pen}/>'


def rod(path: str, width: float, colour: Colour = CREAM) -> str:
    """A thick line with an outline."""
    return stroke(path, width + 2 * OUTLINE, INK) + stroke(path, width, colour)


def line(path: str, colour: Colour = INK) -> str:
    return stroke(path, 2.4, colour)


def die(face: int, side: float) -> str:
    radius = side * (0.16 if face == 1 else 0.1)
    pips = (spot(x * side * 0.23, y * side * 0.25, radius) for x, y in _PIPS[face - 1])
    return slab(-side / 2, -side / 2, side, side, radius=side / 5) + "".join(pips)


def hand(fill: Colour) -> str:
    """An open palm with its fingers up."""
    fingers = rod("M-7 0L-12 -22M1 0V-27M8 0L13 -23M13 6L23 -11M-8 18L-23 4", 7.6, fill)
    palm = shape("M-13 -3H17C20 14 14 20 12 26H-8C-12 18 -14 10 -13 -3Z", fill)
    return stroke("M17 4C18 14 14 20 12 26H-8L-11 19", 2 * OUTLINE) + fingers + palm

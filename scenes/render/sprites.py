"""Sprites, from places in layout units. A frame mostly repeats the last, so they are remembered."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from scenes.render import fonts
from scenes.render.area import Area, Point
from scenes.render.art import Art, Label
from scenes.render.colour import Colour
from scenes.render.fonts import Typeface

MIN_TEXT = 12
# Enough for two frames of a busy screen under a busy dialog.
REMEMBERED = 1024


class Align(float, Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Sprite(NamedTuple):
    """`x` and `y` are the top left corner in pixels, or the centre if `centred`."""

    art: Art
    x: int
    y: int
    centred: bool = False
    alpha: int = 255


class TextLine(NamedTuple):
    """A line of text as it came out."""

    text: str
    area: Area
    size: float
    # Whether it was cut short, or ends a paragraph that has overrun its area.
    shortened: bool
    colour: Colour | None = None


def centred(scale: float, art: Art, centre: Point, opacity: float = 1) -> Sprite:
    return Sprite(art, round(centre[0] * scale), round(centre[1] * scale), True, _alpha(opacity))


@lru_cache(maxsize=REMEMBERED)
def covering(
    scale: float, area: Area, opacity: float, kind: Callable[..., Art], *details: object
) -> Sprite:
    """Art of this `kind`, which is given its width and height in pixels and then the `details`."""
    x, y, w, h = (round(units * scale) for units in area)
    return Sprite(kind(w, h, *details), x, y, False, _alpha(opacity))


@lru_cache(maxsize=REMEMBERED)
def line(
    scale: float, area: Area, text: str, size: float, colour: Colour, typeface: Typeface,
    align: Align,
) -> tuple[Sprite, TextLine]:  # fmt: skip
    """One line, made to fit."""
    whole, room = fonts.drawable(text), round(area.w * scale)
    least, wanted = text_pixels(scale, MIN_TEXT), text_pixels(scale, size)
    shown, pixels = fonts.fitted(whole, typeface, wanted, least, room)
    wide = min(fonts.width(shown, typeface, pixels), max(1, room))
    w = wide / scale
    place = Area(area.x + (area.w - w) * align, area.centre[1], w, 0).inset(0, -pixels / scale / 2)
    sprite = centred(scale, Label(shown, typeface, pixels, colour, wide), place.centre)
    return sprite, TextLine(shown, place, pixels / scale, shown != whole, colour)


def text_pixels(scale: float, size: float) -> int:
    return max(round(size * scale), int(MIN_TEXT * scale + 0.999))


def _alpha(opacity: float) -> int:
    return 255 if opacity >= 1 else max(0, round(opacity * 255))

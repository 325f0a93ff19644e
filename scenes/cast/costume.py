"""What sets each character apart: colours, hat and face, on the grid of `expressions.py`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scenes.cast.expressions import Expression, Mood
from scenes.render.colour import Colour
from scenes.render.shapes import INK, oval, stroke

EDGE = 3
# A glove closed round a handle, for `Costume.hand`.
FIST = oval(0, 0, 8, 7.5, "#ffffff", 2.2) + stroke("M-1 -2.4H7M-1 2.4H7", 1.4, opacity=0.7)


class Tones(NamedTuple):
    light: Colour
    main: Colour
    shade: Colour
    deep: Colour


@dataclass(frozen=True, eq=False)
class Costume:
    skin: Tones
    shoes: Colour
    # The pips on the die's side.
    pips: int
    # It may reach up to -90, which leaves room for a hop.
    hat: str
    # The moods that it wears in a way of its own.
    expressions: Mapping[Mood, Expression]
    # What is drawn behind the body, under the eyes, and over the whole face.
    behind: str = ""
    marks: str = ""
    worn: str = ""
    # What it has in place of the glove on our right, drawn round (0, 0) and pointing up.
    hand: str = ""
    brow_colour: Colour = INK
    brow_width: float = 4
    iris: Colour = INK


def turned(degrees: float, drawing: str) -> str:
    return f'<g transform="rotate({degrees} 6 -44)">{drawing}</g>'


def mirrored(drawing: str) -> str:
    return f'{drawing}<g transform="scale(-1 1)">{drawing}</g>'


def blush(colour: Colour) -> str:
    return mirrored(f'<g opacity="0.55">{oval(28, 13, 7.5, 5, colour)}</g>')

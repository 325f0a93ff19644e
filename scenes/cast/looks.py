"""What sets each character apart: colours, hat and face, on the grid of `expressions.py`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scenes.cast.expressions import (
    EXPRESSIONS,
    GRIN,
    INK,
    SMILE,
    SMIRK,
    Brow,
    Expression,
    Mood,
    oval,
    shape,
    star,
    stroke,
)
from scenes.render.colour import Colour

EDGE = 3


class Tones(NamedTuple):
    light: Colour
    main: Colour
    shade: Colour
    deep: Colour


@dataclass(frozen=True, eq=False)
class Look:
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
    brow_colour: Colour = INK
    brow_width: float = 4
    iris: Colour = INK


def _turned(degrees: float, drawing: str) -> str:
    return f'<g transform="rotate({degrees} 6 -44)">{drawing}</g>'


def _mirrored(drawing: str) -> str:
    return f'{drawing}<g transform="scale(-1 1)">{drawing}</g>'


def _blush(colour: Colour) -> str:
    return _mirrored(f'<g opacity="0.55">{oval(28, 13, 7.5, 5, colour)}</g>')


PIP = Look(
    Tones("#d2fbb0", "#93e675", "#55b552", "#2f8045"),
    shoes="#ff5d55",
    pips=1,
    hat=_turned(
        -5,
        oval(8, -73, 5.5, 4.5, "#fff3d6", 2.5)
        + shape("M-30 -40C-31 -82 45 -82 46 -38Q8 -46 -30 -40Z", "#ff5d55", EDGE)
        + shape("M24 -67Q43 -59 44.4 -40L30 -42Q31 -56 24 -67Z", "#d23a45")
        + stroke("M-21 -56Q-17 -64 -9 -67", 3, "#ff9d8c")
        + shape("M4 -67L7 -61L13 -60L9 -56L10 -50L4 -53L-2 -50L-1 -56L-5 -60L1 -61Z", "#ffe27a")
        + shape("M22 -41C0 -52 -32 -52 -46 -41C-49 -34 -28 -38 22 -41Z", "#d23a45", EDGE)
        + stroke("M-37 -43Q-26 -47 -12 -45.5", 2, "#ff9d8c"),
    ),
    expressions={Mood.CALM: Expression(GRIN, (Brow(1, -2), Brow(1, -2)), tilt=-2)},
    marks=_blush("#ffb07a")
    + _mirrored(
        "".join(oval(x, y, 1.3, 1.3, "#2f8045") for x, y in ((24, 12), (29, 15), (32, 10)))
    ),
    brow_colour="#1f6138",
    iris="#7a431c",
)

_TEACUP = (
    stroke("M43 20C54 18 52 31 41 30", 2.6)
    + shape("M21 17H46C46 40 21 40 21 17Z", "#8ff0dc", 2.4)
    + shape("M17 35H50Q34 44 17 35Z", "#ffffff", 2.2)
    + stroke("M23.5 22H43.5", 2, "#ffffff")
)

DOT = Look(
    Tones("#ffd9e4", "#ffa3c0", "#e06c98", "#a8406f"),
    shoes="#8f6bf0",
    pips=2,
    hat=stroke("M-20 -80L32 -60", 6)
    + stroke("M-20 -80L32 -60", 2.4, "#ffc52e")
    + oval(-21, -80.5, 4.4, 4.4, "#4fe0c4", 2.2)
    + oval(7, -68, 17, 15, "#e4e0f5", EDGE)
    + stroke("M-3 -70Q3 -79 13 -75M5 -66Q11 -71 17 -66", 2, "#a9a1d0")
    + shape(
        "M-46 -21C-56 -30 -51 -44 -41 -45C-38 -57 -22 -60 -14 -55C-4 -63 16 -63 26 -55"
        "C36 -60 50 -55 52 -45C63 -42 64 -26 54 -21C46 -19 40 -25 38 -31C24 -29 8 -34 0 -43"
        "C-8 -34 -22 -30 -34 -32C-35 -25 -40 -20 -46 -21Z",
        "#f4f1ff",
        EDGE,
    )
    + stroke("M-33 -42Q-20 -40 -11 -48M12 -48Q22 -39 37 -41M46 -38Q53 -35 51 -29", 2, "#b9b1dd"),
    expressions={
        Mood.CALM: Expression(SMILE, (Brow(2, -1), Brow(2, -1)), lids=0.2, tilt=2),
        Mood.SMUG: EXPRESSIONS[Mood.SMUG]._replace(
            mouth=SMIRK, prop=_TEACUP, hands=((-44, 27), (53, 24))
        ),
    },
    marks=_blush("#ff5d8a"),
    worn=_mirrored(
        stroke("M2.5 -7A15 15 0 0 0 32.5 -7A15 15 0 0 0 2.5 -7M32 -11L40 -15", 3.6, "#5b2a86")
        + stroke("M0 -9.5L2.5 -9", 3.6, "#5b2a86")
    )
    + "".join(
        oval(x, 46 - x * x / 130, 4, 4, "#ffffff", 1.6) for x in (-24, 24, -16, 16, -8, 8, 0)
    ),
    brow_colour="#8a5a86",
    brow_width=3.2,
    iris="#2a72c9",
)


def _lens(x: float, y: float) -> str:
    ring = f"M{x - 14} {y}A14 14.6 0 0 0 {x + 14} {y}A14 14.6 0 0 0 {x - 14} {y}"
    return stroke(ring, 5) + stroke(ring, 2.6, "#ffe27a")


_MONOCLE = stroke("M31 -2Q43 12 37 34", 1.6, "#7a4a00") + _lens(17.5, -7)
_FLYING_MONOCLE = (
    stroke("M52 -4Q58 20 37 34", 1.6) + oval(50, -18, 14, 14, "#d9f6ff") + _lens(50, -18)
)

BARON = Look(
    Tones("#ffdca8", "#ffac56", "#dd7629", "#a04a18"),
    shoes="#4f449a",
    pips=3,
    hat=_turned(
        4,
        shape("M-20 -46L-25 -83Q6 -91 37 -83L32 -46Z", "#4f449a", EDGE)
        + shape("M22 -84.4L35.2 -82L30.6 -47H20Z", "#372e74")
        + stroke("M-15 -78L-13 -65", 3.6, "#9d92e6")
        + shape("M-22 -60Q6 -55 34 -60L32 -46H-20Z", "#ff5d55", 2.4)
        + shape("M-4 -57.5H8V-47H-4Z", "#ffd84f", 2)
        + shape("M-40 -51Q6 -43 52 -51C58 -39 30 -37 6 -37S-46 -39 -40 -51Z", "#4f449a", EDGE)
        + stroke("M-34 -46Q-20 -42.6 -6 -42.6", 1.8, "#9d92e6"),
    ),
    expressions={
        **{mood: face._replace(prop=_MONOCLE + face.prop) for mood, face in EXPRESSIONS.items()},
        Mood.CALM: Expression(
            stroke("M-6 26Q0 29 6 26", 3.4), (Brow(-2, 3), Brow(4, 1)), lids=0.3, prop=_MONOCLE
        ),
        Mood.SHOCKED: EXPRESSIONS[Mood.SHOCKED]._replace(prop=_FLYING_MONOCLE),
    },
    worn=_mirrored(
        shape("M0 9C10 3 17 14 26 14Q33 14 32 6C41 13 34 24 21 22Q7 21 0 15Z", "#4a2318", 1.6)
        + stroke("M6 10.5Q11 10.5 16 14.5", 1.6, "#96573a")
        + shape("M0 45L14 38.5V51.5Z", "#ff5d55", 2.2)
    )
    + oval(0, 45, 3.6, 3.8, "#d23a45", 2),
    brow_colour="#4a2318",
    brow_width=5.4,
    iris="#2f7a4a",
)

_SHADES = (
    _mirrored(shape("M0 -19H41V-15L34 -13C35 13 4 13 3 -11H0Z", INK, 2))
    + stroke("M-27 -3L-19 -14M-20 -2L-15 -9M10 -3L18 -14M17 -2L22 -9", 2.2, "#9d8cf0")
    + star(33, -18, 8, "#ffffff")
)

REX = Look(
    Tones("#e4d2ff", "#bb98ff", "#8560e8", "#5636b0"),
    shoes="#ffc52e",
    pips=4,
    hat=_turned(
        6,
        shape("M-22 -46C-22 -76 34 -76 34 -46Z", "#c22a56", 2.4)
        + shape("M-25 -42L-32 -73L-11 -58L6 -81L23 -58L44 -73L37 -42Z", "#ffcf3d", EDGE)
        + shape("M6 -78L22.6 -55.8L41.6 -69.4L35.8 -43H20Z", "#f0a418")
        + stroke("M-26 -64L-23.5 -54M3 -72L-5 -61", 2.4, "#fff6c8")
        + shape("M-27 -48Q6 -53 39 -48L38 -38Q6 -43 -26 -38Z", "#ffe27a", 2.6)
        + "".join(
            oval(x, y, 4.2, 4.2, "#fff6c8", 2.2) for x, y in ((-32, -74), (6, -83), (44, -74))
        )
        + shape("M6 -66L12 -58L6 -50L0 -58Z", "#ff4f7b", 2)
        + star(4, -60, 3, "#ffffff"),
    ),
    expressions={
        Mood.CALM: Expression(SMIRK, (Brow(-3, 5), Brow(-2, 5)), lids=0.42),
        Mood.SMUG: EXPRESSIONS[Mood.SMUG]._replace(prop=_SHADES),
    },
    behind=shape("M-40 -6Q-48 26 -53 48Q6 54 65 48Q60 26 52 -6Z", "#c22a56", EDGE),
    brow_width=5,
    iris="#b8780a",
)

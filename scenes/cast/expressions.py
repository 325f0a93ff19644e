"""The moods, and what each does to any face.

Shapes are SVG on a grid where the die is 100 wide, and (0, 0) is the middle of its face.
"""

from enum import Enum, auto
from typing import NamedTuple

from scenes.render.area import Point
from scenes.render.shapes import oval, shape, star, stroke


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    HAPPY = auto()
    THRILLED = auto()
    SMUG = auto()
    WORRIED = auto()
    SHOCKED = auto()
    GLUM = auto()


class Eyes(Enum):
    OPEN = auto()
    WIDE = auto()
    SMILING = auto()
    STARRY = auto()


class Brow(NamedTuple):
    lift: float = 0
    # How much lower its inner end is than its outer: cross if positive, sad if negative.
    frown: float = 0


class Expression(NamedTuple):
    mouth: str
    brows: tuple[Brow, Brow] = (Brow(), Brow())
    eyes: Eyes = Eyes.OPEN
    # How much of each eye its lid covers, from 0 to 1.
    lids: float = 0
    gaze: Point = (0, 0)
    hands: tuple[Point, Point] = ((-46, 27), (54, 27))
    # Degrees, clockwise.
    tilt: int = 0
    # What lies on the face, and what floats round the head.
    prop: str = ""
    extra: str = ""


def _drop(x: float, y: float) -> str:
    water = shape(f"M{x} {y}q8 11 7 15a7 7 0 0 1 -14 0q-1 -4 7 -15Z", "#8fe3ff", 2.2)
    return water + oval(x - 2.4, y + 14, 1.6, 2.6, "#ffffff")


_THROAT, _TONGUE, _TEETH = "#5a1236", "#ff7088", "#ffffff"

SMILE = stroke("M-12 17Q0 28 12 17", 4)
SMIRK = stroke("M-10 21Q4 26 15 15M13 12.5L17.5 16.5", 3.8)
GRIN = (
    shape("M-15 14Q0 17 15 14C15 37 -15 37 -15 14Z", _THROAT, 3)
    + shape("M-8 27.5Q0 20 8 27.5Q0 33 -8 27.5Z", _TONGUE)
    + shape("M-12.5 16Q0 18.6 12.5 16L11.6 20Q0 22 -11.6 20Z", _TEETH)
)
_CHEER = (
    shape("M-20 11Q0 15 20 11C21 43 -21 43 -20 11Z", _THROAT, 3)
    + shape("M-11 30.5Q0 20 11 30.5Q0 37.5 -11 30.5Z", _TONGUE)
    + shape("M-17.6 13Q0 16.6 17.6 13L17 18Q0 21 -17 18Z", _TEETH)
)
_GLOAT = shape("M-13 19Q4 21 19 11C19 29 -5 33 -13 19Z", _TEETH, 3) + stroke(
    "M0 20V26.5M9 17V25", 1.5, opacity=0.5
)
_GRIMACE = shape(
    "M-12 19Q0 15 12 19C19 21 18 31 11 29Q0 26 -11 29C-18 31 -19 21 -12 19Z", _TEETH, 3
)
_GRIMACE += stroke("M-7 18V28M0 17V27M7 18V28", 1.5, opacity=0.5)
_GASP = oval(0, 25, 8.5, 10.5, _THROAT, 3) + oval(0, 30.5, 5, 3.4, _TONGUE)
_PUZZLE = stroke("M-4 23Q4 19 12 21", 4)
_POUT = stroke("M-11 27Q0 16 11 27", 4)

_THOUGHTS = oval(48, -30, 3, 3, "#ffffff", 1.8) + oval(55, -41, 4.6, 4.6, "#ffffff", 1.8)
_THOUGHTS += oval(52, -57, 7, 7, "#ffffff", 1.8)
_SPARKS = star(-42, -58, 10, "#ffe27a") + star(55, -54, 8, "#ffffff")
_JOLT = stroke("M-41 -58L-48 -67M-47 -54L-52 -57M52 -58L58 -68M58 -52L64 -56", 3.4, "#ffffff")

EXPRESSIONS = {
    Mood.CALM: Expression(SMILE),
    Mood.THINKING: Expression(
        _PUZZLE,
        (Brow(-1, 3), Brow(4, -2)),
        gaze=(0.9, -1),
        hands=((-13, 35), (54, 27)),
        tilt=-3,
        extra=_THOUGHTS,
    ),
    Mood.HAPPY: Expression(
        GRIN, (Brow(1, -1), Brow(1, -1)), Eyes.SMILING, hands=((-45, 17), (55, 10)), tilt=3
    ),
    Mood.THRILLED: Expression(
        _CHEER,
        (Brow(4, -2), Brow(4, -2)),
        Eyes.STARRY,
        hands=((-45, -9), (57, -9)),
        tilt=-2,
        extra=_SPARKS,
    ),
    Mood.SMUG: Expression(
        _GLOAT,
        (Brow(-3, 4), Brow(3, 1)),
        lids=0.48,
        gaze=(-0.8, 0.5),
        hands=((-42, 31), (52, 29)),
        tilt=3,
    ),
    Mood.WORRIED: Expression(
        _GRIMACE,
        (Brow(2, -7), Brow(2, -7)),
        gaze=(-0.9, 0.2),
        hands=((-27, 35), (27, 35)),
        tilt=-2,
        extra=_drop(42, -32),
    ),
    Mood.SHOCKED: Expression(
        _GASP, (Brow(6, -3), Brow(6, -3)), Eyes.WIDE, hands=((-34, 21), (34, 21)), extra=_JOLT
    ),
    Mood.GLUM: Expression(
        _POUT,
        (Brow(-1, -7), Brow(-1, -7)),
        lids=0.42,
        gaze=(0, 1),
        hands=((-44, 36), (53, 38)),
        tilt=-3,
        prop=_drop(-27, 4),
    ),
}

"""Dot wears glasses and pearls, with a knitting needle in her bun."""

from scenes.cast.costume import EDGE, Costume, Tones, blush, mirrored
from scenes.cast.expressions import EXPRESSIONS, SMILE, SMIRK, Brow, Expression, Mood
from scenes.render.shapes import oval, shape, stroke

_TEACUP = (
    stroke("M43 20C54 18 52 31 41 30", 2.6)
    + shape("M21 17H46C46 40 21 40 21 17Z", "#8ff0dc", 2.4)
    + shape("M17 35H50Q34 44 17 35Z", "#ffffff", 2.2)
    + stroke("M23.5 22H43.5", 2, "#ffffff")
)

COSTUME = Costume(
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
    marks=blush("#ff5d8a"),
    worn=mirrored(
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

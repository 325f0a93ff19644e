"""Baron wears a top hat, and a monocle that a shock sends flying."""

from scenes.cast.costume import EDGE, Costume, Tones, mirrored, turned
from scenes.cast.expressions import EXPRESSIONS, Brow, Expression, Mood
from scenes.render.shapes import oval, shape, stroke


def _lens(x: float, y: float) -> str:
    ring = f"M{x - 14} {y}A14 14.6 0 0 0 {x + 14} {y}A14 14.6 0 0 0 {x - 14} {y}"
    return stroke(ring, 5) + stroke(ring, 2.6, "#ffe27a")


_MONOCLE = stroke("M31 -2Q43 12 37 34", 1.6, "#7a4a00") + _lens(17.5, -7)
_FLYING_MONOCLE = (
    stroke("M52 -4Q58 20 37 34", 1.6) + oval(50, -18, 14, 14, "#d9f6ff") + _lens(50, -18)
)

COSTUME = Costume(
    Tones("#ffdca8", "#ffac56", "#dd7629", "#a04a18"),
    shoes="#4f449a",
    pips=3,
    hat=turned(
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
    worn=mirrored(
        shape("M0 9C10 3 17 14 26 14Q33 14 32 6C41 13 34 24 21 22Q7 21 0 15Z", "#4a2318", 1.6)
        + stroke("M6 10.5Q11 10.5 16 14.5", 1.6, "#96573a")
        + shape("M0 45L14 38.5V51.5Z", "#ff5d55", 2.2)
    )
    + oval(0, 45, 3.6, 3.8, "#d23a45", 2),
    brow_colour="#4a2318",
    brow_width=5.4,
    iris="#2f7a4a",
)

"""Gusto wears a chef's hat and a neckerchief, and waves a wooden spoon."""

from scenes.cast.costume import EDGE, FIST, Costume, Tones, blush, mirrored, turned
from scenes.cast.expressions import GRIN, Brow, Expression, Mood
from scenes.render.shapes import INK, oval, shape, stroke

_SPOON = (
    stroke("M0 10L2 -18", 7.4)
    + oval(3, -27, 8, 11, "#ffd596", 2.4)
    + stroke("M0 10L2 -18", 3.2, "#ffd596")
    + oval(3, -28, 4, 6.6, "#d99a4e")
    + FIST
)

COSTUME = Costume(
    Tones("#ffbfae", "#ff7d6c", "#d9483f", "#9c2a30"),
    shoes="#f4f1ff",
    pips=2,
    hat=turned(
        -4,
        shape(
            "M-21 -48V-57C-44 -56 -40 -85 -16 -79C-10 -92 22 -92 28 -79C52 -85 56 -56 33 -57V-48Z",
            "#ffffff",
            EDGE,
        )
        + shape("M31 -59C47 -58 49 -73 40 -77C43 -68 35 -63 22 -64V-50H31Z", "#d5d2ec")
        + stroke("M-16 -79Q-15 -73 -11 -70M28 -79Q27 -73 23 -70", 2)
        + stroke("M-10 -54L-11 -62M6 -55V-66", 2.2, "#b9b1dd")
        + shape("M-24 -51Q6 -56 36 -51V-37Q6 -42 -24 -37Z", "#ffffff", EDGE)
        + shape("M24 -51L34.5 -49.8V-38.8L24 -40Z", "#d5d2ec"),
    ),
    expressions={Mood.CALM: Expression(GRIN, (Brow(2, -2), Brow(2, -2)), lids=0.12, tilt=2)},
    marks=blush("#ff2f5d"),
    worn=mirrored(shape("M0 7Q8 5 13 10Q18 14 25 10Q22 18 12 17Q4 16 0 12Z", INK))
    + oval(0, 6, 6.4, 5.2, "#ff5548", 2)
    + oval(-2, 4.4, 1.8, 1.3, "#ffd9d0")
    + shape("M-38 36Q0 44 44 36L42 44Q0 52 -34 44Z", "#35c27a", 2.4)
    + mirrored(shape("M0 44Q12 42 14 53Q3 54 0 44Z", "#35c27a", 2.2))
    + oval(0, 44.5, 4.4, 4.2, "#8ff0b4", 2.2),
    hand=_SPOON,
    brow_width=5.4,
    iris="#6b3a1c",
)

"""Hocus is a wizard, with a crooked hat, a long beard and a wand."""

from scenes.cast.costume import EDGE, FIST, Costume, Tones, mirrored
from scenes.cast.expressions import SMIRK, Brow, Expression, Mood
from scenes.render.shapes import oval, shape, star, stroke

_WAND = (
    stroke("M0 10L0 -22", 7)
    + stroke("M0 10L0 -22", 3, "#ffd596")
    + star(0, -27, 11, "#ff9df0", 2)
    + star(0, -27, 5, "#ffffff")
    + FIST
)

COSTUME = Costume(
    Tones("#c4e2ff", "#6fb0ff", "#3f78dd", "#2a4aa3"),
    shoes="#8a45e6",
    pips=4,
    hat=shape("M-28 -46L-10 -80Q-4 -91 10 -89L44 -80L24 -73L40 -46Z", "#7a3fe0", EDGE)
    + shape("M14 -80L36 -80L22 -74L37 -47H24Z", "#5526ad")
    + stroke("M-15 -63L-7 -79", 2.6, "#b893ff")
    + shape("M7 -78A9.5 9.5 0 1 0 15 -64A8 8 0 0 1 7 -78Z", "#ffe27a")
    + shape("M-24 -55Q6 -50 35 -55L40 -46H-28Z", "#ffcf3d", 2.4)
    + shape("M-50 -39C-34 -54 46 -54 62 -39C52 -31 36 -39 6 -39S-40 -31 -50 -39Z", "#7a3fe0", EDGE)
    + stroke("M-41 -41Q-28 -45.4 -12 -45.6", 1.8, "#b893ff")
    + star(47, -77, 9, "#ffe27a", 2),
    expressions={Mood.CALM: Expression(SMIRK, (Brow(-3, 9), Brow(1, 6)), lids=0.3)},
    behind=shape("M-38 22L-54 -26L-36 -16H48L66 -26L52 22L62 49H-50Z", "#e0489c", EDGE),
    marks=shape(
        "M-37 6Q-20 14 0 8Q20 14 37 6Q41 22 31 32L33 37Q22 40 18 46L19 48Q8 49 3 54"
        "Q-8 49 -19 48L-18 46Q-22 40 -33 37L-31 32Q-41 22 -37 6Z",
        "#f4f1ff",
        2.6,
    )
    + stroke("M-24 27Q-21 35 -14 39M24 27Q21 35 14 39M0 40L2 47", 2, "#b9b1dd"),
    worn=mirrored(shape("M0 6C12 1 26 6 31 19C21 16 9 12 0 11Z", "#ffffff", 1.8))
    + oval(0, 5, 5.4, 5, "#8fc4ff", 2),
    hand=_WAND,
    brow_colour="#ffffff",
    brow_width=6.6,
    iris="#8a2fd6",
)

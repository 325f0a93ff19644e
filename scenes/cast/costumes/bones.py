"""Bones is a pirate, with a plumed hat, an eye patch and a hook."""

from scenes.cast.costume import EDGE, Costume, Tones, mirrored, turned
from scenes.cast.expressions import SMIRK, Brow, Expression, Mood
from scenes.render.shapes import INK, oval, shape, stroke

_HOOK = "M0 0V-7C-11 -9 -10 -24 0 -24Q7 -24 8 -16"
_CROSSBONES = "M-7 -66L19 -52M19 -66L-7 -52"

COSTUME = Costume(
    Tones("#ffffff", "#e9e4d8", "#b3a999", "#7d7168"),
    shoes="#7a4326",
    pips=3,
    hat=turned(
        -3,
        shape("M22 -66C22 -86 46 -92 62 -82L54 -79L59 -73L49 -72L51 -65Z", "#ff4f5e", 2.4)
        + stroke("M29 -68Q36 -81 50 -82", 1.8, "#ffb0a6")
        + shape("M-41 -42H53L55 -31Q6 -39 -43 -31Z", "#e0304e", 2.4)
        + shape(
            "M-51 -56Q-32 -52 -24 -68C-14 -86 26 -86 36 -68Q44 -52 63 -56"
            "Q62 -38 44 -38Q6 -46 -32 -38Q-50 -38 -51 -56Z",
            "#3b3560",
            EDGE,
        )
        + stroke("M-46 -51.4Q-30 -49 -21 -66C-12 -82 24 -82 33 -66Q42 -49 58 -51.4", 3, "#ffcf3d")
        + stroke(_CROSSBONES, 3.6, "#ffffff")
        + shape("M1 -52V-56C-8 -62 -2 -72 6 -72S20 -62 11 -56V-52Z", "#ffffff", 1.6)
        + oval(2.4, -62.5, 2.3, 2.6, INK)
        + oval(9.6, -62.5, 2.3, 2.6, INK),
    ),
    expressions={Mood.CALM: Expression(SMIRK, (Brow(-3, 8), Brow(-3, 8)), lids=0.24, tilt=-2)},
    behind=shape("M-40 -34L-53 -26L-47 -22L-52 -10L-38 -20Z", "#e0304e", 2.4),
    marks=shape(
        "M-42 2Q-33 4 -29 15Q-14 5 0 10Q14 5 29 15Q33 4 42 2Q47 20 40 30L42 39L31 40L27 49"
        "L16 46L9 53L0 48L-9 53L-16 46L-27 49L-31 40L-42 39L-40 30Q-47 20 -42 2Z",
        "#e8702a",
        2.6,
    )
    + mirrored(stroke("M36 16Q37 24 33 31M24 33L23 40", 2, "#ffb066")),
    worn=stroke("M-41 -2L-17 -14L22 -34", 3)
    + shape("M-31 -15Q-19 -24 -4 -20C0 12 -33 16 -31 -15Z", "#2c2448", 2.4)
    + stroke("M-25 -12Q-21 -16 -15 -16", 2, "#8f86c4"),
    hand=stroke(_HOOK, 7.6)
    + stroke(_HOOK, 3.6, "#dfe8f7")
    + shape("M-8 7C-9 -6 9 -6 8 7Z", "#ffcf3d", 2.2),
    brow_colour="#a8431a",
    brow_width=5.8,
    iris="#1c8f8a",
)

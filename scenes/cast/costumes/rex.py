"""Rex wears a crown and a cape, and dark glasses to gloat."""

from scenes.cast.costume import EDGE, Costume, Tones, mirrored, turned
from scenes.cast.expressions import EXPRESSIONS, SMIRK, Brow, Expression, Mood
from scenes.render.shapes import INK, oval, shape, star, stroke

_SHADES = (
    mirrored(shape("M0 -19H41V-15L34 -13C35 13 4 13 3 -11H0Z", INK, 2))
    + stroke("M-27 -3L-19 -14M-20 -2L-15 -9M10 -3L18 -14M17 -2L22 -9", 2.2, "#9d8cf0")
    + star(33, -18, 8, "#ffffff")
)

COSTUME = Costume(
    Tones("#e4d2ff", "#bb98ff", "#8560e8", "#5636b0"),
    shoes="#ffc52e",
    pips=4,
    hat=turned(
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

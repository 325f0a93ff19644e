"""Pip wears a lucky cap, and has freckles."""

from scenes.cast.costume import EDGE, Costume, Tones, blush, mirrored, turned
from scenes.cast.expressions import GRIN, Brow, Expression, Mood
from scenes.render.shapes import oval, shape, stroke

COSTUME = Costume(
    Tones("#d2fbb0", "#93e675", "#55b552", "#2f8045"),
    shoes="#ff5d55",
    pips=1,
    hat=turned(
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
    marks=blush("#ffb07a")
    + mirrored("".join(oval(x, y, 1.3, 1.3, "#2f8045") for x, y in ((24, 12), (29, 15), (32, 10)))),
    brow_colour="#1f6138",
    iris="#7a431c",
)

"""Lola is a rock star, with a crest of spikes, face paint and a microphone."""

from scenes.cast.costume import EDGE, FIST, Costume, Tones, mirrored
from scenes.cast.expressions import GRIN, Brow, Expression, Mood
from scenes.render.shapes import oval, shape, stroke

_MICROPHONE = (
    shape("M-2.5 14L-3 -16H7L3 14Z", "#ff3fa4", 2.2)
    + oval(2.5, -22, 9, 9, "#8f86c4", 2.4)
    + oval(-0.5, -25, 3, 2.6, "#ffffff")
    + stroke("M-5 -18H10", 2)
    + FIST
)

COSTUME = Costume(
    Tones("#b6fff0", "#3fdcc6", "#1aa39c", "#11696f"),
    shoes="#ff3fa4",
    pips=3,
    hat=shape(
        "M-30 -41L-47 -62L-24 -58L-28 -82L-7 -67L4 -90L15 -67L37 -84L34 -60L57 -66L42 -42"
        "Q28 -42 18 -38L-2 -29L1 -38L-14 -33L-12 -40Z",
        "#ff3fa4",
        EDGE,
    )
    + shape("M15 -64.6L34.6 -80L32 -58L53 -63L41 -43.6Q28 -43 18 -40Z", "#c91f84")
    + stroke("M-37 -57L-25 -48M-21 -71L-12 -54M3 -78L2 -56", 2.8, "#ffa8d8"),
    expressions={Mood.CALM: Expression(GRIN, (Brow(0, 4), Brow(3, 2)), lids=0.3, tilt=3)},
    behind="".join(stroke(f"M-45 {y}a5.5 5.5 0 1 0 1 0", 2.8, "#ffe27a") for y in (-16, -4)),
    marks=shape("M17 -36H38L29 -14H40L23 17L25 2H6Z", "#ff6fbb")
    + mirrored(stroke("M26 -13L33 -18M28 -8L35 -10", 2.6)),
    worn=shape("M-38 36Q0 43 46 36L44 45Q0 52 -35 45Z", "#3b3560", 2.4)
    + "".join(
        shape(f"M{x - 4} {y}H{x + 4}L{x} {y + 9}Z", "#ffffff", 1.5)
        for x, y in ((-27, 41), (-12, 43), (3, 43.5), (18, 43), (33, 41))
    ),
    hand=_MICROPHONE,
    iris="#c91f84",
)

"""Widget is a robot, with a bulb on a spring, rivets and a claw."""

from scenes.cast.costume import EDGE, Costume, Tones, mirrored
from scenes.cast.expressions import Brow, Expression, Mood
from scenes.render.shapes import oval, shape, stroke

_SPRING = "M6 -54L-1 -58L13 -62L-1 -66L6 -69"
_CLAW = "M-4 -10C-13 -2 -7 6 0 6S13 -2 4 -10"
_GRILLE = shape("M-15 17H15V28H-15Z", "#8ffff0", 2.6) + stroke("M-7.5 17V28M0 17V28M7.5 17V28", 1.8)

COSTUME = Costume(
    Tones("#e6eef8", "#a9b8cf", "#7283a3", "#485675"),
    shoes="#ff8a3d",
    pips=1,
    hat=stroke(_SPRING, 6.4)
    + stroke(_SPRING, 2.6, "#e6eef8")
    + shape("M-14 -44C-12 -59 24 -59 26 -44Z", "#ff8a3d", EDGE)
    + stroke("M-6 -49Q-2 -52 3 -52", 2, "#ffd0a8")
    + oval(6, -78, 10, 10, "#ff4f5e", EDGE)
    + oval(2.6, -81.4, 3, 3, "#ffe3dc")
    + stroke("M-11 -78H-18M-9 -86L-14 -89M23 -78H30M21 -86L26 -89", 2.6, "#ffe27a"),
    expressions={Mood.CALM: Expression(_GRILLE, (Brow(1), Brow(1)))},
    behind=shape("M-40 -24H-48L-53 -19V-1L-48 4H-40Z", "#ff8a3d", 2.6)
    + shape("M52 -24H60L65 -19V-1L60 4H52Z", "#ff8a3d", 2.6),
    marks=shape(
        "M-24 -33H24Q37 -33 37 -20V-2Q37 9 26 9H-26Q-37 9 -37 -2V-20Q-37 -33 -24 -33Z",
        "#5cf0e0",
        2.6,
    )
    + stroke("M-34 -20H34M-34 -12H34M-34 -4H34", 1.4, "#1fb5b8", 0.6)
    + mirrored(oval(33, 31, 2.6, 2.6, "#e6eef8", 1.4))
    + oval(-29, 18, 3.2, 3.2, "#ff4f5e", 1.4)
    + oval(29, 18, 3.2, 3.2, "#7dff8a", 1.4),
    hand=stroke(_CLAW, 8.4) + stroke(_CLAW, 4, "#e6eef8") + oval(0, 6, 4, 4, "#ff8a3d", 2),
    iris="#1478c9",
)

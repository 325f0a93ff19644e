"""Where the parts of Arcade's felt go, from the top down."""

from typing import NamedTuple

from pygame.math import clamp

from scenes.render.area import Area
from scenes.ui.theme import Space
from scenes.ui.widgets import TARGET


class FeltLayout(NamedTuple):
    face: Area
    bubble: Area
    bar: Area
    # Who the rival is, and which turn.
    note: Area
    caption: Area
    dice: Area
    charms: Area


def felt_layout(stage: Area) -> FeltLayout:
    roomy = stage.h >= 260
    charms, rest = stage.cut_bottom(clamp(stage.h * 0.16, TARGET, 56) + 7 if roomy else 38)
    top, rest = rest.cut_top(
        clamp(stage.h * 0.26, 76, 96) if roomy else 42, Space.M if roomy else Space.XS
    )
    caption, dice = rest.cut_top(clamp(rest.h * 0.36, 48, 70))
    face, top = top.cut_left(top.h * 0.82, Space.M)
    if roomy:
        bubble, top = top.cut_top(28, Space.S)
    else:
        # There is no room to spare, so it lies on the rim.
        bubble, top = Area(top.x, top.y - 14, top.w, 18), top.cut_top(5)[1]
    note, bar = top.cut_bottom(16, Space.XS)
    return FeltLayout(face, bubble, bar, note, caption, dice, charms)

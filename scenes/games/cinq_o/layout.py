"""Where Cinq-O's parts go on the felt."""

from typing import NamedTuple

from pygame.math import clamp

from scenes.render.area import Area
from scenes.ui.theme import Space


class FeltLayout(NamedTuple):
    gauge: Area
    sum: Area
    # The caption and the rival.
    talk: Area
    dice: Area


def felt_layout(stage: Area, *, rival: bool = False) -> FeltLayout:
    if stage.w < stage.h * 1.25:
        talk, rest = stage.cut_top(clamp(stage.h * 0.17, 56, 100), Space.XS)
        gauge, rest = rest.cut_top(clamp(stage.h * 0.14, 58, 100), Space.M)
        figures, dice = rest.cut_top(clamp(stage.h * 0.13, 54, 84), Space.XS)
        # A low caption has its bubble above it, which needs a little room.
        return FeltLayout(gauge, figures, talk.cut_top(6 if rival and talk.h < 90 else 0)[1], dice)
    gauge, rest = stage.cut_top(clamp(stage.h * 0.25, 54, 100), Space.M)
    dice, rest = rest.cut_left(rest.w * 0.55, Space.XL)
    figures, talk = rest.cut_top(clamp(rest.h * 0.4, 54, 96), Space.S)
    return FeltLayout(gauge, figures, talk.cut_top(18 if rival and talk.h < 90 else 0)[1], dice)

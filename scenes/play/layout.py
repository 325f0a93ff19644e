"""Where the play scene's parts go, as a function of the window's size."""

from typing import NamedTuple

from pygame.math import clamp

from scenes.render.area import Area
from scenes.ui.frame import Frame
from scenes.ui.margins import screen_area
from scenes.ui.theme import Space
from scenes.ui.widgets import TARGET

LEAST_CHIP_WIDTH = 88


class Shape(NamedTuple):
    """The felt's share of the width when wide, and of the height when tall."""

    wide: float
    tall: float


class PlayLayout(NamedTuple):
    header: Area
    chip_rows: int
    felt: Area
    caption: Area
    dice: Area
    buttons: Area
    side: Area
    footer: Area


def play_layout(frame: Frame, shape: Shape, chips: int) -> PlayLayout:
    area, footer = screen_area(frame)
    cramped = area.h < (640 if frame.tall else 345)
    gap, chip = (Space.M, 36) if cramped else (Space.XL, TARGET)
    # On a short screen the card takes the full height, and the header only the felt's width.
    beside = not frame.tall and not footer.h
    if beside:
        area, side = area.cut_left(area.w * shape.wide - gap, gap)
    crowded = (area.w - TARGET) / chips < LEAST_CHIP_WIDTH
    chip_rows = 2 if crowded and chips > 3 else 1
    if chip_rows == 2 and (cramped or beside):
        chip = 32
    header, felt = area.cut_top(chip * chip_rows + 4 * (chip_rows - 1), gap)
    if frame.tall:
        felt, side = felt.cut_bottom(felt.h * shape.tall, gap + 2)
    elif not beside:
        felt, side = felt.cut_left(felt.w * shape.wide - gap, gap)
    inner = felt.inset(*((9, 9) if cramped else (clamp(felt.w * 0.04, 10, 20), 14)))
    buttons, inner = inner.cut_bottom(
        40 if cramped else clamp(min(felt.h * 0.19, area.h * 0.13), 46, 62), Space.XS
    )
    caption, dice = inner.cut_top(clamp(inner.h * 0.3, 50, 82))
    return PlayLayout(header, chip_rows, felt, caption, dice, buttons, side, footer)

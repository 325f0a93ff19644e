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
    """The felt's share of the width when wide, and of the height when tall. The rest is a card."""

    wide: float
    tall: float


class PlayLayout(NamedTuple):
    header: Area
    chip_rows: int
    felt: Area
    # The felt above the buttons, which each game lays out in its own way.
    stage: Area
    buttons: Area
    side: Area
    footer: Area


class Talk(NamedTuple):
    """Where the caption goes, and the rival's face and words."""

    caption: Area
    face: Area
    bubble: Area


def play_layout(frame: Frame, shape: Shape | None, chips: int) -> PlayLayout:
    """With no `shape` the felt has all the room."""
    area, footer = screen_area(frame)
    side = area.cut_bottom(0)[0]
    cramped = area.h < (640 if frame.tall else 345)
    gap, chip = (Space.M, 36) if cramped else (Space.XL, TARGET)
    # On a short screen the card takes the full height, and the header only the felt's width.
    beside = shape is not None and not frame.tall and not footer.h
    if shape and beside:
        area, side = area.cut_left(area.w * shape.wide - gap, gap)
    crowded = (area.w - TARGET) / chips < LEAST_CHIP_WIDTH
    chip_rows = 2 if crowded and chips > 3 else 1
    if chip_rows == 2 and (cramped or beside):
        chip = 32
    header, felt = area.cut_top(chip * chip_rows + 4 * (chip_rows - 1), gap)
    if shape and frame.tall:
        felt, side = felt.cut_bottom(felt.h * shape.tall, gap + 2)
    elif shape and not beside:
        felt, side = felt.cut_left(felt.w * shape.wide - gap, gap)
    inner = felt.inset(*((10, 10) if cramped else (clamp(felt.w * 0.04, 12, 20), 14)))
    buttons, stage = inner.cut_bottom(
        40 if cramped else clamp(min(felt.h * 0.19, area.h * 0.13), 46, 62), Space.XS
    )
    return PlayLayout(header, chip_rows, felt, stage, buttons, side, footer)


def talk_layout(area: Area, *, rival: bool, on_right: bool = False) -> Talk:
    """The bubble goes over the caption. If `area` is low, it goes just above it."""
    if not rival:
        return Talk(area, area, area)
    face, rest = (area.cut_right if on_right else area.cut_left)(
        min(area.h * 0.9, area.w * 0.26), Space.S
    )
    if area.h < 90:
        bubble = Area(rest.x + 2, area.y - 15, rest.w - 2, 18)
        # The face grows upwards only, as dice or buttons lie close below.
        return Talk(rest.cut_top(4)[1], face.inset(-5, -7).moved(0, -7), bubble)
    bubble, caption = rest.cut_top(32, Space.S)
    return Talk(caption, face, bubble.inset(Space.M, 0))

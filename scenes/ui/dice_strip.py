"""A position's dice in a row, on a strip of felt."""

from collections.abc import Sequence

from scenes.render.area import Area
from scenes.render.dice import Skin
from scenes.ui.frame import Frame


def dice_strip(frame: Frame, area: Area, dice: Sequence[tuple[Skin, int]]) -> None:
    """As large as fits, from the left of `area`."""
    side = min(area.h * 0.75, area.w / (len(dice) * 1.15 + 0.3))
    strip = area.cut_left(side * (len(dice) * 1.15 + 0.3))[0].centred(area.w, side / 0.75)
    frame.panel(strip, side * 0.3, frame.theme.felt.lit)
    for (skin, face), slot in zip(
        dice, strip.inset(side * 0.15, 0).columns(len(dice)), strict=True
    ):
        frame.die(skin, face, slot.centre, side)

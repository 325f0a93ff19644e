"""The day's grid as the screen shows it. The typefaces have no emoji, so the cells are drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.moments import Mark
from scenes.progress.medals import MedalArt
from scenes.render.area import Area
from scenes.render.art import Art, svg
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.share.messages import CELLS_A_ROW, DayInBrief
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import N_, _

KEY = {Mark.GOOD: N_("Well played"), Mark.SLIP: N_("A slip"), Mark.COSTLY: N_("Costly")}
LARGEST_CELL = 44
_SHAPES = {
    Mark.GOOD: '<rect x="1" y="1" width="22" height="22" rx="5" fill="#2fa84f"/>',
    Mark.SLIP: '<circle cx="12" cy="12" r="10.4" fill="#ffc52e" stroke="#b8800a"/>',
    Mark.COSTLY: '<path d="M2 3H22L12 22Z" fill="#d6395c"/>',
}


@dataclass(eq=False, repr=False)
class Cell(Art):
    mark: Mark
    side: int

    def render(self) -> pygame.Surface:
        drawing = f'<g transform="scale({self.side / 24})">{_SHAPES[self.mark]}</g>'
        return svg(self.side, self.side, drawing)


def compose_grid(frame: Frame, area: Area, day: DayInBrief, marks: Sequence[Mark]) -> None:
    theme, area = frame.theme, area.centred(area.w, 250)
    headline, rest = area.cut_top(24, Space.S)
    key, rest = rest.cut_bottom(18, Space.S)
    run, rest = rest.cut_bottom(20, Space.S)
    frame.text(headline, day.headline, Text.LABEL, theme.ink, Typeface.DISPLAY)
    frame.text(run, day.streak, Text.BODY, theme.accent, Typeface.DISPLAY)
    rows, columns = math.ceil(len(marks) / CELLS_A_ROW) or 1, CELLS_A_ROW + 2 * bool(day.medal)
    side = min(LARGEST_CELL, rest.h / max(rows, 2), rest.w / columns)
    cells = rest.centred(side * columns, side * rows)
    if day.medal:
        medal, cells = cells.cut_left(2 * side)
        frame.place(MedalArt(day.medal, frame.px(side * 1.8)), medal.centre)
    for mark, cell in zip(marks, cells.grid(rows, CELLS_A_ROW), strict=False):
        frame.place(Cell(mark, frame.px(side * 0.88)), cell.centre)
    needs = [frame.text_width(_(name), Text.TINY) + 32 for name in KEY.values()]
    key = key.centred(sum(needs), key.h)
    for (mark, name), need in zip(
        KEY.items(), [n * key.w / sum(needs) for n in needs], strict=True
    ):
        entry, key = key.cut_left(need)
        sample, words = entry.cut_left(14, Space.S)
        frame.place(Cell(mark, frame.px(13)), sample.centre)
        frame.text(words, _(name), Text.TINY, theme.ink_soft, align=Align.LEFT)

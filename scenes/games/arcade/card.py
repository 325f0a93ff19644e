"""A floor's card: the thirteen boxes with wider squares, and none of Five Dice's sums."""

from functools import cached_property, partial
from typing import cast

from pygame.math import clamp

from game.arcade.state import RIVALS_A_FLOOR, TURNS_A_RIVAL, State
from game.five_dice.boxes import LOWER, UPPER, Box
from scenes.games.five_dice.card import CardMemos, CardView
from scenes.games.five_dice.card_rows import Row
from scenes.games.five_dice.words import box_name
from scenes.render.area import Area
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import _, ngettext


class FloorCard(CardView):
    @property
    def _state(self) -> State:
        return cast(State, self.match.state)

    @cached_property
    def _just_scored(self) -> tuple[int, Box] | None:
        """A fresh card has none."""
        return super()._just_scored if self._state.card.filled else None

    def _sheet(self, frame: Frame, area: Area, memos: CardMemos) -> dict[Box, Row]:
        rows: dict[Box, Row] = frame.part(memos.paper, area, partial(self._rule, frame, area))
        place = rows[Box.SIXES].area.moved(0, rows[Box.SIXES].area.h).inset(2, 1)
        left = RIVALS_A_FLOOR * TURNS_A_RIVAL - self._cards[0].filled
        frame.part(memos.sums, (place, left), partial(_turns_left, frame, place, left))
        return rows

    def _rule(self, frame: Frame, area: Area) -> dict[Box, Row]:
        narrow = area.w < 380
        inner = area.inset(Space.L if narrow else Space.XL, Space.S)
        cell = clamp(inner.w * 0.14, 34, 58)
        left, right = inner.cut_left(inner.w * 0.44, 8 if narrow else 12)
        upper, lower = left.rows(len(LOWER)), right.rows(len(LOWER))
        for row in upper[1:] + lower[1:]:
            frame.block(row.cut_top(1)[0], frame.theme.card_rule)
        rows = (self._row(row, cell) for row in upper[:-1] + lower)
        return dict(zip(UPPER + LOWER, rows, strict=True))

    def _is_barred(self, box: Box) -> bool:
        card = self._state.card
        return box in card.locked and card.boxes[box] is None

    def _cell(self, frame: Frame, cell: Area, seat: int, box: Box) -> None:
        if self._is_barred(box):
            frame.icon(Icon.LOCK, cell.centre, cell.h * 0.7, frame.theme.ink_soft)
        else:
            super()._cell(frame, cell, seat, box)

    def _spoken(self, box: Box) -> str:
        return (
            _("{box}: locked", box=box_name(box)) if self._is_barred(box) else super()._spoken(box)
        )


def _turns_left(frame: Frame, area: Area, turns: int) -> None:
    words = ngettext("{count} turn left on this card", "{count} turns left on this card", turns)
    high = frame.paragraph_height(words, Text.SMALL, area.w)
    frame.paragraph(area.centred(area.w, high), words, Text.SMALL, frame.theme.ink_soft, Align.LEFT)

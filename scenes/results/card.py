"""The whole card: every line of every player, on as many pages as the window needs."""

import math
from collections.abc import Sequence
from typing import TypeVar

from game.match import AnyMatch
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.catalog import INFO
from scenes.games.info import ScoreRow
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.names import name_of
from scenes.words.phrases import listed

T = TypeVar("T")

# The least room for a row's name and for a player's column, and the range of a row's height.
NAME, COLUMN = 98, 58
LOWEST_ROW, HIGHEST_ROW = 18, 36

# The seats on a page, and its rows in one table or in two side by side.
Page = tuple[Sequence[int], Sequence[Sequence[ScoreRow]]]


class CardDialog(Dialog):
    default_focus = "next"

    def __init__(self, context: Context, match: AnyMatch) -> None:
        super().__init__(context)
        self._match = match
        totals = ScoreRow(_("Total"), list(map(str, match.state.totals)), is_sum=True)
        self._rows = [*INFO[match.game].score_rows(match.state), totals]
        self._page = 0

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, _("Scorecard"))
        pages = self._pages(body)
        if len(pages) > 1:
            strip, body = body.cut_bottom(widgets.bar_height(frame), Space.M)
            pages = self._pages(body)
            arrows = strip.centred(2 * widgets.TARGET + 90, strip.h)
            widgets.pager(frame, arrows, self._page % len(pages), len(pages), self._turn)
        seats, tables = pages[self._page % len(pages)]
        frame.panel(body, Radius.CARD, frame.theme.card)
        sides = _inside(body).columns(len(tables), Space.XXL)
        lines = 1 + max(map(len, tables))
        for rows, side in zip(tables, sides, strict=True):
            self._table(
                frame, side.cut_top(min(side.h, lines * HIGHEST_ROW))[0], seats, rows, lines
            )

    def speech(self, frame: Frame) -> list[str] | None:
        """The whole card, whichever page is open."""
        if self.moving:
            return None
        rows = (_("{name}: {total}.", name=r.name, total=listed(r.figures)) for r in self._rows)
        return [listed(map(name_of, self._match.players)), *rows]

    def _turn(self, by: int) -> None:
        self._page += by

    def _pages(self, paper: Area) -> list[Page]:
        area, seats = _inside(paper), range(len(self._match.players))
        tables = _split(self._rows, int(area.h // LOWEST_ROW) - 1)
        two_fit = (area.w - Space.XXL) / 2 >= NAME + COLUMN * len(seats)
        if two_fit and len(tables) == 1 and area.w > area.h:
            tables = _split(self._rows, math.ceil(len(self._rows) / 2))
        groups = _split(seats, int((area.w - NAME) // COLUMN))
        return [(group, sides) for group in groups for sides in _split(tables, 1 + two_fit)]

    def _table(
        self, frame: Frame, area: Area, seats: Sequence[int], rows: Sequence[ScoreRow], lines: int
    ) -> None:
        theme, players = frame.theme, self._match.players
        colours = theme.seat_colours(players)
        figures = min(area.w - NAME, area.w * (0.42 + 0.07 * len(seats)))
        heading, *places = area.rows(lines)
        size = min(heading.h * 0.68, Text.BUTTON)

        def cells(row: Area) -> list[tuple[int, Area]]:
            return list(zip(seats, row.cut_right(figures)[0].columns(len(seats), 2), strict=True))

        for seat, cell in cells(heading):
            frame.panel(cell.inset(0, 1), Radius.SMALL, colours[seat].pale)
            name = name_of(players[seat])
            frame.text(cell.inset(1, 0), name, size - 2, theme.ink, Typeface.DISPLAY)
        for row, place in zip(rows, places, strict=False):
            is_total = row is self._rows[-1]
            if row.is_sum:
                fill = theme.gold_pale if is_total else theme.card_tint
                frame.panel(place.inset(-2, 0.5), Radius.SMALL, fill)
            else:
                frame.block(place.cut_bottom(1)[0], theme.card_rule)
            name_area = place.cut_right(figures)[1].inset(Space.XS, 0)
            frame.text(name_area, row.name, size - 3, theme.ink, Typeface.BOLD, Align.LEFT)
            for seat, cell in cells(place):
                frame.text(cell, row.figures[seat], size, colours[seat].deep, Typeface.DISPLAY)


def _inside(paper: Area) -> Area:
    return paper.inset(Space.L, Space.M)


def _split(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Into as few parts as hold `most` each, as even as can be."""
    count = len(items)
    parts = math.ceil(count / max(1, most))
    return [items[n * count // parts : (n + 1) * count // parts] for n in range(parts)]

"""The strip along the top of the play scene: pause, help, the turn and everyone's total."""

from collections.abc import Callable
from functools import partial
from typing import Any

from scenes.play.board import Board
from scenes.play.layout import PlayLayout
from scenes.play.scoreboard import Scoreboard
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame, Memo
from scenes.ui.theme import Space, Text
from scenes.words import _


class Header:
    def __init__(
        self,
        board: Board[Any, Any],
        scoreboard: Scoreboard,
        pause: Callable[[], None],
        explain: Callable[[], None] | None,
    ) -> None:
        """With nothing to `explain` there is nothing to pause either, and that button leaves."""
        self._scoreboard = scoreboard
        self._board, self._pause, self._explain = board, pause, explain
        self._memo = Memo[list[Area]]()

    def compose(
        self,
        frame: Frame,
        layout: PlayLayout,
        title: str,
        choose_seat: Callable[[int], None] | None,
    ) -> list[Area]:
        """With `choose_seat`, the totals can be pressed. Returns where each one is."""
        state = self._board.scene.shown_match.state
        turn = (state.seat, state.finished, state.totals, title, choose_seat)
        inputs = (
            layout.header,
            layout.chip_rows,
            turn,
            self._scoreboard.shown,
            self._scoreboard.target,
        )
        compose = partial(self._compose, frame, layout, title, choose_seat)
        return frame.part(self._memo, inputs, compose)

    def _compose(
        self,
        frame: Frame,
        layout: PlayLayout,
        title: str,
        choose_seat: Callable[[int], None] | None,
    ) -> list[Area]:
        scoreboard, match = self._scoreboard, self._board.scene.shown_match
        strip = self._corners(frame, layout.header, 120 * scoreboard.chips)
        chips = scoreboard.places(frame, strip, layout.chip_rows)
        room = strip.cut_left(chips[0].x - strip.x - 8)[0]
        if room.w >= 100:
            frame.text(
                room,
                title,
                Text.LABEL,
                frame.theme.text_soft,
                Typeface.DISPLAY,
                Align.LEFT,
            )
        scoreboard.compose(frame, chips, match, choose_seat)
        return chips

    def _corners(self, frame: Frame, area: Area, needed: float) -> Area:
        """Pause, and Help if that leaves the width `needed`. Returns the strip between them."""
        side = min(area.h, widgets.TARGET)
        corner, strip = area.cut_left(side, Space.L if self._scoreboard.chips < 4 else Space.S)
        label, icon = (_("Pause"), Icon.PAUSE) if self._explain else (_("Close"), Icon.CLOSE)
        pause = Control("pause", corner.centred(side, side), label, self._pause)
        widgets.icon_button(frame, pause, icon)
        if self._explain and strip.w > needed + side:
            corner, strip = strip.cut_right(side, Space.L)
            explain = Control("help", corner, _("How to play"), self._explain)
            widgets.icon_button(frame, explain, Icon.HELP)
        return strip

"""The strip along the top of the table: pause, help, the turn and everyone's total."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.sitting import AnySitting
from scenes.play.board import Board
from scenes.play.layout import PlayLayout
from scenes.play.scoreboard import Scoreboard
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.saves import Saves
from scenes.ui import theme, widgets
from scenes.ui.frame import Control, Frame, Memo


class Header:
    def __init__(
        self, board: Board[Any, Any], pause: Callable[[], None], explain: Callable[[], None]
    ) -> None:
        sitting, saves = board.controller.sitting, board.context.saves
        self.scoreboard = Scoreboard(board.scene.timeline, sitting.match, _to_beat(sitting, saves))
        # The seat whose total was pressed, to see its card.
        self.viewed: int | None = None
        self._board, self._pause, self._explain = board, pause, explain
        self._memo = Memo[list[Area]]()

    def seats_shown(self) -> list[int]:
        """The card has two columns: at a big table, this turn's player and the one before."""
        seats, seat = len(self._board.state.totals), self._board.state.seat
        if seats <= 2:
            return list(range(seats))
        return [seat, (seat - 1) % seats if self.viewed in (None, seat) else self.viewed]

    def compose(self, frame: Frame, layout: PlayLayout) -> list[Area]:
        """Returns where each seat's total is."""
        state = self._board.state
        turn = (state.seat, state.finished, state.totals, self._board.progress())
        inputs = (layout.header, layout.chip_rows, turn, self.scoreboard.shown)
        return frame.part(self._memo, inputs, partial(self._compose, frame, layout))

    def _compose(self, frame: Frame, layout: PlayLayout) -> list[Area]:
        board, scoreboard, match = (
            self._board,
            self.scoreboard,
            self._board.controller.sitting.match,
        )
        side = min(layout.header.h, widgets.TARGET)
        corner, strip = layout.header.cut_left(side, 8 if scoreboard.chips < 4 else 4)
        pause = Control("pause", corner.centred(side, side), "Pause", self._pause)
        widgets.icon_button(frame, pause, Icon.PAUSE)
        if strip.w > 120 * scoreboard.chips + side:
            corner, strip = strip.cut_right(side, 8)
            explain = Control("help", corner, "How to play", self._explain)
            widgets.icon_button(frame, explain, Icon.HELP)
        chips = scoreboard.places(frame, strip, layout.chip_rows)
        room = strip.cut_left(chips[0].x - strip.x - 8)[0]
        if room.w >= 100:
            frame.text(room, board.progress(), 19, theme.LILAC, Typeface.DISPLAY, Align.LEFT)
        cards_hidden = board.has_cards and len(match.players) > 2
        scoreboard.compose(frame, chips, match, self._view if cards_hidden else None)
        return chips

    def _view(self, seat: int) -> None:
        self.viewed = seat


def _to_beat(sitting: AnySitting, saves: Saves) -> tuple[str, str] | None:
    """The name and figure of the score that a game is played against, if it has one."""
    game, challenge = sitting.match.game, sitting.stamp.challenge
    if challenge:
        return f"Beat, in {challenge.turns}" if game.is_race else "To beat", str(challenge.total)
    best = saves.profile(game).best if len(sitting.match.players) == 1 else None
    return None if best is None else ("Best turns" if game.is_race else "Best", str(best))

"""Pass and play: the felt names who is up, and pressing a total shows that player's card."""

from collections.abc import Callable, Sequence
from typing import Any

from game.events import Event, Scored
from game.sitting import AnySitting
from scenes.context import Context
from scenes.play.board import Board
from scenes.play.layout import PlayLayout
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words.phrases import name_of


class PartyScene(PlayScene):
    def __init__(self, context: Context, sitting: AnySitting, board: type[Board[Any, Any]]) -> None:
        super().__init__(context, sitting, board)
        # The seat whose total was pressed.
        self._viewed: int | None = None

    def seats_in_view(self) -> list[int]:
        """With more than two players: the one who is up, and the one before."""
        seats, seat = len(self.match.players), self.match.state.seat
        if seats <= 2:
            return list(range(seats))
        return [seat, (seat - 1) % seats if self._viewed in (None, seat) else self._viewed]

    def seat_chooser(self) -> Callable[[int], None] | None:
        return self._view if self.board.has_cards and len(self.match.players) > 2 else None

    def on_events(self, events: Sequence[Event]) -> None:
        super().on_events(events)
        if isinstance(events[0], Scored):
            self._viewed = None

    def decorate_felt(self, frame: Frame, layout: PlayLayout) -> PlayLayout:
        match = self.match
        # The coach's comment on one player's turn must not appear under the next one's name.
        coaching = self.adviser.comment is not None and not match.state.throws
        if coaching or match.state.finished or sum(p.is_human for p in match.players) < 2:
            return layout
        self._name_tag(frame, layout.felt)
        return layout._replace(caption=layout.caption.moved(0, 3))

    def _name_tag(self, frame: Frame, felt: Area) -> None:
        match, name = self.match, name_of(self.match.player)
        colour = frame.theme.seat_colours(match.players)[match.state.seat].bright
        frame.outline(felt, Radius.PANEL, colour, 3)
        width = min(frame.text_width(name, Text.SMALL, Typeface.BOLD) + 26, 200)
        tag = Area.around((felt.centre[0], felt.y + 1), width, 17)
        frame.panel(tag, Radius.MEDIUM, colour)
        frame.text(tag.inset(Space.L, 0), name, Text.SMALL, frame.theme.night, Typeface.BOLD)

    def _view(self, seat: int) -> None:
        self._viewed = seat

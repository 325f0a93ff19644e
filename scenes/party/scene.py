"""Pass and play: the felt names who is up, and each gamepad plays its own seat."""

from collections.abc import Callable, Sequence
from typing import Any

from game.events import Event, Scored
from game.match import Player
from game.sitting import AnySitting
from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, is_press
from scenes.play.board import Board
from scenes.play.layout import PlayLayout
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.names import name_of

YOUR_TURN_RUMBLE = 0.7


class PartyScene(PlayScene):
    def __init__(self, context: Context, sitting: AnySitting, board: type[Board[Any, Any]]) -> None:
        super().__init__(context, sitting, board)
        # The seat whose total was pressed.
        self._viewed: int | None = None

    def seats_in_view(self, room: int) -> list[int]:
        """Everyone, if there is room. Otherwise the one who is up, and the one before."""
        seats, seat = len(self.match.players), self.match.state.seat
        if seats <= room or seats == 1:
            return list(range(seats))
        return [seat, (seat - 1) % seats if self._viewed in (None, seat) else self._viewed]

    def seat_chooser(self, room: int) -> Callable[[int], None] | None:
        return self._view if len(self.match.players) > room else None

    def enter(self) -> None:
        super().enter()
        self._call_player()

    def on_events(self, events: Sequence[Event]) -> None:
        super().on_events(events)
        if isinstance(events[0], Scored):
            self._viewed = None
            self._call_player()

    def accepts(self, pad: int, action: Action) -> bool:
        """Anyone may pause, and a score is its scorer's to undo. The rest is for whoever is up."""
        couch, match = self.context.couch, self.match
        if action in (Command.BACK, Command.MENU) or len(self._people) < 2:
            return True
        if is_press(action) and pad not in couch.pads.values() and not self._join(pad, action):
            return False
        player = match.player
        if action is Command.UNDO or (action is Command.PRESS and self.focus.id == "undo"):
            player = match.take_back().player if match.can_take_back else player
        elif not self.controller.persons_turn:
            return True
        if not player.is_human or couch.may_play(pad, player):
            return True
        if is_press(action):
            self._turn_away(player)
        return False

    def decorate_felt(self, frame: Frame, layout: PlayLayout) -> None:
        match = self.match
        # The coach's comment on one player's turn must not appear under the next one's name.
        coaching = self.adviser.comment is not None and not match.state.throws
        if coaching or match.state.finished or len(self._people) < 2:
            return
        colour, felt = frame.theme.seat_colours(match.players)[match.state.seat].bright, layout.felt
        frame.outline(felt, Radius.PANEL, colour, 3)
        # The rival's words may need the same place.
        if not (self.rival and self.rival.line):
            name = name_of(match.player)
            width = min(frame.text_width(name, Text.SMALL, Typeface.BOLD) + 26, 200)
            tag = Area.around((felt.centre[0], felt.y + 1), width, 17)
            frame.panel(tag, Radius.MEDIUM, colour)
            frame.text(tag.inset(Space.L, 0), name, Text.SMALL, frame.theme.night, Typeface.BOLD)

    @property
    def _people(self) -> list[Player]:
        """From whoever is up, round the table."""
        players, seat = self.match.players, self.match.state.seat
        return [player for player in players[seat:] + players[:seat] if player.is_human]

    def _join(self, pad: int, action: Action) -> bool:
        """Seat a new pad with the next person who has none. Returns whether the press goes on."""
        couch = self.context.couch
        player = next((person for person in self._people if person not in couch.pads), None)
        if player is None or (player != self.match.player and action is not Command.PRESS):
            return True
        couch.join(player, pad)
        # A lone pad is simply passed round, so there is nothing to announce.
        if len(couch.connected) > 1:
            self.play_sound(Sound.JOIN)
            couch.shake(pad, YOUR_TURN_RUMBLE)
            self.context.notices.post(_("That gamepad is now {name}'s.", name=name_of(player)))
        return player == self.match.player

    def _turn_away(self, player: Player) -> None:
        name, names = name_of(player), self.context.pad.names()
        if player in self.context.couch.pads:
            self.captions.refusal = _("Only {name}'s gamepad can do that now.", name=name)
        else:
            self.captions.refusal = _(
                "{name}: press {press} on a free gamepad.", name=name, **names
            )

    def _call_player(self) -> None:
        couch = self.context.couch
        if self.controller.persons_turn and self.match.player in couch.pads:
            couch.rumble(YOUR_TURN_RUMBLE, self.match.player)

    def _view(self, seat: int) -> None:
        self._viewed = seat

"""Setting up pass and play: one to six seats, each a person or a computer."""

from functools import partial

from game.catalog import name_players, told_apart
from game.match import HUMAN, MAX_PLAYERS, Player
from game.rules import AnyGame
from game.sitting import Setup
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.dialogs.text_entry import NAME, TextEntry
from scenes.games.catalog import INFO
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.setup.house_rule import house_rule
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.names import level_name, name_of

ROW, GAP = 50, Space.L
JOIN_RUMBLE = 0.7


class SeatingDialog(Dialog):
    default_focus = "start"

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._game = game
        self._kinds = (HUMAN, *INFO[game].levels)
        # By seat, the gamepads that have joined.
        self._pads: dict[int, int] = {}

    def enter(self) -> None:
        super().enter()
        if (pad := self.context.couch.pad_in_hand) is not None and self._free_seats:
            self._pads[self._free_seats[0]] = pad

    def accepts(self, pad: int, action: Action) -> bool:
        """A new pad's first press takes a seat, and does nothing else."""
        if action is not Command.PRESS or pad in self._joined.values():
            return True
        if not self._free_seats and len(self._seats) < MAX_PLAYERS and self._joined:
            self._add()
        if not self._free_seats:
            return True
        self._pads[self._free_seats[0]] = pad
        self.context.play_sound(Sound.JOIN)
        self.context.couch.shake(pad, JOIN_RUMBLE)
        return False

    @property
    def _joined(self) -> dict[int, int]:
        """Without pads that are unplugged, or whose seat a computer has taken."""
        connected, seats = self.context.couch.connected, self._seats
        return {s: pad for s, pad in self._pads.items() if pad in connected and seats[s].is_human}

    @property
    def _free_seats(self) -> list[int]:
        return [s for s, seat in enumerate(self._seats) if seat.is_human and s not in self._joined]

    @property
    def _seats(self) -> tuple[Player, ...]:
        """A seat keeps its typed name while a computer has it, in case it is changed back."""
        seats = self.context.settings.seats
        return tuple(
            seat if seat.level in self._kinds else Player(seat.name, "hard") for seat in seats
        )

    @property
    def _players(self) -> tuple[Player, ...]:
        named = name_players([seat.level for seat in self._seats])
        return told_apart(
            [seat if seat.is_human else n for seat, n in zip(self._seats, named, strict=True)]
        )

    def compose(self, frame: Frame) -> None:
        columns, rule = 1 if frame.tall else 2, INFO[self._game].house_rule
        down = MAX_PLAYERS // columns
        rows = down + 1 + bool(rule and frame.tall)
        pads = bool(self.context.couch.connected)
        body = self.panel(
            frame, _("Who is playing?"), 370 * columns, rows * (ROW + GAP) + 6 + 22 * pads
        )
        if pads:
            note, body = body.cut_top(16, Space.M)
            words = _("Press {press} on another gamepad to join.", **frame.pad.names())
            if not self._joined:
                words = _("Press {press} on a gamepad to take a seat.", **frame.pad.names())
            frame.text(note, words, Text.SMALL, frame.theme.gold)
        last, body = body.cut_bottom(min(58, body.h / rows + 2), GAP + 2)
        if rule and frame.tall:
            place, body = body.cut_bottom(body.h / (down + 1) - GAP / 2, GAP)
            house_rule(frame, place, self.context, rule)
        elif rule:
            place, last = last.columns(2, Space.XXL)
            house_rule(frame, place, self.context, rule)
        cells = [
            cell for column in body.columns(columns, Space.XXL) for cell in column.rows(down, GAP)
        ]
        players = self._players
        for seat, cell in enumerate(cells):
            if seat < len(players):
                self._seat(frame, cell, seat, players)
            elif seat == len(players):
                self._vacancy(frame, cell)
            else:
                frame.panel(cell, Radius.CONTROL, frame.theme.glass_faint)
        widgets.button(
            frame, last, "start", _("Start"), self._start, frame.theme.primary_key, size=Text.TITLE
        )

    def _seat(self, frame: Frame, area: Area, seat: int, players: tuple[Player, ...]) -> None:
        player, colour = players[seat], frame.theme.seat_colours(players)[seat].bright
        corner, area = area.cut_right(min(widgets.TARGET, area.h + 2), Space.S)
        kind, name = area.cut_right(max(70, area.w * 0.3), Space.S)
        key = f"name:{seat}"
        if player.is_human:
            glass = frame.theme.glass_lit if frame.highlights.hovered == key else frame.theme.glass
            frame.panel(name, Radius.CONTROL, glass)
            frame.icon(Icon.PENCIL, name.cut_right(30)[0].centre, 15, frame.theme.text_soft)
            rename = Control(
                key,
                name,
                _("{name}: change name", name=name_of(player)),
                partial(self._ask_name, seat),
            )
            widgets.add(frame, rename, Radius.CONTROL)
        number, words = name.cut_right(24)[1].cut_left(28)
        if seat in self._joined:
            frame.icon(Icon.PAD, number.moved(1, 0).centre, 21, colour)
        else:
            frame.text(number, str(seat + 1), Text.LABEL, colour, Typeface.DISPLAY)
        frame.text(words, name_of(player), Text.LABEL, frame.theme.text, Typeface.BOLD, Align.LEFT)
        label = _("Person") if player.is_human else level_name(player.level)
        note = "" if player.is_human else _("computer")
        change = partial(self._next_kind, seat)
        widgets.button(frame, kind, f"kind:{seat}", label, change, note=note, size=Text.BODY)
        if len(players) > 1:
            remove = Control(
                f"remove:{seat}",
                corner,
                _("Remove {name}", name=name_of(player)),
                partial(self._put, seat),
            )
            widgets.icon_button(frame, remove, Icon.CLOSE, frame.theme.text_soft)

    def _vacancy(self, frame: Frame, area: Area) -> None:
        if frame.highlights.hovered == "add":
            frame.panel(area, Radius.CONTROL, frame.theme.glass)
        frame.outline(area, Radius.CONTROL, frame.theme.text_soft, dashed=True)
        words = frame.text(
            area.moved(12, 0), _("Add a player"), Text.LABEL, frame.theme.text, Typeface.DISPLAY
        )
        frame.icon(Icon.PLUS, (words.x - 16, area.centre[1]), 16, frame.theme.text)
        widgets.add(frame, Control("add", area, _("Add a player"), self._add), Radius.CONTROL)

    def _put(self, seat: int, *players: Player) -> None:
        """Put `players` in the place of this seat. With none, it is removed."""
        before = self._seats
        if not players:
            self._pads = {s - (s > seat): pad for s, pad in self._pads.items() if s != seat}
        self.context.change_settings(seats=(*before[:seat], *players, *before[seat + 1 :]))
        if len(self._seats) != len(before):
            self.context.stack.changed()

    def _add(self) -> None:
        taken = {seat.name for seat in self._seats}
        numbered, seat = name_players([HUMAN] * MAX_PLAYERS), len(self._seats)
        self._put(seat, next(p for p in numbered[seat:] + numbered[:seat] if p.name not in taken))

    def _next_kind(self, seat: int) -> None:
        player, kinds = self._seats[seat], self._kinds
        self._put(seat, Player(player.name, kinds[(kinds.index(player.level) + 1) % len(kinds)]))

    def _ask_name(self, seat: int) -> None:
        def rename(name: str) -> None:
            if name:
                self._put(seat, Player(name, HUMAN))

        self.context.stack.push(TextEntry(self.context, NAME, name_of(self._seats[seat]), rename))

    def _start(self) -> None:
        options, players = self.context.settings.options_for(self._game), self._players
        self.context.couch.sit(players, {players[s]: pad for s, pad in self._joined.items()})
        self.context.go.new_game(Setup(self._game, players, options))

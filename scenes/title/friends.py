"""The two ways to play with other people."""

from collections.abc import Callable
from functools import partial

from game.rules import AnyGame
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.title.choices import WAITING, Emblem, choice
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space
from scenes.words import _

ROW = 72


class FriendsDialog(Dialog):
    default_focus = "pass and play"

    def __init__(self, context: Context, game: AnyGame, *, party_waiting: bool) -> None:
        super().__init__(context)
        self._game, self._party_waiting = game, party_waiting

    def compose(self, frame: Frame) -> None:
        go = self.context.go
        here, away = self.panel(frame, _("Play with friends"), 330, 2 * ROW + Space.L).rows(
            2, Space.L
        )
        seats = Control("pass and play", here, _("Pass and play"), partial(self._open, go.seats))
        note = _(WAITING) if self._party_waiting else _("Up to six players")
        choice(frame, seats, Emblem.FRIENDS, note)
        code = Control("enter a code", away, _("Enter a code"), partial(self._open, go.code_entry))
        choice(frame, code, Emblem.CODE, _("Play the same dice as a friend"))

    def _open(self, route: Callable[[AnyGame], None]) -> None:
        self.close()
        route(self._game)

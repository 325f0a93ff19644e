"""The two ways to play with other people, and the tallies against the latest friends."""

from collections.abc import Callable
from functools import partial

from game.races import tallies
from game.rules import AnyGame
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.title.choices import WAITING, Emblem, choice
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space, Text
from scenes.words import _
from scenes.words.phrases import tally_in_words

ROW, LINE = 72, 22
FRIENDS_LISTED = 4


class FriendsDialog(Dialog):
    default_focus = "pass and play"

    def __init__(self, context: Context, game: AnyGame, *, party_waiting: bool) -> None:
        super().__init__(context)
        self._game, self._party_waiting = game, party_waiting
        latest = [*tallies(context.saves.races.entries()).items()][::-1][:FRIENDS_LISTED]
        self._tallies = [tally_in_words(name, won) for name, won in latest]

    def compose(self, frame: Frame) -> None:
        go = self.context.go
        lines = len(self._tallies)
        body = self.panel(frame, _("Play with friends"), 330, 2 * ROW + Space.L + lines * LINE)
        below, body = body.cut_bottom(lines * LINE)
        for words, row in zip(
            self._tallies, below.moved(0, Space.S).rows(lines or 1), strict=False
        ):
            frame.text(row, words, Text.SMALL, frame.theme.gold_pale)
        here, away = body.rows(2, Space.L)
        seats = Control("pass and play", here, _("Pass and play"), partial(self._open, go.seats))
        note = _(WAITING) if self._party_waiting else _("Up to six players")
        choice(frame, seats, Emblem.FRIENDS, note)
        code = Control("enter a code", away, _("Enter a code"), partial(self._open, go.code_entry))
        choice(frame, code, Emblem.CODE, _("Play the same dice as a friend"))

    def _open(self, route: Callable[[AnyGame], None]) -> None:
        self.close()
        route(self._game)

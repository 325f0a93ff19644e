"""The title's menu for one game, with what its buttons say of the player's games."""

from collections.abc import Callable
from functools import partial

from game.catalog import name_players
from game.daily import streak
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import Mode, Setup
from scenes.context import Context
from scenes.render.area import Area
from scenes.title.choices import WAITING, Emblem, Link, choice, quiet_row
from scenes.title.friends import FriendsDialog
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame, Memo
from scenes.ui.theme import Space, Text
from scenes.words import _, ngettext
from scenes.words.phrases import capital, describe

GAP = Space.L
TALLY = 16


class Menu:
    def __init__(self, context: Context, game: AnyGame, choose: Callable[[AnyGame], None]) -> None:
        """`choose` is called with the game whose tab is pressed."""
        self._context, self._game, self._choose = context, game, choose
        self._profile = context.saves.profile(game)
        unfinished = context.saves.unfinished.of(game)
        # The game that Continue leads to, and the modes of any others, which their buttons mention.
        self._saved = next(iter(unfinished), None)
        self._waiting = {sitting.setup.mode for sitting in unfinished[1:]}
        self._memo: Memo[None] = Memo()
        # Each row's height when there is room, and how it is composed.
        self._rows = [
            (80, self._first_row),
            (68, self._second_row),
            (64, self._company_row),
            (46, self._quiet_row),
        ]
        if len(context.launch.games) > 1:
            self._rows.insert(0, (46, self._games_row))

    @property
    def height(self) -> float:
        """When there is room."""
        return sum(height + GAP for height, _compose in self._rows) + TALLY

    @property
    def first_choice(self) -> str:
        return "continue" if self._saved else "solo"

    @property
    def tally(self) -> str:
        played = self._profile.played
        return ngettext("{count} game played", "{count} games played", played) if played else ""

    def play(self) -> None:
        """Take the first choice."""
        (self._continue if self._saved else self._solo)()

    def help(self) -> None:
        self._context.go.how_to_play(self._game)

    def compose(self, frame: Frame, area: Area) -> None:
        frame.part(self._memo, (area, self._context.today()), partial(self._compose, frame, area))

    def _compose(self, frame: Frame, area: Area) -> None:
        tally, area = area.cut_bottom(TALLY)
        squeeze = area.h / (self.height - TALLY)
        for height, compose in self._rows:
            row, area = area.cut_top(height * squeeze, GAP * squeeze)
            compose(frame, row)
        frame.text(tally, self.tally, Text.SMALL, frame.theme.text_soft)

    def _games_row(self, frame: Frame, area: Area) -> None:
        tabs = [
            widgets.Tab(game.id, game.title, partial(self._choose, game))
            for game in self._context.launch.games
            if not game.is_run
        ]
        widgets.tabs(frame, area, tabs, self._game.id, size=Text.LABEL)

    def _first_row(self, frame: Frame, area: Area) -> None:
        if self._saved:
            control = Control("continue", area, _("Continue"), self._continue)
            choice(frame, control, Emblem.PLAY, capital(describe(self._saved)), primary=True)
        else:
            self._solo_button(frame, area)

    def _second_row(self, frame: Frame, area: Area) -> None:
        if self._saved:
            left, area = area.columns(2, GAP)
            self._solo_button(frame, left)
        levels = partial(self._context.go.levels, self._game)
        note = _(WAITING) if Mode.VERSUS in self._waiting else _("Pick a rival")
        choice(frame, Control("versus", area, _("Vs computer"), levels), Emblem.RIVAL, note)

    def _solo_button(self, frame: Frame, area: Area) -> None:
        control = Control("solo", area, _("Solo"), self._solo)
        choice(frame, control, Emblem.DIE, self._solo_note(), primary=not self._saved)

    def _company_row(self, frame: Frame, area: Area) -> None:
        left, right = area.columns(2, GAP)
        daily = Control("daily", left, _("Daily"), partial(self._context.go.daily, self._game))
        choice(frame, daily, Emblem.CALENDAR, self._daily_note())
        note = _(WAITING) if Mode.PARTY in self._waiting else _("Here or by code")
        choice(frame, Control("friends", right, _("Friends"), self._friends), Emblem.FRIENDS, note)

    def _quiet_row(self, frame: Frame, area: Area) -> None:
        context = self._context
        links = [
            Link("how to play", _("How to play"), self.help),
            Link("statistics", _("Statistics"), partial(context.go.statistics, self._game)),
            Link("settings", _("Settings"), context.go.settings),
        ]
        if context.can_quit:
            links.append(Link("quit", _("Quit"), context.quit))
        quiet_row(frame, area, links)

    def _solo_note(self) -> str:
        if Mode.SOLO in self._waiting:
            return _(WAITING)
        best, goal = self._profile.best, self._game.goal
        if best is None:
            return _("Fewest turns to {goal}", goal=goal) if goal else _("Set a score to beat")
        if self._game.is_race:
            return ngettext("Your best: {count} turn", "Your best: {count} turns", best)
        return _("Your best: {score}", score=best)

    def _daily_note(self) -> str:
        if Mode.DAILY in self._waiting:
            return _(WAITING)
        dailies, today = self._profile.dailies, self._context.today()
        days = streak(dailies, today)
        if today.isoformat() in dailies:
            return _("Done. Streak: {days}", days=days)
        return _("Streak: {days}", days=days) if days else _("Same dice for all")

    def _continue(self) -> None:
        # Read again: another window may have played on since this screen opened.
        if saved := self._context.saves.unfinished.of(self._game):
            self._context.go.play(saved[0])
        else:
            self._context.go.title(self._game)

    def _solo(self) -> None:
        self._context.go.new_game(Setup(self._game, name_players([HUMAN])))

    def _friends(self) -> None:
        waiting = Mode.PARTY in self._waiting
        self._context.stack.push(FriendsDialog(self._context, self._game, party_waiting=waiting))

"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame.math import clamp

from game.catalog import name_players
from game.daily import streak
from game.match import HUMAN
from game.profile import Profile
from game.rules import AnyGame
from game.sitting import AnySitting, Mode, Setup
from scenes.context import Context
from scenes.games.catalog import INFO
from scenes.platform.input.actions import Action, Command
from scenes.render.area import Area
from scenes.screen import Screen
from scenes.title.logo import LogoView
from scenes.ui import backdrops, widgets
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import CHOOSE, MOVE, prompts
from scenes.ui.margins import screen_area
from scenes.ui.motion import Timeline
from scenes.ui.theme import Space, Text
from scenes.words import N_, _, ngettext
from scenes.words.phrases import capital, describe

GAP = Space.L
# Time for the logo to land, before a question covers it.
LOGO_SECONDS = 1.5
TALLY = 16
WAITING = N_("A game is waiting")


class ShownGame(NamedTuple):
    """The game whose tab is chosen, with what the menu says of it."""

    game: AnyGame
    profile: Profile
    # The game that Continue leads to, and the modes of any others, which their own buttons mention.
    saved: AnySitting | None
    waiting: set[Mode]
    logo: LogoView


def _load(context: Context, game: AnyGame, timeline: Timeline) -> ShownGame:
    unfinished = context.saves.unfinished.of(game)
    waiting = {sitting.setup.mode for sitting in unfinished[1:]}
    logo = LogoView(INFO[game].logo, timeline)
    return ShownGame(game, context.saves.profile(game), next(iter(unfinished), None), waiting, logo)


class TitleScene(Screen):
    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._shown = _load(context, game, self.timeline)
        self.default_focus = "continue" if self._shown.saved else "solo"

    def enter(self) -> None:
        super().enter()
        self._start_logo()
        self.context.saves.report_missing()
        if self.context.forgets_saves:
            self.timeline.after(LOGO_SECONDS, self.context.go.warn_of_forgetting)

    def handle(self, action: Action) -> bool:
        if action is Command.HELP:
            self._help()
        elif action is Command.MENU:
            self.context.go.settings()
        elif action is Command.ROLL:
            (self._continue if self._shown.saved else self._solo)()
        else:
            return False
        return True

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        rows = self._menu()
        wanted = sum(height + GAP for height, _compose in rows) + TALLY
        if frame.tall:
            menu, felt = area.cut_bottom(min(wanted, area.h * 0.66), Space.XXL)
            menu = menu.centred(440, menu.h)
        else:
            area = area.centred(900, 470)
            menu, felt = area.cut_right(clamp(area.w * 0.4, 280, 350), clamp(area.w * 0.03, 12, 28))
            menu = menu.centred(menu.w, wanted)
        backdrops.felt(frame, felt)
        self._shown.logo.compose(frame, felt.inset(Space.XXL))
        tally, menu = menu.cut_bottom(TALLY)
        squeeze = menu.h / (wanted - TALLY)
        for height, compose in rows:
            row, menu = menu.cut_top(height * squeeze, GAP * squeeze)
            compose(frame, row)
        if played := self._shown.profile.played:
            frame.text(
                tally,
                ngettext("{count} game played", "{count} games played", played),
                Text.SMALL,
                frame.theme.text_soft,
            )
        prompts(frame, footer, (MOVE, CHOOSE))

    def _menu(self) -> list[tuple[float, Callable[[Frame, Area], None]]]:
        """Each row's height when there is room, and how it is composed."""
        rows = [
            (46, self._games_row, len(self.context.launch.games) > 1),
            (64, self._continue_row, self._shown.saved),
            (64, self._solo_row, True),
            (64, self._company_row, True),
            (46, self._extras_row, True),
            (46, self._small_row, True),
        ]
        return [(height, compose) for height, compose, shown in rows if shown]

    def _games_row(self, frame: Frame, area: Area) -> None:
        choices = [
            widgets.Tab(game.id, game.title, partial(self._choose, game))
            for game in self.context.launch.games
        ]
        widgets.tabs(frame, area, choices, self._shown.game.id, size=Text.LABEL)

    def _continue_row(self, frame: Frame, area: Area) -> None:
        note = capital(describe(self._shown.saved)) if self._shown.saved else ""
        widgets.button(
            frame,
            area,
            "continue",
            _("Continue"),
            self._continue,
            frame.theme.primary_key,
            note=note,
            size=Text.TITLE,
        )

    def _solo_row(self, frame: Frame, area: Area) -> None:
        left, right = area.columns(2, GAP)
        style = frame.theme.plain_key if self._shown.saved else frame.theme.primary_key
        widgets.button(
            frame,
            left,
            "solo",
            _("Solo"),
            self._solo,
            style,
            note=self._solo_note(),
            size=Text.TITLE,
        )
        daily = partial(self.context.go.daily, self._shown.game)
        widgets.button(
            frame, right, "daily", _("Daily"), daily, note=self._daily_note(), size=Text.TITLE
        )

    def _solo_note(self) -> str:
        if Mode.SOLO in self._shown.waiting:
            return _(WAITING)
        best, goal = self._shown.profile.best, self._shown.game.goal
        if best is None:
            return _("Fewest turns to {goal}", goal=goal) if goal else _("Set a score to beat")
        if self._shown.game.is_race:
            return ngettext("Your best: {count} turn", "Your best: {count} turns", best)
        return _("Your best: {score}", score=best)

    def _daily_note(self) -> str:
        if Mode.DAILY in self._shown.waiting:
            return _(WAITING)
        dailies, today = self._shown.profile.dailies, self.context.today()
        days = streak(dailies, today)
        if today.isoformat() in dailies:
            return _("Done. Streak: {days}", days=days)
        return _("Streak: {days}", days=days) if days else _("Same dice for all")

    def _extras_row(self, frame: Frame, area: Area) -> None:
        go, (left, right) = self.context.go, area.columns(2, GAP)
        widgets.button(
            frame,
            left,
            "enter a code",
            _("Enter a code"),
            partial(go.code_entry, self._shown.game),
            size=Text.BODY,
        )
        widgets.button(
            frame,
            right,
            "statistics",
            _("Statistics"),
            partial(go.statistics, self._shown.game),
            size=Text.BODY,
        )

    def _company_row(self, frame: Frame, area: Area) -> None:
        go, (left, right) = self.context.go, area.columns(2, GAP)
        levels, seats = partial(go.levels, self._shown.game), partial(go.seats, self._shown.game)
        note = _(WAITING) if Mode.VERSUS in self._shown.waiting else _("Pick a level")
        widgets.button(frame, left, "versus", _("Vs computer"), levels, note=note)
        note = _(WAITING) if Mode.PARTY in self._shown.waiting else _("Up to six players")
        widgets.button(frame, right, "pass and play", _("Pass and play"), seats, note=note)

    def _small_row(self, frame: Frame, area: Area) -> None:
        first, rest = area.cut_left(area.w * (0.4 if self.context.can_quit else 0.5) - GAP / 2, GAP)
        widgets.button(frame, first, "how to play", _("How to play"), self._help, size=Text.BODY)
        if self.context.can_quit:
            last, rest = rest.cut_right(rest.w * 0.38, GAP)
            widgets.button(frame, last, "quit", _("Quit"), self.context.quit, size=Text.BODY)
        widgets.button(
            frame, rest, "settings", _("Settings"), self.context.go.settings, size=Text.BODY
        )

    def _choose(self, game: AnyGame) -> None:
        if game is not self._shown.game:
            self.context.change_settings(game=game.id)
            self._shown = _load(self.context, game, self.timeline)
            self.default_focus = "continue" if self._shown.saved else "solo"
            self._start_logo()

    def _start_logo(self) -> None:
        if not self.context.settings.reduced_motion:
            self._shown.logo.tumble_in()

    def _continue(self) -> None:
        # Read again: another window may have played on since this screen opened.
        if saved := self.context.saves.unfinished.of(self._shown.game):
            self.context.go.play(saved[0])
        else:
            self.context.go.title(self._shown.game)

    def _solo(self) -> None:
        self.context.go.new_game(Setup(self._shown.game, name_players([HUMAN])))

    def _help(self) -> None:
        self.context.go.how_to_play(self._shown.game)

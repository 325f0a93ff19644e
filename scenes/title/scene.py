"""The title screen."""

from collections.abc import Callable
from functools import partial

from game.catalog import name_players
from game.daily import streak
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import Mode, Setup
from scenes.context import Context
from scenes.games.logos import LOGOS
from scenes.platform.input.actions import Action, Command
from scenes.play.layout import screen_area
from scenes.render.area import Area, clamp
from scenes.screen import Screen
from scenes.title.logo import Logo
from scenes.ui import backdrops, theme, widgets
from scenes.ui.frame import Frame
from scenes.ui.prompts import CHOOSE, MOVE, prompts
from scenes.words.phrases import best_in_words, capital, counted, describe

GAP = 8
# Time for the logo to land, before a question covers it.
LOGO_SECONDS = 1.5
TALLY = 16
WAITING = "A game is waiting"


class TitleScene(Screen):
    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._show(game)
        if context.forgets_saves:
            self.timeline.after(LOGO_SECONDS, context.go.warn_of_forgetting)

    def _show(self, game: AnyGame) -> None:
        self._game = game
        self._profile = self.context.saves.profile(game)
        unfinished = self.context.saves.unfinished.of(game)
        self._saved = next(iter(unfinished), None)
        # Games that Continue does not lead to are pointed out on their own buttons.
        self._waiting = {sitting.setup.mode for sitting in unfinished[1:]}
        self._logo = Logo(LOGOS[game], still=self.context.settings.reduced_motion)
        self.default_focus = "continue" if self._saved else "solo"

    @property
    def moving(self) -> bool:
        return super().moving or self._logo.timeline.moving

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self._logo.timeline.advance(elapsed, stretch)

    def handle(self, action: Action) -> bool:
        if action is Command.HELP:
            self._help()
        elif action is Command.MENU:
            self.context.go.settings()
        elif action is Command.ROLL:
            (self._continue if self._saved else self._solo)()
        else:
            return False
        return True

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        rows = self._menu()
        wanted = sum(height + GAP for height, _ in rows) + TALLY
        if frame.tall:
            menu, felt = area.cut_bottom(min(wanted, area.h * 0.66), 14)
            menu = menu.centred(440, menu.h)
        else:
            area = area.centred(900, 470)
            menu, felt = area.cut_right(clamp(area.w * 0.4, 280, 350), clamp(area.w * 0.03, 12, 28))
            menu = menu.centred(menu.w, wanted)
        backdrops.felt(frame, felt)
        self._logo.compose(frame, felt.inset(14))
        tally, menu = menu.cut_bottom(TALLY)
        squeeze = menu.h / (wanted - TALLY)
        for height, compose in rows:
            row, menu = menu.cut_top(height * squeeze, GAP * squeeze)
            compose(frame, row)
        if played := self._profile.played:
            frame.text(tally, f"{counted(played, 'game')} played", 13, theme.LILAC)
        prompts(frame, footer, (MOVE, CHOOSE))

    def _menu(self) -> list[tuple[float, Callable[[Frame, Area], None]]]:
        """Each row's height when there is room, and how it is composed."""
        rows = [
            (46, self._games_row, len(self.context.launch.games) > 1),
            (64, self._continue_row, self._saved),
            (64, self._solo_row, True),
            (64, self._company_row, True),
            (46, self._extras_row, True),
            (46, self._small_row, True),
        ]
        return [(height, compose) for height, compose, shown in rows if shown]

    def _games_row(self, frame: Frame, area: Area) -> None:
        choices = {game.title: partial(self._choose, game) for game in self.context.launch.games}
        widgets.tabs(frame, area, choices, self._game.title, size=19)

    def _continue_row(self, frame: Frame, area: Area) -> None:
        note = capital(describe(self._saved)) if self._saved else ""
        widgets.button(frame, area, "Continue", self._continue, widgets.PRIMARY, note=note, size=26)

    def _solo_row(self, frame: Frame, area: Area) -> None:
        left, right = area.columns(2, GAP)
        style = widgets.PLAIN if self._saved else widgets.PRIMARY
        widgets.button(frame, left, "Solo", self._solo, style, note=self._solo_note(), size=24)
        daily = partial(self.context.go.daily, self._game)
        widgets.button(frame, right, "Daily", daily, note=self._daily_note(), size=24)

    def _solo_note(self) -> str:
        if Mode.SOLO in self._waiting:
            return WAITING
        if self._profile.best is not None:
            return f"Your best: {best_in_words(self._profile)}"
        return f"Fewest turns to {self._game.goal}" if self._game.goal else "Set a score to beat"

    def _daily_note(self) -> str:
        if Mode.DAILY in self._waiting:
            return WAITING
        dailies, today = self._profile.dailies, self.context.today()
        days = streak(dailies, today)
        if today.isoformat() in dailies:
            return f"Done. Streak: {days}"
        return f"Streak: {days}" if days else "Same dice for all"

    def _extras_row(self, frame: Frame, area: Area) -> None:
        go, (left, right) = self.context.go, area.columns(2, GAP)
        widgets.button(frame, left, "Enter a code", partial(go.code_entry, self._game), size=16)
        widgets.button(frame, right, "Statistics", partial(go.statistics, self._game), size=16)

    def _company_row(self, frame: Frame, area: Area) -> None:
        go, (left, right) = self.context.go, area.columns(2, GAP)
        levels, seats = partial(go.levels, self._game), partial(go.seats, self._game)
        note = WAITING if Mode.VERSUS in self._waiting else "Pick a level"
        widgets.button(frame, left, "Vs computer", levels, note=note, key="versus")
        note = WAITING if Mode.PARTY in self._waiting else "Up to six players"
        widgets.button(frame, right, "Pass and play", seats, note=note)

    def _small_row(self, frame: Frame, area: Area) -> None:
        first, rest = area.cut_left(area.w * (0.4 if self.context.can_quit else 0.5) - GAP / 2, GAP)
        widgets.button(frame, first, "How to play", self._help, size=16)
        if self.context.can_quit:
            corner, rest = rest.cut_right(rest.w * 0.38, GAP)
            widgets.button(frame, corner, "Quit", self.context.quit, size=16)
        widgets.button(frame, rest, "Settings", self.context.go.settings, size=16)

    def _choose(self, game: AnyGame) -> None:
        if game is not self._game:
            self.context.change_settings(game=game.id)
            self._show(game)

    def _continue(self) -> None:
        # Read again: another window may have played on since this screen opened.
        if saved := self.context.saves.unfinished.of(self._game):
            self.context.go.play(saved[0])
        else:
            self.context.go.title(self._game)

    def _solo(self) -> None:
        self.context.go.new_game(Setup(self._game, name_players([HUMAN])))

    def _help(self) -> None:
        self.context.go.how_to_play(self._game)

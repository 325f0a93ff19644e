"""The title screen."""

from functools import partial

from game.catalog import name_players
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import AnySitting, Setup
from scenes.host.actions import Action, Command
from scenes.screens.base import Screen
from scenes.stage import Stage
from scenes.table.layout import frame
from scenes.ui import theme, widgets
from scenes.ui.area import Area, clamp
from scenes.ui.logo import Logo
from scenes.ui.page import Page


def describe(sitting: AnySitting) -> str:
    """A saved game in a few words."""
    players, state = sitting.match.players, sitting.match.state
    turn = f"turn {min(state.turns) + (not state.finished)}"
    if len(players) == 1:
        return f"solo, {turn}, {state.totals[0]} points"
    people = [seat for seat, player in enumerate(players) if player.is_human]
    if len(players) > 2 or len(people) != 1:
        return f"{len(players)} players, {turn}"
    own, rival = people[0], 1 - people[0]
    return f"against {players[rival].name}, {turn}, {state.totals[own]} to {state.totals[rival]}"


class Title(Screen):
    def __init__(self, stage: Stage, game: AnyGame) -> None:
        super().__init__(stage)
        self._game = game
        self._profile = stage.saves.profile(game)
        self._saved = next(iter(stage.saves.unfinished(game)), None)
        self._logo = Logo(still=stage.settings.reduced_motion)
        self.home = "continue" if self._saved else "solo"

    @property
    def moving(self) -> bool:
        return super().moving or self._logo.timeline.moving

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self._logo.timeline.advance(elapsed, stretch)

    def act(self, action: Action) -> bool:
        if action is Command.HELP:
            self._help()
        elif action is Command.MENU:
            self._settings()
        elif action is Command.ROLL:
            (self._continue if self._saved else self._solo)()
        else:
            return False
        return True

    def compose_screen(self, page: Page) -> None:
        area, footer = frame(page)
        rows = 3 if self._saved else 2
        if page.tall:
            menu, table = area.cut_bottom(clamp(area.h * 0.115, 60, 80) * rows + 84, 18)
            menu = menu.centred(440, menu.h)
        else:
            area = area.centred(900, 470)
            menu, table = area.cut_right(
                clamp(area.w * 0.38, 250, 330), clamp(area.w * 0.03, 12, 28)
            )
            menu = menu.centred(menu.w, 82 * rows + 84)
        widgets.felt(page, table)
        self._logo.compose(page, table.inset(16), "Three rolls. Thirteen boxes. One more game.")
        self._menu(page, menu)
        widgets.prompts(page, footer, (widgets.MOVE, widgets.CHOOSE))

    def _menu(self, page: Page, area: Area) -> None:
        tally, area = area.cut_bottom(20, 6)
        small, area = area.cut_bottom(48, 10)
        rows = area.rows(3 if self._saved else 2, 10)
        big = partial(widgets.button, page, size=26)
        if self._saved:
            note = describe(self._saved)
            big(
                rows.pop(0),
                "Continue",
                self._continue,
                widgets.PRIMARY,
                note=note[0].upper() + note[1:],
            )
        best = self._profile.best
        note = "Set a score to beat" if best is None else f"Beat your best: {best}"
        big(
            rows[0],
            "Solo",
            self._solo,
            widgets.PLAIN if self._saved else widgets.PRIMARY,
            note=note,
        )
        big(rows[1], "Vs computer", self._versus, note="Easy, Normal or Hard", key="versus")
        help_area, rest = small.cut_left(small.w * (0.4 if self.stage.can_quit else 0.5) - 4, 8)
        widgets.button(page, help_area, "How to play", self._help, size=16)
        if self.stage.can_quit:
            corner, rest = rest.cut_right(rest.w * 0.38, 8)
            widgets.button(page, corner, "Quit", self.stage.quit, size=16)
        widgets.button(page, rest, "Settings", self._settings, size=16)
        if played := self._profile.played:
            page.text(
                tally, f"{played:,} {'game' if played == 1 else 'games'} played", 13, theme.LILAC
            )

    def _continue(self) -> None:
        # Read again: another window may have played on since this screen opened.
        if saved := self.stage.saves.unfinished(self._game):
            self.stage.go.table(saved[0])
        else:
            self.stage.go.title(self._game)

    def _solo(self) -> None:
        self.stage.go.new_game(Setup(self._game, name_players([HUMAN])))

    def _versus(self) -> None:
        self.stage.go.levels(self._game)

    def _help(self) -> None:
        self.stage.go.how_to_play(self._game)

    def _settings(self) -> None:
        self.stage.go.settings()

"""Choosing the computer's level."""

from functools import partial

from game.catalog import name_players
from game.match import HUMAN
from game.result import Verdict
from game.rules import AnyGame
from game.sitting import Setup
from scenes.screens.base import Overlay
from scenes.screens.house_rule import house_rule
from scenes.stage import Stage
from scenes.table.boards import BOARDS
from scenes.ui import theme, widgets
from scenes.ui.dice import Finish, RestingDie
from scenes.ui.fonts import Typeface
from scenes.ui.page import Control, Page
from scenes.ui.sprites import Align

ROW = 72


class Levels(Overlay):
    home = "normal"

    def __init__(self, stage: Stage, game: AnyGame) -> None:
        super().__init__(stage)
        self._game = game
        self._profile = stage.saves.profile(game)

    def compose(self, page: Page) -> None:
        levels, rule = BOARDS[self._game].levels, BOARDS[self._game].house_rule
        height = len(levels) * (ROW + 8) - 8 + (widgets.TARGET + 10 if rule else 0)
        body = self.sheet(page, "Pick your rival", 400, height)
        if rule:
            place, body = body.cut_bottom(min(widgets.TARGET, body.h * 0.17), 10)
            house_rule(page, place, self.stage, rule)
        rows = body.rows(len(levels), 8)
        for rank, ((level, words), row) in enumerate(zip(levels.items(), rows, strict=True), 1):
            control = Control(level, row, f"{level.title()}. {words}", partial(self._play, level))
            face = widgets.key_cap(page, control, widgets.PLAIN).inset(12, 0)
            die, face = face.cut_left(min(42, face.h * 0.7), 12)
            page.place(RestingDie(Finish.HELD, rank, page.px(die.w), 6), die.centre)
            top, below = face.centred(face.w, 44).cut_top(min(26, face.h * 0.58))
            name, record = top.cut_left(82)
            page.text(name, level.title(), name.h - 4, theme.CREAM, Typeface.DISPLAY, Align.LEFT)
            page.text(record, self._record(level), 12, theme.YOU, align=Align.RIGHT)
            page.text(below, words, 14, widgets.PLAIN.note, align=Align.LEFT)

    def _record(self, level: str) -> str:
        tally = self._profile.against(level)
        words = {Verdict.WIN: "won", Verdict.DRAW: "drawn", Verdict.LOSS: "lost"}
        return ", ".join(f"{count} {words[verdict]}" for verdict, count in tally.items() if count)

    def _play(self, level: str) -> None:
        options = self.stage.settings.options_for(self._game)
        self.stage.go.new_game(Setup(self._game, name_players([HUMAN, level]), options))

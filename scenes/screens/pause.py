"""The pause menu."""

from game.sitting import AnySitting
from scenes.screens.base import Overlay
from scenes.stage import Stage
from scenes.ui import theme, widgets
from scenes.ui.page import Page


class Pause(Overlay):
    home = "resume"
    pauses = True

    def __init__(self, stage: Stage, sitting: AnySitting) -> None:
        super().__init__(stage)
        self._sitting = sitting

    def compose(self, page: Page) -> None:
        stage, game = self.stage, self._sitting.match.game
        note, body = self.sheet(page, "Paused", 340, 222).cut_bottom(18, 10)
        first, rest = body.cut_top(body.h * 0.33, 10)
        widgets.button(page, first, "Resume", self.close, widgets.PRIMARY, size=24)
        choices = {
            "How to play": lambda: stage.go.how_to_play(game),
            "Settings": stage.go.settings,
            "New game": lambda: stage.go.new_game(self._sitting.setup),
            "Main menu": lambda: stage.go.title(game),
        }
        for (label, press), area in zip(choices.items(), rest.grid(2, 2, 10), strict=True):
            widgets.button(page, area, label, press, size=18)
        if stage.saves.saving:
            page.text(note, "Your game is saved as you play.", 13, theme.LILAC)
        else:
            page.text(note, "This game is not being saved.", 13, theme.HELD)

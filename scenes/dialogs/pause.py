"""The pause menu."""

from game.sitting import AnySitting
from scenes.context import Context
from scenes.screen import Dialog
from scenes.ui import theme, widgets
from scenes.ui.frame import Frame


class PauseDialog(Dialog):
    default_focus = "resume"
    pauses = True

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self._sitting = sitting

    def compose(self, frame: Frame) -> None:
        context, game, setup = self.context, self._sitting.match.game, self._sitting.setup
        note, body = self.panel(frame, "Paused", 340, 262).cut_bottom(18, 10)
        first, rest = body.cut_top(body.h * 0.27, 8)
        widgets.button(frame, first, "Resume", self.close, widgets.PRIMARY, size=24)
        choices = {
            "How to play": lambda: context.go.how_to_play(game),
            "Settings": context.go.settings,
            "New game": lambda: context.go.new_game(setup.rematch() if setup.daily else setup),
            "Statistics": lambda: context.go.statistics(game),
            "Main menu": lambda: context.go.title(game),
        }
        *pairs, last = rest.rows(3, 8)
        cells = [*(cell for row in pairs for cell in row.columns(2, 8)), last]
        for (label, press), area in zip(choices.items(), cells, strict=True):
            widgets.button(frame, area, label, press, size=18)
        if context.saves.saving and context.forgets_saves:
            frame.text(note, "Safari may forget this game when it closes.", 13, theme.HELD)
        elif context.saves.saving:
            frame.text(note, "Your game is saved as you play.", 13, theme.LILAC)
        else:
            frame.text(note, "This game is not being saved.", 13, theme.HELD)

"""The pause menu."""

from collections.abc import Callable

from game.sitting import AnySitting
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.dialogs.languages import globe
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import _


class PauseDialog(Dialog):
    default_focus = "resume"
    pauses = True

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self._sitting = sitting

    def compose(self, frame: Frame) -> None:
        context, game, setup = self.context, self._sitting.match.game, self._sitting.setup
        body = self.panel(frame, _("Paused"), 340, 262, icon=lambda at: globe(frame, at, context))
        note, body = body.cut_bottom(18, Space.XL)
        first, rest = body.cut_top(body.h * 0.27, Space.L)
        widgets.button(
            frame,
            first,
            "resume",
            _("Resume"),
            self.close,
            frame.theme.primary_key,
            size=Text.TITLE,
        )
        again = setup.rematch() if setup.daily or setup.ghost else setup
        choices: list[tuple[str, str, Callable[[], None]]] = [
            ("how to play", _("How to play"), lambda: context.go.how_to_play(game)),
            ("settings", _("Settings"), context.go.settings),
            ("new game", _("New game"), lambda: context.go.new_game(again)),
            ("statistics", _("Statistics"), lambda: context.go.statistics(game)),
            ("main menu", _("Main menu"), lambda: context.go.title(game)),
        ]
        if context.can_fill_screen:
            label = _("Leave full screen") if context.settings.fullscreen else _("Full screen")
            choices.append(("full screen", label, context.toggle_fullscreen))
        *pairs, last = rest.rows(3, Space.L)
        cells = [cell for row in pairs for cell in row.columns(2, Space.L)]
        cells += last.columns(len(choices) - len(cells), Space.L)
        for (key, label, press), area in zip(choices, cells, strict=True):
            widgets.button(frame, area, key, label, press, size=Text.LABEL)
        if context.saves.saving and context.forgets_saves:
            frame.text(
                note, _("Safari may forget this game when it closes."), Text.SMALL, frame.theme.gold
            )
        elif context.saves.saving:
            frame.text(
                note, _("Your game is saved as you play."), Text.SMALL, frame.theme.text_soft
            )
        else:
            frame.text(note, _("This game is not being saved."), Text.SMALL, frame.theme.gold)

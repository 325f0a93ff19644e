"""Shown when a screen has failed."""

from scenes.host.actions import Action, Command
from scenes.saves import Saves
from scenes.saves.nowhere import Nowhere
from scenes.screens.base import Screen
from scenes.stage import Stage
from scenes.ui import theme, widgets
from scenes.ui.dice import Finish, Mood, RestingDie
from scenes.ui.page import Page


class Mishap(Screen):
    def __init__(self, stage: Stage, *, again: bool) -> None:
        """If it has happened `again`, the saves may be the cause: there is a way round them."""
        super().__init__(stage)
        self._again = again

    def act(self, action: Action) -> bool:
        if action is Command.BACK:
            self.stage.go.title()
        return action is Command.BACK

    def compose_screen(self, page: Page) -> None:
        area = page.area.inset(12).centred(340, 300 if self._again else 280)
        if self._again:
            way_round, area = area.cut_bottom(widgets.TARGET, 8)
        picture, area = area.cut_top(area.h * 0.34)
        heading, area = area.cut_top(48)
        button, words = area.cut_bottom(56)
        die = RestingDie(Finish.MASCOT, Mood.GLUM, page.px(picture.h * 0.78), -6)
        page.place(die, picture.centre)
        page.lettering(heading, "Sorry!", 38)
        saved = " Your game is saved up to its last move." * self.stage.saves.saving
        page.paragraph(words, f"That screen went wrong.{saved}", 16, theme.CREAM)
        widgets.button(page, button, "Main menu", self.stage.go.title, widgets.PRIMARY, size=24)
        if self._again:
            widgets.button(page, way_round, "Play without my saves", self._leave_saves, size=17)

    def _leave_saves(self) -> None:
        self.stage.saves = Saves(Nowhere(), self.stage.notices.post)
        self.stage.go.title()

"""Shown when a screen has failed."""

from scenes.host.actions import Action, Command
from scenes.screens.base import Screen
from scenes.ui import theme, widgets
from scenes.ui.dice import Finish, Mood, RestingDie
from scenes.ui.page import Page


class Mishap(Screen):
    def act(self, action: Action) -> bool:
        if action is Command.BACK:
            self.stage.go.title()
        return action is Command.BACK

    def compose_screen(self, page: Page) -> None:
        picture, area = page.area.inset(16).centred(340, 280).cut_top(100)
        heading, area = area.cut_top(48)
        button, words = area.cut_bottom(56)
        page.place(RestingDie(Finish.MASCOT, Mood.GLUM, page.px(76), -6), picture.centre)
        page.lettering(heading, "Sorry!", 38)
        saved = " Your game is saved up to its last move." * self.stage.saves.saving
        page.paragraph(words, f"That screen went wrong.{saved}", 16, theme.CREAM)
        widgets.button(page, button, "Main menu", self.stage.go.title, widgets.PRIMARY, size=24)

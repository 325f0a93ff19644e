"""Shown when a screen has failed."""

from scenes.context import Context
from scenes.platform.input.actions import Action, Command
from scenes.platform.null_storage import NullStorage
from scenes.render.dice import MascotFace, Skin
from scenes.saves import Saves
from scenes.screen import Screen
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import _


class ErrorScene(Screen):
    def __init__(self, context: Context, *, again: bool) -> None:
        """If it has happened `again`, the saves may be the cause: offer to play without them."""
        super().__init__(context)
        self._again = again

    def handle(self, action: Action) -> bool:
        if action is Command.BACK:
            self.context.go.title()
        return action is Command.BACK

    def compose_screen(self, frame: Frame) -> None:
        area = frame.area.inset(Space.XL).centred(340, 300 if self._again else 280)
        if self._again:
            way_round, area = area.cut_bottom(widgets.TARGET, Space.L)
        picture, area = area.cut_top(area.h * 0.34)
        heading, area = area.cut_top(48)
        button, words = area.cut_bottom(56)
        frame.die(Skin.MASCOT, MascotFace.GLUM, picture.centre, picture.h * 0.78, -6)
        frame.lettering(heading, _("Sorry!"), 38)
        sentences = [_("That screen went wrong.")]
        if self.context.saves.saving:
            sentences.append(_("Your game is saved up to its last move."))
        frame.paragraph(words, " ".join(sentences), Text.BODY, frame.theme.text)
        widgets.button(
            frame,
            button,
            "main menu",
            _("Main menu"),
            self.context.go.title,
            frame.theme.primary_key,
            size=Text.TITLE,
        )
        if self._again:
            widgets.button(
                frame,
                way_round,
                "play without my saves",
                _("Play without my saves"),
                self._leave_saves,
                size=Text.LABEL,
            )

    def _leave_saves(self) -> None:
        self.context.saves = Saves(NullStorage(), self.context.notices.post)
        self.context.go.title()
